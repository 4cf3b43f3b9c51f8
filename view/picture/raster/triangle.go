package raster

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
)

// Sides says from where a triangle can be seen.
type Sides bool

// The front of a triangle is the side from which its corners run anticlockwise.
const (
	FrontOnly Sides = false
	BothSides Sides = true
)

// Outline is a triangle as the image sees it. Each field is a function of a pixel's place:
// X*column + Y*row + Z.
type Outline struct {
	edges       [3]xyz.Vec // positive inside
	nearness    xyz.Vec
	top, bottom int
	// Behind is set if the camera sees the back of the triangle.
	Behind bool
}

// project gives a point's column and row, each times its weight, which is Z. It also gives its
// nearness times that weight.
func (m *Image) project(point *mgl64.Vec3) (at xyz.Vec, nearness float64) {
	from := xyz.Of(point).Sub(m.eye)
	weight, nearness := m.forward.Dot(from), 1.0
	if m.orthographic {
		weight, nearness = 1, -weight
	}
	return xyz.Vec{X: m.across.Dot(from) + m.middleX*weight, Y: m.down.Dot(from) + m.middleY*weight, Z: weight}, nearness
}

// Trace finds the outline of a triangle, and reports whether it may cover any pixel.
func (m *Image) Trace(o *Outline, corners *[3]mgl64.Vec3, sides Sides) bool {
	a, nearA := m.project(&corners[0])
	b, nearB := m.project(&corners[1])
	c, nearC := m.project(&corners[2])
	bc := b.Cross(c)
	volume := a.Dot(bc)
	o.Behind = volume > 0
	if volume == 0 || o.Behind && sides == FrontOnly {
		return false
	}
	o.top, o.bottom = m.rowsOf(a, b, c)
	if o.top > o.bottom {
		return false
	}
	per := 1 / volume
	o.edges = [3]xyz.Vec{bc.Mul(per), c.Cross(a).Mul(per), a.Cross(b).Mul(per)}
	o.nearness = o.edges[0].Mul(nearA).Plus(nearB, o.edges[1]).Plus(nearC, o.edges[2])
	return true
}

// rowsOf is the rows that a triangle of projected corners may cover.
func (m *Image) rowsOf(a, b, c xyz.Vec) (top, bottom int) {
	lastX, lastY := 2*m.middleX, 2*m.middleY
	if a.Z > 0 && b.Z > 0 && c.Z > 0 {
		perA := 1 / a.Z
		perB := 1 / b.Z
		perC := 1 / c.Z
		if left, right := pixelsAmong(a.X*perA, b.X*perB, c.X*perC, lastX); left > right {
			return 0, -1
		}
		return pixelsAmong(a.Y*perA, b.Y*perB, c.Y*perC, lastY)
	}
	behind := a.Z <= 0 && b.Z <= 0 && c.Z <= 0
	leftOf := a.X < 0 && b.X < 0 && c.X < 0
	rightOf := a.X > lastX*a.Z && b.X > lastX*b.Z && c.X > lastX*c.Z
	over := a.Y < 0 && b.Y < 0 && c.Y < 0
	under := a.Y > lastY*a.Z && b.Y > lastY*b.Z && c.Y > lastY*c.Z
	if behind || leftOf || rightOf || over || under {
		return 0, -1
	}
	return 0, m.H - 1
}

func pixelsAmong(a, b, c, limit float64) (first, last int) {
	return pixelsBetween(min(a, b, c), max(a, b, c), limit)
}

// bound is the column at which an edge crosses a row, and what the next row adds. It is in fixed
// point, where max and min take neither a branch nor care for NaN.
type bound struct{ at, slope int64 }

const fractionBits = 30

// fixed keeps what is far off the picture small enough for a thousand rows to be added.
func fixed(columns float64) int64 {
	const far = 1 << 31
	return int64(max(-far, min(columns, far)) * (1 << fractionBits))
}

// sortEdges finds the bounds on the left of the top row, and on its right. An outline that reaches
// behind the camera may have all three on one side.
func (o *Outline) sortEdges(left, right *[3]bound) {
	const level = 1e-6 // rows to a column
	for k := range o.edges {
		edge := o.edges[k]
		if math.Abs(edge.X) < level*math.Abs(edge.Y) || edge.X == 0 {
			edge.X = level*math.Abs(edge.Y) + 1e-100
			edge.Z += slack * math.Abs(edge.Y)
		}
		per := -1 / edge.X
		at, slope := (edge.Z+edge.Y*float64(o.top))*per, fixed(edge.Y*per)
		if edge.X > 0 {
			left[k], right[k] = bound{fixed(at + 1 - slack), slope}, bound{at: math.MaxInt64}
		} else {
			left[k], right[k] = bound{}, bound{fixed(at + slack), slope}
		}
	}
}

// Fill draws an outline wherever it is nearer than what is there, and past the near plane.
func (m *Image) Fill(o *Outline, tag Tag) {
	var l, r [3]bound
	o.sortEdges(&l, &r)
	nearest, step := m.nearest, o.nearness.X
	for y := o.top; y <= o.bottom; y++ {
		down := int64(y - o.top)
		left := max(0, l[0].column(down), l[1].column(down), l[2].column(down))
		right := min(int64(m.W-1), r[0].column(down), r[1].column(down), r[2].column(down))
		if left > right {
			continue
		}
		drawn := m.Nearness[y*m.W:][left : right+1]
		tags := m.Tags[y*m.W:][left:][:len(drawn)]
		exact := step*float64(left) + o.nearness.Y*float64(y) + o.nearness.Z
		for x := range drawn {
			if nearness := float32(exact); nearness > drawn[x] && nearness <= nearest {
				drawn[x], tags[x] = nearness, tag
			}
			exact += step
		}
	}
}

func (b *bound) column(rowsDown int64) int64 { return (b.at + b.slope*rowsDown) >> fractionBits }
