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

const bitsPerPixel = 8

// animation streams a GIF89a, which image/gif can only write from a list of all
// its frames. It has the size of its first frame.
type animation struct {
	unmarked
	out *bufio.Writer // keeps its first error

	// A frame is written once the next one tells how long it lasts.
	pending, incoming *grid
	pendingFrom       int // centiseconds

	picture    *picture
	previous   []byte // the pixels that a viewer has
	pixels     []byte // of the frame being written
	compressor compressor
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
		err = a.writePending(now)
	}
	a.pending, a.incoming = a.incoming, a.pending
	return err
}

func (a *animation) Close(end time.Duration) error {
	if a.pending == nil {
		return ErrNoFrames
	}
	_ = a.writePending(max(centiseconds(end), a.pendingFrom+minDelay))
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
	if a.picture, err = newPicture(w, h); err != nil {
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

// writePending writes the pending frame to last until the given time.
func (a *animation) writePending(until int) (err error) {
	for a.pendingFrom < until {
		delay := until - a.pendingFrom
		if delay > maxDelay {
			delay = maxDelay - minDelay
		}
		err = a.writeFrame(delay)
		a.pendingFrom += delay
	}
	return err
}

func (a *animation) writeFrame(delay int) error {
	area := a.picture.update(a.pending)
	if a.previous == nil {
		area = a.picture.image.Rect
		a.previous = bytes.Repeat([]byte{transparent}, len(a.picture.image.Pix))
	} else if area.Empty() {
		area = image.Rect(0, 0, cellW, 1)
	}
	const keepAndSeeThrough = 0x05
	frame := append(appendWords([]byte{'!', 0xf9, 4, keepAndSeeThrough}, delay), transparent, 0, ',')
	frame = append(appendWords(frame, area.Min.X, area.Min.Y, area.Dx(), area.Dy()), 0, bitsPerPixel)
	for block := range slices.Chunk(a.pack(area), math.MaxUint8) {
		frame = append(append(frame, byte(len(block))), block...)
	}
	_, err := a.out.Write(append(frame, 0))
	return err
}

// pack compresses an area, with what a viewer already has left transparent. It
// goes by a cell's width at a time: lone transparent pixels would cost more in
// broken runs than they save.
func (a *animation) pack(area image.Rectangle) []byte {
	a.pixels = slices.Grow(a.pixels[:0], area.Dx()*area.Dy())
	blank := bytes.Repeat([]byte{transparent}, area.Dx())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		a.pixels = append(a.pixels, blank...)
		row := a.pixels[len(a.pixels)-len(blank):]
		at := a.picture.image.PixOffset(area.Min.X, y)
		now, before := a.picture.image.Pix[at:][:len(row)], a.previous[at:][:len(row)]
		if bytes.Equal(now, before) {
			continue
		}
		for x := 0; x < len(now); x += cellW {
			if cell := [cellW]byte(now[x:]); cell != [cellW]byte(before[x:]) {
				*(*[cellW]byte)(row[x:]) = cell
				*(*[cellW]byte)(before[x:]) = cell
			}
		}
	}
	return a.compressor.compress(a.pixels)
}

func appendWords(dst []byte, words ...int) []byte {
	for _, word := range words {
		dst = binary.LittleEndian.AppendUint16(dst, uint16(word))
	}
	return dst
}
