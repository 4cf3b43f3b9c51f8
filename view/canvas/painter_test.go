package canvas_test

import (
	"image/color"
	"slices"
	"strings"
	"testing"

	"charm.land/cvt"
	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
	"pgregory.net/rapid"

	"camtui/view/canvas"
)

// look is what can be seen of a cell.
type look struct {
	text  string
	style canvas.Style
}

func newLook(text string, style canvas.Style) look {
	quarters := strings.Split(" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█", "") // a bit of the index for each quarter
	lit := slices.Index(quarters, text)
	switch {
	case style.Attr != 0 || style.Fg == 0:
	case text == "█", text >= "▀" && text <= "▟" && style.Fg == style.Bg:
		text, style.Bg = " ", style.Fg
	case lit > 0 && lit%2 == 0 && style.Bg != 0: // the same picture, with its top left quarter lit
		text = quarters[len(quarters)-1-lit]
		style.Fg, style.Bg = style.Bg, style.Fg
	}
	if text == " " && style.Attr&(canvas.Reverse|canvas.Underline) == 0 {
		style = canvas.Style{Bg: style.Bg}
	}
	return look{text, style}
}

func emulatedLook(cell *uv.Cell) look {
	entry := func(c color.Color) canvas.Color {
		switch c := c.(type) {
		case ansi.BasicColor:
			return canvas.Indexed(uint8(c))
		case ansi.IndexedColor:
			return canvas.Indexed(uint8(c))
		}
		return 0
	}
	style := canvas.Style{Fg: entry(cell.Style.Fg), Bg: entry(cell.Style.Bg)}
	for attr, set := range map[canvas.Attr]bool{
		canvas.Bold: cell.Style.Attrs&uv.AttrBold != 0, canvas.Faint: cell.Style.Attrs&uv.AttrFaint != 0,
		canvas.Reverse: cell.Style.Attrs&uv.AttrReverse != 0, canvas.Underline: cell.Style.Underline != 0,
	} {
		if set {
			style.Attr |= attr
		}
	}
	return newLook(cell.Content, style)
}

func scribble(t *rapid.T, c *canvas.Canvas) {
	colors := rapid.SampledFrom([]canvas.Color{0, 0, canvas.Indexed(0), canvas.Indexed(9), canvas.Indexed(75), canvas.Indexed(255)})
	attrs := rapid.OneOf(rapid.Just(0), rapid.IntRange(0, 15))
	for range rapid.IntRange(0, 6).Draw(t, "strokes") {
		style := canvas.Style{Fg: colors.Draw(t, "fg"), Bg: colors.Draw(t, "bg"), Attr: canvas.Attr(attrs.Draw(t, "attr"))}
		x, y := rapid.IntRange(-2, 30).Draw(t, "x"), rapid.IntRange(0, 3).Draw(t, "y")
		if rapid.Bool().Draw(t, "fill") {
			area := canvas.Rect{X: x, Y: y, W: rapid.IntRange(1, 30).Draw(t, "w"), H: 2}
			c.Region(area).Fill(rapid.SampledFrom([]rune(" x▀▄▘▟█\a")).Draw(t, "rune"), style)
		} else {
			whole(c).Text(x, y, awkwardText().Draw(t, "text"), style)
		}
	}
}

