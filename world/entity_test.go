package world_test

import (
	"math"
	"testing"

	. "camtui/world"
)

func TestWalkingIsTimeBased(t *testing.T) {
	for _, hz := range []float64{1, 30, 60, 144, 1000} {
		a := newActor(boxLevel(), v3{})
		a.run(Intent{Velocity: v2{300, 0}, Crouch: true}, 2, hz)
		near(t, "x", a.Position[0], 600, 1e-9)
		near(t, "speed", a.Velocity[0], 300, 1e-6)
		near(t, "yaw", a.Yaw, 90, 1e-9)
	}
}

func TestNoTimeChangesNothing(t *testing.T) {
	a := newActor(boxLevel(), v3{0, 0, 50})
	a.walk(300, 0, 0.1)
	before := a.Entity
	a.Step(a.level, &a.body, gravity, Intent{v2{1, 1}, true, true}, 0)
	if a.Entity != before {
		t.Errorf("%+v became %+v", before, a.Entity)
	}
}

func TestJumpIsAParabola(t *testing.T) {
	for _, hz := range []float64{2, 60, 1000} {
		a := newActor(boxLevel(), v3{})
		a.run(Intent{Jump: true}, 0.5, hz)
		near(t, "apex", a.Position[2], 122.5, 1e-9)
		a.run(Intent{}, 0.5, hz)
		near(t, "impact", a.Impact, 490, 1e-6)
		a.run(Intent{}, 0.5, hz)
		if a.Airborne || a.Impact != 0 || a.Position != (v3{}) || a.Velocity != (v3{}) {
			t.Errorf("after landing: %+v", a.Entity)
		}
	}
}

func TestCeilings(t *testing.T) {
	asBoxesAndMesh(t, []Box{box(-100, -100, 200, 100, 100, 210), box(-100, 200, 135, 100, 600, 150)}, func(t *testing.T, l *Level) {
		a, highest := newActor(l, v3{}), 0.0
		for n := range 60 {
			a.run(Intent{Jump: n == 0}, tick, 60)
			highest = max(highest, a.Position[2])
		}
		near(t, "height of the jump", highest, 20, 1e-5)
		a.walk(0, 300, 1)
		near(t, "y when standing", a.Position[1], 165, 1e-5)
		a.run(Intent{Crouch: true}, 0.1, 60)
		near(t, "height factor", a.HeightFactor, 0.8, 1e-9)
		a.run(Intent{Crouch: true}, 0.4, 60)
		near(t, "eye", a.Eye(&a.body)[2], 85, 1e-9)
		near(t, "root", a.Root(&a.body)[2], 45, 1e-9)
		a.run(Intent{Velocity: v2{0, 300}, Crouch: true}, 0.5, 60)
		a.walk(0, 0, 1)
		near(t, "height factor under the ceiling", a.HeightFactor, 0.75, 1e-6)
		a.walk(0, 300, 2)
		near(t, "y after the tunnel", a.Position[1], 165+750, 1e-5)
		near(t, "height factor after the tunnel", a.HeightFactor, 1, 0)
	})
}

func TestSlidesAlongWallsAndRoundCorners(t *testing.T) {
	a := newActor(mapLevel(t, "#########\n........."), v3{50, 65, 0})
	a.walk(200, 200, 3)
	nearPoint(t, "along the wall", a.Position, v3{650, 65, 0})
	a.walk(200, -200, 3)
	nearPoint(t, "in the map's corner", a.Position, v3{865, 35, 0})

	asBoxesAndMesh(t, []Box{box(10, 100, 0, 200, 200, 300)}, func(t *testing.T, l *Level) {
		a := newActor(l, v3{})
		a.walk(0, 300, 2)
		if a.Position[1] < 400 || a.Position[0] > -25+1e-5 {
			t.Errorf("caught on the corner at %v", a.Position)
		}
	})
}

func TestNeverTunnels(t *testing.T) {
	sheet := NewLevel(nil, nil, []Triangle{{{-1e4, 500, 0}, {1e4, 500, 0}, {0, 500, 1e4}}})
	for _, l := range []*Level{sheet, boxLevel(box(-1e4, 500, 0, 1e4, 501, 300))} {
		for _, hz := range []float64{1, 7, 60, 1000} {
			for _, speed := range []float64{600, 1e4, 1e6} {
				a := newActor(l, v3{})
				a.run(Intent{Velocity: v2{0, speed}}, 1, hz)
				near(t, "y", a.Position[1], 465, 1e-5)
			}
		}
	}
}

func TestStepsAndLedges(t *testing.T) {
	shapes := []Box{box(-200, 100, 0, 200, 400, 45), box(-200, 400, 0, 200, 900, 95)}
	asBoxesAndMesh(t, shapes, func(t *testing.T, l *Level) {
		a := newActor(l, v3{})
		a.walk(0, 300, 2)
		nearPoint(t, "up the step, at the ledge", a.Position, v3{0, 365, 45})
		a.run(Intent{Jump: true}, tick, 60)
		a.walk(0, 300, 1)
		near(t, "z after the jump", a.Position[2], 95, 0)
		impact := 0.0
		for range 120 {
			a.walk(300, 0, tick)
			impact += a.Impact
		}
		near(t, "x after the fall", a.Position[0], 600, 1e-5)
		near(t, "impact", impact, math.Sqrt(2*gravity*95), 1e-6)
	})
}

