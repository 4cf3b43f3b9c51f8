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

func newStop(place stop, enter, leave int32) stop {
	missed := (stop(leave) - stop(enter)) >> 63 // -1 or 0
	return stop(enter)<<32 | place | missed
}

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
	x := &s.x
	y := &s.y
	z := &s.z
	nearX := &n.bounds[0][x.enters&1]
	nearY := &n.bounds[1][y.enters&1]
	nearZ := &n.bounds[2][z.enters&1]
	farX := &n.bounds[0][x.leaves&1]
	farY := &n.bounds[1][y.leaves&1]
	farZ := &n.bounds[2][z.leaves&1]
	place := stop(number) * width
	// A loop would cost a tenth more.
	a := newStop(place, max(x.enter(nearX[0]), y.enter(nearY[0]), z.enter(nearZ[0]), 0),
		min(x.leave(farX[0]), y.leave(farY[0]), z.leave(farZ[0]), s.limit))
	b := newStop(place+1, max(x.enter(nearX[1]), y.enter(nearY[1]), z.enter(nearZ[1]), 0),
		min(x.leave(farX[1]), y.leave(farY[1]), z.leave(farZ[1]), s.limit))
	c := newStop(place+2, max(x.enter(nearX[2]), y.enter(nearY[2]), z.enter(nearZ[2]), 0),
		min(x.leave(farX[2]), y.leave(farY[2]), z.leave(farZ[2]), s.limit))
	d := newStop(place+3, max(x.enter(nearX[3]), y.enter(nearY[3]), z.enter(nearZ[3]), 0),
		min(x.leave(farX[3]), y.leave(farY[3]), z.leave(farZ[3]), s.limit))
	entered := uint(width + a>>63 + b>>63 + c>>63 + d>>63)
	a, b = descending(a, b)
	c, d = descending(c, d)
	a, c = descending(a, c)
	b, d = descending(b, d)
	b, c = descending(b, c)
	free := s.stack[s.top%stackSize:][:width]
	free[0], free[1] = a, b
	free[2], free[3] = c, d
	s.top += entered
}

func descending(a, b stop) (stop, stop) { return max(a, b), min(a, b) }
