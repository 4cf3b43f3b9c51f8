package nav_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"camtui/world"
	. "camtui/world/internal/fixture"
	"camtui/world/nav"
)

const squareMetre = 1e4

// sheet is a level rectangle that faces up.
func sheet(x0, y0, x1, y1, z float64) []world.Triangle {
	a, b := V3{x0, y0, z}, V3{x1, y0, z}
	c, d := V3{x1, y1, z}, V3{x0, y1, z}
	return []world.Triangle{{a, b, c}, {a, c, d}}
}

func flipped(triangles []world.Triangle) (out []world.Triangle) {
	for _, t := range triangles {
		out = append(out, world.Triangle{t[0], t[2], t[1]})
	}
	return out
}

func TestStartsWhereAPersonWould(t *testing.T) {
	room := MeshOf(Room(1200, 500)...)
	roof := MeshOf(Cuboid(-200, -200, 800, 1400, 1400, 820))
	sky := MeshOf(Cuboid(-2e4, -2e4, -2e4, 2e4, 2e4, 2e4))
	var looseSky []world.Triangle // its six faces do not quite meet
	for k, t := range flipped(sky) {
		apart := V3{1, 1, 1}.Mul(float64(k / 2))
		looseSky = append(looseSky, world.Triangle{t[0].Add(apart), t[1].Add(apart), t[2].Add(apart)})
	}
	for name, c := range map[string]struct {
		with    []world.Triangle
		leftOut []nav.Kind
	}{
		"on a raised floor":        {},
		"under a wider roof":       {roof, []nav.Kind{nav.Roof}},
		"under a sheet roof":       {sheet(0, 0, 1200, 1200, 800), []nav.Kind{nav.Roof}},
		"in a solid skybox":        {with: sky},
		"in a hollow skybox":       {with: flipped(sky)},
		"in a small skybox":        {with: MeshOf(Cuboid(-2500, -2500, -2500, 2500, 2500, 2500))},
		"in a loose skybox":        {with: looseSky},
		"near a skybox's bottom":   {with: MeshOf(Cuboid(-2e4, -2e4, 0, 2e4, 2e4, 2e4))},
		"under a sun":              {with: slices.Concat(sky, MeshOf(Cuboid(0, 19_400, 19_800, 500, 19_900, 19_900)))},
		"where the sea cuts a sky": {slices.Concat(sky, sheet(-3e4, -3e4, 3e4, 3e4, -1000)), []nav.Kind{nav.Backdrop}},
		"in two skyboxes":          {with: slices.Concat(sky, MeshOf(Cuboid(-1.99e4, -1.99e4, -1.99e4, 1.99e4, 1.99e4, 1.99e4)))},
		"over the sea":             {sheet(-5000, -5000, 5000, 5000, -1000), []nav.Kind{nav.Backdrop}},
		"under a ceiling's back":   {flipped(sheet(0, 0, 1200, 1200, 800)), []nav.Kind{nav.Back}},
		"beside a tall block":      {MeshOf(Cuboid(100, 100, 500, 500, 500, 790)), []nav.Kind{nav.Top}},
	} {
		t.Run(name, func(t *testing.T) {
			person := Person(Floating(slices.Concat(room, c.with)))
			at := person.Spawn()
			if !Cuboid(200, 200, 500, 1000, 1000, 500).Contains(at) {
				t.Errorf("starts at %v", at)
			}
			var kinds []nav.Kind
			for _, region := range person.Playable(at).LeftOut() {
				kinds = append(kinds, region.Kind)
			}
			if !slices.Equal(kinds, c.leftOut) {
				t.Errorf("leaves out %v, want %v", kinds, c.leftOut)
			}
		})
	}
}

func TestPlatformsOverWaterAreTheLevel(t *testing.T) {
	for depth, wantStart := range map[float64]float64{800: 0, 100: -100} { // a jump leads out of the shallow one
		platforms := MeshOf(Cuboid(0, 0, -50, 400, 400, 0), Cuboid(550, 0, -50, 950, 400, 0))
		person := Person(Floating(slices.Concat(platforms, sheet(-3000, -3000, 3000, 3000, -depth))))
		Near(t, "height of the start", person.Spawn()[2], wantStart, 0)
	}
}

