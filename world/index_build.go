package world

import (
	"math"

	"camtui/internal/parallel"
)

const (
	// maxBins is how finely an axis is divided in the search for a good split.
	maxBins = 16
	// Below maxSAHDepth, lists are split into quarters, so that no tree is very deep.
	maxSAHDepth = 20
	// A tree of manyItems is built on several cores.
	manyItems = 2000
)

// box32 is bounds in an index's measure: the bits of float32 values.
type box32 struct{ west, south, bottom, east, north, top int32 }

func emptyBox32() box32 {
	far := bits(math.MaxFloat32)
	return box32{west: far, south: far, bottom: far}
}

func (b *box32) include(other *box32) {
	b.west, b.east = min(b.west, other.west), max(b.east, other.east)
	b.south, b.north = min(b.south, other.south), max(b.north, other.north)
	b.bottom, b.top = min(b.bottom, other.bottom), max(b.top, other.top)
}

func fromBits(b int32) float32 { return math.Float32frombits(uint32(b)) }

// area is half the surface, and so in proportion to the chance that a ray meets the box.
func (b *box32) area() float32 {
	x := fromBits(b.east) - fromBits(b.west)
	y := fromBits(b.north) - fromBits(b.south)
	z := fromBits(b.top) - fromBits(b.bottom)
	return float32(x*y) + float32(z*(x+y))
}

// member is an item, a pair of them, or a finished subtree, while an index is built.
type member struct {
	box32
	centre [3]float32 // doubled
	child  child
}

func newMember(b box32, c child) member {
	return member{box32: b, child: c, centre: [3]float32{
		fromBits(b.west) + fromBits(b.east),
		fromBits(b.south) + fromBits(b.north),
		fromBits(b.bottom) + fromBits(b.top),
	}}
}

// membersOf pairs each item with the next if they fill much the same bounds, as the halves of a
// quad do. They would share a leaf anyway, and the tree then has half as much to sort.
func (ix *index) membersOf(items []block) []member {
	const slightly = 1.1
	members := make([]member, 0, len(items))
	for k := range items {
		b := ix.local(&items[k])
		if len(members) > 0 && members[len(members)-1].child == leaf(k-1, 1) {
			last, both := &members[len(members)-1], b
			both.include(&last.box32)
			if both.area() <= slightly*max(b.area(), last.area()) && 2*min(b.area(), last.area()) >= both.area() {
				*last = newMember(both, leaf(k-1, 2))
				continue
			}
		}
		members = append(members, newMember(b, leaf(k, 1)))
	}
	return members
}

// group is members that will lie under one child.
type group struct {
	members []member
	bounds  box32
}

func newGroup(members []member) group {
	g := group{members, emptyBox32()}
	for k := range members {
		g.bounds.include(&members[k].box32)
	}
	return g
}

func (g *group) fitsOneChild() bool { return len(g.members) <= 1 }

// newIndex numbers the blocks from 0, and the facets after them.
func newIndex(blocks []block, facets []facet) index {
	items := append(make([]block, 0, len(blocks)+len(facets)), blocks...)
	for k := range facets {
		items = append(items, facets[k].bounds())
	}
	ix := index{bounds: emptyBlock()}
	if len(items) == 0 {
		return ix
	}
	for _, b := range items {
		ix.bounds.include(b)
	}
	ix.corner = ix.bounds.lo.Sub(vec{X: 1, Y: 1, Z: 1})
	extent := ix.bounds.hi.Sub(ix.corner)
	ix.size = max(extent.X, extent.Y, extent.Z)
	ix.nodes = make([]node, 0, len(items)/3+1)
	members := ix.slice(ix.membersOf(items), len(blocks), facets)
	ix.grow(newGroup(members), 0)
	ix.addShortcuts(members)
	return ix
}

// grow appends the node over a group, and the nodes below it. It returns the node's number.
func (ix *index) grow(whole group, depth int) child {
	children := whole.divide(make([]group, 0, width), depth)
	var subtrees [width][]node
	if depth == 0 && len(whole.members) >= manyItems {
		subtrees = growApart(children, depth+1)
	}
	at := len(ix.nodes)
	ix.nodes = append(ix.nodes, node{})
	var n node
	for k := range width {
		b := emptyBox32()
		n.children[k] = noChild
		if k < len(children) {
			b = children[k].bounds
			switch members := children[k].members; {
			case subtrees[k] != nil:
				n.children[k] = ix.graft(subtrees[k])
			case !children[k].fitsOneChild():
				n.children[k] = ix.grow(children[k], depth+1)
			case len(members) == 1:
				n.children[k] = members[0].child
			}
		}
		n.bounds[0][0][k], n.bounds[0][1][k] = fromBits(b.west), fromBits(b.east)
		n.bounds[1][0][k], n.bounds[1][1][k] = fromBits(b.south), fromBits(b.north)
		n.bounds[2][0][k], n.bounds[2][1][k] = fromBits(b.bottom), fromBits(b.top)
	}
	ix.nodes[at] = n
	return child(at)
}

