package world

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"
)

const (
	// maxFaces is the most faces that are sorted into a tree. Past it, a ray for each pixel costs
	// no more than drawing them, and needs no memory.
	maxFaces = 300_000
	// maxFaceCells is the most terrain cells whose faces are found. That takes time by the cell,
	// where a ray's walk over the terrain does not.
	maxFaceCells = 300 * 300
	// leafFaces is the most faces in a group that is not split.
	leafFaces = 8
)

// Face is a triangle of a level, and what it is made of.
type Face struct {
	Triangle
	Surface Surface
}

// FaceTree is a level's faces in nested boxes, for drawing those that are in view.
type FaceTree struct {
	faces  []Face
	groups []faceGroup // depth first: the lower half of a group follows it
}

type faceGroup struct {
	centre, half mgl64.Vec3
	first, end   int32 // its own faces: all of a leaf's, and those too large for either half
	upper        int32 // the half further along axis, or 0 in a leaf
	axis         int32
}

// lazyFaces spares a level that is never drawn the cost of its tree.
type lazyFaces struct {
	once sync.Once
	tree *FaceTree
}

// Faces returns the tree of the level's Triangles, or nil if there are too many.
func (l *Level) Faces() *FaceTree {
	l.faces.once.Do(func() { l.faces.tree = newFaceTree(l) })
	return l.faces.tree
}

// faceBounds stands for a face while the tree is sorted.
type faceBounds struct {
	low, high [3]float32
	face      int32
}

func newFaceTree(l *Level) *FaceTree {
	if len(l.facets) > maxFaces || l.terrain != nil && len(l.terrain.cells) > maxFaceCells {
		return nil
	}
	faces := make([]Face, 0, len(l.facets)+1024)
	for triangle, surface := range l.Triangles() {
		if len(faces) == maxFaces {
			return nil
		}
		faces = append(faces, Face{triangle, surface})
	}
	items := make([]faceBounds, len(faces))
	for k := range faces {
		t, item := &faces[k].Triangle, &items[k]
		item.face = int32(k)
		for axis := range 3 {
			item.low[axis] = float32(lesser(t[0][axis], lesser(t[1][axis], t[2][axis])))
			item.high[axis] = float32(greater(t[0][axis], greater(t[1][axis], t[2][axis])))
		}
	}
	tree := &FaceTree{faces: make([]Face, 0, len(faces))}
	if len(items) > 0 {
		tree.grow(faces, items)
	}
	return tree
}

// grow appends the group of some faces, and its halves.
func (t *FaceTree) grow(faces []Face, items []faceBounds) {
	group := groupAround(items)
	own := items
	lower := items[:0]
	upper := items[:0]
	if len(items) > leafFaces {
		own, lower, upper = group.split(items)
	}
	group.first = int32(len(t.faces))
	for k := range own {
		t.faces = append(t.faces, faces[own[k].face])
	}
	group.end = int32(len(t.faces))
	at := len(t.groups)
	t.groups = append(t.groups, group)
	if len(lower) > 0 {
		t.grow(faces, lower)
		t.groups[at].upper = int32(len(t.groups))
		t.grow(faces, upper)
	}
}

func groupAround(items []faceBounds) (group faceGroup) {
	for axis := range 3 {
		low, high := items[0].low[axis], items[0].high[axis]
		for k := range items {
			if items[k].low[axis] < low {
				low = items[k].low[axis]
			}
			if items[k].high[axis] > high {
				high = items[k].high[axis]
			}
		}
		rounding := 2e-7 * math.Abs(float64(max(-low, high)))
		group.centre[axis] = (float64(low) + float64(high)) / 2
		group.half[axis] = (float64(high)-float64(low))/2 + rounding
		if group.half[axis] > group.half[group.axis] {
			group.axis = int32(axis)
		}
	}
	return group
}

// split cuts a group across its longest side. Faces longer than either half stay with the group,
// where they are drawn first and hide the most.
func (g *faceGroup) split(items []faceBounds) (own, lower, upper []faceBounds) {
	axis := g.axis
	half, middle := float32(g.half[axis]), float32(g.centre[axis])
	large := moveToFront(items, func(b *faceBounds) bool { return b.high[axis]-b.low[axis] > half })
	own, rest := items[:large], items[large:]
	if len(own) > 4*leafFaces { // too many to draw whenever any of the group is in view
		own, rest = nil, items
	}
	if len(rest) < 2 {
		return items, nil, nil
	}
	cut := moveToFront(rest, func(b *faceBounds) bool { return b.low[axis]+b.high[axis] < 2*middle })
	if cut == 0 || cut == len(rest) {
		cut = len(rest) / 2
	}
	return own, rest[:cut], rest[cut:]
}

// moveToFront puts the items that pass a test first, and counts them.
func moveToFront(items []faceBounds, passes func(*faceBounds) bool) (count int) {
	for k := range items {
		if passes(&items[k]) {
			items[k], items[count] = items[count], items[k]
			count++
		}
	}
	return count
}

// Visit goes through the faces, roughly from the nearest to a point to the furthest. It skips
// those in a box, given by its centre and half its size, that is not worth entering.
func (t *FaceTree) Visit(from mgl64.Vec3, enter func(centre, half *mgl64.Vec3) bool, visit func([]Face)) {
	if len(t.groups) == 0 {
		return
	}
	pending := append(make([]int32, 0, 64), 0)
	for len(pending) > 0 {
		at := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		g := &t.groups[at]
		if !enter(&g.centre, &g.half) {
			continue
		}
		visit(t.faces[g.first:g.end])
		switch lower := at + 1; {
		case g.upper == 0:
		case from[g.axis] < g.centre[g.axis]:
			pending = append(pending, g.upper, lower)
		default:
			pending = append(pending, lower, g.upper)
		}
	}
}
