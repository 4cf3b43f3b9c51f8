package world

import (
	"math"
	"reflect"
	"slices"
	"sync"
	"unsafe"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/parallel"
)

// Level is the fixed geometry of a scene: terrain, boxes and triangles with or without an
// endless plain.
type Level struct {
	terrain *Terrain
	plain   float64 // the height of the endless ground
	boxes   []Box
	blocks  []block // items 0.. of the index
	facets  []facet // the items after the blocks
	shells  shells
	index   index
	derived sync.Map // see Derived

	uprights      [][width]heightRange // of the walls under each child in the index
	highestGround float64
	faces         lazyFaces
}

// NewLevel builds a level; terrain may be nil. It leaves out triangles with no area, a skybox,
// and boxes and triangles with a corner that is not InRange. With no terrain, the endless ground
// lies at 0, or at the lowest triangle if that is lower.
func NewLevel(terrain *Terrain, boxes []Box, triangles []Triangle) *Level {
	l := &Level{terrain: terrain, facets: make([]facet, 0, len(triangles))}
	for _, box := range boxes {
		if InRange(box.Min) && InRange(box.Max) {
			a, b := unpack(box.Min), unpack(box.Max)
			l.blocks = append(l.blocks, block{lowCorner(a, b), highCorner(a, b)})
			l.boxes = append(l.boxes, Box{lowCorner(a, b).Vec3(), highCorner(a, b).Vec3()})
		}
	}
	for _, t := range triangles {
		f, hasArea := newFacet(unpack(t[0]), unpack(t[1]), unpack(t[2]))
		if !hasArea || !InRange(t[0]) || !InRange(t[1]) || !InRange(t[2]) {
			continue
		}
		l.facets = append(l.facets, f)
	}
	if len(l.facets) > 0 {
		l.facets = withoutSkybox(l.facets, markShells(l.facets))
	}
	if terrain == nil {
		l.plain = l.plainUnderMesh()
	}
	var beside parallel.Group
	beside.Go(func() { l.shells = newShells(l.facets) })
	l.index = newIndex(l.blocks, l.facets)
	beside.Wait()
	l.survey()
	return l
}

// HasMap reports whether the level has terrain, whose edges characters cannot cross.
func (l *Level) HasMap() bool { return l.terrain != nil }

// OffMap reports whether a place lies beyond the edges of the terrain, if there is any.
func (l *Level) OffMap(x, y float64) bool { return l.terrain != nil && !l.terrain.bounds.covers(x, y) }

// Cell is the side of a terrain cell, or 100 with no terrain.
func (l *Level) Cell() float64 {
	if l.terrain == nil {
		return 100
	}
	return l.terrain.size
}

// Boxes lists the level's boxes. The caller must not change them.
func (l *Level) Boxes() []Box { return l.boxes }

// Bounds is the box round the terrain, boxes and triangles, or false if there are none.
func (l *Level) Bounds() (Box, bool) {
	b := l.index.bounds
	if l.terrain != nil {
		b.include(l.terrain.bounds)
	}
	if b.lo.X > b.hi.X {
		return Box{}, false
	}
	return Box{b.lo.Vec3(), b.hi.Vec3()}, true
}

// Bytes is roughly how much memory the geometry takes.
func (l *Level) Bytes() int {
	n := sizeOf(l.boxes) + sizeOf(l.blocks) + sizeOf(l.facets) + l.index.bytes() + l.shells.bytes()
	n += sizeOf(l.uprights) + sizeOf(l.shells.each) + sizeOf(l.shells.skyline.tops)
	if t := l.terrain; t != nil {
		n += sizeOf(t.cells) + sizeOf(t.corners) + sizeOf(t.low) + sizeOf(t.walls)
	}
	return n + int(unsafe.Sizeof(*l))
}

func sizeOf[T any](list []T) int { return cap(list) * int(unsafe.Sizeof(list[0])) }

// land is the height and kind of the terrain or the plain.
func (l *Level) land(x, y float64) (float64, Surface) {
	switch {
	case l.terrain != nil:
		return l.terrain.surfaceAt(x, y)
	case l.HasPlain():
		return l.plain, Ground
	}
	return Abyss, Void
}

// layers visits each box and triangle that the vertical line through x, y meets.
func (l *Level) layers(x, y float64, visit func(bottom, top float64, s Surface)) {
	l.index.around(x, y, 0, func(item int) {
		if item >= len(l.blocks) {
			if z, over := l.facets[item-len(l.blocks)].heightAt(x, y); over {
				visit(z, z, Mesh)
			}
		} else if b := &l.blocks[item]; b.covers(x, y) {
			visit(b.lo.Z, b.hi.Z, Block)
		}
	})
}

// Ground is the height of the first surface at or below p. For a point in a box or under the
// terrain, it is the top of that.
func (l *Level) Ground(p mgl64.Vec3) float64 {
	z, _ := l.highest(p[0], p[1], p[2]+touch)
	return z
}

// Top is what a map shows at x, y: the highest surface of anything that starts under the height
// below. A watertight mesh counts as one thing, like a box.
func (l *Level) Top(x, y, below float64) (z float64, s Surface) {
	z, s = l.highest(x, y, below)
	if l.inShell(vec{X: x, Y: y, Z: below}) {
		roof := math.Inf(1)
		l.layers(x, y, func(_, top float64, s Surface) {
			if s == Mesh && top >= below {
				roof = lesser(roof, top)
			}
		})
		if roof > z && roof <= MaxCoordinate {
			return roof, Mesh
		}
	}
	return z, s
}

func (l *Level) highest(x, y, below float64) (z float64, s Surface) {
	z, s = l.land(x, y)
	if len(l.index.nodes) == 0 {
		return z, s
	}
	l.layers(x, y, func(bottom, top float64, kind Surface) {
		if bottom < below && top >= z {
			z, s = top, kind
		}
	})
	return z, s
}

// Equal reports whether two levels are built of the same things.
func (l *Level) Equal(other *Level) bool {
	if l == other {
		return true
	}
	sameSolids := slices.Equal(l.boxes, other.boxes) && slices.Equal(l.facets, other.facets)
	return sameSolids && l.plain == other.plain && reflect.DeepEqual(l.terrain, other.terrain)
}
