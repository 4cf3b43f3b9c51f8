package picture_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"camtui/model/sim"
	"camtui/view/canvas"
)

// playerGlyphs are those of the player in a viewfinder without colour.
const playerGlyphs = "@8O"

// showsWall picks the cells with some of a wall, which is a lighter grey than any floor.
func showsWall(cell canvas.Cell) bool {
	return max(cell.Style.Fg, cell.Style.Bg) >= canvas.Indexed(242)
}

func (s screen) wantWall(tb testing.TB, want canvas.Rect) {
	tb.Helper()
	if got := s.extentOf(showsWall); got != want {
		tb.Errorf("the wall covers %+v, want %+v", got, want)
	}
}

func (s *running) field(name string) float64 {
	s.Helper()
	field, err := sim.FindField(name)
	if err != nil {
		s.Fatal(err)
	}
	return field.Number(s.member.Sample())
}

// Both a small character and a small box in its place must be drawn where the fields say.
func TestPlaceMatchesTheScreenFields(t *testing.T) {
	const w, h = 96, 27 // 16:9
	random := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	for _, projection := range []string{"perspective", "orthographic"} {
		for range 30 {
			lens := still("0, -1000, 900", fmt.Sprintf("%f, %f, %f", between(-12, 12), between(-52, -32), between(-180, 180)),
				fmt.Sprintf("projection = %q, fov = %f, ortho_width = 1800", projection, between(65, 90)))
			s := runScene(t, entity("player", "0, 0", "height = 30", "eye_height = 20", "radius = 10")+lens)
			wantX, wantY := s.field("player.screen_x")*w, (1-s.field("player.screen_y"))*h
			boxed := runScene(t, entity("player", "0, -9000")+box("-40, -5, 0", "40, 5, 45")+lens)
			for what, at := range map[string]canvas.Rect{
				"the player": s.viewfinder(w, h).extent(playerGlyphs), "the box": boxed.inColour(w, h).extentOf(showsWall),
			} {
				x, y := float64(at.X)+float64(at.W)/2, float64(at.Y)+float64(at.H)/2
				if at.Empty() || math.Abs(x-wantX) > 1 || math.Abs(y-wantY) > 1 {
					t.Fatalf("%s%s is at %v, %v, want %.1f, %.1f", lens, what, x, y, wantX, wantY)
				}
			}
		}
	}
}

func TestViewfinderIsTrueToTheLens(t *testing.T) {
	// A face 500 wide and 250 high, 500 ahead of the camera.
	view := func(rotation string, lens ...string) screen {
		return runScene(t, entity("player", "0, 0", "height = 2000")+box("-250, 500, 875", "250, 510, 1125")+
			still("0, 0, 1000", rotation, append(lens, "aspect = 2")...)).inColour(80, 20)
	}
	view("0, 0", "fov = 90").wantWall(t, canvas.Rect{X: 20, Y: 5, W: 40, H: 10})
	view("0, 0, 90", "fov = 90").wantWall(t, canvas.Rect{X: 30, Y: 0, W: 20, H: 20})
	view("0, 0", `projection = "orthographic"`, "ortho_width = 2500").wantWall(t, canvas.Rect{X: 32, Y: 8, W: 16, H: 4})
	view("0, 0", "fov = 90", "far = 499").wantWall(t, canvas.Rect{})
	view("0, 0", "fov = 90", "near = 511").wantWall(t, canvas.Rect{})
	isCut := func(cell canvas.Cell) bool { return cell.Style.Bg == canvas.Indexed(52) }
	if cut := view("0, 0", "fov = 90", "near = 505").extentOf(isCut); cut != (canvas.Rect{X: 20, Y: 5, W: 40, H: 10}) {
		t.Errorf("the near plane cuts %+v", cut)
	}
}

func TestViewfinderIsLetterboxed(t *testing.T) {
	facingABox := func(aspect string) *running {
		return runScene(t, box("-9000, 50, 0", "9000, 60, 9000")+still("0, 0, 150", "0, 0", "aspect = "+aspect))
	}
	facingABox("1").inColour(60, 10).wantWall(t, canvas.Rect{X: 20, Y: 0, W: 20, H: 10})
	facingABox("4").inColour(40, 15).wantWall(t, canvas.Rect{X: 0, Y: 5, W: 40, H: 5})
}

func TestABodyShowsItsFaceOnlyFromTheFront(t *testing.T) {
	for yaw, want := range map[string]bool{"180": true, "0": false} {
		runScene(t, entity("player", "0, 0", "yaw = "+yaw)+still("0, -300, 120", "0, 0")).viewfinder(96, 27).shows(t, "O", want)
	}
}

