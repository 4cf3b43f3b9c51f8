package world

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// This file answers what navigation asks of a level.

// Abyss is the height of the ground where there is none.
const Abyss = bedrock

// Plain is the height of the endless ground, or Abyss.
func (l *Level) Plain() float64 { return l.plain }

// MapBounds is the box round the terrain, or false if there is none.
func (l *Level) MapBounds() (Box, bool) {
	if l.terrain == nil {
		return Box{}, false
	}
	return Box{l.terrain.bounds.lo.pack(), l.terrain.bounds.hi.pack()}, true
}

// HasSlopes reports whether any of the terrain slopes.
func (l *Level) HasSlopes() bool { return l.terrain != nil && l.terrain.corners != nil }

// Land is the height and kind of the terrain or the plain, whatever stands on it.
func (l *Level) Land(x, y float64) (float64, Surface) { return l.land(x, y) }

// InShell reports whether a point is inside a watertight mesh, which a Probe cannot feel.
func (l *Level) InShell(p mgl64.Vec3) bool { return l.inShell(unpack(p)) }

// Tops appends the heights at x, y of open ground, boxes and triangles, lowest first. The tops of
// the map's walls are not among them, and off the map there are none.
func (l *Level) Tops(heights []float64, x, y float64) []float64 {
	if l.OffMap(x, y) {
		return heights
	}
	first := len(heights)
	land, surface := l.land(x, y)
	if surface == Ground && land > Abyss {
		heights = append(heights, land)
	}
	l.layers(x, y, func(_, top float64, _ Surface) {
		if top >= land {
			heights = append(heights, top)
		}
	})
	slices.Sort(heights[first:])
	return heights[:first+len(slices.Compact(heights[first:]))]
}

// Lowest is the height under which there is nothing to land on.
func (l *Level) Lowest() float64 {
	bounds, found := l.Bounds()
	if l.plain > Abyss || !found {
		return math.Inf(-1)
	}
	return bounds.Min.Z()
}

// Derived returns the level's one value of type T, which starts as zero. Other packages keep what
// they have worked out about a level there, so that it lives as long as the level does.
func Derived[T any](l *Level) *T {
	value, found := l.derived.Load((*T)(nil))
	if !found {
		value, _ = l.derived.LoadOrStore((*T)(nil), new(T))
	}
	return value.(*T)
}
