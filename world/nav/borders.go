package nav

import "slices"

// border is a pair of leaves that share a side. The second lies east of the first if the axis is 0,
// and north of it if that is 1.
type border struct {
	from, to *square
	axis     int
}

// middle is the cell of the second square at the middle of the shared side.
func (b border) middle() (i, j int32) {
	small := b.from
	if b.to.side < small.side {
		small = b.to
	}
	if b.axis == 0 {
		return b.to.i, small.j + small.side/2
	}
	return small.i + small.side/2, b.to.j
}

// blocks cuts the tree into subtrees of at most so many nodes, and lists the nodes above those.
func (s *squares) blocks(most int32) (roots, above []int32) {
	sizes := make([]int32, len(s.nodes))
	for n := range slices.Backward(s.nodes) { // children before their parents
		sizes[n] = 1
		if c := s.nodes[n].children; c != 0 {
			sizes[n] += sizes[c] + sizes[c+1] + sizes[c+2] + sizes[c+3]
		}
	}
	for queue := []int32{0}; len(queue) > 0; queue = queue[1:] {
		n := queue[0]
		if sizes[n] <= most {
			roots = append(roots, n)
			continue
		}
		above = append(above, n)
		c := s.nodes[n].children
		queue = append(queue, c, c+1, c+2, c+3)
	}
	return roots, above
}

// bordersUnder visits all the borders within a node.
func (s *squares) bordersUnder(node int32, visit func(border)) {
	c := s.nodes[node].children
	if c == 0 {
		return
	}
	s.bordersIn(node, visit)
	for k := range int32(4) {
		s.bordersUnder(c+k, visit)
	}
}

// bordersIn visits the borders that lie between the four children of a node.
func (s *squares) bordersIn(node int32, visit func(border)) {
	c := s.nodes[node].children
	s.bordersBetween(c, c+1, 0, visit)
	s.bordersBetween(c+2, c+3, 0, visit)
	s.bordersBetween(c, c+2, 1, visit)
	s.bordersBetween(c+1, c+3, 1, visit)
}

func (s *squares) bordersBetween(a, b, axis int32, visit func(border)) {
	from, to := &s.nodes[a], &s.nodes[b]
	if from.children == 0 && to.children == 0 {
		visit(border{from, to, int(axis)})
		return
	}
	for k := range int32(2) {
		lane := k << (1 - axis)
		if from.children != 0 {
			a = from.children + lane + 1<<axis
		}
		if to.children != 0 {
			b = to.children + lane
		}
		s.bordersBetween(a, b, axis, visit)
	}
}
