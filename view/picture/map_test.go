package picture_test

import (
	"math"
	"strings"
	"testing"

	"camtui/model"
	"camtui/view/canvas"
	"camtui/view/picture"
)

// lookingUp is a camera whose cone lights nothing on the ground.
func lookingUp(location string) string { return still(location+", 900", "0, 89", "fov = 10") }

func TestMapCentresALevelThatFits(t *testing.T) {
	rows := "##########\n#..~~..==#\n#........#\n##########\n"
	out := runScene(t, terrain(rows)+entity("player", "150, 150", "yaw = 90")+lookingUp("850, 150")).chart(40, 10, 50)
	// A cell of the terrain is two columns by one row, so the level is 20 by 4.
	out.want(t, "#", canvas.Rect{X: 10, Y: 3, W: 20, H: 4})
	out.want(t, "~", canvas.Rect{X: 16, Y: 4, W: 4, H: 1})
	out.want(t, "=", canvas.Rect{X: 24, Y: 4, W: 4, H: 1})
	out.want(t, "@>", canvas.Rect{X: 13, Y: 5, W: 2, H: 1})
	out.want(t, "C", canvas.Rect{X: 27, Y: 5, W: 1, H: 1})
}

func TestScaleBarSpansItsLength(t *testing.T) {
	for zoom, want := range map[float64]string{50: " |---| 2 m", 25: " |---| 1 m", 400: " |----| 20 m"} {
		out := newScreen(30, 1)
		new(picture.Renderer).ScaleBar(out.all(), zoom, plain())
		out.shows(t, want, true)
	}
}

func TestMapPointIsUnderThePlayerAtEveryZoom(t *testing.T) {
	s := courtyard(t)
	for range 30 {
		s.run(1)
		for zoom := float64(model.MinZoom); zoom <= model.MaxZoom; zoom *= 1.7 {
			at := s.chart(38, 8, zoom).extent("@")
			off := picture.MapPoint(38, 8, s.subject(), zoom, at.X, at.Y).Sub(s.Now().Player().Position.Vec2())
			if at.W != 1 || math.Abs(off[0]) > zoom/2+0.01 || math.Abs(off[1]) > zoom+0.01 {
				t.Fatalf("at %.0f s and zoom %.0f the player is drawn at %+v, %v from where it is", s.Now().Time(), zoom, at, off)
			}
		}
	}
}

func TestMapTurnsPagesInsteadOfScrolling(t *testing.T) {
	s := runScene(t, terrain(room(200, 8))+entity("player", "150, 400", "route = [[19000, 400]]")+lookingUp("-9000, 0"))
	turns, corner := 0, picture.MapPoint(60, 10, s.subject(), 50, 0, 0)
	for range 600 {
		if now := picture.MapPoint(60, 10, s.run(0.1).subject(), 50, 0, 0); now != corner {
			turns, corner = turns+1, now
		}
	}
	// The walk of 180 m crosses six windows of 30 m.
	if turns < 5 || turns > 12 {
		t.Errorf("the map moved %d times", turns)
	}
}

func TestMapKeepsALoopingTakeInView(t *testing.T) {
	s := runScene(t, entity("player", "600, 0", "route = [[9000, 0]]")+lookingUp("0, 0")).run(8)
	if err := s.Loop(0, 480); err != nil {
		t.Fatal(err)
	}
	for range 7 {
		// 24 m is 48 columns, in the middle of 60.
		if path := s.run(1).chart(60, 10, 50).extent("o@"); path.W < 48 || path.W > 49 || path.X < 5 || path.X > 7 {
			t.Fatalf("the path covers %+v", path)
		}
	}
}

