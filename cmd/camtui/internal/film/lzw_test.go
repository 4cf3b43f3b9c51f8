package film

import (
	"bytes"
	"compress/lzw"
	"io"
	"math/rand/v2"
	"testing"
)

func TestTheStandardReaderGetsThePixelsBack(t *testing.T) {
	random := rand.New(rand.NewPCG(7, 8))
	var c compressor
	for range 150 {
		var pixels []byte
		colours, longest := 1+random.IntN(256), 1+random.IntN(1<<random.IntN(9))
		for range random.IntN(1 << random.IntN(14)) {
			pixels = append(pixels, bytes.Repeat([]byte{byte(random.IntN(colours))}, 1+random.IntN(longest))...)
		}
		got, err := io.ReadAll(lzw.NewReader(bytes.NewReader(c.compress(pixels)), lzw.LSB, bitsPerPixel))
		if err != nil || !bytes.Equal(got, pixels) {
			t.Fatalf("%d pixels of %d colours come back as %d: %v", len(pixels), colours, len(got), err)
		}
	}
}
