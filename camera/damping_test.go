package camera_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

func TestBothCurvesCloseNinetyNinePercentInTheirTimeAtAnyRate(t *testing.T) {
	for _, curve := range []camera.Curve{camera.Exponential, camera.Spring} {
		for _, steps := range []int{1, 7, 60, 1000} {
			var value camera.Smoothed
			got := value.Approach(0, curve, 0.8, 0)
			for range steps {
				got = value.Approach(100, curve, 0.8, 0.8/float64(steps))
			}
			lab.Near(t, "value", got, 99, 1e-9)
		}
	}
}

func TestAWalkIsDampedAlikeAtAnyRateAndOneLongStepNeverOvershoots(t *testing.T) {
	const (
		speed   = 300
		seconds = 3.0
		walk    = 2.0
	)
	k, w := math.Log(100)/seconds, 6.638352068/seconds
	for curve, trail := range map[camera.Curve]float64{
		camera.Exponential: speed / k * (1 - math.Exp(-k*walk)),
		camera.Spring:      speed * (2/w - (2/w+walk)*math.Exp(-w*walk)),
	} {
		for _, hz := range []float64{0.5, 30, 60, 144, 240} {
			follow := orbit(400)
			follow.Damping.Forward, follow.Damping.Curve = seconds, curve
			l := lab.New(camera.NewRig("follow", follow))
			l.Hz = hz
			lab.At(t, l.Walk(0, speed, walk), 0, 200-trail, 130)
			if y := l.Step(2).Location[1]; y > 200 {
				t.Errorf("one long step overshot to %v", y)
			}
		}
	}
}
