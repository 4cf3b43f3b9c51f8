package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// Stand is where the body stands at a place, moved aside by up to its radius if it would overlap a
// wall. Without a height that is the lowest floor. It reports false inside a wall, in water, off
// the map and over nothing.
func (s *Shape) Stand(place Place) (mgl64.Vec3, bool) {
	if !world.InRange(place.Vec3(0)) {
		return mgl64.Vec3{}, false
	}
	nudge := s.Radius * math.Sqrt2
	if place.HasZ {
		point := place.Vec3(s.floorUnder(place))
		stance, fits := s.fitAt(new(world.Probe), point)
		near := Apart(stance.Feet, point) <= nudge && !s.Level.OffMap(point[0], point[1])
		return stance.Feet, fits && near && !s.InShell(stance.Feet)
	}
	floors := s.floors(nil, place.X(), place.Y(), nudge)
	if len(floors) == 0 {
		return mgl64.Vec3{}, false
	}
	return floors[0].Feet, true
}

// floorUnder is the height of the floor that a place with a height means.
func (s *Shape) floorUnder(place Place) float64 {
	const rounding = 1 // heights are typed to the centimetre
	return s.Level.Ground(place.Vec3(place.Z + rounding))
}

// floors appends the stances at x, y, lowest first. Each may be moved by up to nudge to get clear
// of a wall.
func (s *Shape) floors(stances []Stance, x, y, nudge float64) []Stance {
	s.eachFloor(x, y, nudge, 0, func(f floor) { stances = append(stances, f.Stance) })
	return stances
}

// floor is a deck that the body fits on.
type floor struct {
	Stance
	world.Deck
	roomy bool // it did not have to move, and nothing is in the way within the room that was asked for
}

func (s *Shape) eachFloor(x, y, nudge, room float64, visit func(floor)) {
	last := math.Inf(-1)
	for _, deck := range s.Level.Decks(make([]world.Deck, 0, 16), x, y) {
		if deck.Headroom < s.Height-2*Touch {
			continue
		}
		point := mgl64.Vec3{x, y, deck.Z}
		p := world.Probe{LookAround: room}
		stance, fits := s.fitAt(&p, point)
		if fits && Apart(stance.Feet, point) <= nudge && stance.Feet[2] > last+s.Step {
			visit(floor{stance, deck, p.Depth < 0 && p.Depth <= -room})
			last = stance.Feet[2]
		}
	}
}

// fitAt sets the body down on a surface. It cannot tell whether that is inside a watertight mesh.
func (s *Shape) fitAt(p *world.Probe, at mgl64.Vec3) (Stance, bool) {
	s.Feel(p, StanceAt(at), at[0], at[1])
	if p.Buried || p.Ground == world.Abyss {
		return Stance{}, false
	}
	if p.Depth > Touch || p.Ground > at[2]+Touch {
		p.LookAround = 0
		if !s.clear(p, stanceOf(p, p.Ground), at[0], at[1], 1) {
			return Stance{}, false
		}
	}
	gentle := p.Ground <= p.Support+Touch
	return stanceOf(p, p.Ground), gentle && p.Ground >= at[2]-s.Step
}

// NearestRoom is the nearest place with room for a body that is stuck in something.
func (s *Shape) NearestRoom(from mgl64.Vec3) (best Stance, found bool) {
	const rings = 40
	spacing := max(s.Radius, s.Level.Cell()/2)
	nearest := math.Inf(1)
	var floors []Stance
	for ring := 0; ring < rings && float64(ring)*spacing <= nearest; ring++ {
		for di, dj := range rim(ring) {
			if s.SideOn && dj != 0 {
				continue
			}
			floors = s.floors(floors[:0], from[0]+float64(di)*spacing, from[1]+float64(dj)*spacing, spacing)
			for _, stance := range floors {
				if distance := stance.Feet.Sub(from).Len(); distance < nearest {
					best, nearest = stance, distance
				}
			}
		}
	}
	return best, !math.IsInf(nearest, 1)
}
