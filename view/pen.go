package view

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"

	"camtui/view/canvas"
)

// pen writes along one row of a region.
type pen struct {
	r    canvas.Region
	x, y int
}

func at(r canvas.Region, x, y int) *pen { return &pen{r, x, y} }

// left returns the columns that remain.
func (p *pen) left() int { return p.r.W - p.x }

func (p *pen) text(s string, style canvas.Style) *pen {
	p.x = p.r.Text(p.x, p.y, s, style)
	return p
}

// fit writes as much of s as there is room for, with an ellipsis if that is not all.
func (p *pen) fit(s string, style canvas.Style) *pen {
	return p.text(canvas.Truncate(s, p.left()), style)
}

// column writes s in a column of some width.
func (p *pen) column(s string, width int, style canvas.Style) *pen {
	p.r.Text(p.x, p.y, canvas.Truncate(s, width), style)
	return p.skip(width)
}

// right writes s at the right of a column of some width. It overflows to the right, never left.
func (p *pen) right(s string, width int, style canvas.Style) *pen {
	return p.skip(max(0, width-canvas.Width(s))).text(s, style)
}

func (p *pen) skip(columns int) *pen {
	p.x += columns
	return p
}

func (p *pen) repeat(char rune, count int, style canvas.Style) *pen {
	p.r.Sub(canvas.Rect{X: p.x, Y: p.y, W: count, H: 1}).Fill(char, style)
	return p.skip(max(0, count))
}

func clamp[T cmp.Ordered](value, low, high T) T { return max(low, min(high, value)) }

// fixed writes a number with some decimals, and never as a negative zero.
func fixed(value float64, decimals int) string {
	if math.Abs(value) < 0.5/math.Pow10(decimals) {
		value = 0
	}
	return strconv.FormatFloat(value, 'f', decimals, 64)
}

// brief writes a number in about four digits, without trailing zeros.
func brief(value float64) string {
	switch size := math.Abs(value); {
	case size >= 1e7:
		return strconv.FormatFloat(value, 'g', 2, 64)
	case size >= 1000:
		return fixed(value, 0)
	case size >= 100:
		return strings.TrimSuffix(fixed(value, 1), ".0")
	case size >= 10:
		return trimZeros(fixed(value, 2))
	}
	return trimZeros(fixed(value, 3))
}

func trimZeros(decimal string) string {
	return strings.TrimSuffix(strings.TrimRight(decimal, "0"), ".")
}

// wrap breaks text into lines of at most some width.
func wrap(text string, width int) []string {
	if canvas.Width(text) <= width && !strings.Contains(text, "\n") {
		return []string{text}
	}
	// Lip Gloss would take an escape in someone's text for a style of its own.
	return strings.Split(lipgloss.Wrap(strings.ReplaceAll(text, "\x1b", "␛"), max(1, width), ""), "\n")
}
