package picture

import (
	"math"
	"strconv"

	"camtui/view/canvas"
)

// ScaleBar draws a round length at the right of a row, for a scale in centimetres a column. It belongs
// outside the picture, where it hides nothing.
func (d *Renderer) ScaleBar(r canvas.Region, scale float64, p Palette) {
	room := scale * min(14, float64(r.W)/4)
	if !(room >= 1) {
		return
	}
	length, style := roundLength(room), d.styles(p).pens.dim
	columns := floor(length/scale + 0.5)
	number, unit := length, " cm"
	if length >= 100 {
		number, unit = length/100, " m"
	}
	var digits [24]byte
	label := append(strconv.AppendInt(digits[:0], int64(number), 10), unit...)
	x := r.W - columns - len(label) - 4
	if x < 0 || columns < 2 {
		return
	}
	r.Sub(canvas.Rect{X: x, W: r.W, H: 1}).Fill(' ', style)
	r.Sub(canvas.Rect{X: x + 1, W: columns, H: 1}).Fill('-', style)
	r.Set(x+1, 0, '|', style)
	r.Set(x+1+columns, 0, '|', style)
	for i, char := range label {
		r.Set(x+3+columns+i, 0, rune(char), style)
	}
}

// roundLength is the greatest of 1, 2, 5, 10, 20 and so on that is at most limit.
func roundLength(limit float64) float64 {
	decade := math.Pow10(floor(math.Log10(limit) + 1e-9))
	for _, factor := range [...]float64{5, 2} {
		if factor*decade <= limit {
			return factor * decade
		}
	}
	return decade
}
