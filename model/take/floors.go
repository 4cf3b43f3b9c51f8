package take

import (
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// footprints is a few of the player's places, spread over a take.
type footprints []mgl64.Vec3

// CheckFloors says what is wrong if the player's path does not lie on a level's floors, and under
// which axes it would. It returns "" for a path that does.
func (f *File) CheckFloors(level *world.Level, bodyHeight float64) string {
	const mostPrints, enough = 400, 0.3 // a platformer is in the air for much of the time
	var prints footprints
	for i, path := 0, f.Player(); i < len(path); i += 1 + len(path)/mostPrints {
		prints = append(prints, path[i].Feet)
	}
	own := prints.fit(level)
	best, bestFit := f.Axes, own
	for axes := range Unreal + 1 {
		if fit := prints.under(f.Axes, axes).fit(level); fit > bestFit {
			best, bestFit = axes, fit
		}
	}
	const problem = "the player's path does not lie on the level's floors"
	// Metres that are read as centimetres shrink to a spot, which may well be on a floor.
	clearlyBetter := bestFit >= max(enough, 1.5*own) || bestFit > 0.95 && own < 0.8
	switch raised := prints.lowered(bodyHeight / 2).fit(level); {
	case best != f.Axes && clearlyBetter:
		return fmt.Sprintf("%s; it would with --axes %v", problem, best)
	case own >= enough:
		return ""
	case raised >= enough:
		return problem + ", but half a body above them; record the feet, not the middle"
	}
	return problem + " under any --axes; check that this is the take's scene, and that it records the feet"
}

// under returns the places as they would be had the file been read in other axes.
func (p footprints) under(read, other Axes) footprints {
	moved := make(footprints, len(p))
	for i := range p {
		moved[i] = other.ToWorld(read.FromWorld(p[i]))
	}
	return moved
}

func (p footprints) lowered(by float64) footprints {
	moved := make(footprints, len(p))
	for i := range p {
		moved[i] = p[i].Sub(mgl64.Vec3{0, 0, by})
	}
	return moved
}

// fit returns the share of the places at which a body could stand.
func (p footprints) fit(level *world.Level) float64 {
	const reach, knee = 25, 50 // from the feet to the floor, and to where there must be room
	standing := 0
	for _, feet := range p {
		above := feet.Add(mgl64.Vec3{0, 0, knee})
		if !world.InRange(feet) || level.OffMap(feet[0], feet[1]) || level.Inside(above, 0) {
			continue
		}
		if math.Abs(feet[2]-level.Ground(above)) <= reach {
			standing++
		}
	}
	return float64(standing) / float64(len(p))
}
