package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// Kind is what a floor looks like.
type Kind uint8

// The kinds of floor. Only the first is where a game would put its player.
const (
	Playable Kind = iota
	Roof          // under the sky, and over a floor
	Top           // of a wall or a prop: it stands over the floor round it
	Narrow        // too small or thin to play on
	Back          // the back of a surface that faces down
	Backdrop      // a sheet under the level, such as water
	Hollow        // the space under a hill or a pitched roof
)

func (k Kind) String() string {
	return [...]string{"a floor", "a roof", "the top of something", "a ledge", "the back of a surface", "a backdrop", "a hollow"}[k]
}

// region is floor that can be walked from any part to any other.
type region struct {
	kind                       Kind
	area, covered, back, plain float64 // in cm²: all of it, and the parts that are so
	walls, ledges              float64 // the lengths of its edge that meet a wall, and that do not
	eaves                      float64 // the length of it at which a ceiling slopes down to meet it
	wide                       bool    // some of it is away from any edge
	lowest, highest            float64
	middle                     mgl64.Vec3
	edge                       []int32 // its patches that lack a link
}

// smallestFloor is the least area that is played on, in cm².
const smallestFloor = 3e4

func (s *survey) side(p *patch) float64 { return float64(s.nodes[p.square].side) * s.spacing }

func (s *survey) measureRegions() {
	for k := range s.regions {
		s.regions[k].lowest, s.regions[k].highest = math.Inf(1), math.Inf(-1)
	}
	for n := range s.patches {
		p := &s.patches[n]
		r := &s.regions[p.region]
		area := s.side(p) * s.side(p)
		r.area += area
		r.middle = r.middle.Add(p.Feet.Sub(r.middle).Mul(area / r.area))
		r.lowest, r.highest = min(r.lowest, p.Feet[2]), max(r.highest, p.Feet[2])
		if p.covered {
			r.covered += area
		}
		if p.back {
			r.back += area
		}
		if p.plain {
			r.plain += area
		}
		r.wide = r.wide || p.links == allLinks || s.nodes[p.square].even
		if p.links != allLinks {
			r.edge = append(r.edge, int32(n))
			s.measureEdge(r, p)
		}
	}
}

func (s *survey) measureEdge(r *region, p *patch) {
	chest := p.Feet.Add(mgl64.Vec3{0, 0, s.Height / 2})
	for k := range axisDirections {
		if p.links&(1<<k) != 0 {
			continue
		}
		di, dj := direction(k)
		way, reach := mgl64.Vec3{float64(di), float64(dj)}, s.side(p)+2*s.Radius
		switch {
		case p.covered && s.ceilingDescends(p.Feet, way, reach):
			r.eaves += s.side(p)
		case s.Level.Blocked(chest, way, reach):
			r.walls += s.side(p)
			p.byWall = true
		default:
			r.ledges += s.side(p)
		}
	}
}

func (s *survey) ceilingDescends(feet, way mgl64.Vec3, reach float64) bool {
	hit, found := s.Level.Ray(feet.Add(mgl64.Vec3{0, 0, s.Height - 1}), way, reach)
	return found && hit.Normal[2] < -0.3
}

// judgeRegions gives each region its kind: first from its own shape, then from what lies below it.
func (s *survey) judgeRegions() {
	for k := range s.regions {
		switch r := &s.regions[k]; {
		case r.area < smallestFloor || !r.wide && r.ledges > r.walls:
			r.kind = Narrow
		case r.back > r.area/2:
			r.kind = Back
		case r.eaves > r.walls+r.ledges:
			r.kind = Hollow
		}
	}
	s.acceptFlippedGround()
	under, beside := s.floorsBelow()
	kinds := make([]Kind, len(s.regions))
	for k := range s.regions {
		kinds[k] = s.regions[k].kind
	}
	for k := range s.regions {
		if s.regions[k].kind == Playable {
			s.judgeAgainst(kinds, int32(k), under[k], beside[k])
		}
	}
	s.judgeBareSheets(kinds, under)
	for k, kind := range kinds {
		// What is under the sky and looks down on a roof is more of that roof.
		if kind == Playable && s.regions[k].outdoors() && len(beside[k]) > 0 && kinds[beside[k].largest()] == Roof {
			kind = Roof
		}
		s.regions[k].kind = kind
	}
}

// acceptFlippedGround makes floors of the lowest backs, if they are under the sky or the rest of the
// level has few walls beside theirs. Modelling tools show both sides, so ground often faces down.
func (s *survey) acceptFlippedGround() {
	const storey = 200
	lowest, walls := math.Inf(1), 0.0
	for _, r := range s.regions {
		if r.kind != Narrow {
			lowest = min(lowest, r.lowest)
		}
		if r.kind == Playable {
			walls += r.walls
		}
	}
	for k := range s.regions {
		r := &s.regions[k]
		if r.kind == Back && r.lowest < lowest+storey && (r.outdoors() || walls < r.walls/2) {
			r.kind = Playable
		}
	}
}

