package world

import (
	"math"
	"slices"
)

// shortcuts keep the cost of a small search flat as the level grows. Each cell of a grid over the
// map has a root of its own, over just those parts of the index that come near the cell.
type shortcuts struct {
	grid
	roots []int32
}

const (
	// shortcutReach is how far past its cell a root serves: enough for a camera's boom.
	shortcutReach = 300
	// minShortcutCell, maxShortcuts and itemsPerShortcut bound the number of cells.
	minShortcutCell  = 400
	maxShortcuts     = 1 << 14
	itemsPerShortcut = 2
	// maxShortcutParts is the most items and subtrees under one cell's root.
	maxShortcutParts = 32
)

// rootFor gives the node from which to search a block.
func (ix *index) rootFor(b *block) int32 {
	s := &ix.shortcuts
	isSmall := b.hi.x-b.lo.x < 2*shortcutReach && b.hi.y-b.lo.y < 2*shortcutReach
	if !isSmall || s.roots == nil {
		return 0
	}
	return s.roots[s.row((b.lo.y+b.hi.y)/2)*s.columns+s.column((b.lo.x+b.hi.x)/2)]
}

// addShortcuts appends the cells' nodes to a finished tree over some items.
func (ix *index) addShortcuts(items []block) {
	if len(items) <= maxShortcutParts {
		return
	}
	lo, extent := ix.bounds.lo, ix.bounds.hi.sub(ix.bounds.lo)
	cells := float64(min(len(items)/itemsPerShortcut, maxShortcuts))
	size := max(minShortcutCell, math.Sqrt(extent.x*extent.y/cells), (extent.x+extent.y)/cells)
	g := newGrid(lo.x, lo.y, size, int(extent.x/size)+1, int(extent.y/size)+1)
	ix.shortcuts = shortcuts{g, make([]int32, g.columns*g.rows)}
	const margin = shortcutReach + 1
	var parts []member
	for k := range ix.shortcuts.roots {
		west := g.west + float64(k%g.columns)*size
		south := g.south + float64(k/g.columns)*size
		region := ix.local(&block{
			vec{west - margin, south - margin, -MaxCoordinate},
			vec{west + size + margin, south + size + margin, MaxCoordinate},
		})
		parts = ix.partsIn(parts[:0], &region, float32(size), items)
		ix.shortcuts.roots[k] = ix.grow(newGroup(parts), 0)
	}
}

// partsIn appends subtrees and items that between them hold every item in a region. While there is
// room, it opens each subtree that is wider than size.
func (ix *index) partsIn(parts []member, region *box32, size float32, items []block) []member {
	q := region.query()
	open := func(n *node) {
		met := n.meeting(&q)
		for k := range width {
			switch {
			case met>>k&1 == 0:
			case n.child[k] >= 0:
				parts = append(parts, newMember(n.childBox(k), n.child[k]))
			default:
				n.visitLeaf(k, func(item int) { parts = append(parts, newMember(ix.local(&items[item]), ^int32(item))) })
			}
		}
	}
	open(&ix.nodes[0])
	for k := 0; k < len(parts) && len(parts) <= maxShortcutParts-width*leafItems; {
		p := parts[k]
		across := max(fromBits(p.east)-fromBits(p.west), fromBits(p.north)-fromBits(p.south))
		if p.child < 0 || across <= size {
			k++
			continue
		}
		parts = slices.Delete(parts, k, k+1)
		open(&ix.nodes[p.child])
	}
	return parts
}
