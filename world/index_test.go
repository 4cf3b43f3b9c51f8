package world_test

import (
	"math"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/testsize"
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
		sky := V3{boxes[k].Min[0], 0, MaxCoordinate}
		Near(t, "the top", l.Ground(sky), boxes[k].Max[2], 0)
		sky[0] *= 1.0005
		hit, _ = l.Ray(sky, V3{0, 0, -1}, math.Inf(1))
		Near(t, "the drop", hit.Distance, MaxCoordinate-boxes[k].Max[2], 1e-6)
	}
}

// A long wall that runs askew is in the index in slices, and must still count once.
func TestAskewWallsAreSolidAllAlong(t *testing.T) {
	turn := mgl64.Rotate3DZ(0.7)
	walls := MeshOf(Cuboid(0, 0, 100, 6000, 200, 400), Cuboid(0, 0, 600, 6000, 200, 900))
	for k := range walls {
		for c := range walls[k] {
			walls[k][c] = turn.Mul3x1(walls[k][c])
		}
	}
	l := NewLevel(nil, nil, walls)
	for along := 1.0; along < 6000; along += 7 {
		for z, solid := range map[float64]bool{50: false, 250: true, 500: false, 750: true} {
			if p := turn.Mul3x1(V3{along, 100, z}); l.Inside(p, 0) != solid {
				t.Fatalf("Inside(%v) is not %v", p, solid)
			}
		}
		p := turn.Mul3x1(V3{along, 100, 0})
		if decks := l.Decks(nil, p[0], p[1]); len(decks) != 3 {
			t.Fatalf("at %v the decks are %v", p, decks)
		}
	}
}

// These are too many for one shortcut to list, and the long ones are sliced.
func TestCastsInAThicketAgreeWithBruteForce(t *testing.T) {
	r := Seeded(2)
	area := Cuboid(0, 0, 0, 3000, 3000, 1500)
	var thicket []Triangle
	for k := range 600 {
		p := PointIn(r, area)
		length := [...]float64{100, 300, 2500}[k%3]
		thicket = append(thicket, Triangle{p, p.Add(AnyWay(r).Mul(length)), p.Add(AnyWay(r).Mul(150))})
	}
	l := Floating(thicket)
	for k := range testsize.Pick(600, 6000) {
		from, dir := PointIn(r, area), AnyWay(r)
		hit, ok := l.Ray(from, dir, math.Inf(1))
		if want := bruteRay(thicket, from, dir); ok == math.IsInf(want, 1) || ok && math.Abs(hit.Distance-want) > 1e-5 {
			t.Fatalf("ray %v %v gave %v, want %v", from, dir, hit, want)
		}
		radius := 200 * r.Float64() * r.Float64()
		if k%10 > 0 || bruteDistance(thicket, from) < radius {
			continue
		}
		if got := 1000 * l.Sweep(from, from.Add(dir.Mul(1000)), radius); !firstTouch(thicket, from, dir, radius, got) {
			t.Fatalf("sweep %v %v of radius %v went %v", from, dir, radius, got)
		}
	}
}

// A staircase of shells, some far from the rest, which the shortcuts' outer cells must serve.
func TestShellsAreSolidUpToTheirTops(t *testing.T) {
	var steps []Box
	for k := range 300 {
		x, top := 150*float64(k), 10+float64(k)
		if k%100 == 0 {
			x = -1e6 - 1000*x
		}
		steps = append(steps, Cuboid(x, x, 0, x+100, x+100, top))
	}
	l := Floating(MeshOf(steps...))
	for _, step := range steps {
		under := step.Max.Sub(V3{0.01, 0.01, 0.01})
		over := under.Add(V3{0, 0, 0.02})
		if !l.Inside(under, 0) || l.Inside(over, 0) {
			t.Fatalf("the top of %v is not the edge of a solid", step)
		}
		Near(t, "a sweep down", l.Sweep(over.Add(V3{0, 0, 60}), over, 20), 40.01/60, 1e-6)
	}
}
