package world_test

import (
	"math"
	"testing"

	. "camtui/world"
)

// sunflower is n cubes on a spiral, one to every 4 m square, with a ring kept clear at 10 m.
func sunflower(n int) (boxes []Box) {
	for k := 0.0; len(boxes) < n; k++ {
		r, turn := 400*math.Sqrt((k+0.5)/math.Pi), k*math.Pi*(3-math.Sqrt(5))
		if x, y := r*math.Cos(turn), r*math.Sin(turn); math.Abs(r-1000) >= 90 {
			boxes = append(boxes, box(x-50, y-50, 0, x+50, y+50, 100))
		}
	}
	return boxes
}

// onEachLevel runs a benchmark with a character on its tour of small and large levels.
func onEachLevel(b *testing.B, bench func(b *testing.B, a *actor, route []v2)) {
	for _, c := range []struct {
		name  string
		level *Level
	}{
		{"courtyard", courtyard(b)},
		{"courtyard with boxes", courtyard(b, sunflower(12)...)},
		{"vast map", mapLevel(b, vastMap())},
		{"10000 boxes", boxLevel(sunflower(10000)...)},
		{"3200 triangles", objLevel(b, hillsOBJ(40))},
		{"100000 triangles", objLevel(b, hillsOBJ(224))},
	} {
		b.Run(c.name, func(b *testing.B) {
			a := newActor(c.level, c.level.Spawn(new(DefaultBody())))
			bench(b, a, c.level.Tour(a.Position, &a.body))
		})
	}
}

// eyes samples the character's walk.
func eyes(a *actor, route []v2) (places [1024]v3) {
	for k := range places {
		a.follow(route, true, 0.05)
		places[k] = a.Eye(&a.body)
	}
	return places
}

// BenchmarkRay casts frames of 64 by 32 rays, as a viewfinder does.
func BenchmarkRay(b *testing.B) {
	onEachLevel(b, func(b *testing.B, a *actor, route []v2) {
		var rays [4 * 2048]v3
		for k := range rays {
			yaw := float64(k/2048)*1.6 + float64(k%64)/64*1.4
			rays[k] = v3{math.Sin(yaw), math.Cos(yaw), 0.25 - float64(k/64%32)/32*0.9}.Normalize()
		}
		places := eyes(a, route)
		for k := 0; b.Loop(); k++ {
			a.level.Ray(places[k/2048*37%len(places)], rays[k%len(rays)], 6000)
		}
	})
}

func BenchmarkSweep(b *testing.B) {
	onEachLevel(b, func(b *testing.B, a *actor, route []v2) {
		from := eyes(a, route)
		to := from
		for k := range to {
			from[k][2] -= 60
			to[k] = from[k].Add(v3{math.Sin(float64(k) / 99), math.Cos(float64(k) / 99), 0.35}.Mul(350))
		}
		for k := 0; b.Loop(); k++ {
			a.level.Sweep(from[k%len(from)], to[k%len(to)], 20)
		}
	})
}

func BenchmarkTop(b *testing.B) {
	onEachLevel(b, func(b *testing.B, a *actor, _ []v2) {
		for k := 0; b.Loop(); k++ {
			a.level.Top(a.Position[0]+float64(k%64-32)*50, a.Position[1]+float64(k/64%32-16)*100, 200)
		}
	})
}

func BenchmarkWalk(b *testing.B) {
	onEachLevel(b, func(b *testing.B, a *actor, route []v2) {
		for b.Loop() {
			a.follow(route, true, tick)
		}
	})
}

func BenchmarkStand(b *testing.B) {
	a := newActor(courtyard(b), v3{1500, 1500, 0})
	for b.Loop() {
		a.Step(a.level, &a.body, gravity, Intent{}, tick)
	}
}

// BenchmarkOpen reads, indexes, spawns and tours.
func BenchmarkOpen(b *testing.B) {
	open := func(name, text string, read func(testing.TB, string) *Level) {
		b.Run(name, func(b *testing.B) {
			for body := new(DefaultBody()); b.Loop(); {
				l := read(b, text)
				l.Tour(l.Spawn(body), body)
			}
		})
	}
	open("vast map", vastMap(), func(tb testing.TB, text string) *Level { return mapLevel(tb, text) })
	open("100000 triangles", hillsOBJ(224), objLevel)
}
