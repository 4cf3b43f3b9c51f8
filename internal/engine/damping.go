// Package engine holds what other tools call camtui's parameters, and its dampings in their units.
// Exporters read it, and scenes accept some of the names as keys.
package engine

import (
	"math"
	"strings"

	"camtui/camera"
)

// Damping is a settle time with its curve.
//
// camtui lets a goal move during a step. The tools here hold it still at where the frame ends, and
// so trail it by less. Each conversion gives the value that trails a steady goal by as much as
// camtui does, at some frame rate. Where the tool's curve is ours, the rest of the motion agrees too.
type Damping struct {
	Curve   camera.Curve
	Seconds float64
}

// Trail is how many seconds the damped value stays behind a steady goal.
func (d Damping) Trail() float64 {
	if d.Curve == camera.Spring {
		return 2 * d.Seconds / d.Curve.Settle()
	}
	return d.Seconds / d.Curve.Settle()
}

// SmoothTime is the damping for a critically damped spring: the trail, and half a frame.
func (d Damping) SmoothTime(fps int) float64 {
	if d.Seconds == 0 {
		return 0
	}
	return d.Trail() + 0.5/float64(fps)
}

// LedSpring returns a smooth time, and the seconds of its own speed by which to move the goal ahead,
// that make a spring follow as an exponential does. The spring is two such lags in a row, and the
// lead cancels one of them.
func (d Damping) LedSpring(fps int) (smoothTime, lead float64) {
	lead = max(0, d.Trail()-0.5/float64(fps))
	return d.SmoothTime(fps) + lead, lead
}

// LagTime is the damping for a tool that closes the share dt / LagTime of the gap in each frame.
func (d Damping) LagTime(fps int) float64 {
	if d.Seconds == 0 {
		return 0
	}
	return d.Trail() + 1/float64(fps)
}

// SettleTime is the damping for an exponential that is given in seconds to close 99% of a gap.
func (d Damping) SettleTime(fps int) float64 {
	if d.Seconds == 0 {
		return 0
	}
	dt := 1 / float64(fps)
	rate := math.Log1p(dt/d.Trail()) / dt
	return camera.Exponential.Settle() / rate
}

// Equivalent is a damping in another tool's terms.
type Equivalent struct {
	Tool    string  `json:"tool"`
	Setting string  `json:"setting"`
	Value   float64 `json:"value"`
}

// Equivalents gives the damping of some key in the terms of the tools that use its curve for that.
func (d Damping) Equivalents(key string, fps int) []Equivalent {
	const dollyRate = 8 // dolly decays by exp(-8 t / smoothness)
	// Phantom Camera moves by a spring, but turns toward a target by a first-order lag.
	turns := strings.HasSuffix(key, "reframe_damping")
	if d.Curve == camera.Spring {
		controls := Equivalent{"camera-controls", "smooth time", d.SmoothTime(fps)}
		if turns {
			return []Equivalent{controls}
		}
		return []Equivalent{{"Phantom Camera", "smooth time", d.SmoothTime(fps)}, controls}
	}
	all := []Equivalent{
		{"Cinemachine", "damping", d.SettleTime(fps)},
		{"dolly", "smoothness", d.SettleTime(fps) * dollyRate / d.Curve.Settle()},
	}
	if turns {
		all = append(all, Equivalent{"Phantom Camera", "look-at damping", d.LagTime(fps)})
	}
	return all
}
