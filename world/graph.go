package world

import (
	"math"
	"sync"
)

// atlas holds a level's walking graphs, one for each size of body. They only remember answers that
// follow from the level, so what was asked before never changes a result.
type atlas struct {
	sync.Mutex
	graphs map[mover]*graph
}

// Bounds on what an atlas remembers, past which it starts afresh.
const (
	maxGraphs = 8
	maxSpots  = 1 << 19
	maxTrails = 1 << 12
)

// graph is the places where a body can stand, on a lattice with any number of floors, and the
// straight walks between neighbours. It grows only where a search goes.
type graph struct {
	mover
	spacing float64
	effort  int // the most spots that one flood or search visits
	spots   []spot
	columns map[uint64]span
	trails  map[trip]trail
	visit   uint32 // marks the spots that the running search has seen
	scratch []stance
}

type span struct{ first, end int32 }

type spot struct {
	stance
	i, j   int32
	next   [8]int32 // the neighbour in each direction
	going  [8]going // and how the walk there goes
	known  uint8    // a bit for each direction that has been tried
	closed bool
	seen   uint32
	parent int32
	cost   float64
}

const nowhere = -1

// direction is one of eight, the four along the axes first.
func direction(k int) (di, dj int32) {
	return [8]int32{1, 0, -1, 0, 1, -1, -1, 1}[k], [8]int32{0, 1, 0, -1, 1, 1, -1, -1}[k]
}

// navigate runs a search on the graph for a body.
func (l *Level) navigate(body *Body, search func(*graph)) {
	l.atlas.Lock()
	defer l.atlas.Unlock()
	m := newMover(l, body, 1)
	g := l.atlas.graphs[m]
	if g == nil || len(g.spots) > maxSpots || len(g.columns) > 2*maxSpots {
		if l.atlas.graphs == nil || len(l.atlas.graphs) >= maxGraphs {
			l.atlas.graphs = map[mover]*graph{}
		}
		g = newGraph(m)
		l.atlas.graphs[m] = g
	}
	search(g)
}

func newGraph(m mover) *graph {
	g := &graph{mover: m, spacing: 50, effort: 300_000, columns: map[uint64]span{}, trails: map[trip]trail{}}
	// The lattice lines up with the map's cells. Boxes and triangles do not, so they get a finer one.
	l := m.level
	if cell := l.Cell(); len(l.index.nodes) == 0 && cell >= g.spacing {
		g.spacing = cell / math.Ceil(cell/100)
	} else if cell >= g.spacing {
		g.spacing = cell / math.Ceil(cell/g.spacing)
	}
	if l.terrain == nil || l.terrain.corners != nil || len(l.facets) > 0 {
		g.effort = 60_000
	}
	return g
}

func (g *graph) locate(p vec) (i, j int32) {
	return int32(math.Floor(p.x / g.spacing)), int32(math.Floor(p.y / g.spacing))
}

// column is the spots at a point of the lattice, lowest first.
func (g *graph) column(i, j int32) span {
	x, y := (float64(i)+0.5)*g.spacing, (float64(j)+0.5)*g.spacing
	if l := g.level; len(l.index.nodes) == 0 && l.terrain != nil {
		if _, s := l.land(x, y); s != Ground || !l.terrain.bounds.covers(x, y) {
			return span{}
		}
	}
	key := uint64(uint32(i))<<32 | uint64(uint32(j))
	found, known := g.columns[key]
	if !known {
		g.scratch = g.floors(g.scratch[:0], x, y, 0.75*g.spacing)
		found = span{int32(len(g.spots)), int32(len(g.spots) + len(g.scratch))}
		for _, s := range g.scratch {
			g.spots = append(g.spots, spot{stance: s, i: i, j: j})
		}
		g.columns[key] = found
	}
	return found
}

// neighbour is the spot that a straight walk from another reaches in direction k, unless it is blocked.
func (g *graph) neighbour(from int32, k int) (int32, going) {
	if s := &g.spots[from]; s.known&(1<<k) != 0 {
		return s.next[k], s.going[k]
	}
	di, dj := direction(k)
	to, way := g.enter(g.spots[from].stance, g.spots[from].i+di, g.spots[from].j+dj)
	s := &g.spots[from]
	s.next[k], s.going[k] = to, way
	s.known |= 1 << k
	return to, way
}

// enter is the spot of a column that a straight walk reaches. The walk may brush past things,
// since a narrow door seldom lines up with the lattice.
func (g *graph) enter(from stance, i, j int32) (int32, going) {
	column := g.column(i, j)
	for n := column.first; n < column.end; n++ {
		if way := g.walkOnto(from, g.spots[n].feet, true); way != blocked {
			return n, way
		}
	}
	return nowhere, blocked
}

// settle is the stance of a body that is let go at a point.
func (g *graph) settle(at vec) stance {
	var p probe
	g.feel(&p, stance{at, at.z}, at.x, at.y)
	return stance{vec{at.x, at.y, g.rest(&p, at.z)}, p.support}
}

// join is a spot near a stance that a straight walk reaches, or nowhere.
func (g *graph) join(from stance) int32 {
	const rings = 3
	i, j := g.locate(from.feet)
	nearest, best := int32(nowhere), blocked
	for ring := range rings {
		for di, dj := range square(ring) {
			if n, way := g.enter(from, i+int32(di), j+int32(dj)); way < best {
				nearest, best = n, way
			}
			if best == smooth {
				return nearest
			}
		}
	}
	return nearest
}

// flood lists up to most spots within an area that can be walked to from start, nearest first. It
// passes over those that the running search has seen, and takes no way that is worse than worst.
func (g *graph) flood(start int32, area block, most int, worst going) []int32 {
	region := []int32{start}
	g.spots[start].seen = g.visit
	for head := 0; head < len(region) && len(region) < most; head++ {
		for k := range 4 {
			n, way := g.neighbour(region[head], k)
			if way > worst {
				continue
			}
			if s := &g.spots[n]; s.seen != g.visit && area.covers(s.feet.x, s.feet.y) {
				s.seen = g.visit
				region = append(region, n)
			}
		}
	}
	return region
}

// area is the map, or else the boxes, triangles and given points with a margin round them.
func (g *graph) area(margin float64, points ...vec) block {
	if t := g.level.terrain; t != nil {
		return t.bounds
	}
	b := g.level.index.bounds
	for _, p := range points {
		b.include(block{p, p})
	}
	return block{b.lo.sub(vec{margin, margin, 0}), b.hi.add(vec{margin, margin, 0})}
}
