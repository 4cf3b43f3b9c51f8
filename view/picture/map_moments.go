package picture

import (
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/view/canvas"
)

// Moment is a place where a check found the camera at its worst.
type Moment struct {
	Number   int        // in the list
	At       mgl64.Vec3 // the player's feet
	Open     bool       // it fails a limit, and is not mended
	Mended   bool
	Selected bool
}

// drawMoments draws each moment's number in the list. The selected one has the first choice of
// place, and shows at the edge if it is off the map.
func (c *chart) drawMoments(moments []Moment) {
	var taken []canvas.Rect
	for _, selected := range [...]bool{true, false} {
		for _, moment := range moments {
			if moment.Selected == selected {
				taken = append(taken, c.drawMoment(moment, taken))
			}
		}
	}
}

// drawMoment moves a number to a row nearby where it would run into another, and returns its place.
func (c *chart) drawMoment(moment Moment, taken []canvas.Rect) canvas.Rect {
	label, at := strconv.Itoa(moment.Number), c.above(moment.At)
	x, y := at.cell()
	switch {
	case c.holds(x, y) && moment.Selected:
		label = "[" + label + "]"
		x--
	case moment.Selected:
		label = "(" + label + ")"
		way := c.toward(at)
		x, y = clamp(way.x-1, 0, c.W-len(label)), way.y
	}
	style := c.pens.dim
	switch {
	case moment.Open:
		style = c.pens.bad
	case moment.Mended:
		style = c.pens.good
	}
	for _, row := range [...]int{y, y + 1, y - 1} {
		touches := func(r canvas.Rect) bool { return r.Y == row && r.X <= x+len(label) && x <= r.X+r.W }
		if slices.ContainsFunc(taken, touches) {
			continue
		}
		for k, glyph := range label {
			c.put(x+k, row, glyph, plate(style))
		}
		return canvas.Rect{X: x, Y: row, W: len(label), H: 1}
	}
	return canvas.Rect{X: x, Y: y, W: len(label), H: 1}
}
