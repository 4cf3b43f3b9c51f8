package world

import "math"

// slab is a line along one axis of an index, for finding where it enters and leaves bounds.
type slab struct {
	// enterFrom and leaveFrom are the line's origin, moved by its radius and by more than rounding can take away.
	enterFrom, leaveFrom float32
	perWay               float32
	enters, leaves       uint8 // 0 by the low side, or 1 by the high
}

func (s *slab) aim(origin, perWay, radius, size float64) {
	margin := math.Copysign(radius+(math.Abs(origin)+size+radius)*0x1p-21, perWay)
	s.enterFrom, s.leaveFrom = float32(origin+margin), float32(origin-margin)
	s.perWay = float32(perWay)
	s.enters = uint8(math.Float64bits(perWay) >> 63)
	s.leaves = 1 - s.enters
}

// enter and leave give the bits of the distance at which the line crosses a bound.
func (s *slab) enter(bound float32) int32 { return bits((bound - s.enterFrom) * s.perWay) }
func (s *slab) leave(bound float32) int32 { return bits((bound - s.leaveFrom) * s.perWay) }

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
	nearX, farX := &n.bounds[0][s.x.enters&1], &n.bounds[0][s.x.leaves&1]
	nearY, farY := &n.bounds[1][s.y.enters&1], &n.bounds[1][s.y.leaves&1]
	nearZ, farZ := &n.bounds[2][s.z.enters&1], &n.bounds[2][s.z.leaves&1]
	place := stop(number) * width
	var stops [width]stop
	var missed stop
	for k := range width {
		enter := max(s.x.enter(nearX[k]), s.y.enter(nearY[k]), s.z.enter(nearZ[k]), 0)
		leave := min(s.x.leave(farX[k]), s.y.leave(farY[k]), s.z.leave(farZ[k]), s.limit)
		miss := (stop(leave) - stop(enter)) >> 63 // -1 or 0
		stops[k] = stop(enter)<<32 | place | stop(k) | miss
		missed -= miss
	}
	a, b := descending(stops[0], stops[1])
	c, d := descending(stops[2], stops[3])
	a, c = descending(a, c)
	b, d = descending(b, d)
	b, c = descending(b, c)
	free := s.stack[s.top%stackSize:][:width]
	free[0], free[1] = a, b
	free[2], free[3] = c, d
	s.top += uint(width - missed)
}

func descending(a, b stop) (stop, stop) { return max(a, b), min(a, b) }