func TestThinWallsSurviveZoomingOut(t *testing.T) {
	const rig = "[[rig]]\nname = \"still\"\n"
	mesh := "v 0 0 0\nv 200 0 0\nv 200 0 -200\nv 0 0 -200\nf 1 2 3 4\nv 30.1 0 0\nv 30.1 0 -200\nv 30.1 3 -200\nv 30.1 3 0\nf 5 6 7 8\n"
	for name, s := range map[string]*running{
		"terrain": runScene(t, terrain(strings.Repeat(strings.Repeat(".", 30)+"#"+strings.Repeat(".", 169)+"\n", 200))+rig),
		"box":     runScene(t, box("3010, 0, 0", "3012, 20000, 300")+rig),
		"mesh":    runFile(t, "wall.obj", mesh),
	} {
		s.do("teleport player 12000,10000")
		for _, zoom := range []float64{400, 700, 1600} {
			wall := s.chart(120, 40, zoom).extent("#H%")
			if wall.W != 1 || math.Abs(float64(wall.H)-20000/(2*zoom)) > 2 {
				t.Errorf("%s at zoom %v: the wall covers %+v", name, zoom, wall)
			}
		}
	}
}

func TestRoofDoesNotHideTheFloor(t *testing.T) {
	out := runScene(t, box("-1000, -400, 300", "1000, 400, 320")+box("400, 0, 0", "600, 200, 100")+lookingUp("-900, 0")).details(60, 12)
	out.want(t, "%", canvas.Rect{X: 38, Y: 4, W: 4, H: 2})
	out.shows(t, `"`, true)
}

func TestConeFollowsTheLensAndStopsAtWalls(t *testing.T) {
	lit := func(lens string, more string) func(east, north float64) bool {
		s := runScene(t, terrain(room(30, 20))+more+entity("player", "1500, 900")+lens)
		out := newScreen(60, 20)
		s.Map(out.all(), s.subject(), picture.MapOptions{Zoom: 50}, colourful())
		return func(east, north float64) bool { return out.At(int(east/50), 19-int(north/100)).Style.Bg != 0 }
	}
	wide := lit(still("1500, 400, 150", "0, 0", "fov = 90"), "")
	walled := lit(still("1500, 400, 150", "0, 0", "fov = 90"), box("1000, 700, 0", "1400, 720, 300"))
	flat := lit(still("1500, 400, 150", "0, 0", `projection = "orthographic"`, "ortho_width = 600"), "")
	for name, holds := range map[string]bool{
		"inside 45 degrees":        wide(1925, 950) && wide(1075, 950),
		"outside 45 degrees":       !wide(2125, 950) && !wide(875, 950),
		"behind the camera":        !wide(1525, 250),
		"behind the wall":          !walled(1075, 950) && walled(1925, 950),
		"inside a parallel beam":   flat(1775, 550) && flat(1775, 1350),
		"outside a parallel beam":  !flat(1825, 550) && !flat(1825, 1350),
		"as far north as sideways": wide(1525, 1550) && !wide(2475, 1550),
	} {
		if !holds {
			t.Errorf("wrong %s", name)
		}
	}
}

func TestConeNarrowsEvenlyInABlendToOrthographic(t *testing.T) {
	s := runScene(t, terrain(room(30, 20))+entity("player", "1500, 900")+still("1500, 400, 150", "0, 0", "fov = 90", "ortho_width = 600"))
	subject := s.subject()
	subject.Viewer.Pose().Flatness = 0.5
	out := newScreen(60, 20)
	s.Map(out.all(), subject, picture.MapOptions{Zoom: 50}, colourful())
	lit := func(east float64) bool { return out.At(int(east/50), 6).Style.Bg != 0 }
	// 950 cm ahead, the picture reaches 950 cm aside in perspective and 300 flat, so 625 half way.
	if !lit(2075) || lit(2175) {
		t.Error("the cone's edge is not half way between the two projections'")
	}
}

func TestMapMarks(t *testing.T) {
	volume := "[[volume]]\nname = \"porch\"\nmin = [300, -300, 0]\nmax = [1100, 300, 300]\nrig = \"still\"\n"
	s := runScene(t, entity("player", "0, 0")+entity("guard", "-500, 0")+volume+lookingUp("9000, 50"))
	out := s.chart(60, 12, 50)
	out.shows(t, "porch", false)
	s.details(60, 12).shows(t, " porch ", true)
	out.shows(t, "(C)", true)
	out.want(t, "&", canvas.Rect{X: 20, Y: 5, W: 1, H: 1})
	s.do("teleport player 500,0").chart(60, 12, 50).shows(t, "[porch]", true)
	s.do("lock-on guard").chart(60, 12, 50).shows(t, "[&]", true)
	s.do("walk-to 100,-400").chart(60, 12, 50).want(t, "X", canvas.Rect{X: 32, Y: 9, W: 1, H: 1})
	s.do("remove guard").chart(60, 12, 50).shows(t, "&", false)
}