func (r *region) outdoors() bool { return r.covered < r.area/2 }

// judgeAgainst compares a region with those under it and at the foot of its ledges. Walls tell
// which is the level: a roof has fewer than the rooms under it, and an island more than the sea.
func (s *survey) judgeAgainst(kinds []Kind, k int32, under, beside tally) {
	const fewWalls = 400
	r := &s.regions[k]
	overFloor := under.total() > r.area/2
	overRooms := under.total() > r.area/8 && s.wallsOf(under) > r.walls
	overlooks := beside.total() > (r.walls+r.ledges)/2 || r.outdoors() && beside.total() > r.ledges/3
	below, kind := under, Roof
	switch {
	case r.outdoors() && (overFloor || overRooms):
	case !overFloor && overlooks:
		below, kind = beside, Top
	default:
		return
	}
	walls, main := s.wallsOf(below), below.largest()
	lower := &s.regions[main]
	switch {
	case r.walls > 2*walls+fewWalls:
		if kind == Roof && lower.walls < lower.ledges {
			kinds[main] = Backdrop
		}
	case walls == 0 && lower.outdoors(): // one platform over another
	case lower.area < r.area/4 && lower.outdoors(): // a pit in a floor
	default:
		kinds[k] = kind
	}
}

// judgeBareSheets finds the water under floating platforms: nothing stands on it, it is far wider than
// they are, and no jump from it reaches one.
func (s *survey) judgeBareSheets(kinds []Kind, under []tally) {
	over := make([]struct{ area, lowest float64 }, len(s.regions))
	for k, below := range under {
		r := &s.regions[k]
		if kinds[k] != Playable || below.total() < r.area/2 {
			continue
		}
		o := &over[below.largest()]
		if o.area == 0 || r.lowest < o.lowest {
			o.lowest = r.lowest
		}
		o.area += r.area
	}
	for k, o := range over {
		r := &s.regions[k]
		isBare := r.walls == 0 && r.highest-r.lowest < s.Step
		if isBare && o.area > 0 && r.area > 4*o.area && o.lowest > r.highest+s.apex()+s.Step {
			kinds[k] = Backdrop
		}
	}
}

func (s *survey) wallsOf(regions tally) (length float64) {
	for k := range regions {
		length += s.regions[k].walls
	}
	return length
}

// tally is an amount for each of some regions. Amounts are sums of equal parts, so the order in
// which they are added hardly matters.
type tally map[int32]float64

func (t tally) total() (sum float64) {
	for _, amount := range t {
		sum += amount
	}
	return sum
}

func (t tally) largest() int32 {
	best := int32(nowhere)
	for k, amount := range t {
		if amount > t[best] || amount == t[best] && k < best {
			best = k
		}
	}
	return best
}

// floorsBelow gives, for each region, the area of it that lies over others, and the length of its
// edge that looks down on others.
func (s *survey) floorsBelow() (under, beside []tally) {
	under, beside = make([]tally, len(s.regions)), make([]tally, len(s.regions))
	for k := range s.regions {
		if s.regions[k].kind == Playable {
			under[k], beside[k] = tally{}, tally{}
		}
	}
	for n := range s.patches {
		p := &s.patches[n]
		if under[p.region] == nil {
			continue
		}
		q := &s.nodes[p.square]
		if lower := s.floorBelow(span{q.patches.first, int32(n)}, p); lower != nil {
			under[p.region][lower.region] += s.side(p) * s.side(p)
		}
		for k := range axisDirections {
			if lower := s.regionAtFoot(p, k); lower != nowhere {
				beside[p.region][lower] += s.side(p)
			}
		}
	}
	return under, beside
}

// floorBelow is the highest of some patches that is another floor below p, or nil.
func (s *survey) floorBelow(patches span, p *patch) *patch {
	for n := patches.end - 1; n >= patches.first; n-- {
		lower := &s.patches[n]
		isFloor := s.regions[lower.region].kind == Playable && !lower.plain
		if isFloor && lower.region != p.region && lower.Feet[2] < p.Feet[2] {
			return lower
		}
	}
	return nil
}

// regionAtFoot is the region below a patch's edge in direction k.
func (s *survey) regionAtFoot(p *patch, k int) int32 {
	const cells = 3 // the foot may lie past a parapet or a steep slope
	own := &s.nodes[p.square]
	if p.links&(1<<k) != 0 || own.even {
		return nowhere
	}
	di, dj := direction(k)
	for n := int32(1); n <= cells; n++ {
		q := s.leafAt(own.i+n*di*own.side, own.j+n*dj*own.side)
		if q == nil {
			break
		}
		lower := s.floorBelow(q.patches, p)
		if lower == nil {
			continue
		}
		// A room does not look down on the ground outside its walls.
		way := mgl64.Vec3{float64(di), float64(dj)}
		if s.walledOff(p.Feet, p.Feet.Add(way.Mul(float64(n)*s.side(p)))) {
			break
		}
		return lower.region
	}
	return nowhere
}