func TestAVastHallIsNoSky(t *testing.T) {
	hall, crate := MeshOf(Cuboid(-1e4, -1e4, 0, 1e4, 1e4, 1e4)), MeshOf(Cuboid(0, 0, 0, 500, 500, 500))
	Near(t, "the floor", Floating(slices.Concat(hall, crate)).Ground(V3{-5000, 0, 100}), 0, 0)
}

func TestStartsByWhatStandsOnWideGround(t *testing.T) {
	hut := Cuboid(30_000, 20_000, 0, 30_500, 20_500, 300)
	at := Person(Floating(slices.Concat(sheet(-5e4, -5e4, 5e4, 5e4, 0), MeshOf(hut)))).Spawn()
	if nav.Apart(at, hut.Min) > 1500 || at[2] != 0 {
		t.Errorf("starts at %v", at)
	}
}

func TestAShutRoomOnTheGroundIsPlayable(t *testing.T) {
	level := slices.Concat(MeshOf(Room(1200, 10)...), sheet(0, 0, 1200, 1200, 310), sheet(-4000, -4000, 5000, 5000, 0))
	person := Person(Floating(level))
	Near(t, "height of the start", person.Spawn()[2], 10, 0)
	if out := person.Playable(person.Spawn()).LeftOut(); len(out) != 1 || out[0].At[2] != 310 {
		t.Errorf("left out %v, want the roof alone", out)
	}
}

func TestStartsAtTheFootOfTheStairs(t *testing.T) {
	boxes := []world.Box{Cuboid(0, 0, -20, 1200, 1200, 0), Cuboid(0, -500, 280, 1200, 1000, 300), Cuboid(750, 1000, 280, 1200, 1200, 300)}
	for k := range 15 {
		at := float64(k)
		boxes = append(boxes, Cuboid(300+30*at, 1000, 20*at, 330+30*at, 1200, 20*at+20))
	}
	Near(t, "height of the start", Person(Floating(MeshOf(boxes...))).Spawn()[2], 0, 0)
}

// From the side, the third step is within reach only of a body that already stands on the second.
func TestAnErrandTakesAStairFromWhereItCanBeClimbed(t *testing.T) {
	boxes := []world.Box{Cuboid(-800, -800, -20, 800, 800, 0), Cuboid(150, -780, 280, 800, 0, 300)}
	for k := range 15 {
		at := float64(k)
		boxes = append(boxes, Cuboid(-300+30*at, -780, 20*at, -270+30*at, -600, 20*at+20))
	}
	l := Floating(MeshOf(boxes...))
	for _, hz := range []float64{30, 60, 240} {
		a, goal := NewActor(l, V3{-225, 200, 0}), V3{500, -200, 300}
		a.Finish(t, hz, []nav.Place{nav.On(goal)})
		NearPoint(t, "the end of the errand", a.Position, goal)
	}
}

func TestSheetsThatMeetOnlyFromAboveAreApart(t *testing.T) {
	person := Person(Floating(slices.Concat(sheet(0, 0, 1900, 3200, 0), sheet(1900, 0, 3200, 3200, 600))))
	Near(t, "square metres", person.Reachable(V3{100, 100, 0}).Area()/squareMetre, 19*32, 0)
}

func TestAnOutlineStartsOnTheFloorThatTheSurveyChooses(t *testing.T) {
	// So many pillars get the level an outline. The room is too high to come back to, and has fewer walls.
	boxes := append(Room(1000, 2000), Cuboid(2000, 0, -20, 8000, 6000, 0))
	for k := range 29 * 29 {
		x, y := 2190+200*float64(k%29), 190+200*float64(k/29)
		boxes = append(boxes, Cuboid(x, y, 0, x+20, y+20, 300))
	}
	person := Person(Floating(MeshOf(boxes...)))
	Near(t, "square metres", person.Reachable(person.Spawn()).Area()/squareMetre, 3600, 0)
}

