package nav

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// graphCache holds a level's graphs, one for each agent. They only remember answers that follow
// from the level, so what was asked before never changes a result.
type graphCache struct {
	sync.Mutex
	graphs map[Agent]*graph
}

// Bounds on what is remembered, past which a cache starts afresh.
const (
	maxGraphs = 8
	maxSpots  = 1 << 19
	maxPaths  = 1 << 16 // a whole roam's, since its takes are played more than once
)

// graph is the places where a body can stand, on a lattice with any number of floors, and the
// straight walks between neighbours. It grows only where a search goes.
type graph struct {
	Agent
	spacing float64
	effort  int // the most spots that one flood or search visits
	spots   []spot
	columns map[uint64]span
	links   map[int32][]link // from a spot
	paths   map[trip]Path
	barred  map[step]bool // the steps that the running search must not take
	visit   uint32        // marks the spots that the running search has seen
	scratch []Stance
	known   *survey // if there is one, it saves looking at many columns
}

type span struct{ first, end int32 }

func (s span) size() int32 { return s.end - s.first }
func (s span) empty() bool { return s.end == s.first }

type spot struct {
	Stance
	i, j  int32
	next  [directions]int32   // the neighbour in each direction
	way   [directions]passage // and how the walk there goes
	known uint8               // a bit for each direction that has been tried

	// The state of the search that saw it last.
	closed bool
	jumped bool // it is reached from its parent by a jump
	seen   uint32
	parent int32
	cost   float64
}

const nowhere = -1

// Of the directions on the lattice, those along the axes come first.
const directions, axisDirections = 8, 4

func direction(k int) (di, dj int32) {
	return [directions]int32{1, 0, -1, 0, 1, -1, -1, 1}[k], [directions]int32{0, 1, 0, -1, 1, 1, -1, -1}[k]
}

// withGraph runs a search on the agent's graph.
func (a *Agent) withGraph(search func(*graph)) {
	cache := a.Level.Derived[graphCache]()
	cache.Lock()
	defer cache.Unlock()
	g := cache.graphs[*a]
	if g == nil || len(g.spots) > maxSpots || len(g.columns) > 2*maxSpots {
		if cache.graphs == nil || len(cache.graphs) >= maxGraphs {
			cache.graphs = map[Agent]*graph{}
		}
		full := g
		g = newGraph(*a)
		if full != nil {
			g.paths = full.paths
		}
		cache.graphs[*a] = g
	}
	if g.known == nil {
		g.known = a.surveyed()
	}
	search(g)
}

func newGraph(a Agent) *graph {
	g := &graph{
		Agent: a, spacing: latticeSpacing(a.Level), effort: 300_000,
		columns: map[uint64]span{}, links: map[int32][]link{}, paths: map[trip]Path{},
		barred: map[step]bool{},
	}
	if l := a.Level; !l.HasMap() || l.HasSlopes() || l.HasMesh() {
		g.effort = 60_000
	}
	return g
}

// latticeSpacing lines up with the map's cells. Boxes and triangles do not, so they get a finer one.
func latticeSpacing(l *world.Level) float64 {
	const fine, coarse = 50, 100
	switch cell := l.Cell(); {
	case cell < fine:
		return fine
	case terrainOnly(l):
		return cell / math.Ceil(cell/coarse)
	default:
		return cell / math.Ceil(cell/fine)
	}
}

func terrainOnly(l *world.Level) bool { return !l.HasMesh() && len(l.Boxes()) == 0 }

func (g *graph) locate(p mgl64.Vec3) (i, j int32) {
	return int32(math.Floor(p[0] / g.spacing)), int32(math.Floor(p[1] / g.spacing))
}

// column is the spots at a point of the lattice, lowest first.
func (g *graph) column(i, j int32) span {
	x, y := (float64(i)+0.5)*g.spacing, (float64(j)+0.5)*g.spacing
	if l := g.Level; terrainOnly(l) {
		if _, surface := l.Land(x, y); surface != world.Ground || l.OffMap(x, y) {
			return span{}
		}
	}
	key := uint64(uint32(i))<<32 | uint64(uint32(j))
	found, known := g.columns[key]
	if !known {
		g.scratch = g.scratch[:0]
		patches, surveyed := g.known.patchesOfCell(i, j)
		for _, p := range patches {
			g.scratch = append(g.scratch, p.Stance)
		}
		if !surveyed {
			g.scratch = g.floors(g.scratch, x, y, 0.75*g.spacing)
		}
		found = span{int32(len(g.spots)), int32(len(g.spots) + len(g.scratch))}
		if int(found.end) > cap(g.spots) {
			g.spots = slices.Grow(g.spots, int(found.end)) // append alone would copy them far more often
		}
		for _, stance := range g.scratch {
			g.spots = append(g.spots, spot{Stance: stance, i: i, j: j})
		}
		g.columns[key] = found
	}
	return found
}

