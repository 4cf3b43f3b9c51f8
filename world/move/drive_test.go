package move_test

import (
	"math"
	"testing"

	"camtui/world"
	. "camtui/world/internal/fixture"
	. "camtui/world/move"
	"camtui/world/nav"
)

// kart goes 1000 a second, gains 800 in each, and turns in a radius of 400.
func kart(l *world.Level, at V3, yaw float64) *Actor {
	return &Actor{Entity: NewEntity(at, yaw), Level: l, Body: BodyFor(Drive{})}
}

func pedals(steer, throttle float64) Intent {
	return Intent{Velocity: V2{1000 * steer, 1000 * throttle}}
}

func TestAKartAcceleratesBrakesAndReverses(t *testing.T) {
	for _, hz := range []float64{4, 60, 144} {
		a := kart(BoxLevel(), V3{}, 90)
		a.Run(pedals(1, 0), 1, hz)
		Near(t, "yaw after steering at rest", a.Yaw, 90, 0)
		a.Run(Intent{}, 1, hz)
		a.Run(pedals(0, 1), 1, hz)
		NearPoint(t, "a t²/2", a.Position, V3{400, 0, 0})
		a.Run(pedals(0, -1), 0.5, hz)
		NearPoint(t, "brakes twice as hard", a.Position, V3{600, 0, 0})
		a.Run(pedals(0, -1), 2, hz)
		NearPoint(t, "reverse", a.Velocity, V3{-400, 0, 0})
	}
}

func TestAKartTurnsInItsCircleAndSlides(t *testing.T) {
	var ends []V3
	for _, hz := range []float64{30, 60, 144} {
		a := kart(BoxLevel(), V3{}, 0)
		a.Run(pedals(1, 1), 3, hz)
		west, east := math.Inf(1), math.Inf(-1)
		for range 3 * int(hz) {
			a.Step(pedals(1, 1), 1/hz)
			west, east = min(west, a.Position[0]), max(east, a.Position[0])
		}
		Near(t, "diameter", east-west, 800, 1)
		// The course lags by the turn of slide / ln 100 seconds, and a velocity is half a tick old.
		course := math.Atan2(a.Velocity[0], a.Velocity[1])
		Near(t, "slip", math.Remainder(a.Yaw*math.Pi/180-course, 2*math.Pi), 1000.0/400*(0.6/math.Log(100)+0.5/hz), 0.001)
		ends = append(ends, a.Position)
		Near(t, "gap between tick rates", a.Position.Sub(ends[0]).Len(), 0, 0.5)
	}
}

func TestAKartLeansWithTheGround(t *testing.T) {
	l := Incline(20)
	for yaw, want := range map[float64]V2{0: {20, 0}, 180: {-20, 0}, 90: {0, 20}, -90: {0, -20}} {
		feet, _ := Person(l).Stand(nav.On(V3{0, 500, 1000}))
		a := kart(l, feet, yaw)
		a.Run(Intent{}, 1, 60)
		Near(t, "pitch", a.Pitch, want[0], 0.01)
		Near(t, "roll", a.Roll, want[1], 0.01)
	}
	a := kart(BoxLevel(Cuboid(-500, 300, 0, 500, 400, 100)), V3{}, 0)
	a.Run(pedals(0, 1), 2, 60)
	Near(t, "pitch against a wall", a.Pitch, 0, 0)
}

func TestAKartOnAnErrandBacksOutAndGetsThere(t *testing.T) {
	// A dead end that is too narrow to turn in, and pillars, in a yard.
	boxes := []world.Box{
		Cuboid(-220, 0, 0, -120, 600, 200), Cuboid(120, 0, 0, 220, 600, 200), Cuboid(-220, 600, 0, 220, 700, 200),
		Cuboid(700, -700, 0, 900, -500, 200), Cuboid(-900, -600, 0, -500, -500, 200),
		Cuboid(-1600, -1600, 0, 1600, -1500, 200), Cuboid(-1600, 1500, 0, 1600, 1600, 200),
		Cuboid(-1600, -1600, 0, -1500, 1600, 200), Cuboid(1500, -1600, 0, 1600, 1600, 200),
	}
	AsBoxesAndMesh(t, boxes, func(t *testing.T, l *world.Level) {
		r := Seeded(1)
		a := kart(l, V3{0, 500, 0}, 0)
		for range 40 {
			goal, fits := a.Body.Stand(l, nav.On(PointIn(r, Cuboid(-1400, -1400, 0, 1400, 1400, 0))))
			if !fits || goal[2] > 0 {
				continue
			}
			from := a.Position
			seconds := a.Finish(t, []float64{30, 60, 144}[r.IntN(3)], Route(goal.Vec2()))
			if nav.Apart(a.Position, goal) > 1.5*a.Body.Radius || seconds > 20 {
				t.Errorf("from %.0f it is at %.0f after %.1f s, not at %.0f", from, a.Position, seconds, goal)
			}
		}
	})
}
