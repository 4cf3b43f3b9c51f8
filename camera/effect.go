package camera

import "github.com/go-gl/mathgl/mgl64"

// Effect is what one modifier did on one step.
type Effect struct {
	ID            ID
	Before, After State
	Report
}

// Report is what a modifier adds about a step that its before and after do not show.
type Report struct {
	Note string  // a few fixed words, such as "no target"
	Took float64 // centimetres that collision took

	Pivot    mgl64.Vec3 // where the boom starts, if HasPivot
	HasPivot bool

	Framing    Framing
	HasFraming bool
}

// Framing is where on screen a modifier keeps its target.
type Framing struct {
	Ideal      mgl64.Vec2
	Dead, Soft Zone
	Aim        mgl64.Vec3 // the point being framed, after anticipation
}

// Zone is a region of the screen, given as margins from its edges, each 0 to 1.
type Zone struct{ Left, Right, Top, Bottom float64 }

// Note leaves a few words in the report, if anyone is asking.
func (f *Frame) Note(words string) {
	if f.Report != nil {
		f.Report.Note = words
	}
}

// Changed returns the channels that the modifier changed.
func (e *Effect) Changed() Channels {
	var changed Channels
	if e.Before.Location != e.After.Location {
		changed |= LocationChannel
	}
	if e.Before.Rotation != e.After.Rotation {
		changed |= RotationChannel
	}
	if e.Before.Optics != e.After.Optics {
		changed |= OpticsChannel
	}
	if e.Before.Shake != e.After.Shake {
		changed |= ShakeChannel
	}
	return changed
}