// neighbour is the spot that a straight walk from another reaches in direction k, unless it is blocked.
func (g *graph) neighbour(from int32, k int) (int32, passage) {
	s := &g.spots[from]
	if s.known&(1<<k) != 0 {
		return s.next[k], s.way[k]
	}
	di, dj := direction(k)
	to, way := g.enter(s.Stance, s.i+di, s.j+dj)
	s = &g.spots[from] // entering may have moved the spots
	s.next[k], s.way[k] = to, way
	s.known |= 1 << k
	return to, way
}

// enter is the spot of a column that a straight walk reaches. The walk may brush past things,
// since a narrow door seldom lines up with the lattice.
func (g *graph) enter(from Stance, i, j int32) (int32, passage) {
	column := g.column(i, j)
	// The cheap test is tried on every floor before any is walked to.
	for n := column.first; n < column.end && g.Level.HasMesh(); n++ {
		if to := g.spots[n].Stance; g.isShortStep(from, to.Feet) && g.mounts(from, to) {
			return n, smooth
		}
	}
	var walked mgl64.Vec2 // most spots of a column share one walk
	var end Stance
	var way passage
	for n := column.first; n < column.end; n++ {
		feet := g.spots[n].Feet
		if n == column.first || feet.Vec2() != walked {
			walked = feet.Vec2()
			end, way = g.walk(from, feet, true)
		}
		if way != blocked && g.sameFloor(end.Feet[2], feet[2]) && g.mounts(from, g.spots[n].Stance) {
			return n, way
		}
	}
	return nowhere, blocked
}

// mounts reports whether a body gets to a stance that rests on something higher than a step, if it
// does. Such a stance may fit only once the body is there.
func (g *graph) mounts(from, to Stance) bool {
	if to.Support <= from.Support+g.Step {
		return true
	}
	_, reached := g.rehearse(from, to.Feet)
	return reached
}

// join is a spot near a stance that a straight walk reaches, or nowhere.
func (g *graph) join(from Stance) int32 {
	const rings = 3
	i, j := g.locate(from.Feet)
	nearest, best := int32(nowhere), blocked
	for ring := range rings {
		for di, dj := range rim(ring) {
			if n, way := g.enter(from, i+int32(di), j+int32(dj)); way < best && !g.barred[step{nowhere, n}] {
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
// Parents lead back to start.
func (g *graph) flood(start int32, area world.Box, most int, worst passage) []int32 {
	region := []int32{start}
	g.spots[start].seen = g.visit
	g.spots[start].parent = nowhere
	for head := 0; head < len(region) && len(region) < most; head++ {
		for k := range axisDirections {
			if g.seenBeside(region[head], k) {
				continue
			}
			n, way := g.neighbour(region[head], k)
			if way > worst {
				continue
			}
			if s := &g.spots[n]; s.seen != g.visit && covers(area, s.Feet) {
				s.seen, s.parent = g.visit, region[head]
				region = append(region, n)
			}
		}
	}
	return region
}

// seenBeside reports whether the running search has seen a spot in direction k that is too near for
// a wall to fit between. In a mesh that saves trying most steps; elsewhere they are cheap.
func (g *graph) seenBeside(from int32, k int) bool {
	if !g.Level.HasMesh() {
		return false
	}
	di, dj := direction(k)
	column := g.column(g.spots[from].i+di, g.spots[from].j+dj)
	for n := column.first; n < column.end; n++ {
		if g.spots[n].seen == g.visit && g.overlap(g.spots[from].Feet, g.spots[n].Feet) {
			return true
		}
	}
	return false
}

// extent is the map, or else the boxes, triangles and given points with a margin round them.
func extent(l *world.Level, margin float64, points ...mgl64.Vec3) world.Box {
	if box, found := l.MapBounds(); found {
		return box
	}
	box, found := l.Bounds()
	if !found && len(points) > 0 {
		box = world.Box{Min: points[0], Max: points[0]}
	}
	for axis := range 2 {
		for _, p := range points {
			box.Min[axis], box.Max[axis] = min(box.Min[axis], p[axis]), max(box.Max[axis], p[axis])
		}
		box.Min[axis] -= margin
		box.Max[axis] += margin
	}
	return box
}
