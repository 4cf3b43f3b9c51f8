package film

import (
	"image/png"
	"io"
	"time"

	"camtui/view/canvas"
)

// unmarked is part of every Recorder whose format has no markers.
type unmarked struct{}

func (unmarked) Mark(time.Duration, string) {}

// still writes the last frame as a PNG.
type still struct {
	unmarked
	w    io.Writer
	last *grid
}

func (s *still) Frame(_ time.Duration, c *canvas.Canvas) error {
	s.last = newGrid(c.Size())
	s.last.capture(c)
	return nil
}

func (s *still) Close(time.Duration) error {
	if s.last == nil {
		return ErrNoFrames
	}
	picture, err := newPicture(s.last.w, s.last.h)
	if err != nil {
		return err
	}
	picture.update(s.last)
	return png.Encode(s.w, picture.image)
}

// text writes the last frame as lines of plain text.
type text struct {
	unmarked
	w    io.Writer
	last string
}

func (t *text) Frame(_ time.Duration, c *canvas.Canvas) error {
	t.last = c.String() + "\n"
	return nil
}

func (t *text) Close(time.Duration) error {
	if t.last == "" {
		return ErrNoFrames
	}
	_, err := io.WriteString(t.w, t.last)
	return err
}
