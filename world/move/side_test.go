package move_test

import (
	"bytes"
	"math"
	"strings"
	"testing"

	"camtui/world"
	"camtui/world/format"
	. "camtui/world/internal/fixture"
	. "camtui/world/move"
	"camtui/world/nav"
)

// runner is a side-on character whose jump is 250 high.
func runner(l *world.Level, at V3) *Actor {
	a := NewActor(l, at)
	a.Body = BodyFor(Side{})
	a.Body.JumpSpeed = 700
	return a
}

func sideSolids(t *testing.T, rows string) format.Geometry {
	t.Helper()
	drawn, err := format.ParseSideMap(rows, 100)
	if err != nil {
		t.Fatal(err)
	}
	return drawn
}

func TestASideOnJumpIsAsHighAsItIsHeld(t *testing.T) {
	for _, hz := range []float64{30, 60, 240} {
		for _, held := range []float64{0.1, 0.3, 0.5, 2} {
			a, highest := runner(BoxLevel(), V3{}), 0.0
			for n := 0.0; n < 2*hz; n++ {
				a.Step(Intent{Jump: n == 0, EndJump: n >= math.Round(held*hz)}, 1/hz)
				highest = max(highest, a.Position[2])
			}
			rising := max(0, 700-Gravity*held)
			Near(t, "height", highest, (700*700-rising*rising*(1-0.4*0.4))/(2*Gravity), 0.5)
		}
	}
	walker := NewActor(BoxLevel(), V3{})
	walker.Step(Intent{Jump: true, EndJump: true}, 0.5)
	Near(t, "a walker's jump, which is always whole", walker.Position[2], 122.5, 0.01)
}

func TestASideOnBodyKeepsItsYAmongAnything(t *testing.T) {
	for seed := range 20 {
		r := Seeded(seed)
		l := RandomLevel(t, r)
		a := runner(l, Person(l).Spawn())
		y := a.Position[1]
		for range 20 {
			a.Run(Intent{Velocity: AnyWay(r).Vec2().Mul(500), Jump: r.IntN(3) == 0}, 0.3, 30)
		}
		Near(t, "y", a.Position[1], y, 0)
	}
}

func TestASideOnRouteJumpsBetweenPlatforms(t *testing.T) {
	drawn := sideSolids(t, `
		#.................#
		#....===..........#
		#..........===....#
		#...............==#
		#.................#
		#............==...#
		#.................#
		###..##..##########`)
	AsBoxesAndMesh(t, drawn.Boxes, func(t *testing.T, l *world.Level) {
		l.SetPlain(false)
		for _, hz := range []float64{30, 60, 144} {
			for _, acceleration := range []float64{0, 900} {
				a := runner(l, V3{200, 20, 100})
				a.Body.Acceleration = acceleration
				a.Finish(t, hz, []nav.Place{nav.On(V3{600, -500, 750})})
				NearPoint(t, "on the highest platform", a.Position, V3{600, 20, 700})
				a.Finish(t, hz, Route(V2{200, 0}))
				NearPoint(t, "back down", a.Position, V3{200, 20, 100})
				Near(t, "falls into a pit", float64(a.Teleports), 0, 0)
			}
		}
	})
}

func TestASideOnErrandGoesAnyDistanceOnThePlain(t *testing.T) {
	for _, l := range []*world.Level{BoxLevel(), BoxLevel(Cuboid(300, -100, 0, 500, 100, 200))} {
		a := runner(l, V3{})
		for _, x := range []float64{4321, -3000} {
			a.Finish(t, 30, Route(V2{x, 50}))
			NearPoint(t, "the end", a.Position, V3{x, 0, 0})
		}
	}
}

func TestASideOnRouteGetsToEveryFloorThatCountsAsReachable(t *testing.T) {
	for seed := range 12 {
		r := Seeded(seed)
		rows := make([][]byte, 12)
		for n := range rows {
			rows[n] = []byte("#" + strings.Repeat(".", 24) + "#")
		}
		rows[11] = []byte(strings.Repeat("#", 26))
		for range 12 {
			copy(rows[1+r.IntN(10)][1+r.IntN(21):], strings.Repeat(string("#="[r.IntN(2)]), 1+r.IntN(3)))
		}
		text := string(bytes.Join(rows, []byte("\n")))
		l := world.NewLevel(nil, sideSolids(t, text).Boxes, nil)
		l.SetPlain(false)
		agent := runner(l, V3{}).Body.Agent(l, Gravity)
		start := agent.SideSpawn(V3{})
		for x := 100.0; x < 2500; x += 300 {
			for _, spot := range agent.Reachable(start).Spots(Cuboid(x, 0, 0, x+100, 100, 0)) {
				a := runner(l, start)
				a.Finish(t, []float64{30, 60, 144}[r.IntN(3)], []nav.Place{nav.On(spot.Feet)})
				if a.Run(Intent{}, 1, 30); a.Position.Sub(spot.Feet).Len() > 1 {
					t.Errorf("seed %d: it ends at %.0f, not at %.0f, in\n%s", seed, a.Position, spot.Feet, text)
				}
			}
		}
	}
}

func TestAWalkerWithAnAccelerationGathersSpeedAndSlowsDown(t *testing.T) {
	for _, hz := range []float64{4, 60, 144} {
		a := NewActor(BoxLevel(), V3{})
		a.Body.Acceleration = 400
		a.Run(Intent{Velocity: V2{0, 300}}, 0.5, hz)
		NearPoint(t, "a t²/2", a.Position, V3{0, 50, 0})
		a.Run(Intent{Velocity: V2{0, 300}}, 1.5, hz)
		a.Run(Intent{}, 1, hz)
		NearPoint(t, "what it lost at the start it gains at the end", a.Position, V3{0, 600, 0})
	}
	a := NewActor(BoxLevel(), V3{})
	a.Body.Acceleration = 400
	Near(t, "seconds along a route", a.Finish(t, 60, Route(V2{900, 0})), 900.0/300+300.0/400, 0.1)
	NearPoint(t, "its end", a.Position, V3{900, 0, 0})
}
