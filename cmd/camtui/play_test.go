//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// viewer is camtui on a pseudo-terminal, in a folder of its own.
type viewer struct {
	t        *testing.T
	cmd      *exec.Cmd
	keyboard *os.File

	mu     sync.Mutex
	screen *vt.Emulator
}

const flatScene = "[[rig]]\nname = \"follow\"\nmodifier = [{ kind = \"orbit\", distance = 400 }]\n"

func watch(t *testing.T, tape string, args ...string) *viewer {
	v := &viewer{t: t, cmd: exec.Command("camtui", args...), screen: vt.NewEmulator(120, 40)}
	v.cmd.Dir = t.TempDir()
	v.cmd.Env = []string{"TERM=xterm-256color", "HOME=" + t.TempDir(), "GORACE=atexit_sleep_ms=0"}
	v.must(os.WriteFile(filepath.Join(v.cmd.Dir, "flat.toml"), []byte(flatScene), 0o666))
	v.must(os.WriteFile(filepath.Join(v.cmd.Dir, "a.tape"), []byte("Set Scene flat.toml\n"+tape), 0o666))
	keyboard, err := pty.StartWithSize(v.cmd, &pty.Winsize{Cols: 120, Rows: 40})
	v.must(err)
	v.keyboard = keyboard
	go func() { _, _ = io.Copy(v, keyboard) }()
	go func() { _, _ = io.Copy(io.Discard, v.screen) }() // its answers to queries
	t.Cleanup(func() { _ = v.cmd.Process.Kill(); _ = v.cmd.Wait(); keyboard.Close() })
	return v
}

func (v *viewer) must(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *viewer) Write(data []byte) (int, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.screen.Write(data)
}

// after types some keys, and waits until the screen matches a pattern.
func (v *viewer) after(keys, pattern string) {
	v.t.Helper()
	if keys != "" {
		_, err := v.keyboard.WriteString(keys)
		v.must(err)
	}
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(5 * time.Millisecond) {
		v.mu.Lock()
		text := v.screen.String()
		v.mu.Unlock()
		if regexp.MustCompile(pattern).MatchString(text) {
			return
		} else if time.Now().After(deadline) {
			v.t.Fatalf("after %q, /%s/ is not on the screen:\n%s", keys, pattern, text)
		}
	}
}

func (v *viewer) exits(status int) {
	v.t.Helper()
	if _ = v.cmd.Wait(); v.cmd.ProcessState.ExitCode() != status {
		v.t.Fatalf("it ended with %v, want status %d", v.cmd.ProcessState, status)
	}
}

func (v *viewer) file(name string) string {
	text, err := os.ReadFile(filepath.Join(v.cmd.Dir, name))
	v.must(err)
	return string(text)
}

func TestAViewerPausesChangesSpeedAndTakesOver(t *testing.T) {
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
	v := watch(t, "Hide Hold w 10m Show\nCaption 'Far north'\nSleep 0.1s\nExpect player.y == 180000 within 0.01\nScreenshot end.txt", "play", "a.tape")
	v.after("", "wrote camtui-out/end.txt")
	if v.exits(0); !strings.Contains(v.file("camtui-out/end.txt"), "Far north") {
		t.Error("the screenshot lacks the caption")
	}
}

func TestAPlayedTapeReportsAFailedCheck(t *testing.T) {
	v := watch(t, "Sleep 0.1s\nExpect player.y > 0", "play", "a.tape")
	v.after("", `a.tape:3: at t = 0.1 s, wanted player.y > 0, got 0`)
	v.exits(1)
}

func TestARecordingSurvivesAHangUp(t *testing.T) {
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
	v := watch(t, "Output a.gif\nHold l 59m", "run", "a.tape")
	v.after("", `a.tape \[[= ]+\] +\d+%`)
	v.after("\x03", "a.tape: interrupted")
	v.exits(2)
	if left, err := os.ReadDir(filepath.Join(v.cmd.Dir, "camtui-out")); err != nil || len(left) > 0 {
		t.Errorf("it left %v (%v)", left, err)
	}
}
