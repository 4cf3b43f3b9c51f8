package film

import (
	"cmp"
	"io"
	"math"
	"time"

	"camtui/view/canvas"
)

// Film records one run in several formats at once, each at its own frame rate.
type Film struct {
	fps     int
	speed   float64
	outputs []*output
}

type output struct {
	Recorder
	fps, frames int // fps is 0 for a format that keeps only the last frame
}

// NewFilm returns a film with no outputs yet. An fps of 0 leaves each format its own; at a speed
// of 2 the film plays twice as fast as the run.
func NewFilm(fps int, speed float64) *Film { return &Film{fps: fps, speed: speed} }

// Add records in one more format.
func (f *Film) Add(format Format, w io.Writer) {
	f.outputs = append(f.outputs, &output{Recorder: New(format, w), fps: format.FPS(f.fps)})
}

// Moving reports whether any of the formats is more than one picture.
func (f *Film) Moving() bool { return f.Due() != never }

const never = time.Duration(math.MaxInt64)

// due rounds up, so that a frame comes just after the tick that shares its moment.
func (f *Film) due(out *output) time.Duration {
	if out.fps == 0 {
		return never
	}
	return time.Duration(math.Ceil(float64(out.frames) * float64(time.Second) * f.speed / float64(out.fps)))
}

// Due returns the time in the run at which the next frame is wanted.
func (f *Film) Due() time.Duration {
	next := never
	for _, out := range f.outputs {
		next = min(next, f.due(out))
	}
	return next
}

// Played returns when a moment of the run comes in the film.
func (f *Film) Played(at time.Duration) time.Duration { return time.Duration(float64(at) / f.speed) }

// Shoot gives a frame to the formats that want one by now.
func (f *Film) Shoot(at time.Duration, c *canvas.Canvas) (err error) {
	for _, out := range f.outputs {
		if f.due(out) <= at {
			out.frames++
			err = cmp.Or(err, out.Frame(f.Played(at), c))
		}
	}
	return err
}

// Still gives a frame to the formats that keep only the last. It draws none if there are none.
func (f *Film) Still(draw func() *canvas.Canvas) (err error) {
	for _, out := range f.outputs {
		if out.fps == 0 {
			err = cmp.Or(err, out.Frame(0, draw()))
		}
	}
	return err
}

// Mark names the next frame.
func (f *Film) Mark(label string) {
	for _, out := range f.outputs {
		if out.fps > 0 {
			out.Mark(f.Played(f.due(out)), label)
		}
	}
}

// Close finishes every output. If the run ends in view, last draws its final frame.
func (f *Film) Close(end time.Duration, last func() *canvas.Canvas) (err error) {
	for _, out := range f.outputs {
		if last != nil {
			err = cmp.Or(err, out.Frame(f.Played(end), last()))
		}
		err = cmp.Or(err, out.Close(f.Played(end)))
	}
	return err
}
