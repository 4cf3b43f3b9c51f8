package canvas_test

import (
	"math"
	"strings"
	"testing"
	"unicode"

	"pgregory.net/rapid"

	"camtui/view/canvas"
)

var plain canvas.Style

func whole(c *canvas.Canvas) canvas.Region {
	w, h := c.Size()
	return c.Region(canvas.Rect{W: w, H: h})
}

// awkwardText mixes everything that makes a column hard to count.
func awkwardText() *rapid.Generator[string] {
	piece := rapid.OneOf(rapid.SampledFrom([]string{
		"a", "word ", " ", "              ", "─", "▀", "█", "●", "日本", "한", "e\u0301", "\u0301", "👩‍👩‍👧", "🇯🇵", "🇯", "❤️",
		"\u200d", "\x1b[2J", "\r\n", "\t", "\x00", "\x7f", "\u009b", "\u202e", "\u2066", "\xff", "\u0600", "कि", "本\u0903",
	}), rapid.StringN(1, 1, -1))
	return rapid.Map(rapid.SliceOfN(piece, 0, 8), func(pieces []string) string { return strings.Join(pieces, "") })
}

func TestTextIsShownNotObeyed(t *testing.T) {
	for _, tc := range []struct {
		text, want string
		width      int
	}{
		{"follow", "follow", 6},
		{"追従カメラ", "追従カメラ", 10},
		{"cafe\u0301", "cafe\u0301", 4},
		{"👩‍👩‍👧🇯🇵", "👩‍👩‍👧🇯🇵", 4},
		{"\x1b[2J", "␛[2J", 4},
		{"a\r\n\tb\x7f", "a␍␊␉b␡", 6},
		{"\u202eab\u2066\u009b\xff", "�ab���", 6},
		{"\u0301x", "�x", 2},
		{"\U0001F3FBx", "�x", 2},
		{"z" + strings.Repeat("\u0301", 100), "z", 1},
	} {
		c := canvas.New(20, 1)
		next := whole(c).Text(0, 0, tc.text, plain)
		if got := c.String(); got != tc.want || next != tc.width || canvas.Width(tc.text) != tc.width {
			t.Errorf("%q is drawn as %q up to %d, Width %d; want %q, %d", tc.text, got, next, canvas.Width(tc.text), tc.want, tc.width)
		}
	}
}

func TestHalfAWideCharacterIsBlank(t *testing.T) {
	for want, draw := range map[string]func(canvas.Region){
		"x 本語":   func(r canvas.Region) { r.Set(0, 0, 'x', plain) },
		" x本語":   func(r canvas.Region) { r.Row(0)[1].Rune = 'x' },
		" 中 語":   func(r canvas.Region) { r.Set(1, 0, '中', plain) },
		"日本a":    func(r canvas.Region) { r.Text(4, 0, "a中", plain) },
		"日 ab":   func(r canvas.Region) { r.Sub(canvas.Rect{X: 2, W: 3, H: 1}).Text(-1, 0, "中ab", plain) },
		" .... ": func(r canvas.Region) { r.Sub(canvas.Rect{X: 1, W: 4, H: 1}).Fill('.', plain) },
	} {
		c := canvas.New(6, 1)
		whole(c).Text(0, 0, "日本語", plain)
		draw(whole(c))
		if got := c.String(); got != strings.TrimRight(want, " ") {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestTruncate(t *testing.T) {
	for w, want := range []string{"", "…", "a…", "a…", "a日…", "a日本", "a日本"} {
		if got := canvas.Truncate("a日本", w); got != want {
			t.Errorf("Truncate to %d = %q, want %q", w, got, want)
		}
	}
}

func TestWidthAndTruncateAgreeWithText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		text, limit := awkwardText().Draw(t, "text"), rapid.IntRange(0, 12).Draw(t, "limit")
		c := canvas.New(200, 1)
		if next := whole(c).Text(3, 0, text, plain); next != 3+canvas.Width(text) {
			t.Fatalf("Text ends at %d, but Width is %d", next, canvas.Width(text))
		}
		if cut := canvas.Truncate(text, limit); canvas.Width(cut) > limit {
			t.Fatalf("%q is wider than %d", cut, limit)
		}
		if strings.ContainsFunc(c.String(), func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Fatalf("%q holds a control", c.String())
		}
		c.ASCII = true
		if strings.ContainsFunc(c.String(), func(r rune) bool { return r < ' ' || r > '~' }) {
			t.Fatalf("%q is not ASCII", c.String())
		}
	})
}

func TestASCIIKeepsTheLayout(t *testing.T) {
	c := canvas.New(20, 1)
	c.ASCII = true
	whole(c).Text(0, 0, "┌─│█░←→↑↓●·°…日é|", plain)
	if got, want := c.String(), "+-|#.<>^v*.o~???|"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARegionCoversItsRectAndNothingElse(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		number := rapid.OneOf(rapid.IntRange(-12, 12), rapid.SampledFrom([]int{math.MinInt, -1 << 40, math.MaxInt}))
		n := rapid.SliceOfN(number, 6, 6).Draw(t, "numbers")
		rect := canvas.Rect{X: max(n[0], -1<<40), Y: max(n[1], -1<<40), W: n[2], H: n[3]}
		c := canvas.New(8, 5)
		region := c.Region(rect)
		region.Fill('#', plain)
		region.Text(n[4], n[5], "a日b", canvas.Style{Attr: canvas.Bold})
		region.Set(n[5], n[4], '日', canvas.Style{Attr: canvas.Bold})
		for i := range 8 * 5 {
			x, y := i%8, i/8
			if drawn := whole(c).At(x, y) != (canvas.Cell{Rune: ' '}); drawn != rect.Contains(x, y) {
				t.Fatalf("cell %d,%d drawn: %v", x, y, drawn)
			}
		}
	})
}

func TestInset(t *testing.T) {
	rect := canvas.Rect{X: 1, Y: 2, W: 10, H: 4}
	if got, want := rect.Inset(1), (canvas.Rect{X: 2, Y: 3, W: 8, H: 2}); got != want || got.Empty() || !rect.Inset(2).Empty() {
		t.Errorf("Inset(1) = %v, want %v; Inset(2) = %v, want it empty", got, want, rect.Inset(2))
	}
}
