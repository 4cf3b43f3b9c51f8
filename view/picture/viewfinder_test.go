package picture_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"camtui/model/sim"
	"camtui/view/canvas"
)

// The glyphs of things in a viewfinder without colour.
const (
	boxGlyphs    = "xX%*"
	playerGlyphs = "@8O"
)

func (s *stage) field(name string) float64 {
	s.Helper()
	field, err := sim.FindField(name)
	if err != nil {
		s.Fatal(err)
	}
	return field.Number(s.seat.Sample())
}

// Both a small character and a small box in its place must be drawn where the fields say.
func TestPlaceMatchesTheScreenFields(t *testing.T) {
	const w, h = 96, 27 // 16:9
	random := rand.New(rand.NewPCG(1, 2))
	between := func(low, high float64) float64 { return low + (high-low)*random.Float64() }
	for _, projection := range []string{"perspective", "orthographic"} {
		for range 60 {
			lens := still("0, -1000, 900", fmt.Sprintf("%f, %f, %f", between(-12, 12), between(-52, -32), between(-180, 180)),
				fmt.Sprintf("projection = %q, fov = %f, ortho_width = 1800", projection, between(65, 90)))
			s := newStage(t, entity("player", "0, 0", "height = 30", "eye_height = 20", "radius = 10")+lens)
			wantX, wantY := s.field("player.screen_x")*w, (1-s.field("player.screen_y"))*h
			boxed := newStage(t, entity("player", "0, -9000")+box("-40, -40, 0", "40, 40, 30")+lens)
			for glyphs, out := range map[string]screen{playerGlyphs: s.viewfinder(w, h), boxGlyphs: boxed.viewfinder(w, h)} {
				at := out.extent(glyphs)
				x, y := float64(at.X)+float64(at.W)/2, float64(at.Y)+float64(at.H)/2
				if at.Empty() || math.Abs(x-wantX) > 1 || math.Abs(y-wantY) > 1 {
					t.Fatalf("%s%q is at %v, %v, want %.1f, %.1f in\n%s", lens, glyphs, x, y, wantX, wantY, out)
				}
			}
		}
	}
}

func TestViewfinderIsTrueToTheLens(t *testing.T) {
	// A face 500 wide and 250 high, 500 ahead of the camera.
	view := func(rotation string, lens ...string) screen {
		return newStage(t, entity("player", "0, 0", "height = 2000")+box("-250, 500, 875", "250, 510, 1125")+
			still("0, 0, 1000", rotation, append(lens, "aspect = 2")...)).viewfinder(80, 20)
	}
	view("0, 0", "fov = 90").want(t, boxGlyphs, canvas.Rect{X: 20, Y: 5, W: 40, H: 10})
	view("0, 0, 90", "fov = 90").want(t, boxGlyphs, canvas.Rect{X: 30, Y: 0, W: 20, H: 20})
	view("0, 0", `projection = "orthographic"`, "ortho_width = 2500").want(t, boxGlyphs, canvas.Rect{X: 32, Y: 8, W: 16, H: 4})
	view("0, 0", "fov = 90", "far = 499").want(t, boxGlyphs, canvas.Rect{})
	view("0, 0", "fov = 90", "near = 511").want(t, boxGlyphs, canvas.Rect{})
	view("0, 0", "fov = 90", "near = 505").want(t, "/", canvas.Rect{X: 20, Y: 5, W: 40, H: 10})
}

func TestViewfinderIsLetterboxed(t *testing.T) {
	facingABox := func(aspect string) *stage {
		return newStage(t, box("-9000, 50, 0", "9000, 60, 9000")+still("0, 0, 150", "0, 0", "aspect = "+aspect))
	}
	facingABox("1").viewfinder(60, 10).want(t, boxGlyphs, canvas.Rect{X: 20, Y: 0, W: 20, H: 10})
	facingABox("4").viewfinder(40, 15).want(t, boxGlyphs, canvas.Rect{X: 0, Y: 5, W: 40, H: 5})
}

func TestFigureShowsItsFaceOnlyFromTheFront(t *testing.T) {
	for yaw, want := range map[string]bool{"180": true, "0": false} {
		newStage(t, entity("player", "0, 0", "yaw = "+yaw)+still("0, -300, 120", "0, 0")).viewfinder(96, 27).shows(t, "O", want)
	}
}

func TestOwnBodyIsNotInAFirstPersonView(t *testing.T) {
	s := newStage(t, "[[rig]]\nname = \"eyes\"\nmodifier = [{ kind = \"eye\" }]\n")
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
		{still("0, -600, 90", "0, 0", "far = 300"), "clipped", "@"},
	} {
		out := newStage(t, c.scene).viewfinder(48, 13)
		out.shows(t, c.notice, true)
		out.shows(t, c.mark, true)
	}
}

func TestZonesLieAtTheirMargins(t *testing.T) {
	s := newStage(t, still("0, -900, 90", "0, 0", "aspect = 2")+`modifier = [{ kind = "fixed_point", ideal_x = 0.31, ideal_y = 0.69, can_yaw = false, can_pitch = false,
	dead_zone_left = 0.26, dead_zone_right = 0.41, dead_zone_top = 0.21, dead_zone_bottom = 0.31,
	soft_zone_left = 0.11, soft_zone_right = 0.11, soft_zone_top = 0.11, soft_zone_bottom = 0.11 }]
[[rig]]
name = "asleep"
`)
	out := s.viewfinder(80, 20)
	out.want(t, "┌┘┄┆", canvas.Rect{X: 8, Y: 2, W: 64, H: 16})
	out.want(t, "─│", canvas.Rect{X: 20, Y: 4, W: 28, H: 10})
	out.want(t, "+", canvas.Rect{X: 24, Y: 6, W: 1, H: 1})
	s.do("claim test asleep 100 cut").viewfinder(80, 20).shows(t, "dead", false)
}
