package nav

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// squares is a quadtree over the map. A square is split only where a wall, a ledge or the edge of
// a floor runs through it, so open ground costs the same however wide it is.
type squares struct {
	nodes    []square // the first is the root
	spacing  float64  // the side of the smallest square that there could be
	coarsest float64  // that of the largest that the budget left unsplit; 0 if there is none
	skimmed  bool     // it is only an outline
}

// detail is how much of a level is looked at closely.
type detail uint8

const (
	fullDetail detail = iota
	outline           // of a large level: enough to tell where to start
)

type square struct {
	i, j, side int32 // its south-west corner and its size, on the lattice
	children   int32 // the first of four: south-west, south-east, north-west, north-east; 0 for a leaf
	even       bool  // each of its floors covers all of it
	level      bool  // it is even, and none of its floors slopes
	patches    span
}

// splitter builds the tree, one size of square at a time.
type splitter struct {
	*squares
	level      *world.Level
	height     float64 // of the body
	area       world.Box
	footprints footprints
}

// pending is a square that may need splitting, with the footprints that are near it.
type pending struct {
	node int32
	near []int32
}

// newSquares covers an area with about as many squares as the level's budget allows, at most.
func newSquares(shape *Shape, area world.Box, detail detail) *squares {
	l := shape.Level
	s := splitter{&squares{spacing: latticeSpacing(l)}, l, shape.Height, area, newFootprints(l)}
	// Squares of 8 m line up with the map's own.
	const align = 16
	root := square{
		i:    align * int32(math.Floor(area.Min[0]/s.spacing/align)),
		j:    align * int32(math.Floor(area.Min[1]/s.spacing/align)),
		side: align,
	}
	for box := s.box(root); box.Max[0] < area.Max[0] || box.Max[1] < area.Max[1]; box = s.box(root) {
		root.side *= 2
	}
	s.nodes = []square{root}
	all := make([]int32, len(s.footprints.bounds))
	for k := range all {
		all[k] = int32(k)
	}
	uneven := s.sift(nil, 0, all)
	for len(uneven) > 0 {
		if detail == outline {
			uneven = s.skim(uneven)
			s.coarsen(uneven)
		}
		uneven = s.split(s.affordable(uneven, squareBudget(l)))
	}
	return s.squares
}

// coarsen doubles the spacing of the lattice, if many squares are about to be split into cells.
func (s *splitter) coarsen(uneven []pending) {
	const manySquares = 500
	if len(uneven) < manySquares || s.nodes[uneven[0].node].side != 4 {
		return
	}
	s.skimmed = true
	s.spacing *= 2
	for n := range s.nodes {
		q := &s.nodes[n]
		q.i /= 2
		q.j /= 2
		q.side /= 2
	}
}

// skim leaves out the squares with few triangles, if there are a great many.
func (s *splitter) skim(uneven []pending) []pending {
	const fewTriangles, manySquares = 8, 1500
	busy := slices.DeleteFunc(slices.Clone(uneven), func(p pending) bool { return len(p.near) < fewTriangles })
	if len(busy) == 0 || len(uneven)-len(busy) < manySquares {
		return uneven
	}
	s.skimmed = true
	return busy
}

// affordable gives the squares that the budget allows to be split. If that is not all, those with
// the most triangles come first: a town before the far edge of the ground that it stands on.
func (s *splitter) affordable(uneven []pending, budget int) []pending {
	side := s.nodes[uneven[0].node].side
	most := (budget - len(s.nodes)) / 4
	if side > 2 {
		most /= 2 // the rest is for the smaller squares
	}
	if len(uneven) <= most {
		return uneven
	}
	slices.SortStableFunc(uneven, func(a, b pending) int { return len(b.near) - len(a.near) })
	s.coarsest = max(s.coarsest, float64(side)*s.spacing)
	return uneven[:most]
}

// split quarters some squares, and gives the quarters that are not even.
func (s *splitter) split(uneven []pending) []pending {
	s.nodes = slices.Grow(s.nodes, 4*len(uneven))
	for _, p := range uneven {
		parent := s.nodes[p.node]
		half := parent.side / 2
		s.nodes[p.node].children = int32(len(s.nodes))
		for k := range int32(4) {
			s.nodes = append(s.nodes, square{i: parent.i + k&1*half, j: parent.j + k>>1*half, side: half})
		}
	}
	if len(uneven) == 0 || s.nodes[uneven[0].node].side <= 2 {
		return nil
	}
	return gather(cores(s.level), 4*len(uneven), func(next []pending, k int) []pending {
		p := &uneven[k/4]
		return s.sift(next, s.nodes[p.node].children+int32(k%4), p.near)
	})
}