func TestPassagesThatAnOutlineMissesAreStillTheStart(t *testing.T) {
	const side = 4800
	boxes := []world.Box{Cuboid(0, 0, -20, side, side, 0), Cuboid(0, 0, 300, side, side, 320)}
	for x := 50.0; x < side; x += 100 {
		boxes = append(boxes, Cuboid(x-10, 1, 0, x+10, side-1, 300))
	}
	Near(t, "height of the start", Person(Floating(MeshOf(boxes...))).Spawn()[2], 0, 0)
}

func TestGroundThatFacesDownIsStillGround(t *testing.T) {
	walls := MeshOf(Room(1200, 0)[1:]...)
	l := Floating(slices.Concat(flipped(sheet(0, 0, 1200, 1200, 0)), walls, sheet(0, 0, 1200, 1200, 300)))
	Near(t, "height of the start", Person(l).Spawn()[2], 0, 0)
}

func TestTheGroundUnderAHillIsNoFloor(t *testing.T) {
	top, corners := V3{1500, 1500, 600}, []V3{{400, 400, -50}, {2600, 400, -50}, {2600, 2600, -50}, {400, 2600, -50}}
	level := sheet(0, 0, 3000, 3000, 0)
	for k, corner := range corners {
		level = append(level, world.Triangle{corner, corners[(k+1)%4], top})
	}
	person := Person(Floating(level))
	floors := person.Playable(person.Spawn())
	Near(t, "square metres", floors.Area()/squareMetre, 900, 9)
	if out := floors.LeftOut(); len(out) != 1 || out[0].Kind != nav.Hollow {
		t.Errorf("left out %v", out)
	}
}

func TestReachableFollowsJumpsAndDrops(t *testing.T) {
	// A jump is 122.5 high and lasts a second, in which the body goes 300; it steps up 45 more.
	for name, c := range map[string]struct {
		gap, rise float64
		reached   bool
	}{
		"a jump up":     {0, 150, true},
		"too high":      {0, 180, false},
		"a jump across": {200, 0, true},
		"too far":       {450, 0, false},
		"a long drop":   {0, -2000, true},
	} {
		t.Run(name, func(t *testing.T) {
			l := Floating(MeshOf(Cuboid(0, 0, -3000, 600, 600, 0), Cuboid(600+c.gap, 1, -3000, 1000+c.gap, 599, c.rise)))
			a := NewActor(l, V3{300, 300, 0})
			floors, want := Person(l).Reachable(a.Position), 36.0
			if c.reached {
				want += 24
			} else if out := floors.LeftOut(); len(out) != 1 || out[0].Area != 24*squareMetre || out[0].At[2] != c.rise {
				t.Errorf("left out %v", out)
			}
			Near(t, "square metres", floors.Area()/squareMetre, want, 0)

			goal := V3{800 + c.gap, 300, c.rise}
			a.Finish(t, 60, []nav.Place{nav.On(goal)})
			a.Walk(0, 0, 3)
			if arrived := a.Position.Sub(goal).Len() < 1; arrived != c.reached || a.Teleports > 0 {
				t.Errorf("an errand ended at %v, after %d falls", a.Position, a.Teleports)
			}
		})
	}
}

func TestPlayableTakesInIslandsAndStoreys(t *testing.T) {
	l := Floating(MeshOf(slices.Concat(Room(1000, 0), Room(1000, 320), []world.Box{Cuboid(5000, 0, -20, 5500, 500, 0)})...))
	person := Person(l)
	Near(t, "playable", person.Playable(V3{500, 500, 0}).Area()/squareMetre, 100+25, 0)
	Near(t, "reachable", person.Reachable(V3{500, 500, 0}).Area()/squareMetre, 100, 0)

	roofed := MeshOf(slices.Concat(Room(1000, 0), Room(1000, 320), []world.Box{Cuboid(0, 0, 620, 1000, 1000, 640)})...)
	Near(t, "two storeys", Person(Floating(roofed)).Playable(V3{500, 500, 0}).Area()/squareMetre, 200, 0)
}

