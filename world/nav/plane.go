package nav

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// finestColumns is the distance between the places that are tried along a plane.
const finestColumns = 25

// plane is the platforms of a level along one line from west to east, for a side-on agent.
// It is safe for concurrent use.
type plane struct {
	Agent
	y         float64
	spacing   float64
	platforms []platform // by their west ends
	leaps     []leaps    // from each
}

// platform is floor that can be walked from end to end.
type platform struct {
	spots   []Stance // from west to east
	covered bool     // some of it has a ceiling
}

func (p *platform) west() float64 { return p.spots[0].Feet[0] }
func (p *platform) east() float64 { return p.spots[len(p.spots)-1].Feet[0] }

// nearest is the platform's spot that is nearest to an x.
func (p *platform) nearest(x float64) Stance {
	k, _ := slices.BinarySearchFunc(p.spots, x, func(s Stance, x float64) int { return int(math.Copysign(1, s.Feet[0]-x)) })
	if k == len(p.spots) || k > 0 && x-p.spots[k-1].Feet[0] < p.spots[k].Feet[0]-x {
		k--
	}
	return p.spots[k]
}

type planeKey struct {
	Agent
	y, west, east float64
}

type planeCache struct {
	sync.Mutex
	planes map[planeKey]*plane
}

// plane returns the plane through a point. On the open plain it reaches to that, and to any other x given.
func (a *Agent) plane(through mgl64.Vec3, xs ...float64) *plane {
	const mostPlanes = 64
	key := planeKey{*a, through[1], through[0], through[0]}
	if bounds, found := a.Level.Bounds(); found {
		area := extent(a.Level, surroundings, bounds.Min)
		key.west, key.east = area.Min[0], area.Max[0]
	}
	for _, x := range append(xs, through[0]) {
		if outside := x <= key.west || x >= key.east; outside && a.Level.HasPlain() && !a.Level.HasMap() {
			key.west, key.east = min(key.west, x-surroundings), max(key.east, x+surroundings)
		}
	}
	// Rounding lets those who walk far out on the plain share a few planes.
	key.west = surroundings * math.Floor(key.west/surroundings)
	key.east = surroundings * math.Ceil(key.east/surroundings)
	cache := a.Level.Derived[planeCache]()
	cache.Lock()
	defer cache.Unlock()
	if cache.planes[key] == nil {
		if cache.planes == nil || len(cache.planes) >= mostPlanes {
			cache.planes = map[planeKey]*plane{}
		}
		cache.planes[key] = newPlane(key)
	}
	return cache.planes[key]
}

func newPlane(key planeKey) *plane {
	const mostColumns = 1 << 16
	p := &plane{Agent: key.Agent, y: key.y, spacing: max(finestColumns, (key.east-key.west)/mostColumns)}
	var open, next []int // the platforms that reach the last column, and this one
	for x := key.west + p.spacing/2; x < key.east; x += p.spacing {
		p.eachFloor(x, p.y, Touch, 0, func(f floor) {
			k := len(p.platforms)
			if n := slices.IndexFunc(open, func(k int) bool { return p.continues(k, f.Stance) }); n >= 0 {
				k = open[n]
				open = slices.Delete(open, n, n+1)
			} else {
				p.platforms = append(p.platforms, platform{})
			}
			on := &p.platforms[k]
			on.spots = append(on.spots, f.Stance)
			on.covered = on.covered || !math.IsInf(f.Headroom, 1)
			next = append(next, k)
		})
		open, next = next, open[:0]
	}
	p.leaps = make([]leaps, len(p.platforms))
	return p
}

// continues reports whether a stance can be walked to from the east end of a platform, and back.
func (p *plane) continues(k int, to Stance) bool {
	spots := p.platforms[k].spots
	last := spots[len(spots)-1]
	return p.walkOnto(last, to.Feet, true) <= brushes && p.walkOnto(to, last.Feet, true) <= brushes
}

// platformAt is the platform that is nearest to a place, or nowhere. Height counts only if it has one.
func (p *plane) platformAt(place Place) int {
	best, nearest := nowhere, math.Inf(1)
	for k := range p.platforms {
		if distance := p.gap(k, place); distance < nearest {
			best, nearest = k, distance
		}
	}
	return best
}

// gap is the distance from a platform to a place.
func (p *plane) gap(k int, place Place) float64 {
	feet := p.platforms[k].nearest(place.X()).Feet
	distance := max(0, math.Abs(feet[0]-place.X())-p.spacing)
	if place.HasZ {
		distance += 2 * max(0, math.Abs(feet[2]-place.Z)-p.Step)
	}
	return distance
}

// platformUnder is the platform that a body stands on or will fall to, or nowhere.
func (p *plane) platformUnder(feet mgl64.Vec3) int {
	if rest := p.Settle(feet).Feet; rest[2] > world.Abyss {
		feet = rest
	}
	return p.platformAt(On(feet))
}

// SideSpawn is where a side-on character starts on the line through a point, if the scene does not
// say: near the west end of the level, on a floor that is over no other.
func (a *Agent) SideSpawn(through mgl64.Vec3) mgl64.Vec3 {
	p := a.plane(through)
	for k := range p.platforms {
		on := &p.platforms[k]
		middle := (on.west() + on.east()) / 2
		isOver := func(other platform) bool {
			under := other.nearest(middle).Feet
			return other.west() < on.east() && other.east() > on.west() && under[2] < on.nearest(under[0]).Feet[2]
		}
		if !p.isNarrow(on) && !slices.ContainsFunc(p.platforms, isOver) {
			return on.nearest(min(on.west()+elbowRoom, middle)).Feet
		}
	}
	if len(p.platforms) > 0 {
		return p.platforms[0].spots[0].Feet
	}
	return through
}

// SideStart is where a side-on character starts in a level that was not drawn from the side: at a
// point or, if walls to its east and west hem that in, on a longer line of the same floor.
func (a *Agent) SideStart(near mgl64.Vec3) mgl64.Vec3 {
	const (
		nearbySpots = 8000
		every       = 61 // spots
		clearGain   = 1.25
	)
	walker := *a
	walker.SideOn = false
	best, longest := near, a.runThrough(a.Settle(near))
	walker.withGraph(func(g *graph) {
		region := g.explore(near, extent(a.Level, surroundings, near), nearbySpots, brushes)
		for k := 0; k < len(region); k += every {
			stance := g.spots[region[k]].Stance
			if run := a.runThrough(stance); run > clearGain*longest {
				best, longest = stance.Feet, run
			}
		}
	})
	return best
}

// runThrough is how far a body can walk to the east and to the west of a stance, up to some way.
func (a *Agent) runThrough(from Stance) float64 {
	const enough = 5000
	west, _ := a.walk(from, from.Feet.Sub(mgl64.Vec3{enough}), true)
	east, _ := a.walk(from, from.Feet.Add(mgl64.Vec3{enough}), true)
	return east.Feet[0] - west.Feet[0]
}

func (p *plane) isNarrow(on *platform) bool { return on.east()-on.west() < elbowRoom }
