package modifier

import (
	"slices"

	"camtui/camera"
	"camtui/camera/param"
)

// DollyZoom zooms so that a target keeps its size on screen as its distance changes.
type DollyZoom struct {
	Target         string
	Width          float64
	MinFOV, MaxFOV float64
	Easing         Easing
}

// NewDollyZoom returns a zoom that keeps 4 m across the screen at the player.
func NewDollyZoom() *DollyZoom {
	return &DollyZoom{Target: camera.Player, Width: 400, MinFOV: 5, MaxFOV: 110, Easing: spring(0.3)}
}

// Describe implements [camera.Describer].
func (z *DollyZoom) Describe() camera.Description {
	return camera.Description{
		Kind: "dolly_zoom", Help: "Zooms so that the target keeps its size on screen, however far away it is",
		Params: slices.Concat([]param.Param{
			param.Number("width", &z.Width, param.Length(2000).From(1), "How much fits across the screen at the target's distance").AsMain(),
			param.Number("min_fov", &z.MinFOV, param.FieldOfView(), "The narrowest view"),
			param.Number("max_fov", &z.MaxFOV, param.FieldOfView(), "The widest view"),
		}, z.Easing.params("Time to take up a new zoom; 0 holds the size exactly"), []param.Param{
			param.Entity("target", &z.Target, "What keeps its size"),
		}),
	}
}

// Apply implements [camera.Modifier].
func (z *DollyZoom) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[zoomMemory](f)
	target, jumped := m.tracker.Track(f, z.Target)
	if target == nil {
		f.Note(noTarget)
		return
	}
	// The zoom snaps only with a camera that jumps along. Any other target's teleport is taken up smoothly.
	isSubject := !s.HasTarget || s.Target.Sub(target.Root).Vec2().Len() <= target.Radius
	if jumped && isSubject {
		m.degrees = camera.Smoothed{}
	}
	wanted := fovFor(z.Width, target.Root.Sub(s.Location).Len())
	allowed := between(wanted, z.MinFOV, z.MaxFOV)
	if allowed != wanted {
		f.Note("at its limit")
	}
	kept := framedPoint(s, target)
	if !isSubject && z.Target != camera.Player {
		kept = s.Target
	}
	zoomKeeping(s, z.Easing.chase(&m.degrees, allowed, jumped, f.DT), kept)
	s.OrthoWidth = z.Width
}
