package film

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"time"

	"camtui/view/canvas"
)

// A GIF counts time in centiseconds, and viewers slow down a frame shorter than
// minDelay.
const (
	centisecond        = 10 * time.Millisecond
	minDelay, maxDelay = 2, math.MaxUint16
)

// framesAtOnce is how many frames are compressed side by side, since that is most of a GIF's time.
const framesAtOnce = 8

// animation streams a GIF89a, which image/gif can only write from a list of all
// its frames. It has the size of its first frame.
type animation struct {
	unmarked
	out *bufio.Writer // keeps its first error

	// A frame is written once the next one tells how long it lasts.
	pending, incoming *grid
	pendingFrom       int // centiseconds

	picture  *picture
	previous []byte      // the pixels that a viewer has
	queue    []*gifFrame // not written yet, the oldest first
}

func newAnimation(w io.Writer) *animation { return &animation{out: bufio.NewWriter(w)} }

func (a *animation) Frame(at time.Duration, c *canvas.Canvas) (err error) {
	if a.pending == nil {
		return a.start(c)
	}
	a.incoming.capture(c)
	if slices.Equal(a.incoming.cells, a.pending.cells) {
		return nil
	}
	if now := centiseconds(at); now-a.pendingFrom >= minDelay {
		err = a.queuePending(now)
	}
	a.pending, a.incoming = a.incoming, a.pending
	return err
}

func (a *animation) Close(end time.Duration) error {
	if a.pending == nil {
		return ErrNoFrames
	}
	_ = a.queuePending(max(centiseconds(end), a.pendingFrom+minDelay))
	for len(a.queue) > 0 {
		_, _ = a.writeOldest()
	}
	_ = a.out.WriteByte(';')
	return a.out.Flush()
}

// centiseconds rounds a time since the start, not a delay, so errors do not add up.
func centiseconds(at time.Duration) int { return int(at.Round(centisecond) / centisecond) }

func (a *animation) start(c *canvas.Canvas) (err error) {
	w, h := c.Size()
	if max(w*cellW, h*cellH)+2*margin > math.MaxUint16 {
		return fmt.Errorf("a screen of %dx%d is too large for a GIF", w, h)
	}
	a.picture, err = newPicture(w, h)
	if err != nil {
		return err
	}
	a.pending, a.incoming = newGrid(w, h), newGrid(w, h)
	a.pending.capture(c)

	const paletteOf256 = 0xf7
	size := a.picture.image.Rect.Size()
	header := append(appendWords([]byte("GIF89a"), size.X, size.Y), paletteOf256, defaultBg, 0)
	for _, c := range a.picture.image.Palette {
		r, g, b := channels(c)
		header = append(header, byte(r), byte(g), byte(b))
	}
	const loopForever = "!\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00"
	_, err = a.out.Write(append(header, loopForever...))
	return err
}

// queuePending queues the pending frame to last until the given time.
func (a *animation) queuePending(until int) (err error) {
	for a.pendingFrom < until {
		delay := until - a.pendingFrom
		if delay > maxDelay {
			delay = maxDelay - minDelay
		}
		err = a.queueFrame(delay)
		a.pendingFrom += delay
	}
	return err
}

func (a *animation) queueFrame(delay int) (err error) {
	area := a.picture.update(a.pending)
	if a.previous == nil {
		area = a.picture.image.Rect
		a.previous = bytes.Repeat([]byte{transparent}, len(a.picture.image.Pix))
	} else if area.Empty() {
		area = image.Rect(0, 0, cellW, 1)
	}
	var frame *gifFrame
	if len(a.queue) < framesAtOnce {
		frame = new(gifFrame)
	} else {
		frame, err = a.writeOldest()
	}
	frame.delay, frame.area = delay, area
	frame.capture(a.picture.image, a.previous)
	frame.encoding.Go(frame.encode)
	a.queue = append(a.queue, frame)
	return err
}

// writeOldest takes a frame off the queue, and returns it to be used again.
func (a *animation) writeOldest() (*gifFrame, error) {
	frame := a.queue[0]
	a.queue = a.queue[1:]
	frame.encoding.Wait()
	_, err := a.out.Write(frame.encoded)
	return frame, err
}

func appendWords(dst []byte, words ...int) []byte {
	for _, word := range words {
		dst = binary.LittleEndian.AppendUint16(dst, uint16(word))
	}
	return dst
}
