package world_test

import (
	"math"
	"slices"
	"testing"

	"camtui/internal/testsize"
	. "camtui/world"
	. "camtui/world/internal/fixture"
)

func TestRayKnownAnswers(t *testing.T) {
	l := MapLevel(t, "....#\n.//4.\n~....", Cuboid(0, 200, 150, 100, 300, 170))
	down := V3{0, 0, -1}
	east := V3{1, 0, 0}
	up := V3{0, 0, 1}
	for name, c := range map[string]struct {
		from, dir V3
		want      Hit
	}{
		"ground":        {V3{150, 50, 80}, down, Hit{80, up, Ground}},
		"water":         {V3{50, 50, 80}, down, Hit{80, up, Water}},
		"plain":         {V3{-50, 50, 80}, down, Hit{80, up, Ground}},
		"wall":          {V3{150, 250, 80}, east, Hit{250, V3{-1, 0, 0}, Wall}},
		"from outside":  {V3{450, 900, 80}, V3{0, -1, 0}, Hit{600, V3{0, 1, 0}, Wall}},
		"ramp":          {V3{0, 150, 50}, east, Hit{200, V3{-1, 0, 2}.Normalize(), Ground}},
		"side of ramp":  {V3{250, 0, 50}, V3{0, 1, 0}, Hit{100, V3{0, -1, 0}, Ground}},
		"ceiling":       {V3{50, 250, 0}, up, Hit{150, down, Block}},
		"inside a wall": {V3{450, 250, 80}, east, Hit{0, V3{-1, 0, 0}, Wall}},
		"inside a box":  {V3{50, 250, 160}, up, Hit{0, down, Block}},
		"underground":   {V3{-50, 50, -1}, up, Hit{0, down, Ground}},
	} {
		hit, ok := l.Ray(c.from, c.dir, 1000)
		if !ok || hit.Surface != c.want.Surface {
			t.Errorf("%s: got %v, %v", name, hit, ok)
		}
		Near(t, name, hit.Distance, c.want.Distance, 1e-6)
		NearPoint(t, name, hit.Normal, c.want.Normal)
	}
	if hit, ok := l.Ray(V3{150, 250, 80}, east, 249); ok {
		t.Errorf("hit %v beyond the reach", hit)
	}
	if hit, ok := l.Ray(V3{400, 250, 80}, V3{-1, 0, 0}, math.Inf(1)); ok {
		t.Errorf("a ray that leaves a wall hit %v", hit)
	}
}

func TestSweepKnownAnswers(t *testing.T) {
	shapes := []Box{
		Cuboid(-5, 200, 0, 5, 210, 400),                                          // a pole
		Cuboid(500, 200, 0, 995, 250, 400), Cuboid(1005, 200, 0, 1500, 250, 400), // a wall with a gap
		Cuboid(1500, 200, 0, 2000, 250, 400), // which goes on after a joint
	}
	AsBoxesAndMesh(t, shapes, func(t *testing.T, l *Level) {
		for name, c := range map[string]struct {
			from, way V3
			want      float64
		}{
			"pole":            {V3{0, 0, 100}, V3{0, 400, 0}, 180.0 / 400},
			"edge":            {V3{17, 0, 100}, V3{0, 400, 0}, (200.0 - 16) / 400},
			"corner":          {V3{13, 0, 409}, V3{0, 400, 0}, (200 - math.Sqrt(400-64-81)) / 400},
			"past the corner": {V3{20, 0, 415}, V3{0, 400, 0}, 1},
			"gap":             {V3{1000, 0, 100}, V3{0, 400, 0}, (200 - math.Sqrt(400-25)) / 400},
			"ground":          {V3{0, 0, 100}, V3{0, -100, -160}, 0.5},
			"deeper":          {V3{700, 190, 100}, V3{0, 100, 0}, 0},
			"away":            {V3{700, 190, 100}, V3{0, -100, 0}, 1},
			"along":           {V3{1200, 190, 100}, V3{600, 0, 0}, 1},
			"along, touching": {V3{1490, 180, 100}, V3{300, 0, 0}, 1},
			"along, to floor": {V3{1400, 190, 100}, V3{300, 0, -160}, 0.5},
			"along the floor": {V3{700, 0, 10}, V3{0, 360, 0}, 0.5},
			"into the floor":  {V3{700, 0, 10}, V3{0, 360, -1}, 0},
			"from inside":     {V3{700, 225, 100}, V3{0, -100, 0}, 0},
			"no way":          {V3{700, 0, 100}, V3{}, 1},
		} {
			Near(t, name, l.Sweep(c.from, c.from.Add(c.way), 20), c.want, 1e-9)
		}
	})
	l := MapLevel(t, "#####\n22222")
	Near(t, "along cells", l.Sweep(V3{50, 90, 60}, V3{450, 90, 60}, 20), 1, 0)
}

