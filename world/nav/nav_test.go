package nav_test

import (
	"slices"
	"sync"
	"testing"

	"camtui/internal/testsize"
	"camtui/world"
	. "camtui/world/internal/fixture"
	"camtui/world/nav"
)

const maze = `
	.....#...
	.###.#.#.
	.#.#...#.
	.#######.
	.........`

func TestPath(t *testing.T) {
	l := MapLevel(t, maze)
	for name, c := range map[string]struct {
		to      V2
		want    []V2
		arrives bool
	}{
		"straight":     {V2{812, 47}, []V2{{812, 47}}, true},
		"round a wall": {V2{450, 450}, []V2{{50, 450}, {450, 450}}, true},
		"sealed room":  {V2{250, 240}, []V2{{250, 50}}, false},
		"in a wall":    {V2{450, 130}, []V2{{450, 50}}, false},
		"off the map":  {V2{450, -9000}, []V2{{450, 50}}, false},
	} {
		if got, arrives := wayTo(l, V3{50, 50, 0}, c.to); arrives != c.arrives || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, %v", name, got, arrives)
		}
	}
}

func TestFindsANarrowDoorWhereverItIs(t *testing.T) {
	for x := 300.0; x < 350; x += 7 {
		walls := []world.Box{Cuboid(-3000, 200, 0, x, 230, 300), Cuboid(x+80, 200, 0, 3000, 230, 300)}
		AsBoxesAndMesh(t, walls, func(t *testing.T, l *world.Level) {
			a := NewActor(l, V3{})
			if seconds := a.Finish(t, 60, Route(V2{0, 500})); seconds > 4 {
				t.Errorf("a door at %v took %v s", x, seconds)
			}
			NearPoint(t, "end", a.Position, V3{0, 500, 0})
		})
	}
}

func TestSeveralFloors(t *testing.T) {
	// A stair climbs to a deck. The deck passes over a wall, which pens in the ground under its far end.
	shapes := []world.Box{Cuboid(0, 0, 220, 1200, 200, 240), Cuboid(700, -300, 0, 720, 500, 220),
		Cuboid(1400, -300, 0, 1420, 500, 220), Cuboid(700, -300, 0, 1420, -280, 220), Cuboid(700, 480, 0, 1420, 500, 220)}
	for k := range 8 {
		shapes = append(shapes, Cuboid(-50*float64(8-k), 0, 0, 0, 200, 30*float64(k+1)))
	}
	AsBoxesAndMesh(t, shapes, func(t *testing.T, l *world.Level) {
		a := NewActor(l, V3{300, 100, 0})
		floors := map[float64]bool{}
		for _, spot := range Person(l).Reachable(a.Position).Spots(Cuboid(300, 50, 0, 400, 150, 0)) {
			floors[spot.Feet[2]] = true
		}
		if !floors[0] || !floors[240] {
			t.Errorf("reachable floors: %v", floors)
		}
		a.Finish(t, 60, Route(V2{1000, 100}))
		NearPoint(t, "on the deck", a.Position, V3{1000, 100, 240})
		at, _ := Person(l).Stand(nav.At(1000, 100))
		NearPoint(t, "lowest floor", at, V3{1000, 100, 0})
	})
}

func TestStandAndSpawn(t *testing.T) {
	l := MapLevel(t, "...#.#2222222\n...#.#2222222\n~..#.#2222222")
	for _, p := range []V2{{350, 50}, {50, 50}, {-1, 50}} {
		if at, ok := Person(l).Stand(nav.At(p[0], p[1])); ok {
			t.Errorf("stands at %v", at)
		}
	}
	at, _ := Person(l).Stand(nav.At(290, 150))
	NearPoint(t, "beside a wall", at, V3{265, 150, 0})
	NearPoint(t, "spawn", Person(l).Spawn(), V3{750, 150, 50})
	NearPoint(t, "spawn among boxes", Person(BoxLevel(Cuboid(100, 100, 0, 900, 900, 50))).Spawn(), V3{})
	Near(t, "area", Person(l).Reachable(at).Area(), 8e4, 0)
	NearPoint(t, "spawn with no ground", Person(MapLevel(t, "#")).Spawn(), V3{50, 50, 300})
}

