package move

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/curve"
	"camtui/internal/xyz"
	"camtui/world/nav"
)

// Sample is an entity at one time of a recording.
type Sample struct {
	Time             float64
	Feet             mgl64.Vec3
	Yaw, Pitch, Roll float64
	HeightFactor     float64
	Impact           float64    // its downward speed, if it has landed since the sample before
	Velocity         mgl64.Vec3 // needed only after a teleport, where the path cannot tell
	Airborne         bool
	Teleport         bool // it did not travel here
	Has              Recordings
}

// Recordings says which of a sample's values were recorded. The others are worked out.
type Recordings struct{ Facing, HeightFactor, Impact, Velocity, Airborne bool }

// Recorded is the mover of an entity that follows its samples, whatever is in the way. There is at
// least one, and their times rise.
type Recorded []Sample

// Len implements [curve.Samples].
func (r Recorded) Len() int { return len(r) }

// Time implements [curve.Samples].
func (r Recorded) Time(i int) float64 { return r[i].Time }

// Jumps implements [curve.Samples]. An obvious teleport is a move that neither a dash nor the speed
// before or after it explains.
func (r Recorded) Jumps(i int) bool {
	const (
		leastLength = 200
		dashSpeed   = 3000
		topSpeed    = 100_000 // a neighbour that is faster is a teleport too
	)
	if r[i].Teleport {
		return true
	}
	seconds := r[i].Time - r[i-1].Time
	unexplained := r[i].Feet.Sub(r[i-1].Feet).Len() - leastLength - dashSpeed*seconds
	if unexplained <= 0 {
		return false
	}
	for _, beside := range [2]int{i - 1, i + 1} {
		// One that leads back to where the entity was explains nothing.
		velocity := r.velocityTo(beside)
		goesOn := velocity.Dot(r.velocityTo(i)) > 0 && velocity.Len() < topSpeed
		if goesOn && 2*velocity.Len()*seconds >= unexplained {
			return false
		}
	}
	return true
}

// velocityTo returns the mean velocity on the way to a sample, if there is such a way.
func (r Recorded) velocityTo(i int) mgl64.Vec3 {
	if i < 1 || i >= len(r) || r[i].Teleport {
		return mgl64.Vec3{}
	}
	return r[i].Feet.Sub(r[i-1].Feet).Mul(1 / (r[i].Time - r[i-1].Time))
}

// Begun reports whether there is a sample at or before a time.
func (r Recorded) Begun(time float64) bool { return len(r) > 0 && r[0].Time <= time+curve.Moment }

// Start puts an entity on the first sample.
func (r Recorded) Start(e *Entity) {
	*e = NewEntity(r[0].Feet, e.Yaw)
	e.Airborne = r[0].Airborne
	r.pose(e, &curve.Place{})
}

// Traits implements [Mover].
func (Recorded) Traits() Traits { return Traits{} }

// Step implements [Mover]. Of the intent it takes only the crouch.
func (r Recorded) Step(e *Entity, tick Tick, in Intent) Outcome {
	if !(tick.Dt > 0) {
		return Outcome{}
	}
	before := *e
	samples := curve.Samples(&r)
	place := curve.Find(samples, tick.Time+tick.Dt)
	now := &r[place.From]
	teleported, impact := r.passed(tick.Time, place.From)

	feet := place.Point(func(i int) *mgl64.Vec3 { return &r[i].Feet })
	switch {
	case !r.Begun(tick.Time): // a running game has yet to tell where it goes next
		e.Teleport(feet)
		e.Velocity = now.Velocity
	case teleported:
		e.Teleport(feet)
		e.Velocity = r.arrival(place.From)
	default:
		e.Position = feet
		e.Velocity = feet.Sub(before.Position).Mul(1 / tick.Dt)
	}
	shape := tick.Body.shape(tick.Level, e.HeightFactor)
	e.footing.stance, e.footing.shape = nav.StanceAt(feet), shape
	e.footing.still = false

	const leastSpeed = 5 // slower than this is a physics engine's jitter
	walked := e.Velocity.Vec2().Len() > leastSpeed
	if walked && !now.Has.Facing {
		e.face(xyz.Of(&e.Velocity), tick.Dt)
	}
	if !now.Has.HeightFactor {
		e.crouch(tick.Body, in.Crouch, tick.Dt)
	}
	r.pose(e, &place)

	if now.Has.Airborne {
		e.Airborne = now.Airborne
	} else {
		e.Airborne = r.isAloft(e, &before, &tick)
	}
	switch {
	case now.Has.Impact:
		e.Impact = impact
	case e.Airborne:
		e.Impact = 0
		e.footing.rising = min(e.footing.rising, r.fallAfter(place.From, tick.Gravity))
	default:
		e.Impact = max(0, -e.footing.rising) // of the fastest fall since it left the ground
		e.footing.rising = 0
	}
	return Outcome{Steered: walked}
}

// passed tells what happened after a time, up to and on a sample.
func (r Recorded) passed(since float64, last int) (teleported bool, impact float64) {
	for i := last; i > 0 && r[i].Time > since+curve.Moment; i-- {
		teleported = teleported || r.Jumps(i)
		impact = max(impact, r[i].Impact)
	}
	return teleported, impact
}

// arrival returns the velocity just after a teleport.
func (r Recorded) arrival(i int) mgl64.Vec3 {
	switch {
	case r[i].Has.Velocity:
		return r[i].Velocity
	case i+1 < len(r) && !r.Jumps(i+1):
		return r.velocityTo(i + 1)
	}
	return mgl64.Vec3{}
}

// pose gives an entity its facing and height, where those were recorded.
func (r Recorded) pose(e *Entity, place *curve.Place) {
	has, next := r[place.From].Has, r[place.To].Has
	if has.Facing && next.Facing {
		e.Yaw = xyz.Wrap(place.Degrees(func(i int) float64 { return r[i].Yaw }))
		e.Pitch = xyz.Wrap(place.Degrees(func(i int) float64 { return r[i].Pitch }))
		e.Roll = xyz.Wrap(place.Degrees(func(i int) float64 { return r[i].Roll }))
	}
	if has.HeightFactor && next.HeightFactor {
		e.HeightFactor = place.Number(func(i int) float64 { return r[i].HeightFactor })
	}
}
