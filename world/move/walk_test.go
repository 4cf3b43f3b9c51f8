package move_test

import (
	"math"
	"reflect"
	"testing"

	"camtui/internal/testsize"
	"camtui/world"
	. "camtui/world/internal/fixture"
	. "camtui/world/move"
	"camtui/world/nav"
)

func TestWalkingIsTimeBased(t *testing.T) {
	for _, hz := range []float64{1, 30, 60, 144, 1000} {
		a := NewActor(BoxLevel(), V3{})
		a.Run(Intent{Velocity: V2{300, 0}, Crouch: true}, 2, hz)
		Near(t, "x", a.Position[0], 600, 1e-9)
		Near(t, "speed", a.Velocity[0], 300, 1e-6)
		Near(t, "yaw", a.Yaw, 90, 1e-9)
	}
}

func TestNoTimeChangesNothing(t *testing.T) {
	a := NewActor(BoxLevel(), V3{0, 0, 50})
	a.Walk(300, 0, 0.1)
	before := a.Entity
	a.Step(Intent{Velocity: V2{1, 1}, Jump: true, Crouch: true}, 0)
	if !reflect.DeepEqual(a.Entity, before) {
		t.Errorf("%+v became %+v", before, a.Entity)
	}
}

func TestJumpIsAParabola(t *testing.T) {
	for _, hz := range []float64{2, 60, 1000} {
		a := NewActor(BoxLevel(), V3{})
		a.Run(Intent{Jump: true}, 0.5, hz)
		Near(t, "apex", a.Position[2], 122.5, 1e-9)
		a.Run(Intent{}, 0.5, hz)
		Near(t, "impact", a.Impact, 490, 1e-6)
		a.Run(Intent{}, 0.5, hz)
		if a.Airborne || a.Impact != 0 || a.Position != (V3{}) || a.Velocity != (V3{}) {
			t.Errorf("after landing: %+v", a.Entity)
		}
	}
}

func TestCeilings(t *testing.T) {
	AsBoxesAndMesh(t, []world.Box{Cuboid(-100, -100, 200, 100, 100, 210), Cuboid(-100, 200, 135, 100, 600, 150)}, func(t *testing.T, l *world.Level) {
		a, highest := NewActor(l, V3{}), 0.0
		for n := range 60 {
			a.Run(Intent{Jump: n == 0}, Dt, 60)
			highest = max(highest, a.Position[2])
		}
		Near(t, "height of the jump", highest, 20, 1e-5)
		a.Walk(0, 300, 1)
		Near(t, "y when standing", a.Position[1], 165, 1e-5)
		a.Run(Intent{Crouch: true}, 0.1, 60)
		Near(t, "height factor", a.HeightFactor, 0.8, 1e-9)
		a.Run(Intent{Crouch: true}, 0.4, 60)
		Near(t, "eye", a.Eye(&a.Body)[2], 85, 1e-9)
		Near(t, "root", a.Root(&a.Body)[2], 45, 1e-9)
		a.Run(Intent{Velocity: V2{0, 300}, Crouch: true}, 0.5, 60)
		a.Walk(0, 0, 1)
		Near(t, "height factor under the ceiling", a.HeightFactor, 0.75, 1e-6)
		a.Walk(0, 300, 2)
		Near(t, "y after the tunnel", a.Position[1], 165+750, 1e-5)
		Near(t, "height factor after the tunnel", a.HeightFactor, 1, 0)
	})
}

func TestSlidesAlongWallsAndRoundCorners(t *testing.T) {
	a := NewActor(MapLevel(t, "#########\n........."), V3{50, 65, 0})
	a.Walk(200, 200, 3)
	NearPoint(t, "along the wall", a.Position, V3{650, 65, 0})
	a.Walk(200, -200, 3)
	NearPoint(t, "in the map's corner", a.Position, V3{865, 35, 0})

	AsBoxesAndMesh(t, []world.Box{Cuboid(10, 100, 0, 200, 200, 300)}, func(t *testing.T, l *world.Level) {
		a := NewActor(l, V3{})
		a.Walk(0, 300, 2)
		if a.Position[1] < 400 || a.Position[0] > -25+1e-5 {
			t.Errorf("caught on the corner at %v", a.Position)
		}
	})
}

func TestNeverTunnels(t *testing.T) {
	sheet := world.NewLevel(nil, nil, []world.Triangle{{{-1e4, 500, 0}, {1e4, 500, 0}, {0, 500, 1e4}}})
	for _, l := range []*world.Level{sheet, BoxLevel(Cuboid(-1e4, 500, 0, 1e4, 501, 300))} {
		for _, hz := range []float64{1, 7, 60, 1000} {
			for _, speed := range []float64{600, 1e4, 1e6} {
				a := NewActor(l, V3{})
				a.Run(Intent{Velocity: V2{0, speed}}, 1, hz)
				Near(t, "y", a.Position[1], 465, 1e-5)
			}
		}
	}
}

