package picture

import (
	"slices"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"
)

// Moment is a place where a check found the camera at its worst.
type Moment struct {
	At       mgl64.Vec3 // the player's feet
	Open     bool       // it fails a limit, and is not mended
	Mended   bool
	Selected bool
}

// drawMoments draws each moment's number in the list. The selected one comes last, and shows at the
// edge if it is off the map.
func (c *chart) drawMoments(moments []Moment) {
	for i := range slices.Backward(moments) {
		c.drawMoment(moments[i], i+1)
	}
	if i := slices.IndexFunc(moments, func(m Moment) bool { return m.Selected }); i >= 0 {
		c.drawMoment(moments[i], i+1)
	}
}

func (c *chart) drawMoment(moment Moment, number int) {
	label := strconv.Itoa(number)
	style := c.pens.dim
	switch {
	case moment.Open:
		style = c.pens.bad
	case moment.Mended:
		style = c.pens.good
	}
	at := c.above(moment.At)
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
	for k, glyph := range label {
		c.put(x+k, y, glyph, plate(style))
	}
}
