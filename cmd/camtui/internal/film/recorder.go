// Package film writes the frames of a run as an asciicast, an animated GIF, a
// PNG or plain text. The same frames always give the same bytes.
package film

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"time"

	"camtui/view/canvas"
)

// ErrNoFrames is the error of closing a Recorder that was given no frame.
var ErrNoFrames = errors.New("nothing was on screen to record")

// Recorder takes frames in order of time, counted from the recording's start.
type Recorder interface {
	// Frame records what c holds now. The caller may reuse c afterwards.
	Frame(at time.Duration, c *canvas.Canvas) error
	// Mark names a moment, in a format that has markers.
	Mark(at time.Duration, label string)
	// Close shows the last frame until end and finishes the output. It leaves
	// the writer open.
	Close(end time.Duration) error
}

// Format is a kind of output, named by its file extension.
type Format string

// The formats.
const (
	Cast Format = ".cast"
	GIF  Format = ".gif"
	PNG  Format = ".png"
	Text Format = ".txt"
)

// FormatOf returns the format that a file's extension names, in any letter case.
func FormatOf(path string) (Format, error) {
	switch format := Format(strings.ToLower(filepath.Ext(path))); format {
	case Cast, GIF, PNG, Text:
		return format, nil
	case ".ascii", ".test": // VHS's other names for text
		return Text, nil
	}
	return "", fmt.Errorf("cannot record to %q: the name must end in .cast, .gif, .png or .txt", path)
}

// FPS returns how many frames a second the format wants, or 0 if it keeps only
// the last. A request of 0, or one faster than a GIF can show, gets the default.
func (f Format) FPS(requested int) int {
	const (
		defaultCast = 60
		defaultGIF  = 20
		fastestGIF  = 100 / minDelay
	)
	switch {
	case f == PNG || f == Text:
		return 0
	case f == GIF && (requested <= 0 || requested > fastestGIF):
		return defaultGIF
	case requested <= 0:
		return defaultCast
	}
	return requested
}

// New returns a Recorder that writes to w.
func New(format Format, w io.Writer) Recorder {
	switch format {
	case Cast:
		return newCast(w)
	case GIF:
		return newAnimation(w)
	case PNG:
		return &still{w: w}
	}
	return &text{w: w}
}
