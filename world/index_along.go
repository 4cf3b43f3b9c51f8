package world

import "math"

// along visits the items whose bounds the line comes near, roughly the nearer ones first. It may
// visit one more than once. It ends at the line's limit, which visit may lower.
func (ix *index) along(l *line, visit func(item int)) {
	if len(ix.nodes) == 0 || l.limit < 0 {
		return
	}
	middle, reach := l.bounds(0, l.limit)
	if !ix.bounds.isNear(middle, reach) {
		return
	}
	s := search{index: ix, line: l}
	if near := ix.shortcuts.serving(middle, reach); near == nil {
		s.descend(root, visit)
	} else if met := near.meeting(middle, reach); met != 0 {
		s.takeShortcut(near, met, visit)
	}
}

// search is a line's way through an index.
type search struct {
	index *index
	line  *line

	// Only a search that opens nodes needs these.
	aimed   bool
	x, y, z slab
	limit   int32 // the bits of the line's limit
}

// takeShortcut searches some parts of a shortcut. It goes along the line in stages, since the box
// round all of it holds much that it does not come near.
func (s *search) takeShortcut(near *shortcut, left partSet, visit func(item int)) {
	const stageLength, mostStages = 100, 8
	l := s.line
	stage := stageLength * min(math.Abs(l.perWay.X), math.Abs(l.perWay.Y), math.Abs(l.perWay.Z))
	stage = greater(stage, l.limit/mostStages) // a shortcut serves an upright line of any length
	isLong := l.limit > stage
	for from := 0.0; left != 0 && from <= l.limit; from += stage {
		met := left
		if several := left&(left-1) != 0; several && isLong {
			met &= near.meeting(l.bounds(from, lesser(from+stage, l.limit)))
		}
		left &^= met
		for ; met != 0; met &= met - 1 {
			if c := near.parts[met.first()]; c.isLeaf() {
				c.visitItems(visit)
			} else {
				s.descend(c, visit)
			}
		}
	}
}

func (s *search) aim() {
	l, ix := s.line, s.index
	origin := l.origin.Sub(ix.corner)
	s.x.aim(origin.X, l.perWay.X, l.radius, ix.size)
	s.y.aim(origin.Y, l.perWay.Y, l.radius, ix.size)
	s.z.aim(origin.Z, l.perWay.Z, l.radius, ix.size)
	s.aimed = true
}

func (s *search) noteLimit() { s.limit = bits(float32(s.line.limit+touch)) + 1 }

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

// stop is a child that a line enters. Its high half is the distance, so that stops sort by that.
// A child that the line misses is -1.
type stop int64

func newStop(c child, enter, leave int32) stop {
	s := stop(enter)<<32 | stop(uint32(c))
	if enter > leave {
		s = -1
	}
	return s
}

func (s stop) distance() int32 { return int32(s >> 32) }
func (s stop) child() child    { return child(s) }

// descend searches all that lies under a child. Its stack is small, because every cast must clear
// it, and a deeper search goes on with another.
func (s *search) descend(next child, visit func(item int)) {
	if !s.aimed {
		s.aim()
	}
	s.noteLimit()
	var stack [24]stop
	top := 0
	for {
		switch {
		case next.isLeaf():
			next.visitItems(visit)
			s.noteLimit()
		case top+width > len(stack):
			s.descend(next, visit)
		default:
			top += s.open(&s.index.nodes[next], (*[width]stop)(stack[top:]))
		}
		for top > 0 && stack[top-1].distance() > s.limit {
			top--
		}
		if top == 0 {
			return
		}
		top--
		next = stack[top].child()
	}
}

// open lists the children that the line enters, with the nearest last, and counts them. Which those
// are is beyond the processor's guessing, so it has no branches that depend on them.
func (s *search) open(n *node, stops *[width]stop) int {
	x, y, z := s.x, s.y, s.z
	nearX, farX := &n.bounds[0][x.enters&1], &n.bounds[0][^x.enters&1]
	nearY, farY := &n.bounds[1][y.enters&1], &n.bounds[1][^y.enters&1]
	nearZ, farZ := &n.bounds[2][z.enters&1], &n.bounds[2][^z.enters&1]
	var enter, leave [width]int32
	for k := range width {
		enter[k] = max(0,
			bits((nearX[k]-x.enterFrom)*x.perWay),
			bits((nearY[k]-y.enterFrom)*y.perWay),
			bits((nearZ[k]-z.enterFrom)*z.perWay))
		leave[k] = min(s.limit,
			bits((farX[k]-x.leaveFrom)*x.perWay),
			bits((farY[k]-y.leaveFrom)*y.perWay),
			bits((farZ[k]-z.leaveFrom)*z.perWay))
	}
	a := newStop(n.children[0], enter[0], leave[0])
	b := newStop(n.children[1], enter[1], leave[1])
	c := newStop(n.children[2], enter[2], leave[2])
	d := newStop(n.children[3], enter[3], leave[3])
	count := width + a>>63 + b>>63 + c>>63 + d>>63
	a, b = descending(a, b)
	c, d = descending(c, d)
	a, c = descending(a, c)
	b, d = descending(b, d)
	b, c = descending(b, c)
	stops[0], stops[1] = a, b
	stops[2], stops[3] = c, d
	return int(count)
}

func descending(a, b stop) (stop, stop) { return max(a, b), min(a, b) }
