package picture_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"camtui/model"
	"camtui/model/scene"
	"camtui/view/canvas"
	"camtui/view/picture"
)

func drawings(zoom float64) []drawing {
	return []drawing{mapAt(zoom), (*picture.Renderer).Viewfinder, side}
}

// Whatever the size, palette and lens, a picture covers its region and touches nothing else.
func TestPicturesFillExactlyTheirRegion(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(values ...float64) float64 { return values[random.IntN(len(values))] }
	for _, builtIn := range scene.BuiltIns() {
		s := runFile(t, builtIn.Name+".toml", string(builtIn.Text))
		original := s.Scene()
		s.Comparison.Pin(original)
		for range 16 {
			rigs := s.Scene().Camera.RigNames()
			rig := rigs[random.IntN(len(rigs))]
			s.Use(original) // a near plane as vast as some of these makes each tick dear
			s.do("claim test " + rig + " 1000")
			s.do(fmt.Sprintf("look %v %v", pick(0, 45, 90, 180), pick(-90, 0, 30, 90))).run(pick(0, 0.3, 1))
			s.do(fmt.Sprintf("set %s.lens.fov %v", rig, pick(5, 60, 170)))
			s.do(fmt.Sprintf("set %s.lens.aspect %v", rig, pick(0.1, 1.78, 10)))
			s.do(fmt.Sprintf("set %s.lens.location 0,%v,%v", rig, pick(-1e6, 0, 500), pick(-1e6, 200, 1e6)))
			s.do(fmt.Sprintf("set %s.lens.projection %s", rig, []string{"perspective", "orthographic"}[random.IntN(2)]))

			area := canvas.Rect{X: 1, Y: 1, W: int(pick(0, 1, 2, 3, 7, 38, 198)), H: int(pick(0, 1, 2, 3, 8, 9, 56))}
			palette := picture.Palette{Light: pick(0, 1) == 1, ASCII: pick(0, 1) == 1, Profile: colorprofile.Profile(random.IntN(6))}
			for n, draw := range drawings(pick(0, math.NaN(), 10, 50, 333, 1600, 1e300)) {
				out := newScreen(area.W+2, area.H+2)
				out.all().Fill('§', canvas.Style{})
				draw(&s.Renderer, out.Region(area), s.subject(), palette)
				for k := range out.w * out.h {
					x, y := k%out.w, k/out.w
					if glyph := out.At(x, y).Rune; (glyph == '§') == area.Contains(x, y) {
						t.Fatalf("%s, picture %d in %+v: %q at %d, %d", builtIn.Name, n, area, glyph, x, y)
					}
				}
			}
		}
	}
}

func TestPicturesDoNotAllocate(t *testing.T) {
	var renderer picture.Renderer
	subject, out := courtyard(t).run(21).subject(), newScreen(68, 20)
	for n, draw := range drawings(model.DefaultZoom) {
		if allocations := testing.AllocsPerRun(3, func() { draw(&renderer, out.all(), subject, colourful()) }); allocations > 0 {
			t.Errorf("picture %d allocates %v times", n, allocations)
		}
	}
}

func TestLegendExplainsTheMap(t *testing.T) {
	legend := newScreen(60, 20)
	new(picture.Renderer).Legend(legend.all(), plain())
	known := "\n^<>v|/\\[]0123456789m┆└┘" + "hall" + "terrace" + legend.String()
	s := courtyard(t)
	for range 30 {
		if out := s.run(0.5).details(80, 26); strings.Trim(out.String(), known) != "" {
			t.Fatalf("a glyph is not in the legend:\n%s", strings.Trim(out.String(), known))
		}
	}
}

// What a renderer keeps from frame to frame must never show.
func TestAUsedRendererDrawsWhatANewOneDoes(t *testing.T) {
	s := courtyard(t)
	for i := range 40 {
		subject := s.run(0.7).subject()
		palette := picture.Palette{Profile: colorprofile.ANSI256, Light: i%7 == 0}
		for n, draw := range drawings(model.DefaultZoom * float64(1+i/30)) {
			used, fresh := newScreen(38+i/20, 9), newScreen(38+i/20, 9)
			draw(&s.Renderer, used.all(), subject, palette)
			draw(new(picture.Renderer), fresh.all(), subject, palette)
			if differing := used.differences(fresh); differing > 0 {
				t.Fatalf("%d cells of picture %d differ at step %d", differing, n, i)
			}
		}
	}
}
