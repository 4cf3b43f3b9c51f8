package engine_test

import (
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/internal/engine"
)

// step is one frame of a tool's own damping, toward a goal that holds still at 0.
func step(e engine.Equivalent, gap, speed, dt float64) (float64, float64) {
	switch e.Setting {
	case "damping":
		return gap * math.Pow(0.01, dt/e.Value), 0
	case "smoothness":
		return gap * math.Exp(-8*dt/e.Value), 0
	case "look-at damping":
		return gap * (1 - dt/e.Value), 0
	}
	rate := 2 / e.Value
	drift := (speed + rate*gap) * dt
	decay := math.Exp(-rate * dt)
	return (gap + drift) * decay, (speed - rate*drift) * decay
}

func TestEachEquivalentTrailsASteadyGoalAsFarAsWeDo(t *testing.T) {
	const seconds = 0.6
	trails := map[camera.Curve]float64{camera.Exponential: seconds / 4.605, camera.Spring: seconds / 3.319}
	settings := map[string]bool{}
	for curve, want := range trails {
		for _, fps := range []int{30, 60, 144} {
			for _, key := range []string{"damping", "reframe_damping"} {
				for _, e := range (engine.Damping{Curve: curve, Seconds: seconds}).Equivalents(key, fps) {
					settings[e.Setting] = true
					dt := 1 / float64(fps)
					var gap, speed float64
					for range 5 * fps {
						gap, speed = step(e, gap-dt, speed, dt)
					}
					if math.Abs(-gap-want) > 0.003*want {
						t.Errorf("at %d fps, %+v trails by %v s, want %v", fps, e, -gap, want)
					}
				}
			}
		}
	}
	if len(settings) != 4 {
		t.Errorf("tried only %v", settings)
	}
}

func TestNoDampingStaysNone(t *testing.T) {
	for _, curve := range []camera.Curve{camera.Exponential, camera.Spring} {
		for _, e := range (engine.Damping{Curve: curve}).Equivalents("reframe_damping", 60) {
			if e.Value != 0 {
				t.Errorf("%+v", e)
			}
		}
	}
}

func TestAVerseNameIsAKeyWhereUnitAndAxesAreOurs(t *testing.T) {
	params := modifier.NewOrbit().Describe().Params
	if p, err := engine.FindParam(params, "cameradistancecentimeters"); err != nil || p.Key != "distance" {
		t.Errorf("found %q, %v", p.Key, err)
	}
	for key, want := range map[string]string{
		"LateralDampingFactor":     "use lateral_damping, in seconds",
		"BoomArmOffsetCentimeters": "use boom_offset, as [right, forward, up]",
		"CanYaw":                   "unknown key",
	} {
		if _, err := engine.FindParam(params, key); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v", key, err)
		}
	}
}

func TestEveryVerseNameBelongsToAKey(t *testing.T) {
	var params []param.Param
	for _, m := range modifier.All() {
		params = append(params, m.Describe().Params...)
	}
	for key := range engine.VerseNames() {
		if _, err := param.Find(params, key); err != nil {
			t.Error(err)
		}
	}
}
