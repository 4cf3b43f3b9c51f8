package film

import "encoding/binary"

// The codes of a GIF with 8 bits to a pixel. Those below clearCode stand for one pixel.
const (
	clearCode = 1 << bitsPerPixel
	endCode   = clearCode + 1
	lastCode  = 1<<12 - 1
)

// compressor writes the LZW of a GIF. compress/lzw looks up every pixel, and nearly all of a frame
// is long runs of one colour, which this passes over in one step.
type compressor struct {
	out         []byte
	bits, count uint // waiting to be written
	width       uint // of a code
	newest      uint32

	// table has the phrases, each a shorter phrase's code and a pixel, over its own 12 bits of code.
	table [1 << 14]uint32
	// runs has, for each colour, the codes of its runs of 2, 3, 4 and more pixels.
	runs [clearCode][]uint16
}

// compress returns the codes for some pixels. They are valid until the next call.
func (c *compressor) compress(pixels []byte) []byte {
	c.out = c.out[:0]
	c.bits, c.count = 0, 0
	c.width = bitsPerPixel + 1
	c.restart()
	for len(pixels) > 0 {
		pixels = pixels[c.writePhrase(pixels):]
	}
	c.write(endCode)
	if c.count > 0 {
		c.out = append(c.out, byte(c.bits))
	}
	return c.out
}

// restart empties the table, and tells the reader to.
func (c *compressor) restart() {
	c.write(clearCode)
	c.width, c.newest = bitsPerPixel+1, endCode
	clear(c.table[:])
	for colour := range c.runs {
		c.runs[colour] = c.runs[colour][:0]
	}
}

// writePhrase writes the longest known phrase that the pixels start with, and returns its length.
// That phrase and the next pixel make a new one.
func (c *compressor) writePhrase(pixels []byte) (length int) {
	colour := pixels[0]
	runs := c.runs[colour]
	run := runLength(pixels[:min(len(pixels), len(runs)+1)])
	code := uint32(colour)
	if run > 1 {
		code = uint32(runs[run-2])
	}
	var slot *uint32
	for length = run; length < len(pixels); length++ {
		slot = c.find(code<<8 | uint32(pixels[length]))
		if *slot == 0 {
			break
		}
		code = *slot & lastCode
	}
	c.write(code)

	c.newest++
	if c.newest == 1<<c.width {
		c.width++
	}
	switch {
	case c.newest == lastCode:
		c.restart()
	case length < len(pixels):
		*slot = (code<<8|uint32(pixels[length]))<<12 | c.newest
		if length == run && pixels[length] == colour {
			c.runs[colour] = append(runs, uint16(c.newest))
		}
	}
	return length
}

// find returns the slot of the table that has a phrase, or the empty one where it belongs.
func (c *compressor) find(phrase uint32) *uint32 {
	const spread = 2654435761 // 2^32 over the golden ratio
	for i := phrase * spread >> 18; ; i++ {
		if slot := &c.table[i%uint32(len(c.table))]; *slot == 0 || *slot>>12 == phrase {
			return slot
		}
	}
}

func (c *compressor) write(code uint32) {
	c.bits |= uint(code) << c.count
	for c.count += c.width; c.count >= 8; c.count -= 8 {
		c.out = append(c.out, byte(c.bits))
		c.bits >>= 8
	}
}

// runLength counts the pixels at the start that are of one colour.
func runLength(pixels []byte) (n int) {
	eight := uint64(pixels[0]) * 0x0101010101010101
	for n+8 <= len(pixels) && binary.LittleEndian.Uint64(pixels[n:]) == eight {
		n += 8
	}
	for n < len(pixels) && pixels[n] == pixels[0] {
		n++
	}
	return n
}