func TestOwnBodyIsNotInAFirstPersonView(t *testing.T) {
	s := runScene(t, "[[rig]]\nname = \"eyes\"\nmodifier = [{ kind = \"eye\" }]\n")
	for _, pitch := range []string{"0", "-45", "-89"} {
		s.do("look 0 "+pitch).viewfinder(48, 13).want(t, playerGlyphs, canvas.Rect{})
	}
}

func TestViewfinderSaysWhyThePlayerIsNotSeen(t *testing.T) {
	wall := box("-200, -300, 0", "200, -250, 300")
	for _, c := range []struct{ scene, notice, mark string }{
		{wall + still("0, -600, 90", "0, 0"), "hidden", "@"},
		{wall + still("0, -275, 90", "0, 0"), "camera inside geometry", "/"},
		{wall + still("0, -302, 90", "70, 0"), "camera inside geometry", "/"},
		{terrain(room(9, 9)) + still("450, -90, 90", "70, 0"), "camera behind the outer wall", "#"},
		{still("0, -600, 90", "70, 0"), "out of frame", "<@"},
		{still("0, -600, 90", "-120, 0"), "out of frame", "@>"},
		{still("0, -600, 90", "0, -60"), "out of frame", "^"},
		{still("0, -600, 90", "180, 0"), "out of frame", "v"},
		{still("0, -10, 90", "0, 0"), "too close to the player", ""},
		{still("0, -60, 150", "0, 0"), "too close to the player", ""},
		{still("0, -600, 90", "0, 0", "far = 300"), "clipped", "@"},
	} {
		out := runScene(t, c.scene).viewfinder(48, 13)
		out.shows(t, c.notice, true)
		out.shows(t, c.mark, true)
	}
}

func TestZonesLieAtTheirMargins(t *testing.T) {
	s := runScene(t, still("0, -900, 90", "0, 0", "aspect = 2")+`modifier = [{ kind = "fixed_point", ideal_x = 0.31, ideal_y = 0.69, can_yaw = false, can_pitch = false,
	dead_zone_left = 0.26, dead_zone_right = 0.41, dead_zone_top = 0.21, dead_zone_bottom = 0.31,
	soft_zone_left = 0.11, soft_zone_right = 0.11, soft_zone_top = 0.11, soft_zone_bottom = 0.11 }]
[[rig]]
name = "asleep"
`)
	out := s.viewfinder(80, 20)
	out.want(t, "┌┘┄┆", canvas.Rect{X: 8, Y: 2, W: 64, H: 16})
	out.want(t, "─│", canvas.Rect{X: 20, Y: 4, W: 28, H: 10})
	out.want(t, "◇", canvas.Rect{X: 24, Y: 6, W: 1, H: 1})
	s.do("claim test asleep 100 cut").viewfinder(80, 20).shows(t, "dead", false)
}

func TestAGoodShotHasNoWarning(t *testing.T) {
	for name, scene := range map[string]string{
		"over the shoulder": still("50, -110, 175", "0, 0", "fov = 70"),
		"behind a low wall": box("-200, -100, 0", "200, -60, 120") + still("0, -600, 150", "0, 0"),
	} {
		out := runScene(t, scene).inColour(48, 13)
		if warning := out.extent("abcdefghijklmnopqrstuvwxyz"); !warning.Empty() {
			t.Errorf("%s:\n%s", name, out)
		}
	}
}

// The grid is fixed in the world: a step along a surface changes the picture, and a step of two
// whole tiles brings it back.
func TestWallsFloorsAndCeilingsShowMotion(t *testing.T) {
	hall := box("-9000, 150, 0", "9000, 200, 300") + box("-9000, -900, 300", "9000, 200, 320")
	for name, rotation := range map[string]string{"wall": "0, 0", "floor": "180, -80", "ceiling": "180, 80"} {
		from := func(east int) screen {
			player := entity("player", fmt.Sprintf("%d, -500", east))
			return runScene(t, hall+player+still(fmt.Sprintf("%d, -20, 150", east), rotation)).inColour(38, 9)
		}
		if start := from(13); start.differences(from(63)) < 20 || start.differences(from(413)) > 0 {
			t.Errorf("the %s changes by %d cells in 50 cm, and %d in 400", name, start.differences(from(63)), start.differences(from(413)))
		}
	}
}

func TestAnEdgeShowsBetweenLikeWalls(t *testing.T) {
	// The nearer wall ends straight ahead. Both face south, and their tiles are alike there.
	out := runScene(t, entity("player", "0, -900")+box("-900, 200, 0", "0, 210, 900")+box("-900, 400, 0", "900, 410, 900")+
		still("0, 0, 450", "0, 0", "aspect = 2")).inColour(40, 10)
	out.want(t, "▌▐", canvas.Rect{X: 20, Y: 0, W: 1, H: 10})
}

