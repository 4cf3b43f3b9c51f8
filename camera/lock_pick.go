package camera

import (
	"cmp"
	"math"
)

// Side is where in the picture to look for an enemy.
type Side int8

// The sides.
const (
	Left  Side = -1
	Ahead Side = 0
	Right Side = 1
)

// PickEnemy chooses among those of some entities that are within the preset's lock range and that
// nothing hides. [Ahead] gives the one nearest to the middle of the picture. [Left] and [Right] give
// the next on that side of the enemy that is locked on to, or with no lock, of the middle. It returns
// "" if there is none, and locks on to nothing: pass the result to [Director.SetLockOn].
func (d *Director) PickEnemy(world World, enemies []string, side Side) string {
	f := Frame{World: world}
	player := world.Target(Player)
	var from sighting
	if locked := f.Present(d.lock.enemy); locked != nil {
		from = d.pose.sight(d.lock.enemy, locked)
	}
	var best sighting
	for _, name := range enemies {
		enemy := f.Present(name)
		if enemy == nil || enemy == player {
			continue
		}
		if player != nil && enemy.Root.Sub(player.Root).Len() > d.preset.LockRange {
			continue
		}
		seen := d.pose.sight(name, enemy)
		onThatSide := side == Ahead || seen.compare(from) == int(side)
		isBetter := best.name == "" || seen.beats(best, side)
		if onThatSide && isBetter && !d.pose.hidesBody(enemy, world) {
			best = seen
		}
	}
	return best.name
}

// sighting is where an enemy is, as the camera sees it.
type sighting struct {
	name     string
	across   float64 // an angle that grows to the right, and is 0 in the middle of the picture
	distance float64
	inFrame  bool
}

func (s *State) sight(name string, body *Target) sighting {
	basis := s.Rotation.Basis()
	local := basis.ToLocal(body.Root.Sub(s.Location))
	depth := local[1]
	if s.Projection == Orthographic {
		depth = s.OrthoWidth
	}
	return sighting{name, math.Atan2(local[0], depth), local.Len(), s.framesBody(body)}
}

// compare orders from left to right. No two tie, so that enemies in a line can each be reached.
func (s sighting) compare(other sighting) int {
	return cmp.Or(cmp.Compare(s.across, other.across), cmp.Compare(s.distance, other.distance), cmp.Compare(s.name, other.name))
}

// beats reports whether an enemy comes before another, in a search toward some side.
func (s sighting) beats(other sighting, side Side) bool {
	switch {
	case side != Ahead:
		return other.compare(s) == int(side)
	case s.inFrame != other.inFrame:
		return s.inFrame
	}
	return cmp.Or(cmp.Compare(math.Abs(s.across), math.Abs(other.across)), cmp.Compare(s.distance, other.distance)) < 0
}