func TestAreaIsRightAtAnySizeAndPlace(t *testing.T) {
	for _, c := range []struct{ west, side float64 }{{0, 1000}, {-7e4, 1.5e5}, {9.9e7, 1.5e5}} {
		person := Person(Floating(sheet(c.west, c.west, c.west+c.side, c.west+c.side, 0)))
		Near(t, "area", person.Playable(person.Spawn()).Area(), c.side*c.side, c.side*c.side/1000)
	}
}

func TestSpotsAddUpToTheArea(t *testing.T) {
	for seed := range 8 {
		person := Person(RandomLevel(t, Seeded(seed)))
		floors, sum := person.Reachable(person.Spawn()), 0.0
		for n := range 40 * 40 {
			x, y := float64(n%40*100-1000), float64(n/40*100-1000)
			for _, spot := range floors.Spots(Cuboid(x, y, 0, x+100, y+100, 0)) {
				sum += spot.Area
			}
		}
		Near(t, "the spots' area", sum, floors.Area(), floors.Area()/100)
	}
}

func TestAHeightChoosesTheFloor(t *testing.T) {
	shapes := []world.Box{Cuboid(0, 0, 220, 600, 600, 240)}
	for k := range 8 {
		shapes = append(shapes, Cuboid(-50*float64(8-k), 0, 0, 0, 200, 30*float64(k+1)))
	}
	AsBoxesAndMesh(t, shapes, func(t *testing.T, l *world.Level) {
		a := NewActor(l, V3{400, 400, 0})
		for _, c := range []struct{ z, floor float64 }{{300, 240}, {200, 0}, {240, 240}} {
			place := nav.On(V3{400, 400, c.z})
			feet, _ := Person(l).Stand(place)
			NearPoint(t, "standing", feet, V3{400, 400, c.floor})
			a.Finish(t, 60, []nav.Place{place})
			a.Walk(0, 0, 1)
			NearPoint(t, "after walking", a.Position, feet)
		}
	})
}

func TestRoutesKeepOffEdges(t *testing.T) {
	// Two arms of an L, with nothing between their ends.
	a := NewActor(Floating(slices.Concat(sheet(0, 0, 1000, 200, 0), sheet(0, 200, 200, 1000, 0))), V3{900, 100, 0})
	a.Finish(t, 60, Route(V2{100, 900}, V2{3000, 3000}, V2{900, 100}))
	if a.Teleports > 0 || a.Position != (V3{900, 100, 0}) {
		t.Errorf("at %v after %d falls", a.Position, a.Teleports)
	}
}

func TestATourJumpsBetweenPlatforms(t *testing.T) {
	var platforms []world.Box
	for k := range 4 {
		x, z := float64(k)*550, float64(k)*50
		platforms = append(platforms, Cuboid(x, 0, z-20, x+400, 400, z))
	}
	a := Spawned(Floating(MeshOf(platforms...)))
	route, highest := Person(a.Level).Tour(a.Position), 0.0
	for range 30 * 60 {
		a.Follow(route, true, Dt)
		if !a.Airborne {
			highest = math.Max(highest, a.Position[2])
		}
	}
	if highest != 150 || a.Teleports > 0 {
		t.Errorf("stood as high as %v, and fell %d times", highest, a.Teleports)
	}
}

// BenchmarkOpenTower should take the same time for each storey, however many there are.
func BenchmarkOpenTower(b *testing.B) {
	for _, storeys := range []int{10, 40, 160} {
		var slabs []world.Box
		for k := range storeys {
			slabs = append(slabs, Cuboid(0, 0, float64(k)*300-20, 4000, 4000, float64(k)*300))
		}
		b.Run(fmt.Sprint(storeys, " storeys"), func(b *testing.B) {
			for b.Loop() {
				person := Person(Floating(MeshOf(slabs...)))
				person.Tour(person.Spawn())
			}
			b.ReportMetric(b.Elapsed().Seconds()*1000/float64(b.N*storeys), "ms/storey")
		})
	}
}
