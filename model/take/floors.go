package take

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// footprints is a few of the player's places, spread over a take.
type footprints struct {
	places []mgl64.Vec3
	speed  float64 // a usual one while it moves, or 0 if it never does
}

// CheckFloors says what is wrong if the player's path does not lie on a level's floors, and under
// which axes it would. It returns "" for a path that does.
func (f *File) CheckFloors(level *world.Level, bodyHeight float64) string {
	const enough = 0.3  // of the time on a floor: a platformer is often in the air
	const margin = 0.15 // by which one fit is better than another
	prints := f.footprints()
	var fits [Unreal + 1]float64
	for axes := range fits {
		if other := prints.under(f.Axes, Axes(axes)); other.plausible() {
			fits[axes] = other.fit(level, 0)
		}
	}
	const problem = "the player's path does not lie on the level's floors"
	if best := slices.Max(fits[:]); best >= max(enough, fits[f.Axes]+margin) {
		var better []string
		for axes, fit := range fits {
			if fit == best {
				better = append(better, "--axes "+Axes(axes).String())
			}
		}
		return fmt.Sprintf("%s; it would with %s", problem, strings.Join(better, " or "))
	}
	switch {
	case prints.fit(level, 0) >= enough:
		return ""
	case prints.fit(level, bodyHeight/2) >= enough:
		return problem + ", but half a body above them; record the feet, not the middle"
	}
	return problem + " under any --axes; check that this is the take's scene, and that it records the feet"
}

func (f *File) footprints() (prints footprints) {
	const most = 400
	var speeds []float64
	path := f.Player()
	for i := 0; i < len(path); i += 1 + len(path)/most {
		prints.places = append(prints.places, path[i].Feet)
		if i > 0 && path[i].Feet != path[i-1].Feet {
			speeds = append(speeds, path[i].Feet.Sub(path[i-1].Feet).Len()/(path[i].Time-path[i-1].Time))
		}
	}
	if len(speeds) > 0 {
		slices.Sort(speeds)
		prints.speed = speeds[len(speeds)*3/4]
	}
	return prints
}

// under returns the footprints as they would be had the file been read in other axes.
func (p footprints) under(read, other Axes) footprints {
	convert := func(v mgl64.Vec3) mgl64.Vec3 { return other.ToWorld(read.FromWorld(v)) }
	moved := footprints{speed: convert(mgl64.Vec3{p.speed, 0, 0}).Len()}
	for _, place := range p.places {
		moved.places = append(moved.places, convert(place))
	}
	return moved
}

// plausible reports whether the unit could be right. Metres that are read as centimetres shrink to
// a spot, which may well be on a floor.
func (p footprints) plausible() bool {
	const slowest, fastest = 25, 20_000
	return p.speed == 0 || p.speed >= slowest && p.speed <= fastest
}

// fit returns the share of the places that are some height above where a body could stand.
func (p footprints) fit(level *world.Level, height float64) float64 {
	const reach, knee = 25, 50 // from the feet to the floor, and to where there must be room
	standing := 0
	for _, feet := range p.places {
		feet[2] -= height
		above := feet.Add(mgl64.Vec3{0, 0, knee})
		if !world.InRange(feet) || level.OffMap(feet[0], feet[1]) || level.Inside(above, 0) {
			continue
		}
		if math.Abs(feet[2]-level.Ground(above)) <= reach {
			standing++
		}
	}
	return float64(standing) / float64(len(p.places))
}
