package world_test

import (
	"slices"
	"sync"
	"testing"

	. "camtui/world"
)

const maze = `
	.....#...
	.###.#.#.
	.#.#...#.
	.#######.
	.........`

func TestPath(t *testing.T) {
	l, body := mapLevel(t, maze), new(DefaultBody())
	for name, c := range map[string]struct {
		to      v2
		want    []v2
		arrives bool
	}{
		"straight":     {v2{812, 47}, []v2{{812, 47}}, true},
		"round a wall": {v2{450, 450}, []v2{{50, 450}, {450, 450}}, true},
		"sealed room":  {v2{250, 240}, []v2{{250, 50}}, false},
		"in a wall":    {v2{450, 130}, []v2{{450, 50}}, false},
		"off the map":  {v2{450, -9000}, []v2{{450, 50}}, false},
	} {
		if got, arrives := WayTo(l, v3{50, 50, 0}, c.to, body); arrives != c.arrives || !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, %v", name, got, arrives)
		}
	}
}

func TestFindsANarrowDoorWhereverItIs(t *testing.T) {
	for x := 300.0; x < 350; x += 7 {
		walls := []Box{box(-3000, 200, 0, x, 230, 300), box(x+80, 200, 0, 3000, 230, 300)}
		asBoxesAndMesh(t, walls, func(t *testing.T, l *Level) {
			a := newActor(l, v3{})
			if seconds := a.finish(t, 60, v2{0, 500}); seconds > 4 {
				t.Errorf("a door at %v took %v s", x, seconds)
			}
			nearPoint(t, "end", a.Position, v3{0, 500, 0})
		})
	}
}

func TestSeveralFloors(t *testing.T) {
	// A stair climbs to a deck. The deck passes over a wall, which pens in the ground under its far end.
	shapes := []Box{box(0, 0, 220, 1200, 200, 240), box(700, -300, 0, 720, 500, 220),
		box(1400, -300, 0, 1420, 500, 220), box(700, -300, 0, 1420, -280, 220), box(700, 480, 0, 1420, 500, 220)}
	for k := range 8 {
		shapes = append(shapes, box(-50*float64(8-k), 0, 0, 0, 200, 30*float64(k+1)))
	}
	asBoxesAndMesh(t, shapes, func(t *testing.T, l *Level) {
		a := newActor(l, v3{300, 100, 0})
		floors := map[float64]bool{}
		for _, p := range l.Reachable(a.Position, &a.body) {
			if box(300, 0, 0, 500, 200, 999).Contains(p) {
				floors[p[2]] = true
			}
		}
		if !floors[0] || !floors[240] {
			t.Errorf("reachable floors: %v", floors)
		}
		a.finish(t, 60, v2{1000, 100})
		nearPoint(t, "on the deck", a.Position, v3{1000, 100, 240})
		at, _ := l.Stand(1000, 100, &a.body)
		nearPoint(t, "lowest floor", at, v3{1000, 100, 0})
	})
}

func TestStandAndSpawn(t *testing.T) {
	l, body := mapLevel(t, "...#.#2222222\n...#.#2222222\n~..#.#2222222"), new(DefaultBody())
	for _, p := range []v2{{350, 50}, {50, 50}, {-1, 50}} {
		if at, ok := l.Stand(p[0], p[1], body); ok {
			t.Errorf("stands at %v", at)
		}
	}
	at, _ := l.Stand(290, 150, body)
	nearPoint(t, "beside a wall", at, v3{265, 150, 0})
	nearPoint(t, "spawn", l.Spawn(body), v3{750, 150, 50})
	nearPoint(t, "spawn among boxes", boxLevel(box(100, 100, 0, 900, 900, 50)).Spawn(body), v3{})
	near(t, "places", float64(len(l.Reachable(at, body))), 8, 0)
	nearPoint(t, "spawn with no ground", mapLevel(t, "#").Spawn(body), v3{50, 50, 300})
}

