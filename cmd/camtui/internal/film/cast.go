package film

import (
	"bufio"
	"encoding/json"
	"fmt"
	"image/color"
	"io"
	"strings"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"camtui/view/canvas"
)

// The event codes of asciicast v2.
const (
	outputEvent = "o"
	markerEvent = "m"
	resizeEvent = "r"
)

// cast writes asciicast v2: a header line, then a line for each event.
type cast struct {
	out     *bufio.Writer // keeps its first error
	painter *canvas.Painter
	painted []byte

	started bool
	w, h    int
	early   []string // markers that came before the header could be written
	latest  time.Duration
}

func newCast(w io.Writer) *cast {
	return &cast{out: bufio.NewWriter(w), painter: canvas.NewPainter(colorprofile.ANSI256)}
}

func (c *cast) Frame(at time.Duration, frame *canvas.Canvas) error {
	c.painted = c.painted[:0]
	switch w, h := frame.Size(); {
	case !c.started:
		c.started = true
		c.w, c.h = w, h
		c.header()
		for _, label := range c.early {
			c.Mark(at, label)
		}
		c.painted = append(c.painted, ansi.HideCursor...)
	case w != c.w || h != c.h:
		c.w, c.h = w, h
		_ = c.event(at, resizeEvent, fmt.Sprintf("%dx%d", w, h))
	}
	c.painted = c.painter.Paint(c.painted, frame)
	if len(c.painted) == 0 {
		return nil
	}
	return c.event(at, outputEvent, string(c.painted))
}

func (c *cast) Mark(at time.Duration, label string) {
	if !c.started {
		c.early = append(c.early, label)
		return
	}
	_ = c.event(at, markerEvent, label)
}

// Close leaves a player's terminal with its cursor back, on the last row.
func (c *cast) Close(end time.Duration) error {
	if !c.started {
		return ErrNoFrames
	}
	_ = c.event(end, outputEvent, ansi.ResetStyle+ansi.CursorPosition(1, c.h)+ansi.ShowCursor)
	return c.out.Flush()
}

func (c *cast) header() {
	colors := palette()
	base := make([]string, baseColors)
	for i := range base {
		base[i] = hex(colors[i])
	}
	fmt.Fprintf(c.out, `{"version":2,"width":%d,"height":%d,"env":{"TERM":"xterm-256color"},`, c.w, c.h)
	fmt.Fprintf(c.out, `"theme":{"fg":%q,"bg":%q,"palette":%q}}`+"\n",
		base[defaultFg], base[defaultBg], strings.Join(base, ":"))
}

func (c *cast) event(at time.Duration, code, data string) error {
	c.latest = max(c.latest, at) // players need times that never go back
	quoted, err := json.Marshal(data)
	if err == nil {
		_, err = fmt.Fprintf(c.out, "[%.6f,%q,%s]\n", c.latest.Seconds(), code, quoted)
	}
	return err
}

func hex(c color.Color) string {
	r, g, b := channels(c)
	return fmt.Sprintf("#%02x%02x%02x", r, g, b)
}