func TestStepsAndLedges(t *testing.T) {
	shapes := []world.Box{Cuboid(-200, 100, 0, 200, 400, 45), Cuboid(-200, 400, 0, 200, 900, 95)}
	AsBoxesAndMesh(t, shapes, func(t *testing.T, l *world.Level) {
		a := NewActor(l, V3{})
		a.Walk(0, 300, 2)
		NearPoint(t, "up the step, at the ledge", a.Position, V3{0, 365, 45})
		a.Run(Intent{Jump: true}, Dt, 60)
		a.Walk(0, 300, 1)
		Near(t, "z after the jump", a.Position[2], 95, 0)
		impact := 0.0
		for range 120 {
			a.Walk(300, 0, Dt)
			impact += a.Impact
		}
		Near(t, "x after the fall", a.Position[0], 600, 1e-5)
		Near(t, "impact", impact, math.Sqrt(2*Gravity*95), 1e-6)
	})
}

func TestSteepStairs(t *testing.T) {
	var stairs []world.Box
	for k := range 10 {
		stairs = append(stairs, Cuboid(-100, 100+25*float64(k), 0, 100, 900, 25*float64(k+1)))
	}
	AsBoxesAndMesh(t, stairs, func(t *testing.T, l *world.Level) {
		a := NewActor(l, V3{})
		a.Walk(0, 300, 2)
		NearPoint(t, "top", a.Position, V3{0, 600, 250})
		a.Walk(0, -300, 2)
		NearPoint(t, "bottom", a.Position, V3{})
	})
}

func TestSlopes(t *testing.T) {
	for _, radius := range []float64{10, 35, 60} {
		a := NewActor(Incline(50), V3{})
		a.Body.Radius = radius
		for n := range 240 {
			a.Walk(0, math.Copysign(300, 119.5-float64(n)), Dt)
			if want := max(0, a.Position[1]-100) * math.Tan(50*math.Pi/180); a.Airborne || math.Abs(a.Position[2]-want) > 1e-6 {
				t.Fatalf("radius %v: off the ground at %v", radius, a.Position)
			}
		}
		NearPoint(t, "up and down again", a.Position, V3{})

		a.Level = Incline(56)
		a.Walk(0, 300, 2)
		if a.Position[2] > nav.StepHeight {
			t.Errorf("radius %v: climbed a steep slope to %v", radius, a.Position)
		}
	}
}

func TestWaterAndBridges(t *testing.T) {
	l := MapLevel(t, "......\n~~~~~~\n~~~~~~\n......", Cuboid(300, 100, 0, 500, 300, 10))
	a := NewActor(l, V3{100, 50, 0})
	a.Run(Intent{Velocity: V2{0, 300}, Jump: true}, 1, 60)
	NearPoint(t, "on the shore", a.Position, V3{100, 65, 0})
	a.Teleport(V3{400, 50, 0})
	a.Walk(0, 300, 0.5)
	a.Walk(300, 0, 1)
	if a.Position[0] > 500 || a.Position[2] != 10 {
		t.Errorf("left the bridge at %v", a.Position)
	}
	a.Teleport(V3{400, 50, 0})
	a.Walk(0, 300, 1)
	NearPoint(t, "across", a.Position, V3{400, 350, 0})
}

func TestGetsOutOfWhatItIsPutIn(t *testing.T) {
	AsBoxesAndMesh(t, []world.Box{Cuboid(-100, -300, 0, 300, 300, 900)}, func(t *testing.T, l *world.Level) {
		a := NewActor(l, V3{500, 0, 0})
		a.Teleport(V3{})
		a.Walk(0, 0, Dt)
		if a.Teleports != 1 || a.Position[0] > -135+1e-5 || a.Position[0] < -200 {
			t.Errorf("%+v", a.Entity)
		}
	})
}

func TestCanRestOnlyWhereTheBodyStays(t *testing.T) {
	// These seeds make levels with clefts, from which a body that fits is squeezed out.
	clefts := 0
	for _, seed := range []int{18, 76, 96} {
		l := RandomLevel(t, Seeded(seed))
		start := Spawned(l)
		for n := range 400 {
			place := nav.On(start.Position.Add(V3{float64(n%20*50 - 500), float64(n/20*50 - 500), 300}))
			feet, fits := start.Body.Stand(l, place)
			if !start.Body.CanRest(l, Gravity, place) {
				if fits {
					clefts++
				}
				continue
			}
			a := NewActor(l, feet)
			a.Walk(0, 0, 0.5)
			if nav.Apart(a.Position, feet) > a.Body.Radius {
				t.Errorf("level %d: it went from %v to %v", seed, feet, a.Position)
			}
		}
	}
	if clefts == 0 {
		t.Error("no cleft was tried")
	}
}

