package camera

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
)

// rounding is the slack in comparing times, so that rounding error never adds a step to a wait.
const rounding = 1e-9

// isDuration is false for negative times, NaN and infinity.
func isDuration(seconds float64) bool { return seconds >= 0 && seconds < 1e300 }

func lerp(from, to, alpha float64) float64 { return from + (to-from)*alpha }

func lerpVec(from, to *mgl64.Vec3, alpha float64) xyz.Vec {
	return xyz.Of(from).Add(xyz.Of(to).Sub(xyz.Of(from)).Mul(alpha))
}

// isFinite is false for NaN too.
func isFinite(value float64) bool { return isDuration(math.Abs(value)) }
