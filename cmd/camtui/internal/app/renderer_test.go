package app_test

import (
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
