package camera

import "math"

// zoom is how much wider some modifiers make the picture: each factor less 1, so that the zero value
// changes nothing.
type zoom struct{ fov, orthoWidth float64 }

func zoomBetween(before, after *Optics) zoom {
	same := before.FOV == after.FOV && before.OrthoWidth == after.OrthoWidth
	if same || !(before.FOV > 0 && before.OrthoWidth > 0) {
		return zoom{}
	}
	return zoom{after.FOV/before.FOV - 1, after.OrthoWidth/before.OrthoWidth - 1}
}

func (z zoom) apply(optics Optics) Optics {
	if z != (zoom{}) {
		optics.FOV = ClampFOV(optics.FOV * (1 + z.fov))
		optics.OrthoWidth *= 1 + z.orthoWidth
	}
	return optics
}

// laterZoom is what the rest of a stack did to the optics, after the first modifier that asked.
type laterZoom struct {
	assumed zoom // on this step
	found   zoom // at the end of the last
	asked   bool
	seen    Optics // by the first to ask

	tries   int  // at the first step
	settled bool // that step is over
}

// learn takes the optics that a stack ended with. It reports whether a first step assumed too
// different a zoom to stand.
func (l *laterZoom) learn(final *Optics) (again bool) {
	const mostTries, closeEnough = 8, 1e-4
	l.asked = false
	l.found = zoomBetween(&l.seen, final)
	off := math.Abs(l.found.fov-l.assumed.fov) + math.Abs(l.found.orthoWidth-l.assumed.orthoWidth)
	if l.settled || l.tries == mostTries || off < closeEnough {
		return false
	}
	l.tries++
	l.assumed = l.found
	return true
}

// Shown returns the optics that the picture will have once later modifiers have zoomed it, for a
// modifier that works with parts of the picture. It takes them to zoom as they did on the last step.
func (f *Frame) Shown(s *State) Optics {
	shown := s.Optics
	if f.runner == nil {
		return shown
	}
	later := &f.runner.zoom
	if !later.asked {
		later.asked, later.seen = true, s.Optics
		if f.DT > 0 { // a step of no time must move nothing
			later.assumed = later.found
		}
	}
	shown = later.assumed.apply(later.seen)
	if d := f.director; d != nil && f.runner != &d.final {
		shown = d.finalZoom.apply(shown)
	}
	return shown
}