func TestGroundTopAndInside(t *testing.T) {
	AsBoxesAndMesh(t, []Box{Cuboid(0, 0, 200, 100, 100, 220), Cuboid(200, 0, 0, 300, 100, 400)}, func(t *testing.T, l *Level) {
		Near(t, "ground under the bridge", l.Ground(V3{50, 50, 100}), 0, 0)
		Near(t, "ground on the bridge", l.Ground(V3{50, 50, 220}), 220, 0)
		for _, c := range [][3]float64{{50, 180, 0}, {50, 500, 220}, {250, 180, 400}} {
			z, _ := l.Top(c[0], 50, c[1])
			Near(t, "top", z, c[2], 0)
		}
		if !l.Inside(V3{250, 50, 200}, 0) || !l.Inside(V3{150, 50, -1}, 0) || !l.Inside(V3{190, 50, 100}, 11) {
			t.Error("missed an overlap")
		}
		if l.Inside(V3{50, 50, 100}, 0) || l.Inside(V3{250, 50, 400}, 0) || l.Inside(V3{190, 50, 100}, 10) {
			t.Error("found an overlap in the open")
		}
	})
}

func TestCastsLeaveTheFaceThatTheyStartOn(t *testing.T) {
	AsBoxesAndMesh(t, []Box{Cuboid(-100, -100, 100, 100, 100, 300)}, func(t *testing.T, l *Level) {
		for _, out := range []V3{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}} {
			from := V3{0, 0, 200}.Add(out.Mul(100))
			if l.Inside(from, 0) || l.Blocked(from, out, 50) || !l.Blocked(from, out.Mul(-1), 50) {
				t.Errorf("the face at %v is not the edge of the solid", from)
			}
			Near(t, "a sweep away", l.Sweep(from, from.Add(out.Mul(50)), 20), 1, 0)
		}
	})
}

func TestOnlyWatertightMeshesAreSolid(t *testing.T) {
	cube := MeshOf(Cuboid(0, 0, 0, 500, 500, 300))
	room := slices.Clone(cube)
	for k := range room {
		room[k][0], room[k][1] = room[k][1], room[k][0]
	}
	for name, triangles := range map[string][]Triangle{"open": cube[2:], "inward": room} {
		if NewLevel(nil, nil, triangles).Inside(V3{250, 250, 100}, 0) {
			t.Errorf("an %s mesh is solid", name)
		}
	}
}

// allTriangles is the level as Triangles gives it, for brute force.
func allTriangles(l *Level) (all []Triangle) {
	for t := range l.Triangles() {
		all = append(all, t)
	}
	return append(all, Triangle{{-1e5, -1e5, l.Plain()}, {1e5, -1e5, l.Plain()}, {0, 1e5, l.Plain()}})
}

// bruteRay solves for the distance and the barycentric coordinates by Cramer's rule.
func bruteRay(all []Triangle, from, dir V3) float64 {
	best := math.Inf(1)
	for _, t := range all {
		ab := t[1].Sub(t[0])
		ac := t[2].Sub(t[0])
		p := from.Sub(t[0])
		det := ab.Cross(ac).Dot(dir)
		u := p.Cross(ac).Dot(dir) / det
		v := ab.Cross(p).Dot(dir) / det
		distance := -ab.Cross(ac).Dot(p) / det
		if u >= 0 && v >= 0 && u+v <= 1 && distance >= 0 {
			best = min(best, distance)
		}
	}
	return best
}

func bruteDistance(all []Triangle, p V3) float64 {
	best := math.Inf(1)
	for _, t := range all {
		best = min(best, t.DistanceTo(p))
	}
	return best
}

