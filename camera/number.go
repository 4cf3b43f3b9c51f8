package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// rounding is the slack in comparing times, so that rounding error never adds a step to a wait.
const rounding = 1e-9

// isDuration is false for negative times, NaN and infinity.
func isDuration(seconds float64) bool { return seconds >= 0 && seconds < 1e300 }

func lerp(from, to, alpha float64) float64 { return from + (to-from)*alpha }

func lerpVec(from, to mgl64.Vec3, alpha float64) mgl64.Vec3 {
	return mgl64.Vec3{lerp(from[0], to[0], alpha), lerp(from[1], to[1], alpha), lerp(from[2], to[2], alpha)}
}

// isFinite is false for NaN too.
func isFinite(value float64) bool { return isDuration(math.Abs(value)) }
