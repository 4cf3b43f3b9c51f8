package format

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

type v3 = mgl64.Vec3

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func mapLevel(tb testing.TB, text string) *world.Level {
	tb.Helper()
	terrain, err := ParseMap(text, 100, 300)
	if err != nil {
		tb.Fatal(err)
	}
	return world.NewLevel(terrain, nil, nil)
}

func objLevel(tb testing.TB, text string) *world.Level {
	tb.Helper()
	triangles, err := ParseOBJ(text, 100, YUp)
	if err != nil {
		tb.Fatal(err)
	}
	return world.NewLevel(nil, nil, triangles)
}

// exercise puts a level that a reader accepted to use.
func exercise(t *testing.T, l *world.Level) {
	bounds, _ := l.Bounds()
	eye := bounds.Min.Add(bounds.Max).Mul(0.5)
	eye[2] = max(l.Ground(eye), bounds.Min[2]) + 160
	hit, _ := l.Ray(eye, v3{0.6, 0, -0.8}, 6000)
	share := l.Sweep(eye, eye.Add(v3{300, 200, -100}), 20)
	if !(hit.Distance >= 0) || !(share >= 0 && share <= 1) {
		t.Errorf("from %v: hit %v, share %v", eye, hit, share)
	}
}
