package world

// shells is the bounds of the watertight meshes. They spare most casts the costly test for
// starting inside one.
type shells struct {
	index
	each    []shellBounds
	skyline skyline
}

// shellBounds is a box round a shell that is turned to lie along its largest facet, so that it
// fits a wall or a crate at any angle.
type shellBounds struct {
	axes   [3]vec
	turned block
}

// shellSlack is how far outside its bounds a point may still count as in a shell.
const shellSlack = 100 * touch

func (b *shellBounds) turn(p vec) vec {
	return vec{X: p.Dot(b.axes[0]), Y: p.Dot(b.axes[1]), Z: p.Dot(b.axes[2])}
}

func (b *shellBounds) holds(p vec) bool {
	p = b.turn(p)
	slack := vec{X: shellSlack, Y: shellSlack, Z: shellSlack}
	return b.turned.meets(&block{p.Sub(slack), p.Add(slack)})
}

// boundsOf gives the upright and the turned bounds of some facets.
func boundsOf(facets []*facet) (upright block, b shellBounds) {
	largest, most := facets[0], 0.0
	for _, f := range facets {
		if area := f.b.Sub(f.a).Cross(f.c.Sub(f.a)).Dot(f.normal); area > most {
			largest, most = f, area
		}
	}
	along := largest.shortestEdge().Unit() // half of a rectangle has one of its sides there
	b = shellBounds{[3]vec{largest.normal, along, largest.normal.Cross(along)}, emptyBlock()}
	upright = emptyBlock()
	for _, f := range facets {
		upright.include(f.bounds())
		turned := facet{a: b.turn(f.a), b: b.turn(f.b), c: b.turn(f.c)}
		b.turned.include(turned.bounds())
	}
	return upright, b
}

func (f *facet) shortestEdge() vec {
	shortest := f.b.Sub(f.a)
	for _, edge := range [2]vec{f.c.Sub(f.b), f.a.Sub(f.c)} {
		if edge.Dot(edge) < shortest.Dot(shortest) {
			shortest = edge
		}
	}
	return shortest
}

// byShell lists the facets of each watertight shell. Walls that share corners make one piece round
// a room, but files mostly list them one by one, and then each is a shell of its own.
func byShell(facets []facet) (lists [][]*facet) {
	places := map[int32]int{} // in lists, by piece
	for k := range facets {
		f := &facets[k]
		if !f.closed {
			continue
		}
		place, known := places[f.piece]
		if !known {
			place = len(lists)
			places[f.piece] = place
			lists = append(lists, nil)
		}
		lists[place] = append(lists[place], f)
		if f.seals {
			delete(places, f.piece)
		}
	}
	return lists
}

func newShells(facets []facet) shells {
	lists := byShell(facets)
	if len(lists) == 0 {
		return shells{}
	}
	s := shells{each: make([]shellBounds, len(lists))}
	upright := make([]block, len(lists))
	for k, list := range lists {
		upright[k], s.each[k] = boundsOf(list)
	}
	s.index = newIndex(upright, nil)
	s.skyline = newSkyline(lists, &s.bounds)
	return s
}

// mayHold reports whether a point might lie in a shell.
func (s *shells) mayHold(p vec) (may bool) {
	if len(s.each) > 0 && s.skyline.isOver(p) {
		s.within(block{p, p}, func(item int) { may = may || s.each[item].holds(p) })
	}
	return may
}
