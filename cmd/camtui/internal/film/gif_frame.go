package film

import (
	"bytes"
	"compress/lzw"
	"image"
	"math"
	"slices"

	"camtui/internal/parallel"
)

const bitsPerPixel = 8

// gifFrame is one picture of a GIF, with buffers that serve for a later one.
type gifFrame struct {
	delay  int // centiseconds
	area   image.Rectangle
	pixels []byte

	encoding   parallel.Group
	compressor lzw.Writer
	packed     bytes.Buffer
	encoded    []byte // valid once the encoding has ended
}

// capture takes the frame's area of a picture, and brings what a viewer has up to date. What the
// viewer has already is left transparent. It goes by a cell's width at a time: lone transparent
// pixels would cost more in broken runs than they save.
func (f *gifFrame) capture(picture *image.Paletted, viewers []byte) {
	width := f.area.Dx()
	blank := bytes.Repeat([]byte{transparent}, width)
	f.pixels = slices.Grow(f.pixels[:0], width*f.area.Dy())
	for y := f.area.Min.Y; y < f.area.Max.Y; y++ {
		f.pixels = append(f.pixels, blank...)
		row := f.pixels[len(f.pixels)-width:]
		at := picture.PixOffset(f.area.Min.X, y)
		now, before := picture.Pix[at:][:width], viewers[at:][:width]
		if bytes.Equal(now, before) {
			continue
		}
		for x := 0; x < width; x += cellW {
			if cell := [cellW]byte(now[x:]); cell != [cellW]byte(before[x:]) {
				*(*[cellW]byte)(row[x:]) = cell
				*(*[cellW]byte)(before[x:]) = cell
			}
		}
	}
}

// encode makes the frame's bytes in the file.
func (f *gifFrame) encode() {
	f.packed.Reset()
	f.compressor.Reset(&f.packed, lzw.LSB, bitsPerPixel)
	_, _ = f.compressor.Write(f.pixels) // a buffer takes everything
	f.compressor.Close()

	const keepAndSeeThrough = 0x05
	out := f.encoded[:0]
	out = append(out, '!', 0xf9, 4, keepAndSeeThrough)
	out = append(appendWords(out, f.delay), transparent, 0, ',')
	out = append(appendWords(out, f.area.Min.X, f.area.Min.Y, f.area.Dx(), f.area.Dy()), 0, bitsPerPixel)
	for block := range slices.Chunk(f.packed.Bytes(), math.MaxUint8) {
		out = append(append(out, byte(len(block))), block...)
	}
	out = append(out, 0)
	f.encoded = out
}
