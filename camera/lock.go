package camera

import (
	"cmp"
	"math"
)

// lockSlack is how much further than the lock's range its enemy may go, so that a lock taken at the
// edge of the range does not end at the first step back.
const lockSlack = 1.2

// lock is the running state of a lock on an enemy.
type lock struct {
	enemy   string
	judged  bool    // it has lasted an update
	takenAt float64 // the enemy's distance then
	hidden  float64 // seconds since the enemy was last seen
	ended   string  // why the last lock ended on its own
}

// SetLockOn locks on to an entity; "" lets go. A lock ends on its own when its enemy is gone, far
// away or long hidden; see [Director.HoldsLock].
func (d *Director) SetLockOn(entity string) {
	if entity == d.lock.enemy {
		return
	}
	d.lock = lock{enemy: entity}
	d.stale = true
	d.frame.Unlocked = entity == ""
	if entity != "" { // the lock's rig still frames the last one while it blends out
		d.frame.LockOn = entity
	}
}

// LockedOn returns the entity that is locked on to, or "".
func (d *Director) LockedOn() string { return d.lock.enemy }

// LockEnded says in words why the last lock ended on its own. It is "" if the caller let go.
func (d *Director) LockEnded() string { return d.lock.ended }

// judge ends a lock that has lost its enemy.
func (l *lock) judge(d *Director) {
	if l.enemy == "" {
		return
	}
	if fault := l.fault(d); fault != "" {
		why := l.enemy + " is " + fault
		d.SetLockOn("")
		l.ended = why
	}
}

func (l *lock) fault(d *Director) string {
	const rounding = 1e-9 // must not cost a step
	f := &d.frame
	enemy, player := f.Present(l.enemy), f.World.Target(Player)
	if enemy == nil {
		return "gone"
	}
	if player == nil || d.HoldsLock {
		return ""
	}
	distance := enemy.Root.Sub(player.Root).Len()
	if !l.judged {
		l.judged, l.takenAt = true, distance
	}
	if distance > lockSlack*max(d.preset.LockRange, l.takenAt) {
		return "too far away"
	}
	// A pillar before the camera alone, or cover before the player alone, is no reason to let go.
	l.hidden += f.DT
	eyes := State{Location: cmp.Or(player.Eye, player.Root)}
	if !eyes.hidesBody(enemy, f.World) || !d.pose.hidesBody(enemy, f.World) {
		l.hidden = 0
	}
	if l.hidden >= d.preset.LockLostAfter-rounding {
		return "hidden"
	}
	return ""
}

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
