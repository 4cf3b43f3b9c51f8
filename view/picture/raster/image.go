// Package raster draws triangles into a small depth buffer, as a camera sees them.
//
// It works in homogeneous coordinates, where the side of a triangle is a half-plane of the picture
// whether its corners are before the camera or behind it. So nothing is clipped, and one method
// serves both projections.
package raster

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
)

// Tag is what a pixel shows. Its meaning is the caller's, and 0 is nothing.
type Tag uint8

// Image is a picture being drawn. The zero Image is ready for Reset.
type Image struct {
	W, H int
	Tags []Tag // row by row, from the top left
	// Nearness grows toward the camera, and changes evenly across the picture of any plane.
	Nearness []float32

	eye          xyz.Vec
	across, down xyz.Vec // give a pixel's place from the middle, times its weight
	forward      xyz.Vec
	orthographic bool
	near, far    float64 // from the eye
	setback      float64 // of the eye behind the camera, in a picture that is part way to orthographic

	middleX, middleY float64
	nearest          float32
	corner           Sight // through the top left pixel
	right, below     Sight // what a step of one pixel adds
}

// Sight is a line of sight. Its point at a depth along the view is Origin + depth*Way.
type Sight struct{ Origin, Way xyz.Vec }

// Plus is s + k*step.
func (s Sight) Plus(k float64, step Sight) Sight {
	return Sight{s.Origin.Plus(k, step.Origin), s.Way.Plus(k, step.Way)}
}

// Reset empties the image, and gives it a camera and a size in pixels, which need not be square.
func (m *Image) Reset(pose *camera.State, w, h int) {
	basis := pose.Rotation.Basis()
	right, up := xyz.Of(&basis.Right), xyz.Of(&basis.Up)
	// The picture's width is flat + slope*depth. If it has both, that is a perspective from further back.
	flat := pose.BlendedWidthAt(0)
	slope := pose.BlendedWidthAt(1) - flat
	m.orthographic = slope < 1e-4
	width := flat
	m.setback = 0
	if !m.orthographic {
		width, m.setback = slope, flat/slope
	}
	pixelWidth := width / float64(w)
	pixelHeight := width / pose.Aspect / float64(h)

	m.W, m.H = w, h
	m.middleX, m.middleY = float64(w-1)/2, float64(h-1)/2
	m.forward = xyz.Of(&basis.Forward)
	m.eye = xyz.Of(&pose.Location).Plus(-m.setback, m.forward)
	m.across, m.down = right.Mul(1/pixelWidth), up.Mul(-1/pixelHeight)
	m.near, m.far = max(pose.Near, 1e-3)+m.setback, pose.Far+m.setback
	m.nearest = m.NearnessAt(m.near - m.setback)

	step := func(way xyz.Vec) Sight {
		if m.orthographic {
			return Sight{Origin: way}
		}
		return Sight{way.Mul(m.setback), way}
	}
	m.right, m.below = step(right.Mul(pixelWidth)), step(up.Mul(-pixelHeight))
	m.corner = Sight{xyz.Of(&pose.Location), m.forward}.Plus(-m.middleX, m.right).Plus(-m.middleY, m.below)

	m.Tags = slices.Grow(m.Tags[:0], w*h)[:w*h]
	clear(m.Tags)
	m.Nearness = slices.Grow(m.Nearness[:0], w*h)[:w*h]
	m.Nearness[0] = m.NearnessAt(pose.Far)
	for filled := 1; filled < w*h; filled *= 2 {
		copy(m.Nearness[filled:], m.Nearness[:filled])
	}
}

// NearnessAt is the nearness of a depth along the view.
func (m *Image) NearnessAt(depth float64) float32 {
	if m.orthographic {
		return float32(-depth)
	}
	return float32(1 / (depth + m.setback))
}

// Depth is the inverse of NearnessAt.
func (m *Image) Depth(nearness float32) float64 {
	if m.orthographic {
		return float64(-nearness)
	}
	return float64(1/nearness) - m.setback
}

// Row returns the line of sight through the first pixel of a row, and what each further pixel adds.
func (m *Image) Row(y int) (first, step Sight) { return m.corner.Plus(float64(y), m.below), m.right }

// Shows reports whether any pixel might show something in a box: the box is in view, lies over the
// middle of some pixel, and is not behind what has been drawn there.
func (m *Image) Shows(centre, half *mgl64.Vec3) bool {
	from, size := xyz.Of(centre).Sub(m.eye), xyz.Of(half)
	depth, deep := m.forward.Dot(from), reach(m.forward, size)
	if depth+deep < m.near || depth-deep > m.far {
		return false
	}
	left, right := m.extent(m.across, m.middleX, from, size, depth, deep)
	if left > right {
		return false
	}
	top, bottom := m.extent(m.down, m.middleY, from, size, depth, deep)
	nearest := m.NearnessAt(max(depth-deep, m.near) - m.setback)
	for y := top; y <= bottom; y++ {
		for _, drawn := range m.Nearness[y*m.W+left : y*m.W+right+1] {
			if drawn < nearest {
				return true
			}
		}
	}
	return false
}

// extent is the pixels along one axis of the picture that a box may cover.
func (m *Image) extent(axis xyz.Vec, middle float64, from, size xyz.Vec, depth, deep float64) (first, last int) {
	at := axis.Dot(from)
	var half float64
	switch {
	case m.orthographic:
		half = reach(axis, size)
	case depth-deep > m.near:
		// Measured across the line of sight to its centre, distant ground is as thin as it looks.
		at /= depth
		half = reach(axis.Plus(-at, m.forward), size) / (depth - deep)
	default:
		pastLast := at-middle*depth > reach(axis.Plus(-middle, m.forward), size)
		beforeFirst := -at-middle*depth > reach(axis.Plus(middle, m.forward), size)
		if pastLast || beforeFirst {
			return 0, -1
		}
		at, half = 0, middle
	}
	return pixelsBetween(middle+at-half, middle+at+half, 2*middle)
}

// reach is the most that a.Dot gives for a point of a box round zero, of some half size.
func reach(a, half xyz.Vec) float64 {
	return math.Abs(a.X)*half.X + math.Abs(a.Y)*half.Y + math.Abs(a.Z)*half.Z
}

// slack keeps rounding from opening a crack where two triangles meet on the middle of a pixel.
const slack = 1e-6

// pixelsBetween is the pixels from 0 to limit whose middles lie in a stretch. If there is none,
// first is greater than last.
func pixelsBetween(low, high, limit float64) (first, last int) {
	low, high = max(low-slack, 0), min(high+slack, limit)
	if !(low <= high) {
		return 0, -1
	}
	return int(limit) - int(limit-low), int(high)
}