func TestSteepStairs(t *testing.T) {
	var stairs []Box
	for k := range 10 {
		stairs = append(stairs, box(-100, 100+25*float64(k), 0, 100, 900, 25*float64(k+1)))
	}
	asBoxesAndMesh(t, stairs, func(t *testing.T, l *Level) {
		a := newActor(l, v3{})
		a.walk(0, 300, 2)
		nearPoint(t, "top", a.Position, v3{0, 600, 250})
		a.walk(0, -300, 2)
		nearPoint(t, "bottom", a.Position, v3{})
	})
}

func TestSlopes(t *testing.T) {
	for _, radius := range []float64{10, 35, 60} {
		a := newActor(incline(50), v3{})
		a.body.Radius = radius
		for n := range 240 {
			a.walk(0, math.Copysign(300, 119.5-float64(n)), tick)
			if want := max(0, a.Position[1]-100) * math.Tan(50*math.Pi/180); a.Airborne || math.Abs(a.Position[2]-want) > 1e-6 {
				t.Fatalf("radius %v: off the ground at %v", radius, a.Position)
			}
		}
		nearPoint(t, "up and down again", a.Position, v3{})

		a.level = incline(56)
		a.walk(0, 300, 2)
		if a.Position[2] > StepHeight {
			t.Errorf("radius %v: climbed a steep slope to %v", radius, a.Position)
		}
	}
}

func TestWaterAndBridges(t *testing.T) {
	l := mapLevel(t, "......\n~~~~~~\n~~~~~~\n......", box(300, 100, 0, 500, 300, 10))
	a := newActor(l, v3{100, 50, 0})
	a.run(Intent{Velocity: v2{0, 300}, Jump: true}, 1, 60)
	nearPoint(t, "on the shore", a.Position, v3{100, 65, 0})
	a.Teleport(v3{400, 50, 0})
	a.walk(0, 300, 0.5)
	a.walk(300, 0, 1)
	if a.Position[0] > 500 || a.Position[2] != 10 {
		t.Errorf("left the bridge at %v", a.Position)
	}
	a.Teleport(v3{400, 50, 0})
	a.walk(0, 300, 1)
	nearPoint(t, "across", a.Position, v3{400, 350, 0})
}

func TestGetsOutOfWhatItIsPutIn(t *testing.T) {
	asBoxesAndMesh(t, []Box{box(-100, -300, 0, 300, 300, 900)}, func(t *testing.T, l *Level) {
		a := newActor(l, v3{500, 0, 0})
		a.Teleport(v3{})
		a.walk(0, 0, tick)
		if a.Teleports != 1 || a.Position[0] > -135+1e-5 || a.Position[0] < -200 {
			t.Errorf("%+v", a.Entity)
		}
	})
}

func TestNeverEndsInsideGeometry(t *testing.T) {
	// The first seeds make levels in which a falling body is wedged against a watertight mesh.
	seeds := []int{560, 3308}
	for seed := range 150 {
		seeds = append(seeds, seed)
	}
	for _, seed := range seeds {
		r := seeded(seed)
		l := randomLevel(t, r)
		a := newActor(l, l.Spawn(new(DefaultBody())))
		for range 60 {
			in := Intent{anyWay(r).Vec2().Mul(900 * r.Float64()), r.IntN(4) == 0, r.IntN(6) == 0}
			dt := []float64{0.5, 0.1, tick, 0.001}[r.IntN(4)]
			for range 10 {
				before := a.Position
				a.Step(l, &a.body, gravity, in, dt)
				if l.Inside(a.Position.Add(v3{0, 0, 1e-3}), 0) || l.Inside(a.Root(&a.body), 0) || l.Inside(a.Eye(&a.body), 1) {
					t.Fatalf("level %d: from %v into geometry at %v", seed, before, a.Position)
				}
				if moved := a.Position.Sub(before).Vec2().Len(); moved > in.Velocity.Len()*dt+a.body.Radius && dt < 0.1 {
					t.Fatalf("level %d: thrown from %v to %v", seed, before, a.Position)
				}
			}
		}
	}
}

func TestStride(t *testing.T) {
	body := Body{Speed: v2{100, 300}}
	near(t, "default stride sideways", body.StrideOn(0), 50, 0)
	body.Stride = 80
	near(t, "set stride", body.StrideOn(1), 80, 0)
}

func TestQueue(t *testing.T) {
	speed := v2{150, 300}
	var q Queue
	q.TopUp(1, 150)
	q.TopUp(1, 150)
	near(t, "first part", q.Drain(speed, 0.2)[1], 60, 1e-12)
	near(t, "the rest", q.Drain(speed, 1)[1], 90, 1e-12)

	q.TopUp(0, math.Inf(-1))
	q.TopUp(1, math.Inf(1))
	nearPoint(t, "held diagonal", q.Drain(speed, 1).Vec3(0), v3{-150, 300, 0}.Mul(1/math.Sqrt2))
	q.Clear(1)
	nearPoint(t, "held", q.Drain(speed, 1).Vec3(0), v3{-150, 0, 0})

	for _, hz := range []float64{1, 60, 1000} {
		q.TopUp(0, -30)
		q.TopUp(1, 400)
		var sum v2
		for range int(hz) {
			sum = sum.Add(q.Drain(speed, 1/hz))
		}
		// Both axes run for 0.2 * sqrt 2 seconds, in which the second covers 60.
		nearPoint(t, "after a second", sum.Vec3(0), v3{-30, 60 + 300*(1-0.2*math.Sqrt2), 0})
		near(t, "total", sum.Add(q.Drain(speed, 1))[1], 400, 1e-9)
		if q.Left() != (v2{}) {
			t.Errorf("%v is left", q.Left())
		}
	}
}
