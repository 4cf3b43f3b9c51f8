package world

import "math"

// index finds boxes and triangles by place. A grid over the map keeps the cost of a query flat as
// the level grows; a tree of bounds in each cell keeps it low where things crowd together.
type index struct {
	grid
	bounds block
	starts []int32 // cell k's tree is nodes[starts[k]:starts[k+1]]
	nodes  []node
}

// node is one entry of a tree stored depth first, so that a search needs no stack.
type node struct {
	west, east, south, north, bottom, top float32 // rounded outwards
	skip                                  int32   // the node after this one's subtree
	item                                  int32   // branch, or what a leaf holds
}

const (
	branch = -1
	// An index cell narrower than this only lengthens the walk of a cast.
	minIndexCell = 300
	// The grid is made coarser until an item lies in at most this many cells on average.
	cellsPerItem = 3
)

func newIndex(items []block) index {
	ix := index{bounds: emptyBlock()}
	if len(items) == 0 {
		return ix
	}
	for _, b := range items {
		ix.bounds.include(b)
	}
	ix.fitGrid(items)

	members := make([][]int32, ix.columns*ix.rows)
	total := 0
	for item, b := range items {
		for j := ix.row(b.lo.y); j <= ix.row(b.hi.y); j++ {
			for i := ix.column(b.lo.x); i <= ix.column(b.hi.x); i++ {
				members[j*ix.columns+i] = append(members[j*ix.columns+i], int32(item))
				total++
			}
		}
	}
	ix.nodes = make([]node, 0, 2*total)
	ix.starts = make([]int32, len(members)+1)
	for k, list := range members {
		if len(list) > 0 {
			ix.grow(items, list)
		}
		ix.starts[k+1] = int32(len(ix.nodes))
	}
	return ix
}

// fitGrid picks a grid with no more cells, and few more entries, than there are items.
func (ix *index) fitGrid(items []block) {
	extent, n := ix.bounds.hi.sub(ix.bounds.lo), float64(len(items))
	size := max(minIndexCell, math.Sqrt(extent.x*extent.y/n), (extent.x+extent.y)/n)
	for ; ; size *= 1.5 {
		ix.grid = newGrid(ix.bounds.lo.x, ix.bounds.lo.y, size, int(extent.x/size)+1, int(extent.y/size)+1)
		entries := 0
		for _, b := range items {
			entries += (ix.column(b.hi.x) - ix.column(b.lo.x) + 1) * (ix.row(b.hi.y) - ix.row(b.lo.y) + 1)
		}
		if entries <= cellsPerItem*len(items) {
			return
		}
	}
}

// grow appends the tree over a list of items.
func (ix *index) grow(items []block, list []int32) {
	bounds, centres := emptyBlock(), emptyBlock()
	for _, item := range list {
		b := items[item]
		bounds.include(b)
		centres.include(block{b.lo.add(b.hi), b.lo.add(b.hi)})
	}
	at := len(ix.nodes)
	ix.nodes = append(ix.nodes, node{
		below(bounds.lo.x), above(bounds.hi.x), below(bounds.lo.y), above(bounds.hi.y),
		below(bounds.lo.z), above(bounds.hi.z), 0, list[0],
	})
	if len(list) > 1 {
		ix.nodes[at].item = branch
		half := partition(items, list, centres)
		ix.grow(items, list[:half])
		ix.grow(items, list[half:])
	}
	ix.nodes[at].skip = int32(len(ix.nodes))
}

// partition splits the list across the middle of its longest side and says where. centres bounds
// the items' doubled centres.
func partition(items []block, list []int32, centres block) int {
	axis, extent := vec{z: 1}, centres.hi.sub(centres.lo)
	if extent.x >= extent.y && extent.x >= extent.z {
		axis = vec{x: 1}
	} else if extent.y >= extent.z {
		axis = vec{y: 1}
	}
	middle, half := centres.lo.add(centres.hi).dot(axis)/2, 0
	for k, item := range list {
		if items[item].lo.add(items[item].hi).dot(axis) < middle {
			list[k], list[half] = list[half], item
			half++
		}
	}
	if half == 0 || half == len(list) {
		return len(list) / 2
	}
	return half
}

// above and below round to a float32 that is safely past v.
func above(v float64) float32 { return float32(v + math.Abs(v)*2e-7 + 1e-4) }
func below(v float64) float32 { return -above(-v) }

// along visits the items whose bounds the line comes near. It may visit one more than once.
func (ix *index) along(l *line, visit func(item int)) {
	if len(ix.nodes) == 0 {
		return
	}
	enter, exit := l.clip(&ix.bounds)
	if enter > exit {
		return
	}
	r := l.radius
	ix.scan(l, enter, exit, func(i, j int, low float64) {
		cell := j*ix.columns + i
		for k, end := ix.starts[cell], ix.starts[cell+1]; k < end; {
			n := &ix.nodes[k]
			if float64(n.top) < low {
				k = n.skip
				continue
			}
			from, to := between(float64(n.west)-r, float64(n.east)+r, l.origin.x, l.perWay.x, 0, l.limit)
			from, to = between(float64(n.south)-r, float64(n.north)+r, l.origin.y, l.perWay.y, from, to)
			from, to = between(float64(n.bottom)-r, float64(n.top)+r, l.origin.z, l.perWay.z, from, to)
			if from > to {
				k = n.skip
				continue
			}
			if n.item != branch {
				visit(int(n.item))
			}
			k++
		}
	})
}

// around visits the items, at any height, whose bounds come within r of x, y. With an r of 0 it
// visits each once.
func (ix *index) around(x, y, r float64, visit func(item int)) {
	if x+r < ix.bounds.lo.x || x-r > ix.bounds.hi.x || y+r < ix.bounds.lo.y || y-r > ix.bounds.hi.y || len(ix.nodes) == 0 {
		return
	}
	west, east, south, north := float32(x-r), float32(x+r), float32(y-r), float32(y+r)
	first, last := ix.column(x-r), ix.column(x+r)
	for j, top := ix.row(y-r), ix.row(y+r); j <= top; j++ {
		for k, end := ix.starts[j*ix.columns+first], ix.starts[j*ix.columns+last+1]; k < end; {
			n := &ix.nodes[k]
			if n.west > east || n.east < west || n.south > north || n.north < south {
				k = n.skip
				continue
			}
			if n.item != branch {
				visit(int(n.item))
			}
			k++
		}
	}
}
