package move_test

import (
	"math"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
	"camtui/world/move"
)

// replay samples a path at some rate for two seconds, and returns the entity on each tick at 60 Hz.
func replay(level *world.Level, rate float64, feet func(time float64) mgl64.Vec3) (states []move.Entity) {
	var path move.Recorded
	for i := 0.0; i <= 2*rate; i++ {
		path = append(path, move.Sample{Time: i / rate, Feet: feet(i / rate)})
	}
	var e move.Entity
	body := move.DefaultBody()
	path.Start(&e)
	for tick := range 120 {
		path.Step(&e, move.Tick{Level: level, Body: &body, Gravity: 980, Time: float64(tick) / 60, Dt: 1.0 / 60}, move.Intent{})
		states = append(states, e)
	}
	return states
}

func TestARecordedJumpLandsOnceAtItsSpeed(t *testing.T) {
	// The last game has physics at 50 Hz, and keeps its bodies 8 cm above the floor.
	for _, game := range []struct{ rate, physics, hover float64 }{{10, 1e9, 0}, {50, 1e9, 0}, {144, 1e9, 2}, {144, 50, 8}} {
		var landings []float64
		aloft := 0
		for _, e := range replay(world.NewLevel(nil, nil, nil), game.rate, func(time float64) mgl64.Vec3 {
			since := math.Floor(time*game.physics)/game.physics - 0.35
			return mgl64.Vec3{300 * time, 0, game.hover + max(0, 490*since-490*since*since)}
		}) {
			if e.Impact > 0 {
				landings = append(landings, e.Impact)
			}
			if e.Airborne {
				aloft++
			}
		}
		if len(landings) != 1 || math.Abs(landings[0]-490) > 75 || aloft < 58 || aloft > 66 {
			t.Errorf("%+v: a jump of 60 ticks lasts %d, and lands at %v", game, aloft, landings)
		}
	}
}

func TestARecordedPathGoesThroughWallsAndRidesWhatTheLevelLacks(t *testing.T) {
	walled := world.NewLevel(nil, []world.Box{{Min: mgl64.Vec3{100, -100, 0}, Max: mgl64.Vec3{200, 100, 900}}}, nil)
	states := replay(walled, 7, func(time float64) mgl64.Vec3 { return mgl64.Vec3{300 * time, 0, 400} })
	for tick, e := range states {
		if e.Airborne || e.Velocity.Sub(mgl64.Vec3{300, 0, 0}).Len() > 1e-6 {
			t.Fatalf("on tick %d it is %+v", tick, e)
		}
	}
	if yaw := states[119].Yaw; yaw != 90 {
		t.Errorf("going east, it faces %v", yaw)
	}
}

func TestATeleportIsFoundAndAFastCarIsNone(t *testing.T) {
	for _, c := range []struct {
		rate, speed, leap float64
		teleports         int
	}{{10, 9000, 0, 0}, {10, 300, 1000, 1}, {144, 300, 300, 1}, {30, 9000, 5000, 1}} {
		states := replay(world.NewLevel(nil, nil, nil), c.rate, func(time float64) mgl64.Vec3 {
			return mgl64.Vec3{c.speed*time + c.leap*math.Floor(time/1.01), 0, 0}
		})
		for _, e := range states {
			if e.Velocity.Len() > c.speed*1.001 {
				t.Fatalf("%+v: it moves at %v", c, e.Velocity)
			}
		}
		if got := states[119].Teleports; got != c.teleports {
			t.Errorf("%+v: there are %d teleports", c, got)
		}
	}
}
