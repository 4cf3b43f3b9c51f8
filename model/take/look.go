package take

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/curve"
)

type look struct {
	time   float64
	angles mgl64.Vec2
}

type looks []look

func (l *looks) Len() int           { return len(*l) }
func (l *looks) Time(i int) float64 { return (*l)[i].time }
func (l *looks) Jumps(int) bool     { return false }

// Look returns the sum of the player's steering at a time, if it was recorded.
func (r *Recording) Look(time float64) (angles mgl64.Vec2, recorded bool) {
	if len(r.look) == 0 {
		return angles, false
	}
	place := curve.Find(&r.look, time)
	for axis := range angles {
		angles[axis] = place.Degrees(func(i int) float64 { return r.look[i].angles[axis] })
	}
	return angles, true
}

// Steering returns how far the player steered between two times.
func (r *Recording) Steering(from, to float64) mgl64.Vec2 {
	start, _ := r.Look(from)
	end, _ := r.Look(to)
	return mgl64.Vec2{camera.Wrap(end[0] - start[0]), camera.Wrap(end[1] - start[1])}
}