func TestSpawnsUnderTheRoofOfAMesh(t *testing.T) {
	house := MeshOf(Cuboid(0, 0, -120, 2000, 2000, -100), Cuboid(-1, -1, 200, 2001, 2001, 220))
	if at := Person(world.NewLevel(nil, nil, house)).Spawn(); at.Sub(V3{1000, 1000, -100}).Len() > 50 {
		t.Errorf("spawned at %v", at)
	}
}

func TestWalkerLosesNoDistance(t *testing.T) {
	square := Route(V2{0, 410}, V2{410, 410}, V2{410, 0}, V2{0, 0})
	for _, hz := range []float64{1, 7, 60, 1000} {
		a := NewActor(BoxLevel(), V3{})
		for range int(12 * hz) {
			a.Follow(square, true, 1/hz)
		}
		NearPoint(t, "after 3600 cm", a.Position, V3{0, 3600 - 8*410, 0})
	}
}

func TestWalkerSolvesAMazeAtAnyRate(t *testing.T) {
	for _, hz := range []float64{1, 5, 60, 500} {
		a := NewActor(MapLevel(t, maze), V3{50, 50, 0})
		a.Finish(t, hz, Route(V2{450, 250}, V2{250, 250}, V2{650, 450}))
		NearPoint(t, "end", a.Position, V3{650, 450, 0})
	}
}

func TestWalkerRejoins(t *testing.T) {
	route := Route(V2{0, 0}, V2{0, 1000}, V2{1000, 1000}, V2{1000, 0})
	a := NewActor(BoxLevel(), V3{})
	a.Follow(route, true, Dt)
	a.Teleport(V3{400, 1000, 0})
	a.Follow(route, true, 1)
	NearPoint(t, "after a teleport", a.Position, V3{700, 1000, 0})
	a.Walk(300, -300, 1)
	a.Rejoin(route)
	a.Follow(route, true, 1)
	NearPoint(t, "after a detour", a.Position, V3{1000, 400, 0})
}

func TestWalkerGivesUpWhenHeld(t *testing.T) {
	a := NewActor(BoxLevel(), V3{})
	for range 80 {
		a.Position = V3{}
		a.Follow(Route(V2{0, 500}, V2{500, 0}), true, Dt)
	}
	NearPoint(t, "velocity", a.Velocity, V3{300, 0, 0})
}

func TestWalkerLeavesAPlaceThatIsOffTheLattice(t *testing.T) {
	// The top of a wall has no spots, and the second wall spoils the straight line.
	a := NewActor(MapLevel(t, "=======.#..\n=======.#..\n=======....\n=======....\n=======....\n=======....\n=======...."), V3{350, 350, 100})
	a.Finish(t, 60, Route(V2{1050, 650}))
	NearPoint(t, "end", a.Position, V3{1050, 650, 0})
}

func TestToursCanBeWalked(t *testing.T) {
	for seed := range testsize.Pick(20, 60) {
		l := RandomLevel(t, Seeded(seed))
		a := Spawned(l)
		start := a.Position
		route := Person(a.Level).Tour(start)
		if len(route) < 2 {
			t.Fatalf("level %d: the tour is %v", seed, route)
		}
		length, last := 0.0, start.Vec2()
		for _, p := range route {
			length, last = length+p.Sub(last).Len(), p.Vec2
		}
		if seconds := a.Finish(t, 60, route); seconds > 1.1*length/300 || a.Position.Sub(start).Vec2().Len() > 1 {
			t.Errorf("level %d: %.0f cm took %.1f s, from %v to %v", seed, length, seconds, start, a.Position)
		}
	}
}

func TestPathsDoNotDependOnEarlierSearches(t *testing.T) {
	shared := RandomLevel(t, Seeded(3))
	from := Person(shared).Spawn()
	var group sync.WaitGroup
	for seed := range 20 {
		fresh := RandomLevel(t, Seeded(3))
		group.Go(func() {
			to := PointIn(Seeded(seed), Cuboid(0, 0, 0, 2000, 2000, 0)).Vec2()
			got, _ := wayTo(shared, from, to)
			if want, _ := wayTo(fresh, from, to); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	group.Wait()
}

func wayTo(l *world.Level, from V3, to V2) (corners []V2, arrives bool) {
	path := Person(l).Path(from, nav.Place{Vec2: to})
	for _, corner := range path.Corners {
		corners = append(corners, corner.At.Vec2())
	}
	return corners, path.Arrives
}
