package world_test

import (
	"math"
	"slices"
	"testing"

	. "camtui/world"
	. "camtui/world/internal/fixture"
)

// A mesh 990 km out, alone or with a piece as far the other way, gives the casts that it gives at the origin.
func TestCastsStayExactFarFromTheOrigin(t *testing.T) {
	r := Seeded(1)
	offset := V3{9.9e7, -9.9e7, 0}
	area := Cuboid(0, 0, 300, 2000, 2000, 900)
	var home, away []Triangle
	for range 400 {
		p := PointIn(r, area)
		triangle := Triangle{p, p.Add(AnyWay(r).Mul(200)), p.Add(AnyWay(r).Mul(200))}
		home = append(home, triangle)
		away = append(away, Triangle{triangle[0].Add(offset), triangle[1].Add(offset), triangle[2].Add(offset)})
	}
	outlier := MeshOf(Cuboid(-9.9e7, 9.8e7, 0, -9.9e7+100, 9.8e7+100, 100))
	near := NewLevel(nil, nil, home)
	for _, far := range []*Level{NewLevel(nil, nil, away), NewLevel(nil, nil, slices.Concat(away, outlier))} {
		for range 2000 {
			from, dir := PointIn(r, area), AnyWay(r)
			want, _ := near.Ray(from, dir, 1000)
			got, _ := far.Ray(from.Add(offset), dir, 1000)
			Near(t, "the distance", got.Distance, want.Distance, 1e-3)
			to := from.Add(dir.Mul(300))
			Near(t, "the sweep", far.Sweep(from.Add(offset), to.Add(offset), 10), near.Sweep(from, to, 10), 1e-5)
		}
	}
}

func TestBlockedAgreesWithRay(t *testing.T) {
	for seed := range 40 {
		r := Seeded(seed)
		l := RandomLevel(t, r)
		for range 300 {
			from, dir := PointIn(r, Cuboid(-200, -200, -10, 2200, 2200, 400)), AnyWay(r)
			reach := 1500 * r.Float64()
			if _, hit := l.Ray(from, dir, reach); hit != l.Blocked(from, dir, reach) {
				t.Fatalf("level %d: from %v along %v for %v, Ray says %v", seed, from, dir, reach, hit)
			}
		}
	}
}

// Each box is a little larger than the last, which makes the deepest tree, and some share a place.
func TestLopsidedLevelsLoseNothing(t *testing.T) {
	var boxes []Box
	for k := range 3000 {
		x := math.Pow(1.006, float64(k))
		boxes = append(boxes, Cuboid(x, -x, 0, x*1.001, x, x), Cuboid(-9, -9, 0, -8, 9, 9))
	}
	l := BoxLevel(boxes...)
	for k := 0; k < len(boxes); k += 14 {
		from := V3{boxes[k].Max[0] * 1.001, 0, 0.5}
		hit, _ := l.Ray(from, V3{-1, 0, 0}, math.Inf(1))
		Near(t, "the distance", hit.Distance, from[0]-boxes[k].Max[0], 1e-6)
		Near(t, "the top", l.Ground(V3{boxes[k].Min[0], 0, MaxCoordinate}), boxes[k].Max[2], 0)
	}
}