// sift marks a square as even, or else appends it to those that are not.
func (s *splitter) sift(uneven []pending, node int32, candidates []int32) []pending {
	// With a margin, an edge that runs between two squares belongs to both.
	margin := mgl64.Vec3{1, 1}
	box := s.box(s.nodes[node])
	box = world.Box{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}
	near := make([]int32, 0, 256) // on the stack, if it is enough
	for _, k := range candidates {
		if s.footprints.bounds[k].overlaps(&box) {
			near = append(near, k)
		}
	}
	area := rectangleOf(s.area)
	inside := covers(s.area, box.Min) && covers(s.area, box.Max)
	q := &s.nodes[node]
	q.even = !area.overlaps(&box)
	if inside {
		q.even, q.level = s.isEven(&box, near)
	}
	if q.even {
		return uneven
	}
	return append(uneven, pending{node, append([]int32(nil), near...)})
}

func (s *splitter) isEven(box *world.Box, near []int32) (even, level bool) {
	// Sloping floors over one another are told apart by their heights, which needs a small square.
	const widestSlopingStack = 810
	side := box.Max[0] - box.Min[0]
	for _, k := range near {
		if s.footprints.slopes[k] == steep {
			if _, touches := s.footprints.within(k, box); touches {
				return false, false
			}
		}
	}
	layers, level := 0.0, !s.level.HasSlopes()
	for _, k := range near {
		area, touches := s.footprints.within(k, box)
		share := area / (side * side)
		if s.footprints.isBox(k) && touches && share < 1-1e-9 {
			return false, false
		}
		layers += share
		level = level && (s.footprints.slopes[k] == flat || !touches)
	}
	const crumb = 10 // cm² that rounding may add or lose
	if math.Abs(layers-math.Round(layers))*side*side > crumb {
		return false, false
	}
	if s.level.HasPlain() {
		layers++
	}
	if layers > 1.5 && !level && side > widestSlopingStack {
		return false, false
	}
	even = s.level.EvenTerrain(*box) && (len(near) == 0 || s.cornersAgree(box, level))
	return even, even && level
}

// cornersAgree reports whether a box has the same floors at each corner. It has not where a hill
// rises through the ground, or where parts of two floors happen to add up to a whole one.
func (s *splitter) cornersAgree(box *world.Box, level bool) bool {
	floorsAt := func(decks []world.Deck, x, y float64) []world.Deck {
		return slices.DeleteFunc(s.level.Decks(decks, x, y), func(d world.Deck) bool { return d.Headroom < s.height })
	}
	tolerance := math.Inf(1)
	if level {
		tolerance = StepHeight + 0.02*(box.Max[0]-box.Min[0])
	}
	alike := func(a, b world.Deck) bool { return math.Abs(a.Z-b.Z) <= tolerance }
	first := floorsAt(make([]world.Deck, 0, 16), box.Min[0], box.Min[1])
	other := make([]world.Deck, 0, 16)
	for _, corner := range [...]mgl64.Vec2{{box.Max[0], box.Min[1]}, {box.Min[0], box.Max[1]}, box.Max.Vec2()} {
		if !slices.EqualFunc(first, floorsAt(other, corner[0], corner[1]), alike) {
			return false
		}
	}
	return true
}

func (s *squares) box(q square) world.Box {
	corner := func(i, j int32) mgl64.Vec3 { return mgl64.Vec3{float64(i) * s.spacing, float64(j) * s.spacing} }
	return world.Box{Min: corner(q.i, q.j), Max: corner(q.i+q.side, q.j+q.side)}
}

// cell is the middle of a cell of the lattice.
func (s *squares) cell(i, j int32) mgl64.Vec3 {
	return mgl64.Vec3{(float64(i) + 0.5) * s.spacing, (float64(j) + 0.5) * s.spacing}
}

// leaves visits the leaves under a node that overlap a box, near ones after one another.
func (s *squares) leaves(node int32, box *world.Box, visit func(q *square)) {
	q := &s.nodes[node]
	own := s.box(*q)
	if own.Min[0] >= box.Max[0] || own.Max[0] <= box.Min[0] || own.Min[1] >= box.Max[1] || own.Max[1] <= box.Min[1] {
		return
	}
	if q.children == 0 {
		visit(q)
		return
	}
	for k := range int32(4) {
		s.leaves(q.children+k, box, visit)
	}
}

// leafAt is the leaf that holds a cell of the lattice, or nil.
func (s *squares) leafAt(i, j int32) *square {
	q := &s.nodes[0]
	if i < q.i || j < q.j || i >= q.i+q.side || j >= q.j+q.side {
		return nil
	}
	for q.children != 0 {
		half := q.side / 2
		child := q.children
		if i >= q.i+half {
			child++
		}
		if j >= q.j+half {
			child += 2
		}
		q = &s.nodes[child]
	}
	return q
}
