package picture_test

import (
	"testing"

	"camtui/view/canvas"
	"camtui/view/picture"
)

func TestMapShowsASideOnLevelFromTheSide(t *testing.T) {
	level := terrain("......==..\n..........\n..........\n##########\n") + "map_view = 'side'\n"
	s := runScene(t, level+entity("player", "150, 0")+still("850, -900, 250", "0, 0, 0"))
	out := s.chart(40, 10, 50)
	// A cell of the map is two columns by one row, so the level is 20 by 4.
	out.want(t, "#", canvas.Rect{X: 10, Y: 6, W: 20, H: 1})
	out.want(t, "=", canvas.Rect{X: 22, Y: 3, W: 4, H: 1})
	out.want(t, "@>", canvas.Rect{X: 13, Y: 5, W: 2, H: 1})
	out.want(t, "C", canvas.Rect{X: 27, Y: 4, W: 1, H: 1})
	if got := picture.MapPoint(40, 10, s.subject(), 50, 22, 2); got.X() != 625 || got.Y() != 0 || got.Z != 450 {
		t.Errorf("a click over the platform is at %+v", got)
	}
}
