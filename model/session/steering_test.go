package session_test

import (
	"fmt"
	"math"
	"testing"

	"camtui/camera/modifier"
	"camtui/model/sim"
)

// Each kind follows a boom that recentres, and the shot cuts to a reverse angle and back.
func TestNoKindBendsAWalkThatIsSteeredByTheCamera(t *testing.T) {
	for _, kind := range modifier.Kinds() {
		for _, key := range []sim.Direction{{Axis: 0, Positive: true}, {Axis: 1}} {
			r := start(t, flat(fmt.Sprintf(`
[[rig]]
name = "tried"
modifier = [{ name = "boom", kind = "orbit", recentre = true, recentre_wait = 0 }, { kind = %q }]
[[rig]]
name = "reverse"
lens = { location = [900, 900, 300] }
modifier = [{ kind = "fixed_point" }]`, kind)))
			r.member.Controls.Relative = true
			r.member.Controls.Walk.Press(key)
			r.Tick()
			course := r.Now().Player().Velocity
			for _, event := range []string{"impulse 10", "claim test reverse 50 cut", "release test", "swap-shoulder on"} {
				r.do(event)
				r.run(hz / 3)
			}
			walked := r.Now().Player().Position
			near(t, kind+": the way walked", walked.Dot(course.Normalize()), course.Len()*r.Now().Time())
			near(t, kind+": the way aside", math.Abs(walked.Cross(course.Normalize())[2]), 0)
		}
	}
}
