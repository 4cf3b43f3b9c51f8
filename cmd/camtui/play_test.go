//go:build unix

package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestAViewerPausesChangesSpeedAndTakesOver(t *testing.T) {
	t.Parallel()
	v := watch(t, "Do 'set follow.orbit.distance 250'\nDo 'save'\nCaption 'Walking north'\nHold w 10m", "play", "a.tape")
	v.after("", `Walking north +w`)
	v.after("++", `TAPE \d+/600 s x4`)
	v.after("x ", `TAPE \d+/600 s paused`)
	if v.file("flat.toml") != flatScene {
		t.Error("the tape saved without --write")
	}
	v.after("\r", "the keys are yours")
	v.after(":set follow.orbit.height 55\r\x13", "saved flat.toml")
	if saved := v.file("flat.toml"); !strings.Contains(saved, "distance = 250") || !strings.Contains(saved, "height = 55") {
		t.Errorf("the viewer's save lacks what was on screen:\n%s", saved)
	}
	v.after("q", "")
	v.exits(0)
}

func TestAPlayedTapeEndsByItselfWithItsOutputs(t *testing.T) {
	t.Parallel()
	v := watch(t, "Hide Hold w 10m Show\nCaption 'Far north'\nSleep 0.1s\nExpect player.y == 180000 within 0.01\nScreenshot end.txt", "play", "a.tape")
	v.after("", "wrote camtui-out/end.txt")
	if v.exits(0); !strings.Contains(v.file("camtui-out/end.txt"), "Far north") {
		t.Error("the screenshot lacks the caption")
	}
}

func TestAPlayedTapeReportsAFailedCheck(t *testing.T) {
	t.Parallel()
	v := watch(t, "Sleep 0.1s\nExpect player.y > 0", "play", "a.tape")
	v.after("", `a.tape:3: at t = 0.1 s, wanted player.y > 0, got 0`)
	v.exits(1)
}

func TestARecordingSurvivesAHangUp(t *testing.T) {
	t.Parallel()
	v := watch(t, "", "flat.toml", "--record", "walk.tape")
	v.after("", "REC")
	v.after("w", `y -250\b`) // one stride ahead of where the camera began
	v.must(v.cmd.Process.Signal(syscall.SIGHUP))
	v.exits(0)

	replay := exec.Command("camtui", "run", "check.tape")
	replay.Dir = v.cmd.Dir
	v.must(os.WriteFile(filepath.Join(replay.Dir, "check.tape"), []byte("Source walk.tape\nExpect player.y == 150"), 0o666))
	if out, err := replay.CombinedOutput(); err != nil {
		t.Errorf("%s\n%s", out, v.file("walk.tape"))
	}
}

func TestALongRenderShowsProgressAndAnInterruptLeavesNothing(t *testing.T) {
	t.Parallel()
	v := watch(t, "Output a.gif\nHold l 59m", "run", "a.tape")
	v.after("", `a.tape \[[= ]+\] +\d+%`)
	v.after("\x03", "a.tape: interrupted")
	v.exits(2)
	if left, err := os.ReadDir(filepath.Join(v.cmd.Dir, "camtui-out")); err != nil || len(left) > 0 {
		t.Errorf("it left %v (%v)", left, err)
	}
}
