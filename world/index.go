package world

import (
	"math"
	mathbits "math/bits"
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
	x, y, z := &n.bounds[0], &n.bounds[1], &n.bounds[2]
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
	q := ix.local(&b)
	var stack [stackSize]int32
	stack[0] = ix.rootFor(&b)
	for top := uint(1); top > 0; {
		top--
		n := &ix.nodes[stack[top%stackSize]]
		for met := n.meeting(&q); met != 0; met &= met - 1 {
			k := mathbits.TrailingZeros32(met) % width
			if child := n.child[k]; child >= 0 {
				stack[top%stackSize] = child
				top++
			} else {
				n.visitLeaf(k, visit)
			}
		}
	}
}

// meeting has a bit set for each child whose bounds meet a box.
func (n *node) meeting(q *box32) (children uint32) {
	x, y, z := &n.bounds[0], &n.bounds[1], &n.bounds[2]
	for k := range width {
		// The sign bit is set if there is a gap on any side.
		gaps := (q.east - bits(x[0][k])) | (bits(x[1][k]) - q.west)
		gaps |= (q.north - bits(y[0][k])) | (bits(y[1][k]) - q.south)
		gaps |= (q.top - bits(z[0][k])) | (bits(z[1][k]) - q.bottom)
		children = children>>1 | uint32(^gaps)>>31<<(width-1)
	}
	return children
}

// around visits, once each, the items at any height whose bounds come within r of x, y.
func (ix *index) around(x, y, r float64, visit func(item int)) {
	ix.within(block{vec{x - r, y - r, -MaxCoordinate}, vec{x + r, y + r, MaxCoordinate}}, visit)
}

// slab is a line along one axis of an index, for finding where it enters and leaves bounds.
type slab struct {
	// enterFrom and leaveFrom are the line's origin, moved by its radius and by more than rounding can take away.
	enterFrom, leaveFrom float32
	perWay               float32
	enters               uint8 // 0 by the low side, or 1 by the high
}

func (s *slab) aim(origin, perWay, radius, size float64) {
	margin := math.Copysign(radius+(math.Abs(origin)+size+radius)*0x1p-21, perWay)
	s.enterFrom, s.leaveFrom = float32(origin+margin), float32(origin-margin)
	s.perWay = float32(perWay)
	s.enters = uint8(math.Float64bits(perWay) >> 63)
}

// stop is a child that a line enters. Its high half is the distance, so that stops sort by that,
// and its low half is the child's place: its node's number times width, plus its own.
// A child that the line misses is -1.
type stop int64

// along visits, once each, the items whose bounds the line comes near, with the nearer ones first.
// It ends at the line's limit, which visit may lower.
func (ix *index) along(l *line, visit func(item int)) {
	if len(ix.nodes) == 0 {
		return
	}
	swept := l.bounds()
	if !swept.meets(&ix.bounds) {
		return
	}
	origin := l.origin.sub(ix.corner)
	var s search
	s.x.aim(origin.x, l.perWay.x, l.radius, ix.size)
	s.y.aim(origin.y, l.perWay.y, l.radius, ix.size)
	s.z.aim(origin.z, l.perWay.z, l.radius, ix.size)
	s.limit = bits(float32(l.limit+touch)) + 1
	root := ix.rootFor(&swept)
	s.open(&ix.nodes[root], root)
	for s.top > 0 && s.limit >= 0 {
		s.top--
		next := s.stack[s.top%stackSize]
		if int32(next>>32) > s.limit {
			continue
		}
		parent, k := &ix.nodes[uint32(next)/width], uint32(next)%width
		if child := parent.child[k]; child >= 0 {
			s.open(&ix.nodes[child], child)
			continue
		}
		parent.visitLeaf(int(k), visit)
		s.limit = bits(float32(l.limit+touch)) + 1
	}
}

// search is a line's way through an index.
type search struct {
	x, y, z slab
	limit   int32 // the bits of the line's limit
	top     uint
	stack   [stackSize + width]stop
}

// open puts the children that the line enters on the stack, with the nearest on top. Which those
// are is beyond the processor's guessing, so it has no branches that depend on them.
func (s *search) open(n *node, number int32) {
	nearX, farX := &n.bounds[0][s.x.enters&1], &n.bounds[0][^s.x.enters&1]
	nearY, farY := &n.bounds[1][s.y.enters&1], &n.bounds[1][^s.y.enters&1]
	nearZ, farZ := &n.bounds[2][s.z.enters&1], &n.bounds[2][^s.z.enters&1]
	var stops [width]stop
	for k := range width {
		enter := max(
			max(bits((nearX[k]-s.x.enterFrom)*s.x.perWay), bits((nearY[k]-s.y.enterFrom)*s.y.perWay)),
			max(bits((nearZ[k]-s.z.enterFrom)*s.z.perWay), 0))
		leave := min(
			min(bits((farX[k]-s.x.leaveFrom)*s.x.perWay), bits((farY[k]-s.y.leaveFrom)*s.y.perWay)),
			min(bits((farZ[k]-s.z.leaveFrom)*s.z.perWay), s.limit))
		missed := (stop(leave) - stop(enter)) >> 63 // -1 or 0
		stops[k] = stop(enter)<<32 | stop(number)*width | stop(k) | missed
	}
	a, b := descending(stops[0], stops[1])
	c, d := descending(stops[2], stops[3])
	a, c = descending(a, c)
	b, d = descending(b, d)
	b, c = descending(b, c)
	free := s.stack[s.top%stackSize:][:width]
	free[0], free[1] = a, b
	free[2], free[3] = c, d
	s.top += uint(width + stops[0]>>63 + stops[1]>>63 + stops[2]>>63 + stops[3]>>63)
}

func descending(a, b stop) (stop, stop) { return max(a, b), min(a, b) }
