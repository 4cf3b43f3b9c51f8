package modifier

import (
	"math"
	"slices"

	"camtui/camera"
	"camtui/camera/param"
)

// SpeedFOV widens the view as a target goes faster over the ground.
type SpeedFOV struct {
	Target             string
	ExtraFOV           float64
	MinSpeed, MaxSpeed float64
	Easing             Easing
}

// NewSpeedFOV returns a view that is 10 degrees wider at a walk, and 20 at twice that.
func NewSpeedFOV() *SpeedFOV {
	return &SpeedFOV{Target: camera.Player, ExtraFOV: 20, MaxSpeed: 600, Easing: spring(1)}
}

// Describe implements [camera.Describer].
func (z *SpeedFOV) Describe() camera.Description {
	extra := param.Range{Unit: param.Degrees, Min: -179, Max: 179, Low: -30, High: 60, Step: 1}
	return camera.Description{
		Kind: "speed_fov", Help: "Widens a perspective view as the target goes faster",
		Params: slices.Concat([]param.Param{
			param.Number("extra_fov", &z.ExtraFOV, extra, "What is added at max_speed").AsMain(),
			param.Number("min_speed", &z.MinSpeed, param.Speed(1200), "Ground speed up to which nothing is added").AsMain(),
			param.Number("max_speed", &z.MaxSpeed, param.Speed(1200), "Ground speed from which all is added").AsMain(),
		}, z.Easing.params("Time to take up a new width"), []param.Param{
			param.Entity("target", &z.Target, "Whose speed"),
		}),
	}
}

// Apply implements [camera.Modifier].
func (z *SpeedFOV) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[zoomMemory](f)
	target, _ := m.tracker.Track(f, z.Target)
	if target == nil {
		f.Note(noTarget)
		return
	}
	speed := math.Hypot(target.Velocity[0], target.Velocity[1])
	share := between((speed-z.MinSpeed)/max(z.MaxSpeed-z.MinSpeed, 1e-9), 0, 1)
	zoomKeeping(s, s.FOV+z.Easing.approach(&m.degrees, share*z.ExtraFOV, f.DT), framedPoint(s, target))
}