func TestNeverEndsInsideGeometry(t *testing.T) {
	// The first seeds make levels in which a falling body is wedged against a watertight mesh.
	seeds := []int{560, 3308}
	for seed := range testsize.Pick(40, 150) {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		r := Seeded(seed)
		l := RandomLevel(t, r)
		a := Spawned(l)
		for range 60 {
			in := Intent{Velocity: AnyWay(r).Vec2().Mul(900 * r.Float64()), Jump: r.IntN(4) == 0, Crouch: r.IntN(6) == 0}
			dt := []float64{0.5, 0.1, Dt, 0.001}[r.IntN(4)]
			for range 10 {
				before := a.Position
				a.Step(in, dt)
				if l.Inside(a.Position.Add(V3{0, 0, 1e-3}), 0) || l.Inside(a.Root(&a.Body), 0) || l.Inside(a.Eye(&a.Body), 1) {
					t.Fatalf("level %d: from %v into geometry at %v", seed, before, a.Position)
				}
				if moved := a.Position.Sub(before).Vec2().Len(); moved > in.Velocity.Len()*dt+a.Body.Radius && dt < 0.1 {
					t.Fatalf("level %d: thrown from %v to %v", seed, before, a.Position)
				}
			}
		}
	}
}

func TestStride(t *testing.T) {
	body := Body{Speed: V2{100, 300}}
	Near(t, "default stride sideways", body.StrideOn(0), 50, 0)
	body.Stride = 80
	Near(t, "set stride", body.StrideOn(1), 80, 0)
}

func TestQueue(t *testing.T) {
	speed := V2{150, 300}
	var q Queue
	q.TopUp(1, 150)
	q.TopUp(1, 150)
	Near(t, "first part", q.Drain(speed, 0.2)[1], 60, 1e-12)
	Near(t, "the rest", q.Drain(speed, 1)[1], 90, 1e-12)

	q.TopUp(0, math.Inf(-1))
	q.TopUp(1, math.Inf(1))
	NearPoint(t, "held diagonal", q.Drain(speed, 1).Vec3(0), V3{-150, 300, 0}.Mul(1/math.Sqrt2))
	q.Clear(1)
	NearPoint(t, "held", q.Drain(speed, 1).Vec3(0), V3{-150, 0, 0})

	for _, hz := range []float64{1, 60, 1000} {
		q.TopUp(0, -30)
		q.TopUp(1, 400)
		var sum V2
		for range int(hz) {
			sum = sum.Add(q.Drain(speed, 1/hz))
		}
		// Both axes run for 0.2 * sqrt 2 seconds, in which the second covers 60.
		NearPoint(t, "after a second", sum.Vec3(0), V3{-30, 60 + 300*(1-0.2*math.Sqrt2), 0})
		Near(t, "total", sum.Add(q.Drain(speed, 1))[1], 400, 1e-9)
		if q != (Queue{}) {
			t.Errorf("%v is left", q)
		}
	}
}

func TestComesBackAfterFallingOutOfTheLevel(t *testing.T) {
	a := NewActor(Floating(MeshOf(Cuboid(0, 0, 480, 1000, 1000, 500))), V3{100, 500, 500})
	a.Walk(300, 0, 3.5)
	if !a.Airborne {
		t.Fatalf("still standing at %v", a.Position)
	}
	a.Walk(0, 0, 2)
	if !Cuboid(780, 500, 500, 900, 500, 500).Contains(a.Position) || a.Teleports != 1 || a.Airborne {
		t.Errorf("%+v", a.Entity)
	}
}

// circling is a mover that knows nothing of walking.
type circling struct{ radius float64 }

func (circling) Traits() Traits { return Traits{} }

func (c circling) Step(e *Entity, tick Tick, _ Intent) Outcome {
	sin, cos := math.Sincos(tick.Time + tick.Dt)
	e.Position, e.Roll = V3{c.radius * sin, c.radius * cos}, 10
	return Outcome{Steered: true}
}

func TestABodyChoosesItsMover(t *testing.T) {
	a := NewActor(BoxLevel(), V3{})
	a.Body.Mover = circling{200}
	checkpoint := a.Entity
	a.Step(Intent{Jump: true}, math.Pi/2)
	NearPoint(t, "a quarter turn on", a.Position, V3{200, 0, 0})
	if a.Roll != 10 || checkpoint.Position != (V3{}) {
		t.Errorf("roll %v, checkpoint at %v", a.Roll, checkpoint.Position)
	}
}
