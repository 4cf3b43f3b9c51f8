package world

import "math"

// index finds boxes and triangles by place. It is a bounding volume hierarchy with four children
// to a node. A small search starts from a shortcut, far down the tree.
//
// Its bounds are float32, measured from a corner of the level and rounded outwards. They only choose
// what to test, so results keep full precision however far the level is from the origin. None is
// negative, so they are in the same order as their bits, which compare without branches.
type index struct {
	bounds    block
	corner    vec     // below bounds.lo on every axis
	size      float64 // the largest bound
	nodes     []node
	shortcuts shortcuts
}

// node holds the bounds of its children side by side, and fills two cache lines.
type node struct {
	bounds   [3][2][width]float32 // by axis, low or high, and child
	children [width]child
	_        [width]int32
}

const width = 4

// child is the number of a node or, if it is negative, a leaf: a run of up to two items.
type child int32

const (
	// The low bits of a leaf, once it is inverted, are its count and its slicedBit.
	countBits = 3
	slicedBit = 4
	leafShift = 3

	root child = 0
	// noChild is the leaf in a place that a node does not use.
	noChild = ^child(0)
)

func leaf(first, count int) child { return ^child(first<<leafShift | count) }

func (c child) isLeaf() bool { return c < 0 }

// sliced marks a leaf that is in the tree several times, each with the bounds of a slice of it.
func (c child) sliced() child  { return c &^ slicedBit }
func (c child) isSliced() bool { return c&slicedBit == 0 }

// items gives the numbers of a leaf's first item, and of the one after its last.
func (c child) items() (first, end int) {
	first = int(^c >> leafShift)
	return first, first + int(^c&countBits)
}

func (c child) visitItems(visit func(item int)) {
	for item, end := c.items(); item < end; item++ {
		visit(item)
	}
}

func (ix *index) bytes() int { return sizeOf(ix.nodes) + sizeOf(ix.shortcuts.cells) }

// bits orders float32 values correctly as long as at most one of them is negative.
func bits(v float32) int32 { return int32(math.Float32bits(v)) }

// local turns a block into the index's own measure.
func (ix *index) local(b *block) box32 {
	lo, hi := b.lo.Sub(ix.corner), b.hi.Sub(ix.corner)
	return box32{roundDown(lo.X), roundDown(lo.Y), roundDown(lo.Z), roundUp(hi.X), roundUp(hi.Y), roundUp(hi.Z)}
}

func roundDown(v float64) int32 { return max(bits(float32(v-1e-4)), 1) - 1 }
func roundUp(v float64) int32   { return max(bits(float32(v+1e-4)), 0) + 1 }

// childBounds is the bounds of one of a node's children, in the world.
func (ix *index) childBounds(n *node, k int) block {
	side := func(s int) vec {
		return ix.corner.Add(vec{X: float64(n.bounds[0][s][k]), Y: float64(n.bounds[1][s][k]), Z: float64(n.bounds[2][s][k])})
	}
	return block{side(0), side(1)}
}