func TestATerminalShowsWhatWasPainted(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		profile := rapid.SampledFrom([]colorprofile.Profile{colorprofile.ANSI256, colorprofile.ASCII}).Draw(t, "profile")
		painter := canvas.NewPainter(profile)
		c := canvas.New(30, 4)
		terminal := cvt.NewEmulator(30, 4)
		if rapid.Bool().Draw(t, "no wrap") {
			_, _ = terminal.WriteString(ansi.ResetModeAutoWrap)
		}
		for range 12 {
			switch rapid.IntRange(0, 9).Draw(t, "change") {
			case 4:
				c.Resize(rapid.IntRange(1, 40).Draw(t, "columns"), rapid.IntRange(1, 5).Draw(t, "rows"))
				terminal.Resize(c.Size())
			case 5:
				_, _ = terminal.WriteString("\x1b[2;2H\x1b[7;41mjunk")
				painter.Reset()
			case 6:
				c.ASCII = !c.ASCII
			case 7, 8:
				c.Clear()
			}
			scribble(t, c)
			begun, _ := painter.PaintWithin(nil, c, rapid.IntRange(1, 200).Draw(t, "budget"))
			scribble(t, c)
			sent := painter.Paint(begun, c)
			_, _ = terminal.Write(sent)
			w, h := c.Size()
			for i := range w * h {
				cell := c.At(i%w, i/w)
				if profile == colorprofile.ASCII {
					cell.Style.Fg, cell.Style.Bg = 0, 0
				}
				got, want := emulatedLook(terminal.CellAt(i%w, i/w)), newLook(string(c.AppendGlyph(nil, cell.Rune)), cell.Style)
				if cell.Rune != canvas.Continuation && got != want {
					t.Fatalf("after %q cell %d,%d is %+v, want %+v", sent, i%w, i/w, got, want)
				}
			}
			if again := painter.Paint(nil, c); len(again) > 0 {
				t.Fatalf("the same frame again costs %q", again)
			}
		}
	})
}

func TestTextStaysVisibleIn16Colors(t *testing.T) {
	c, terminal := canvas.New(256, 256), cvt.NewEmulator(256, 256)
	for i := range 256 * 256 {
		whole(c).Set(i%256, i/256, 'x', canvas.Style{Fg: canvas.Indexed(uint8(i)), Bg: canvas.Indexed(uint8(i / 256))})
	}
	_, _ = terminal.Write(canvas.NewPainter(colorprofile.ANSI).Paint(nil, c))
	for i := range 256 * 256 {
		fg, bg := i%256, i/256
		got := emulatedLook(terminal.CellAt(fg, bg)).style
		if max(got.Fg, got.Bg) > canvas.Indexed(15) || (canvas.Indexed(uint8(fg)) != canvas.Indexed(uint8(bg)) && got.Fg == got.Bg) {
			t.Fatalf("%d on %d is shown as %+v", fg, bg, got)
		}
	}
}

func TestSmallChangesCostFewBytes(t *testing.T) {
	for _, tc := range []struct{ before, after, want string }{
		{"x 1204", "x 1205", "\b5"},
		{"1.0 2.0", "1.1 3.0", "\x1b[5D1 3"},
		{"a long line of text", "a", "\x1b[17D\x1b[K"},
		{"a long line of text |", "a                   |", "\x1b[19D\x1b[17X"},
	} {
		c, painter := canvas.New(40, 1), canvas.NewPainter(colorprofile.ANSI256)
		whole(c).Text(0, 0, tc.before, plain)
		painter.Paint(nil, c)
		c.Clear()
		whole(c).Text(0, 0, tc.after, plain)
		if got := string(painter.Paint(nil, c)); got != tc.want {
			t.Errorf("%q to %q is sent as %q, want %q", tc.before, tc.after, got, tc.want)
		}
	}
}

// busyFrames returns a function that draws and paints the next of a run of
// frames in which every row changes.
func busyFrames() func() []byte {
	c, painter := canvas.New(120, 40), canvas.NewPainter(colorprofile.ANSI256)
	var sent []byte
	frame := 0
	return func() []byte {
		frame++
		c.Clear()
		for y := range 40 {
			whole(c).Text(0, y, "│ lateral damping 0.20 s ─●───────── moved 310 cm │", plain)
			edge := canvas.Rect{X: 60, Y: y, W: 10 + (frame+y)%40, H: 1}
			c.Region(edge).Fill('▀', canvas.Style{Fg: canvas.Indexed(uint8(100 + y)), Bg: canvas.Indexed(236)})
		}
		sent = painter.Paint(sent[:0], c)
		return sent
	}
}

func TestAFrameAllocatesNothing(t *testing.T) {
	next := busyFrames()
	if n := testing.AllocsPerRun(50, func() { next() }); n != 0 {
		t.Errorf("%v allocations a frame", n)
	}
}

func BenchmarkDrawAndPaint(b *testing.B) {
	next := busyFrames()
	for b.Loop() {
		next()
	}
}
