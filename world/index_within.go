package world

import (
	"slices"
	"unsafe"
)

// within visits, once each, the items whose bounds meet a block, and some that lie close by.
func (ix *index) within(b block, visit func(item int)) {
	if len(ix.nodes) == 0 || !b.meets(&ix.bounds) {
		return
	}
	lo, hi := intoRange(b.lo), intoRange(b.hi) // an endless block has no middle
	middle, reach := hi.Add(lo).Mul(0.5), hi.Sub(lo).Mul(0.5)
	near := ix.shortcuts.serving(middle, reach)
	if near == nil {
		ix.withinParts(&b, []child{root}, 1, visit)
	} else if met := near.meeting(middle, reach); met != 0 {
		ix.withinParts(&b, near.parts[:], met, visit)
	}
}

// withinParts goes on from those of some parts that meet the block.
func (ix *index) withinParts(b *block, parts []child, met partSet, visit func(item int)) {
	stack := make([]child, 0, maxParts)
	seen := make([]child, 0, 32) // of the sliced leaves
	meet := func(c child) {
		switch {
		case !c.isLeaf():
			stack = append(stack, c)
		case !c.isSliced():
			c.visitItems(visit)
		case !slices.Contains(seen, c):
			seen = append(seen, c)
			c.visitItems(visit)
		}
	}
	for ; met != 0; met &= met - 1 {
		meet(parts[met.first()])
	}
	if len(stack) == 0 {
		return
	}
	q := ix.local(b).query()
	for len(stack) > 0 {
		n := &ix.nodes[stack[len(stack)-1]]
		stack = stack[:len(stack)-1]
		for met := n.meeting(&q); met != 0; met &= met - 1 {
			meet(n.children[met.first()%width])
		}
	}
}

// meeting gives the children whose bounds meet a box.
func (n *node) meeting(q *query) partSet {
	b := (*[3][2]sides)(unsafe.Pointer(&n.bounds)) // math.Float32bits, for all of them
	front := (q.east - b[0][0].front()) & (q.west + b[0][1].front()) &
		(q.north - b[1][0].front()) & (q.south + b[1][1].front()) &
		(q.top - b[2][0].front()) & (q.bottom + b[2][1].front())
	back := (q.east - b[0][0].back()) & (q.west + b[0][1].back()) &
		(q.north - b[1][0].back()) & (q.south + b[1][1].back()) &
		(q.top - b[2][0].back()) & (q.bottom + b[2][1].back())
	met := front&signBits>>31 | back&signBits>>29
	return partSet(uint32(met | met>>31))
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
	ix.within(block{vec{X: x - r, Y: y - r, Z: -MaxCoordinate}, vec{X: x + r, Y: y + r, Z: MaxCoordinate}}, visit)
}