func TestSpawnsUnderTheRoofOfAMesh(t *testing.T) {
	house := meshOf(box(0, 0, -120, 2000, 2000, -100), box(-1, -1, 200, 2001, 2001, 220))
	if at := NewLevel(nil, nil, house).Spawn(new(DefaultBody())); at.Sub(v3{1000, 1000, -100}).Len() > 50 {
		t.Errorf("spawned at %v", at)
	}
}

func TestWalkerLosesNoDistance(t *testing.T) {
	square := []v2{{0, 410}, {410, 410}, {410, 0}, {0, 0}}
	for _, hz := range []float64{1, 7, 60, 1000} {
		a := newActor(boxLevel(), v3{})
		for range int(12 * hz) {
			a.follow(square, true, 1/hz)
		}
		nearPoint(t, "after 3600 cm", a.Position, v3{0, 3600 - 8*410, 0})
	}
}

func TestWalkerSolvesAMazeAtAnyRate(t *testing.T) {
	for _, hz := range []float64{1, 5, 60, 500} {
		a := newActor(mapLevel(t, maze), v3{50, 50, 0})
		a.finish(t, hz, v2{450, 250}, v2{250, 250}, v2{650, 450})
		nearPoint(t, "end", a.Position, v3{650, 450, 0})
	}
}

func TestWalkerRejoins(t *testing.T) {
	route := []v2{{0, 0}, {0, 1000}, {1000, 1000}, {1000, 0}}
	a := newActor(boxLevel(), v3{})
	a.follow(route, true, tick)
	a.Teleport(v3{400, 1000, 0})
	a.follow(route, true, 1)
	nearPoint(t, "after a teleport", a.Position, v3{700, 1000, 0})
	a.walk(300, -300, 1)
	a.walker.Rejoin(&a.Entity, route)
	a.follow(route, true, 1)
	nearPoint(t, "after a detour", a.Position, v3{1000, 400, 0})
}

func TestWalkerGivesUpWhenHeld(t *testing.T) {
	a := newActor(boxLevel(), v3{})
	var velocity v2
	for range 80 {
		velocity, _ = a.walker.Follow(a.level, &a.body, &a.Entity, []v2{{0, 500}, {500, 0}}, true, tick)
	}
	nearPoint(t, "velocity", velocity.Vec3(0), v3{300, 0, 0})
}

func TestWalkerLeavesAPlaceThatIsOffTheLattice(t *testing.T) {
	// The top of a wall has no spots, and the second wall spoils the straight line.
	a := newActor(mapLevel(t, "=======.#..\n=======.#..\n=======....\n=======....\n=======....\n=======....\n=======...."), v3{350, 350, 100})
	a.finish(t, 60, v2{1050, 650})
	nearPoint(t, "end", a.Position, v3{1050, 650, 0})
}

func TestToursCanBeWalked(t *testing.T) {
	for seed := range 60 {
		l := randomLevel(t, seeded(seed))
		a := newActor(l, l.Spawn(new(DefaultBody())))
		start := a.Position
		route := l.Tour(start, &a.body)
		if len(route) < 2 {
			t.Fatalf("level %d: the tour is %v", seed, route)
		}
		length, last := 0.0, start.Vec2()
		for _, p := range route {
			length, last = length+p.Sub(last).Len(), p
		}
		if seconds := a.finish(t, 60, route...); seconds > 1.1*length/300 || a.Position.Sub(start).Vec2().Len() > 1 {
			t.Errorf("level %d: %.0f cm took %.1f s, from %v to %v", seed, length, seconds, start, a.Position)
		}
	}
}

func TestPathsDoNotDependOnEarlierSearches(t *testing.T) {
	body := new(DefaultBody())
	shared := randomLevel(t, seeded(3))
	from := shared.Spawn(body)
	var group sync.WaitGroup
	for seed := range 20 {
		fresh := randomLevel(t, seeded(3))
		group.Go(func() {
			to := pointIn(seeded(seed), box(0, 0, 0, 2000, 2000, 0)).Vec2()
			got, _ := WayTo(shared, from, to, body)
			if want, _ := WayTo(fresh, from, to, body); !slices.Equal(got, want) {
				t.Errorf("got %v, want %v", got, want)
			}
		})
	}
	group.Wait()
}
