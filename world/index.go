package world

import (
	"math"
	mathbits "math/bits"
	"unsafe"
)

// index finds boxes and triangles by place. It is a bounding volume hierarchy with four children
// to a node.
//
// Its bounds are float32, measured from a corner of the level and rounded outwards. They only choose
// what to test, so results keep full precision however far the level is from the origin. None is
// negative, so they are in the same order as their bits, which compare without branches.
type index struct {
	bounds block
	corner vec     // below bounds.lo on every axis
	size   float64 // the largest bound
	nodes  []node

	// treeSize is how many of the nodes make up the tree of all items, each before its children.
	// The rest belong to the shortcuts.
	treeSize  int
	shortcuts shortcuts
}

// node holds the bounds of its children side by side, and fills two cache lines.
type node struct {
	bounds [3][2][width]float32 // by axis, low or high, and child
	// A child is a node's number, or a leaf: ^item, with a second item or noItem beside it.
	child, second [width]int32
}

const (
	width  = 4
	noItem = math.MaxInt32
	// stackSize is room for the children that wait at every depth of a search. See maxSAHDepth.
	stackSize = 128
)

// bits orders float32 values correctly as long as at most one of them is negative.
func bits(v float32) int32 { return int32(math.Float32bits(v)) }

// local turns a block into the index's own measure.
func (ix *index) local(b *block) box32 {
	lo, hi := b.lo.sub(ix.corner), b.hi.sub(ix.corner)
	return box32{roundDown(lo.x), roundDown(lo.y), roundDown(lo.z), roundUp(hi.x), roundUp(hi.y), roundUp(hi.z)}
}

func roundDown(v float64) int32 { return max(bits(float32(v-1e-4)), 1) - 1 }
func roundUp(v float64) int32   { return max(bits(float32(v+1e-4)), 0) + 1 }

func (n *node) childBox(k int) box32 {
	x := &n.bounds[0]
	y := &n.bounds[1]
	z := &n.bounds[2]
	return box32{bits(x[0][k]), bits(y[0][k]), bits(z[0][k]), bits(x[1][k]), bits(y[1][k]), bits(z[1][k])}
}

// childBounds is the bounds of one of a node's children, in the world.
func (ix *index) childBounds(n *node, k int) block {
	side := func(s int) vec {
		return ix.corner.add(vec{float64(n.bounds[0][s][k]), float64(n.bounds[1][s][k]), float64(n.bounds[2][s][k])})
	}
	return block{side(0), side(1)}
}

// visitLeaf visits the one or two items of a child that is a leaf, or none in an unused place.
func (n *node) visitLeaf(k int, visit func(item int)) {
	if first := ^n.child[k]; first != noItem {
		visit(int(first))
	}
	if second := n.second[k]; second != noItem {
		visit(int(second))
	}
}

// within visits, once each, the items whose bounds meet a block, and some that lie close by.
func (ix *index) within(b block, visit func(item int)) {
	if !b.meets(&ix.bounds) || len(ix.nodes) == 0 {
		return
	}
	q := ix.local(&b).query()
	stack := append(make([]int32, 0, 16), ix.rootFor(&b))
	for len(stack) > 0 {
		n := &ix.nodes[stack[len(stack)-1]]
		stack = stack[:len(stack)-1]
		for met := n.meeting(&q); met != 0; met &= met - 1 {
			k := mathbits.TrailingZeros32(met) % width
			if child := n.child[k]; child >= 0 {
				stack = append(stack, child)
			} else {
				n.visitLeaf(k, visit)
			}
		}
	}
}

// meeting has a bit set for each child whose bounds meet a box.
func (n *node) meeting(q *query) uint32 {
	b := (*[3][2]sides)(unsafe.Pointer(&n.bounds)) // math.Float32bits, for all of them
	front := (q.east - b[0][0].front()) & (q.west + b[0][1].front()) &
		(q.north - b[1][0].front()) & (q.south + b[1][1].front()) &
		(q.top - b[2][0].front()) & (q.bottom + b[2][1].front())
	back := (q.east - b[0][0].back()) & (q.west + b[0][1].back()) &
		(q.north - b[1][0].back()) & (q.south + b[1][1].back()) &
		(q.top - b[2][0].back()) & (q.bottom + b[2][1].back())
	met := front&signBits>>31 | back&signBits>>29
	return uint32(met | met>>31)
}

// sides is the bits of one bound of each child. Its front and back pairs each load as one word.
type sides [width]uint32

func (s *sides) front() uint64 { return uint64(s[0]) | uint64(s[1])<<32 }
func (s *sides) back() uint64  { return uint64(s[2]) | uint64(s[3])<<32 }

// query is a box made ready to be compared with two children at once, one in each half of a word.
// Taking a low bound from a high side, or adding a high bound to a low side, leaves the sign bit of
// that half set unless there is a gap.
type query struct{ west, south, bottom, east, north, top uint64 }

const signBits = 1<<63 | 1<<31

func (b box32) query() query {
	const twice = 1<<32 + 1
	return query{
		signBits - twice*uint64(b.west), signBits - twice*uint64(b.south), signBits - twice*uint64(b.bottom),
		signBits + twice*uint64(b.east), signBits + twice*uint64(b.north), signBits + twice*uint64(b.top),
	}
}

// around visits, once each, the items at any height whose bounds come within r of x, y.
func (ix *index) around(x, y, r float64, visit func(item int)) {
	ix.within(block{vec{x - r, y - r, -MaxCoordinate}, vec{x + r, y + r, MaxCoordinate}}, visit)
}
