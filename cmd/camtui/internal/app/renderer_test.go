package app_test

import (
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/view"
	"camtui/view/canvas"
)

// Plots and pictures keep work between frames, which edits and jumps in time must not leave stale.
func TestAScreenIsTheSameWhateverWasDrawnBefore(t *testing.T) {
	u := open(t, "", scenestore.Options{}).resize(120, 40).wait(9)
	for _, command := range []string{
		"pin", "set follow.orbit.distance 200", "rewind 3", "loop 4", "set follow.orbit.distance 700",
		"swap", "plot camera.z", "loop off", "details on", "show legend", "zoom 100",
	} {
		u.frame(1)
		u.do(command).frame(20)
		fresh := canvas.New(120, 40)
		new(view.Renderer).Draw(fresh, u.Model, u.Host)
		if u.canvas.String() != fresh.String() {
			t.Fatalf("after %q the screen is\n%s\nand not\n%s", command, u.canvas, fresh)
		}
	}
}

func TestRedrawingTheMotionGivesTheTopOfAWholeFrame(t *testing.T) {
	const topRows = 21 // the header, the pictures and the pose
	u := open(t, "", scenestore.Options{}).resize(120, 40)
	top := func(c *canvas.Canvas) string { return strings.Join(strings.Split(c.String(), "\n")[:topRows], "\n") }
	for _, step := range []struct {
		keys    string
		redraws bool
	}{{"e", true}, {"f", true}, {"?", false}, {"esc n", false}, {"esc :", true}} {
		u.press(step.keys).frame(30)
		before := u.canvas.String()
		if redrew := u.wait(0.1).RedrawMotion(u.canvas); redrew != step.redraws || redrew == (u.canvas.String() == before) {
			t.Fatalf("after %q, redrawn is %v:\n%s", step.keys, redrew, u.canvas)
		}
		motion := top(u.canvas)
		if u.frame(0); step.redraws && motion != top(u.canvas) {
			t.Errorf("after %q the motion is\n%s\nand not\n%s", step.keys, motion, top(u.canvas))
		}
	}
	if u.press("esc").do("show legend").resize(80, 24).RedrawMotion(u.canvas) {
		t.Error("the motion was drawn among other panels")
	}
}
