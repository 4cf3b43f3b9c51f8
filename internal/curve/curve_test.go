package curve_test

import (
	"math"
	"testing"

	"pgregory.net/rapid"

	"camtui/internal/curve"
)

type samples struct {
	times, values []float64
	jump          int
}

func (s *samples) Len() int            { return len(s.times) }
func (s *samples) Time(i int) float64  { return s.times[i] }
func (s *samples) Jumps(i int) bool    { return i == s.jump }
func (s *samples) value(i int) float64 { return s.values[i] }

func (s *samples) at(time float64) float64 {
	place := curve.Find(s, time)
	return place.Number(s.value)
}

func TestACurveIsSmoothAndNeverOvershoots(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := &samples{values: rapid.SliceOfN(rapid.Float64Range(-100, 100), 3, 8).Draw(t, "values")}
		time := 0.0
		for range s.values {
			s.times = append(s.times, time)
			time += rapid.Float64Range(0.1, 2).Draw(t, "span")
		}
		for i := 1; i < s.Len(); i++ {
			low, high := min(s.values[i-1], s.values[i]), max(s.values[i-1], s.values[i])
			for share := 0.0; share < 1; share += 0.05 {
				if got := s.at(s.times[i-1] + share*(s.times[i]-s.times[i-1])); got < low-1e-9 || got > high+1e-9 {
					t.Fatalf("it reaches %v between %v and %v", got, low, high)
				}
			}
			const step = 1e-5
			on := s.times[i]
			arriving, leaving := (s.at(on)-s.at(on-step))/step, (s.at(on+step)-s.at(on))/step
			if s.at(on) != s.values[i] || i < s.Len()-1 && math.Abs(arriving-leaving) > 2 {
				t.Fatalf("at sample %d it is %v, and its slope goes from %v to %v", i, s.at(on), arriving, leaving)
			}
		}
	})
}

func TestAFallIsFollowedExactlyAtAnUnevenRate(t *testing.T) {
	s := &samples{times: []float64{1, 1.1, 1.4, 1.45, 2}}
	for _, time := range s.times {
		s.values = append(s.values, -490*time*time)
	}
	for time := 1.1; time < 1.45; time += 0.013 {
		if got, want := s.at(time), -490*time*time; math.Abs(got-want) > 1e-9 {
			t.Errorf("at %v it is %v, want %v", time, got, want)
		}
	}
}

func TestAJumpIsNotSmearedAndAnglesTurnTheShortWay(t *testing.T) {
	s := &samples{times: []float64{0, 1, 2, 3}, values: []float64{170, -170, 0, 10}, jump: 2}
	for time, want := range map[float64]float64{-1: 170, 0.5: 180, 1.99: -170, 2: 0, 2.5: 5, 9: 10} {
		place := curve.Find(s, time)
		if got := place.Degrees(s.value); math.Abs(got-want) > 1e-9 {
			t.Errorf("at %v it is %v, want %v", time, got, want)
		}
	}
}