func TestLockAndAimAreMarked(t *testing.T) {
	s := runScene(t, entity("player", "-200, 0")+entity("guard", "0, 400")+still("0, -400, 90", "0, 0", "aspect = 2"))
	s.viewfinder(40, 10).want(t, "┌┘+", canvas.Rect{})
	out := s.do("lock-on guard").viewfinder(40, 10)
	guard, corners := out.extent("&"), out.extent("┌┘")
	if !corners.Inset(1).Contains(guard.X, guard.Y) || corners.W > 8 {
		t.Errorf("the corners are not round the guard in\n%s", out)
	}
	s.do("teleport guard 2000,0").viewfinder(40, 10).shows(t, "&>", true)
	s.do("state aim on").viewfinder(40, 10).want(t, "+", canvas.Rect{X: 19, Y: 4, W: 1, H: 1})
}

func TestLeavingFirstPersonIsNoFault(t *testing.T) {
	s := runScene(t, "[[rig]]\nname = \"eyes\"\nmodifier = [{ kind = \"eye\" }]\n"+orbitRig).do("claim test follow 100 1")
	for range 10 {
		s.run(0.05).viewfinder(48, 13).shows(t, "too close", false)
	}
}

func TestABodyLeansWithItsPitchAndRoll(t *testing.T) {
	s := runScene(t, still("0, -500, 90", "0, 0", "aspect = 2"))
	upright := s.viewfinder(80, 20).extent(playerGlyphs)
	s.Now().Player().Target.Roll = 90
	out := s.viewfinder(80, 20)
	// Cells are twice as tall as wide. Rolled to the right, the head is on the right.
	if lying := out.extent(playerGlyphs); lying.W < 2*upright.H-3 || out.extent("8").X < 44 {
		t.Errorf("upright it covers %+v, and rolled %+v in\n%s", upright, lying, out)
	}
	s.Now().Player().Target.Pitch = 90
	if end := s.viewfinder(80, 20).extent(playerGlyphs); end.H > upright.H*2/3 {
		t.Errorf("upright it covers %+v, and on its back %+v", upright, end)
	}
}

// A huge map is drawn by rays, and must look as a small one does.
func TestAHugeMapLooksTheSame(t *testing.T) {
	view := func(columns int) screen {
		rows := strings.Repeat(strings.Repeat(".", columns)+"\n", 300) + "..##..==...\n.....abba..\n.#...abba..\n...........\n"
		return runScene(t, terrain(rows)+entity("player", "350, 50")+still("430, -330, 260", "5, -17")).inColour(46, 13)
	}
	if differing := view(11).differences(view(310)); differing > 46*13/50 {
		t.Errorf("%d cells differ", differing)
	}
}

func TestStepsTooFineToDrawAreOneSurface(t *testing.T) {
	// From 8 m a pixel is about 20 cm high, and so is each tread and each riser.
	stairs := "v -20 0 20\nv 20 0 20\nv 20 0 -5\nv -20 0 -5\nf -4 -3 -2 -1\n" // in metres, with Y up
	for step := range 30 {
		north, up := 5+0.3*float64(step), 0.3*float64(step)
		for _, corner := range [][2]float64{{up, north}, {up + 0.3, north}, {up + 0.3, north + 0.3}} {
			stairs += fmt.Sprintf("v -20 %[1]f %[2]f\nv 20 %[1]f %[2]f\n", corner[0], -corner[1])
		}
		stairs += "f -6 -5 -3 -4\nf -4 -3 -1 -2\n"
	}
	s := runFile(t, "stairs.obj", stairs).do("teleport player 0,-900,0").do("add-rig still").do("claim test still 100 cut")
	out := s.do("set still.lens.location 0,0,700 still.lens.rotation=0,-35,0").inColour(64, 18)
	for y := 6; y < 11; y++ {
		if cell := out.At(32, y); cell != out.At(32, 6) || cell.Rune != ' ' {
			t.Errorf("row %d of the stairs is %+v, and row 6 %+v", y, cell, out.At(32, 6))
		}
	}
}

func TestMarksDoNotHideASmallPlayer(t *testing.T) {
	lens := still("0, -1500, 90", "0, 0")
	bare := runScene(t, lens).viewfinder(28, 8).extent(playerGlyphs)
	if bare.Empty() {
		t.Fatal("the player is not drawn")
	}
	runScene(t, lens+`modifier = [{ kind = "fixed_point", can_yaw = false, can_pitch = false,
	dead_zone_left = 0.45, dead_zone_right = 0.45, dead_zone_top = 0.45, dead_zone_bottom = 0.45 }]`).viewfinder(28, 8).want(t, playerGlyphs, bare)
}