// divide appends the groups that will be the children of one node.
func (g *group) divide(children []group, depth int) []group {
	if len(g.members) <= width {
		for k := range g.members {
			children = append(children, group{g.members[k : k+1], g.members[k].box32})
		}
		return children
	}
	children = append(children, *g)
	for len(children) < width {
		k := nextToSplit(children, depth)
		lower, upper := children[k].split(depth)
		children[k] = lower
		children = append(children, upper)
	}
	return children
}

// growApart builds side by side the subtrees of those groups that need one.
func growApart(groups []group, depth int) (subtrees [width][]node) {
	var building parallel.Group
	for k, g := range groups {
		if !g.fitsOneChild() {
			building.Go(func() {
				apart := index{nodes: make([]node, 0, len(g.members)/3)}
				apart.grow(g, depth)
				subtrees[k] = apart.nodes
			})
		}
	}
	building.Wait()
	return subtrees
}

// graft appends a subtree that was built apart, and returns the number of its root.
func (ix *index) graft(subtree []node) child {
	root := child(len(ix.nodes))
	for _, n := range subtree {
		for k, c := range n.children {
			if !c.isLeaf() {
				n.children[k] += root
			}
		}
		ix.nodes = append(ix.nodes, n)
	}
	return root
}

// nextToSplit picks the largest group that needs a node of its own.
func nextToSplit(groups []group, depth int) int {
	pick, largest := 0, float32(-1)
	for k := range groups {
		size := groups[k].bounds.area()
		if len(groups)+len(groups[k].members)-1 <= width {
			size *= 2 // this node has room for all of it, which saves a node
		}
		if depth >= maxSAHDepth {
			size = float32(len(groups[k].members))
		}
		if !groups[k].fitsOneChild() && size > largest {
			pick, largest = k, size
		}
	}
	return pick
}

// cut divides an axis into bins, and a group between two of them.
type cut struct {
	axis          int
	start, perBin float32
	firstUpper    int
	lower, upper  box32
	cost          float32
}

func (c *cut) bin(m *member) int { return int((m.centre[c.axis] - c.start) * c.perBin) }

// split divides a group where the surface area heuristic says that rays will cost least.
func (g *group) split(depth int) (lower, upper group) {
	members := g.members
	best := cut{cost: math.MaxFloat32}
	if depth < maxSAHDepth && len(members) > 2 {
		low, high := centreRange(members)
		for axis := range 3 {
			best.improve(members, axis, fromBits(low[axis]), fromBits(high[axis]))
		}
	}
	if best.firstUpper == 0 {
		half := len(members) / 2
		return newGroup(members[:half]), newGroup(members[half:])
	}
	count := 0
	for k := range members {
		if best.bin(&members[k]) < best.firstUpper {
			members[k], members[count] = members[count], members[k]
			count++
		}
	}
	return group{members[:count], best.lower}, group{members[count:], best.upper}
}

func centreRange(members []member) (low, high [3]int32) {
	all := emptyBox32()
	for k := range members {
		c := &members[k].centre
		x := bits(c[0])
		y := bits(c[1])
		z := bits(c[2])
		all.include(&box32{x, y, z, x, y, z})
	}
	return [3]int32{all.west, all.south, all.bottom}, [3]int32{all.east, all.north, all.top}
}

// improve replaces a cut with the best on one axis, if that is cheaper. The members' centres lie
// from low to high.
func (best *cut) improve(members []member, axis int, low, high float32) {
	if high == low {
		return
	}
	bins := min(len(members), maxBins)
	c := cut{axis: axis, start: low, perBin: float32(bins) * 0.999 / (high - low)}
	var bounds, above [maxBins]box32
	var counts [maxBins]int32
	for b := range bins {
		bounds[b] = emptyBox32()
	}
	for k := range members {
		b := c.bin(&members[k])
		bounds[b].include(&members[k].box32)
		counts[b]++
	}
	above[bins-1] = bounds[bins-1]
	for b := bins - 2; b > 0; b-- {
		above[b] = above[b+1]
		above[b].include(&bounds[b])
	}
	// The first and last bins are never empty, so every cut has members on both sides.
	below, count := emptyBox32(), 0
	for b := range bins - 1 {
		below.include(&bounds[b])
		count += int(counts[b])
		// The conversions forbid fused multiplication, so that every processor builds the same tree.
		cost := float32(below.area()*float32(count)) + float32(above[b+1].area()*float32(len(members)-count))
		if cost < best.cost {
			*best = c
			best.firstUpper, best.cost = b+1, cost
			best.lower, best.upper = below, above[b+1]
		}
	}
}
