package film

import (
	"fmt"
	"image"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/gomonobold"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"

	"camtui/view/canvas"
)

const (
	// fontSize makes Go Mono one cell wide, and its small letters a whole number
	// of pixels tall.
	fontSize = 13.25
	baseline = 12
	// fullInk is a pixel wholly in the foreground colour. Few levels keep edges
	// sharp and GIFs small.
	fullInk = 4
)

// mask is the level of ink in each pixel of a cell.
type mask [cellH][cellW]uint8

// fill inks the pixels from x0, y0 up to but not including x1, y1.
func (m *mask) fill(x0, y0, x1, y1 int, ink uint8) {
	for y := y0; y < y1; y++ {
		for x := x0; x < x1; x++ {
			m[y][x] = ink
		}
	}
}

type glyphKey struct {
	char rune
	attr canvas.Attr
}

// typeface draws each glyph once.
type typeface struct {
	regular, bold font.Face
	glyphs        map[glyphKey]*mask
}

func newTypeface() (*typeface, error) {
	regular, err := loadFace(gomono.TTF)
	if err != nil {
		return nil, err
	}
	bold, err := loadFace(gomonobold.TTF)
	return &typeface{regular: regular, bold: bold, glyphs: map[glyphKey]*mask{}}, err
}

func loadFace(ttf []byte) (font.Face, error) {
	parsed, err := opentype.Parse(ttf)
	if err != nil {
		return nil, fmt.Errorf("load the font: %w", err)
	}
	return opentype.NewFace(parsed, &opentype.FaceOptions{Size: fontSize, DPI: 72})
}

func (t *typeface) glyph(char rune, attr canvas.Attr) *mask {
	key := glyphKey{char, attr & (canvas.Bold | canvas.Underline)}
	if m, ok := t.glyphs[key]; ok {
		return m
	}
	face := t.regular
	if attr&canvas.Bold != 0 {
		face = t.bold
	}
	m := new(mask)
	if !m.drawLines(char) && !m.drawBlock(char) && !m.drawSymbol(char) && !m.drawLetter(char, face) {
		m.drawMissing(char)
	}
	if attr&canvas.Underline != 0 {
		m.fill(0, baseline+2, cellW, baseline+3, fullInk)
	}
	t.glyphs[key] = m
	return m
}

func (m *mask) drawLetter(char rune, face font.Face) bool {
	if _, ok := face.GlyphAdvance(char); char < 0 || !ok {
		return false
	}
	coverage := image.NewAlpha(image.Rect(0, 0, cellW, cellH))
	drawer := font.Drawer{Dst: coverage, Src: image.Opaque, Face: face, Dot: fixed.P(0, baseline)}
	drawer.DrawString(string(char))
	for y := range m {
		for x := range m[y] {
			m[y][x] = inkFor(coverage.AlphaAt(x, y).A)
		}
	}
	return true
}

// inkFor favours the foreground, since thin light strokes fade on a dark ground.
func inkFor(coverage uint8) uint8 {
	return uint8(min((int(coverage)+16)/48, fullInk))
}

// drawMissing draws an empty box, or one half of a wide one.
func (m *mask) drawMissing(char rune) {
	left, right := 1, 1
	switch char {
	case wideLeft:
		right = 0
	case canvas.Continuation:
		left = 0
	}
	m.fill(left, 2, cellW-right, baseline+1, fullInk/2)
	m.fill(2*left, 3, cellW-2*right, baseline, 0)
}
