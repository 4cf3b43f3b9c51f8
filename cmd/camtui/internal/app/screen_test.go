package app_test

import (
	"flag"
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/view/canvas"
)

var update = flag.Bool("update", false, "rewrite the golden screens and the reference in docs/keys.md")

// The golden screens were looked at when they were written; they guard against changes by accident.
func TestGoldenScreens(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("fused multiply-adds move the odd pixel")
	}
	for _, size := range [][2]int{{80, 24}, {120, 40}, {200, 60}} {
		for name, profile := range map[string]colorprofile.Profile{"colour": colorprofile.ANSI256, "plain": colorprofile.Ascii} {
			u := open(t, "", scenestore.Options{}).resize(size[0], size[1])
			u.Update(tea.ColorProfileMsg{Profile: profile})
			got := u.wait(3).press("1 > e").wait(0.1).screen() + "\n"
			if profile == colorprofile.ANSI256 {
				got = string(canvas.NewPainter(profile).Paint(nil, u.canvas))
			}
			path := filepath.Join("testdata", fmt.Sprintf("%dx%d-%s.golden", size[0], size[1], name))
			if *update {
				write(t, path, got)
			}
			if got != read(t, path) {
				t.Errorf("%s differs; if that is meant, run this test with -update. Now:\n%s", path, u.screen())
			}
		}
	}
}

func TestEverySizeAndPanelDraws(t *testing.T) {
	u := open(t, "", scenestore.Options{}).wait(9).press("o 1 > e")
	for _, keys := range []string{"", "f L", "f L", "L ?", "esc n", "esc :", "esc q", "esc Z", "Z", "Z", "Z", "Z", "Z", "Z", "Z", "Z"} {
		u.press(keys)
		for _, width := range []int{1, 2, 20, 63, 64, 80, 111, 112, 500} {
			for _, height := range []int{1, 3, 19, 20, 24, 31, 32, 200} {
				if screen := u.resize(width, height).screen(); strings.TrimSpace(screen) == "" {
					t.Fatalf("%dx%d is blank after %q", width, height, keys)
				}
			}
		}
	}
}

func TestASmallWindowSaysWhatItNeedsAndStillQuits(t *testing.T) {
	u := open(t, "", scenestore.Options{}).resize(40, 10).sees("needs 64x20; this is 40x10")
	if u.press("right q").sees("Save before you quit?").press("X"); !u.Done() {
		t.Error("it did not quit")
	}
}

func TestNamesStayTextAndLineUp(t *testing.T) {
	plain, _ := openText(t, lab)
	u, _ := openText(t, strings.NewReplacer(`"follow"`, `"追従カメラ"`, `"aim"`, `"a\u001b[2Jb"`).Replace(lab))
	u.Host.Caption = "\x1b]0;title\a" + strings.Repeat("long ", 20)
	u.sees("Stack 追従カメラ", "␛]0;title").press("v").sees("a␛[2Jb")
	want := strings.Split(plain.screen(), "\n")
	for y, line := range strings.Split(u.screen(), "\n")[1:21] {
		if canvas.Width(line) != canvas.Width(want[y+1]) || strings.ContainsAny(line, "\x1b\a") {
			t.Errorf("row %d is out of line: %q", y+1, line)
		}
	}
}

func TestASCIIScreensHoldNothingElse(t *testing.T) {
	u := open(t, "", scenestore.Options{}).resize(120, 40).wait(9).press("e")
	u.canvas.ASCII = true
	if i := strings.IndexFunc(u.screen(), func(c rune) bool { return c > '~' }); i >= 0 || strings.Count(u.screen(), "?") != 1 {
		t.Errorf("something has no ASCII form:\n%s", u.screen())
	}
}