func TestMapShowsWhereThePinnedCameraIs(t *testing.T) {
	s := runScene(t, lookingUp("-500, 250"))
	s.Comparison.Pin(s.Scene())
	out := s.do("set still.lens.location 500,250,900").run(0.2).chart(60, 12, 50)
	out.want(t, "A", canvas.Rect{X: 20, Y: 3, W: 1, H: 1})
	out.want(t, "C", canvas.Rect{X: 40, Y: 3, W: 1, H: 1})
}

func TestMapShowsPlayerAndCameraWheneverBothFit(t *testing.T) {
	const (
		w    = 44
		h    = 9
		zoom = 50
	)
	s := courtyard(t)
	for range 600 {
		out := s.run(0.05).chart(w, h, zoom)
		apart := s.member.Viewer().Pose().Location.Sub(s.Now().Player().Position)
		if math.Abs(apart[0]) < (w-1)*zoom && math.Abs(apart[1]) < (h-1)*2*zoom {
			out.shows(t, "(C", false)
			out.shows(t, "@", true)
		}
	}
}

func TestMapDrawsRailsAndRegions(t *testing.T) {
	s := runScene(t, lookingUp("0, 300")+`modifier = [{ kind = "confine", min = [-1000, -400, 0], max = [1000, 400, 2000] }]
[[rig]]
name = "track"
modifier = [{ kind = "rail", points = [[-500, -200, 100], [0, -200, 100], [500, -200, 100]] }]
`)
	out := s.chart(60, 12, 50)
	out.want(t, "!", canvas.Rect{X: 10, Y: 1, W: 41, H: 9})
	out.shows(t, "$", false)

	subject := s.subject()
	subject.Editing = "track"
	s.Map(out.all(), subject, picture.MapOptions{Zoom: 50}, plain())
	out.want(t, "$", canvas.Rect{X: 20, Y: 7, W: 21, H: 1})

	s.do("set still.confine.polygon 100,0;500,0;100,300").chart(60, 12, 50).want(t, "!", canvas.Rect{X: 32, Y: 2, W: 9, H: 4})
	s.do("bypass still.confine on").chart(60, 12, 50).shows(t, "!", false)
}

func TestMapKeepsRoutesAndPathsForTheDetails(t *testing.T) {
	s := courtyard(t).run(4)
	for _, glyph := range []string{"`", "*", "o"} {
		s.chart(68, 20, 50).shows(t, glyph, false)
		s.details(68, 20).shows(t, glyph, true)
	}
}

func TestMapShowsTheStoreyThatThePlayerIsOn(t *testing.T) {
	// In metres, with Y up: a ground floor of 20 by 10 with a wall that runs north, and 4 m over
	// its west half a floor with a wall that runs east.
	const house = `v 0 0 0\nv 20 0 0\nv 20 0 -10\nv 0 0 -10\nf -4 -3 -2 -1
v 0 4 0\nv 10 4 0\nv 10 4 -10\nv 0 4 -10\nf -4 -3 -2 -1
v 2.2 0 -0.2\nv 2.2 0 -9.8\nv 2.2 3 -9.8\nv 2.2 3 -0.2\nf -4 -3 -2 -1
v 0.2 4 -8.5\nv 9.8 4 -8.5\nv 9.8 7 -8.5\nv 0.2 7 -8.5\nf -4 -3 -2 -1
`
	s := runFile(t, "house.obj", strings.ReplaceAll(house, `\n`, "\n"))
	if wall := s.do("teleport player 700,400,0").chart(60, 14, 50).extent("#"); wall.W != 1 || wall.H != 10 {
		t.Errorf("downstairs the wall covers %+v", wall)
	}
	if wall := s.do("teleport player 700,400,400").chart(60, 14, 50).extent("#"); wall.W != 20 || wall.H != 1 {
		t.Errorf("upstairs the wall covers %+v", wall)
	}
}
