package nav

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// waypoint is a stance on a way that has not been straightened yet.
type waypoint struct {
	Stance
	spot   int32 // nowhere at either end of the way
	jumped bool  // it is reached by a jump
}

// step is from one waypoint's spot to the next's.
type step struct{ from, to int32 }

// straighten pulls a way tight like a string, and gives the corners that remain after its start.
// If it rehearses the legs, it stops at the first waypoint that cannot be reached, and gives its index.
func (g *graph) straighten(way []waypoint, rehearses bool) (corners []Corner, stuck int) {
	here := way[0].Stance
	for from := 0; from < len(way)-1; {
		if way[from+1].jumped {
			from++
			corners, here = append(corners, Corner{At: way[from].Feet, Jump: true}), way[from].Stance
			continue
		}
		to := g.furthestSeen(way, from)
		for rehearses {
			end, reached := g.rehearse(here, way[to].Feet)
			if reached {
				here = end
				break
			}
			if to == from+1 {
				return nil, to
			}
			to = (from + to + 1) / 2
		}
		corners = append(corners, Corner{At: way[to].Feet})
		from = to
	}
	return corners, 0
}

// furthestSeen is the last of a run of waypoints that can be walked to straight from one, or else the next.
func (g *graph) furthestSeen(way []waypoint, from int) int {
	sees := func(to int) bool {
		return to < len(way) && g.walkOnto(way[from].Stance, way[to].Feet, false) == smooth
	}
	// Doubling and then halving the leap keeps a long straight from costing its length squared.
	to, leap := from+1, 1
	for ; sees(to + leap); leap *= 2 {
		to += leap
	}
	for leap /= 2; leap > 0; leap /= 2 {
		if sees(to + leap) {
			to += leap
		}
	}
	return to
}

// rehearse heads for a point as a character does, in short slides. A search takes longer strides,
// which can carry it past what stops a character, such as the corner of a stair.
func (s *Shape) rehearse(from Stance, to mgl64.Vec3) (end Stance, reached bool) {
	const patience = 20 // slides with no headway
	if terrainOnly(s.Level) {
		return StanceAt(to), true
	}
	stride := s.stride()
	slide := stride / 4
	here, left := from, Apart(from.Feet, to)
	p := world.Probe{LookAround: stride}
	for nearest, stalled := left, 0; left > Touch && stalled <= patience; {
		length := slide
		if p.Depth <= -stride { // nothing is near
			length = stride
		}
		way := to.Sub(here.Feet).Mul(min(1, length/left))
		if !s.Slide(&p, &here, way[0], way[1]) || p.Support == world.Abyss {
			return here, false
		}
		here = stanceOf(&p, s.Rest(&p, here.Feet[2]))
		left = Apart(here.Feet, to)
		stalled++
		if left < nearest-slide/4 {
			nearest, stalled = left, 0
		}
	}
	return here, left <= slide && math.Abs(here.Feet[2]-to[2]) < 2*s.Step
}
