package camera

import "cmp"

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
	if reason := l.reasonToEnd(d); reason != "" {
		why := l.enemy + " is " + reason
		d.SetLockOn("")
		l.ended = why
	}
}

// reasonToEnd returns "" while the lock holds.
func (l *lock) reasonToEnd(d *Director) string {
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