func TestCastsAgreeWithBruteForce(t *testing.T) {
	for seed := range testsize.Pick(15, 60) {
		r := Seeded(seed)
		l := RandomLevel(t, r)
		all := allTriangles(l)
		for range 100 {
			from, dir := PointIn(r, Cuboid(-200, -200, 0, 2200, 2200, 400)), AnyWay(r)
			hit, ok := l.Ray(from, dir, 3000)
			if l.Inside(from, 0) {
				if !ok || hit.Distance != 0 {
					t.Fatalf("level %d: a ray from inside at %v gave %v", seed, from, hit)
				}
				continue
			}
			if want := bruteRay(all, from, dir); ok != (want <= 3000) || ok && (math.Abs(hit.Distance-want) > 1e-5 || hit.Normal.Dot(dir) > 0) {
				t.Fatalf("level %d: ray %v %v gave %v, want %v", seed, from, dir, hit, want)
			}
			Near(t, "ground", l.Ground(from), from[2]-bruteRay(all, from, V3{0, 0, -1}), 1e-5)

			radius := 1 + 120*r.Float64()*r.Float64()
			overlaps := bruteDistance(all, from) < radius
			if l.Inside(from, radius) != overlaps {
				t.Fatalf("level %d: Inside(%v, %v) is not %v", seed, from, radius, overlaps)
			}
			if got := 1000 * l.Sweep(from, from.Add(dir.Mul(1000)), radius); !overlaps && !firstTouch(all, from, dir, radius, got) {
				t.Fatalf("level %d: sweep %v %v of radius %v went %v", seed, from, dir, radius, got)
			}
		}
	}
}

// firstTouch reports whether the sphere is free up to got, and touches there or has gone 1000.
func firstTouch(all []Triangle, from, dir V3, radius, got float64) bool {
	gap := func(at float64) float64 { return bruteDistance(all, from.Add(dir.Mul(at))) - radius }
	for at := 0.0; at < got; {
		free := gap(at)
		if free < -1e-5 {
			return false
		}
		at += max(free, 5)
	}
	return gap(got) > -1e-5 && (got == 1000 || gap(got) < 1e-5)
}

func TestTrianglesAreMergedAndFaceOutwards(t *testing.T) {
	l := MapLevel(t, "####\n####\n....", Cuboid(0, 0, 0, 10, 20, 30))
	count, volume := 0, 0.0
	for tri := range l.Triangles() {
		count++
		volume += tri[0].Dot(tri[1].Cross(tri[2])) / 6 // the open underside lies at 0 and adds nothing
	}
	Near(t, "volume", volume, 400*200*300+10*20*30, 1e-3)
	Near(t, "triangles", float64(count), 2*(2+4+6), 0)
}

func TestHugeAndDistantBoxesKeepTheIndexSmall(t *testing.T) {
	const far = MaxCoordinate
	boxes := append(sunflower(1000), Cuboid(far-1, far-1, 0, far, far, 1), Cuboid(math.NaN(), 0, 0, 1, 1, 1))
	for k := range 100 {
		boxes = append(boxes, Cuboid(-far, -far, float64(500+k), far, far, 1000))
	}
	l := BoxLevel(boxes...)
	if l.Bytes() > 1<<20 || len(l.Boxes()) != len(boxes)-1 {
		t.Errorf("%d boxes take %d bytes", len(l.Boxes()), l.Bytes())
	}
	hit, _ := l.Ray(V3{0, 0, 400}, V3{0, 0, 1}, 1000)
	Near(t, "distance to the ceiling", hit.Distance, 100, 0)
}

func TestCastsAndStepsDoNotAllocate(t *testing.T) {
	l := NewLevel(Courtyard(t).Terrain(), sunflower(100), MeshOf(Cuboid(900, 900, 0, 1100, 1100, 100)))
	a := Spawned(l)
	route := Person(a.Level).Tour(a.Position)
	lap := func() {
		for range 5000 {
			a.Follow(route, true, Dt)
			l.Ray(a.Eye(&a.Body), V3{0.6, 0.8, 0}, 6000)
			l.Sweep(a.Eye(&a.Body), V3{2000, 2000, 200}, 20)
			l.Top(a.Position[0], a.Position[1], 200)
		}
	}
	lap()
	if n := testing.AllocsPerRun(1, lap); n != 0 {
		t.Errorf("%v allocations", n)
	}
}
