package world_test

import (
	"slices"
	"testing"

	. "camtui/world"
	. "camtui/world/internal/fixture"
)

func TestWallShareCountsCells(t *testing.T) {
	l := MapLevel(t, "#...\n#=.3\n####\n")
	for _, c := range []struct{ west, south, east, north, want float64 }{
		{0, 0, 400, 300, 7.0 / 12},
		{-900, -900, 9000, 9000, 7.0 / 12},
		{0, 100, 200, 300, 3.0 / 4},
		{200, 100, 400, 300, 0},
		{500, 0, 900, 300, 0},
	} {
		if got := l.WallShare(c.west, c.south, c.east, c.north); got != c.want {
			t.Errorf("%+v: got %v", c, got)
		}
	}
	if !l.IsLowWall(150, 150) || l.IsLowWall(50, 150) || l.HighestGround() != 3*HeightUnit {
		t.Errorf("low walls %v and %v, highest ground %v", l.IsLowWall(150, 150), l.IsLowWall(50, 150), l.HighestGround())
	}
}

func TestSurveyOfMeshes(t *testing.T) {
	var triangles []Triangle
	for triangle, surface := range BoxLevel(Cuboid(0, 0, 0, 100, 100, 400), Cuboid(300, 0, 250, 400, 100, 270)).Triangles() {
		if surface == Block {
			triangles = append(triangles, triangle)
		}
	}
	l := NewLevel(nil, nil, triangles)
	for _, c := range []struct {
		x       float64
		rising  bool
		z       float64
		surface Surface
	}{{30, false, 400, Wall}, {330, false, 0, Ground}, {330, true, 250, Mesh}, {200, true, 0, Ground}} {
		if z, surface := l.Floor(c.x, 50, 180, c.rising); z != c.z || surface != c.surface {
			t.Errorf("%+v: got %v, %v", c, z, surface)
		}
	}

	lengths := func(grain float64) (all []float64) {
		l.Uprights(Cuboid(-1000, -1000, 50, 1000, 1000, 180), grain, func(from, to V2, _ float64) { all = append(all, to.Sub(from).Len()) })
		return all
	}
	// Only the pillar reaches that low: four sides of two triangles.
	if fine, coarse := lengths(10), lengths(5000); !slices.Equal(fine, slices.Repeat([]float64{100}, 8)) || !slices.Equal(coarse, []float64{0}) {
		t.Errorf("lines of lengths %v, and from far away %v", fine, coarse)
	}
}
