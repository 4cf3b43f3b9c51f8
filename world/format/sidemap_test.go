package format_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
	"camtui/world/format"
)

func TestAMapFromTheSide(t *testing.T) {
	const clean = "#.==\n#\n....\n#.//\\\n"
	box := func(west, bottom, east, top float64) world.Box {
		return world.Box{Min: mgl64.Vec3{west, -100, bottom}, Max: mgl64.Vec3{east, 100, top}}
	}
	want := []world.Box{box(0, 200, 100, 400), box(200, 375, 400, 400), box(0, 0, 100, 100)}
	for _, text := range []string{clean, "\r\n  # ==  \r\n  #\r\n\r\n  # //\\\r\n\r\n  "} {
		drawn, err := format.ParseSideMap(text, 100)
		if err != nil || !slices.Equal(drawn.Boxes, want) {
			t.Fatalf("%q gives %v, %v", text, drawn.Boxes, err)
		}
		l := world.NewLevel(nil, nil, drawn.Triangles)
		for x, z := range map[float64]float64{250: 25, 350: 75, 425: 75} {
			if got := l.Ground(mgl64.Vec3{x, 10, 200}); !mgl64.FloatEqual(got, z) {
				t.Errorf("the slope at %v is %v high, not %v", x, got, z)
			}
		}
	}
	for text, cause := range map[string]string{"##\n#~": "line 2, column 2: '~' is not in the legend: . air", "..": "all air", "": "empty"} {
		if _, err := format.ParseSideMap(text, 100); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}
