package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Queue is displacement on two axes that waits to be travelled. Its zero value is empty.
type Queue struct{ left mgl64.Vec2 }

// TopUp sets what is left on an axis; it never adds. An infinite amount is a held key.
func (q *Queue) TopUp(axis int, amount float64) {
	if !math.IsNaN(amount) {
		q.left[axis] = amount
	}
}

// Prolong brings what is left on an axis up to some distance, unless nothing is left.
func (q *Queue) Prolong(axis int, distance float64) {
	if left := q.left[axis]; left != 0 {
		q.left[axis] = math.Copysign(max(math.Abs(left), distance), left)
	}
}

// Clear empties an axis.
func (q *Queue) Clear(axis int) { q.left[axis] = 0 }

// Drain takes dt seconds of travel out of the queue, at a speed per axis. While both axes have
// something left they share the speed, so a diagonal is no faster.
func (q *Queue) Drain(speed mgl64.Vec2, dt float64) mgl64.Vec2 {
	if !(dt > 0) {
		return mgl64.Vec2{}
	}
	var need [2]float64 // seconds at full speed
	for axis := range need {
		if speed[axis] > 0 {
			need[axis] = math.Abs(q.left[axis]) / speed[axis]
		}
	}
	together := min(need[0], need[1], dt/math.Sqrt2)
	seconds := together + max(0, dt-together*math.Sqrt2)
	var moved mgl64.Vec2
	for axis, left := range q.left {
		switch {
		case need[axis] == 0:
		case need[axis] <= seconds*(1+1e-9): // rounding must not leave a crumb for the next step
			moved[axis] = left
		default:
			moved[axis] = math.Copysign(speed[axis]*seconds, left)
		}
		q.left[axis] -= moved[axis]
	}
	return moved
}
