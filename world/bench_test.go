package world_test

import (
	"math"
	"testing"

	. "camtui/world"
	. "camtui/world/internal/fixture"
	"camtui/world/move"
	"camtui/world/nav"
)

// sunflower is n cubes on a spiral, one to every 4 m square, with a ring kept clear at 10 m.
func sunflower(n int) (boxes []Box) {
	for k := 0.0; len(boxes) < n; k++ {
		r, turn := 400*math.Sqrt((k+0.5)/math.Pi), k*math.Pi*(3-math.Sqrt(5))
		if x, y := r*math.Cos(turn), r*math.Sin(turn); math.Abs(r-1000) >= 90 {
			boxes = append(boxes, Cuboid(x-50, y-50, 0, x+50, y+50, 100))
		}
	}
	return boxes
}

// onEachLevel runs a benchmark with a character on its tour of small and large levels.
func onEachLevel(b *testing.B, bench func(b *testing.B, a *Actor, route []nav.Place)) {
	for _, c := range []struct {
		name  string
		level *Level
	}{
		{"courtyard", Courtyard(b)},
		{"courtyard with boxes", Courtyard(b, sunflower(12)...)},
		{"vast map", MapLevel(b, VastMap())},
		{"10000 boxes", BoxLevel(sunflower(10000)...)},
		{"3200 triangles", OBJLevel(b, HillsOBJ(40))},
		{"100000 triangles", OBJLevel(b, HillsOBJ(224))},
	} {
		b.Run(c.name, func(b *testing.B) {
			a := Spawned(c.level)
			bench(b, a, Person(a.Level).Tour(a.Position))
		})
	}
}

// eyes samples the character's walk.
func eyes(a *Actor, route []nav.Place) (places [1024]V3) {
	for k := range places {
		a.Follow(route, true, 0.05)
		places[k] = a.Eye(&a.Body)
	}
	return places
}

// BenchmarkRay casts frames of 64 by 32 rays, as a viewfinder does.
func BenchmarkRay(b *testing.B) {
	onEachLevel(b, func(b *testing.B, a *Actor, route []nav.Place) {
		var rays [4 * 2048]V3
		for k := range rays {
			yaw := float64(k/2048)*1.6 + float64(k%64)/64*1.4
			rays[k] = V3{math.Sin(yaw), math.Cos(yaw), 0.25 - float64(k/64%32)/32*0.9}.Normalize()
		}
		places := eyes(a, route)
		for k := 0; b.Loop(); k++ {
			a.Level.Ray(places[k/2048*37%len(places)], rays[k%len(rays)], 6000)
		}
	})
}

func BenchmarkSweep(b *testing.B) {
	onEachLevel(b, func(b *testing.B, a *Actor, route []nav.Place) {
		from := eyes(a, route)
		to := from
		for k := range to {
			from[k][2] -= 60
			to[k] = from[k].Add(V3{math.Sin(float64(k) / 99), math.Cos(float64(k) / 99), 0.35}.Mul(350))
		}
		for k := 0; b.Loop(); k++ {
			a.Level.Sweep(from[k%len(from)], to[k%len(to)], 20)
		}
	})
}

func BenchmarkTop(b *testing.B) {
	onEachLevel(b, func(b *testing.B, a *Actor, _ []nav.Place) {
		for k := 0; b.Loop(); k++ {
			a.Level.Top(a.Position[0]+float64(k%64-32)*50, a.Position[1]+float64(k/64%32-16)*100, 200)
		}
	})
}

func BenchmarkWalk(b *testing.B) {
	onEachLevel(b, func(b *testing.B, a *Actor, route []nav.Place) {
		for b.Loop() {
			a.Follow(route, true, Dt)
		}
	})
}

func BenchmarkStand(b *testing.B) {
	a := NewActor(Courtyard(b), V3{1500, 1500, 0})
	for b.Loop() {
		a.Step(move.Intent{}, Dt)
	}
}

// BenchmarkOpen reads, indexes, spawns and tours.
func BenchmarkOpen(b *testing.B) {
	open := func(name, text string, read func(testing.TB, string) *Level) {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				person := Person(read(b, text))
				person.Tour(person.Spawn())
			}
		})
	}
	open("vast map", VastMap(), func(tb testing.TB, text string) *Level { return MapLevel(tb, text) })
	open("100000 triangles", HillsOBJ(224), OBJLevel)
}
