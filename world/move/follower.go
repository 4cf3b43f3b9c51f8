package move

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/xyz"
	"camtui/world"
	"camtui/world/nav"
)

// patience is the seconds without headway after which a follower looks for a new way, and then
// gives up on the point.
const patience = 0.5

// follower steers an entity along a route. Its zero value starts at the route's first point.
type follower struct {
	next      int          // the route point that it is going to
	goal      nav.Place    // what that point was when the way was found
	level     *world.Level // in which the way was found; nil if there is no way yet
	corners   []nav.Corner // what is left of the way; shared
	teleports int
	closest   float64 // the nearest that it has been to the next corner
	stalled   float64 // seconds since it got any nearer
	retried   bool
	jumped    bool    // it has taken off for the next corner
	takeOff   float64 // the height from which it did
	manoeuvre manoeuvre
}

// steering is what a follower asks for in one step.
type steering struct {
	velocity xyz.Vec
	jump     bool
	arrived  bool // at the end of a route that does not loop
}

func (f *follower) rejoin(e *Entity, route []nav.Place) {
	first, nearest := f.next, math.Inf(1)
	*f = follower{teleports: e.Teleports}
	// Starting from the current leg keeps the direction on a route that retraces its steps.
	for n := range route {
		k := (first + n) % len(route)
		if distance := distanceToLeg(e.Position, route[(k+len(route)-1)%len(route)], route[k]); distance < nearest-nav.Touch {
			f.next, nearest = k, distance
		}
	}
}

// distanceToLeg counts height only if both ends of the leg have one.
func distanceToLeg(p mgl64.Vec3, from, to nav.Place) float64 {
	a, b := from.Vec3(p[2]), to.Vec3(p[2])
	if from.HasZ && to.HasZ {
		a[2], b[2] = from.Z, to.Z
	}
	leg := b.Sub(a)
	along := mgl64.Clamp(p.Sub(a).Dot(leg)/max(leg.Dot(leg), nav.Touch), 0, 1)
	return a.Add(leg.Mul(along)).Sub(p).Len()
}

// follow takes the entity one tick along the route at its forward speed, round whatever lies
// between the points. A point that cannot be reached is passed as closely as possible.
func (f *follower) follow(e *Entity, tick *Tick, route []nav.Place, loop bool) steering {
	top := tick.Body.routeSpeed()
	if !(top > 0) {
		return steering{}
	}
	f.keepUp(e, tick, route)
	if f.jumped && !e.Airborne {
		f.land(e, tick, route)
	}
	if f.aboutToJump() {
		return f.jump(e, tick)
	}
	reach := f.pace(e, tick, route, loop, top) * tick.Dt
	f.watchHeadway(e, tick, route, reach)
	if f.aboutToJump() {
		return steering{}
	}
	at, arrived := f.advance(e, tick, route, loop, reach)
	way := at.Sub(xyz.Of(&e.Position))
	return steering{velocity: xyz.Vec{X: way.X / tick.Dt, Y: way.Y / tick.Dt}, arrived: arrived}
}

// keepUp finds the way again after a teleport, or a change of the level or the route.
func (f *follower) keepUp(e *Entity, tick *Tick, route []nav.Place) {
	if e.Teleports != f.teleports || f.next >= len(route) {
		f.rejoin(e, route)
	}
	if f.level != tick.Level || f.goal != route[f.next] {
		f.plan(tick, e.Position, route)
	}
}

// advance uses up a tick's reach on the corners ahead, and gives the point at which it runs out.
func (f *follower) advance(e *Entity, tick *Tick, route []nav.Place, loop bool, reach float64) (at xyz.Vec, arrived bool) {
	start := xyz.Of(&e.Position)
	at = start
	for legs := 0; ; {
		if len(f.corners) == 0 {
			arrived = !loop && f.next == len(route)-1
			if arrived || legs > len(route) {
				return at, arrived
			}
			legs++
			f.next, f.retried = (f.next+1)%len(route), false
			f.plan(tick, at.Vec3(), route)
		}
		if f.aboutToJump() {
			return at, false
		}
		corner := xyz.Of(&f.corners[0].At)
		to, distance := corner, corner.Apart(at)
		if distance > reach+nav.Touch {
			to = at.Add(corner.Sub(at).Mul(reach / distance))
		}
		if at != start && !canCut(e, tick, to.Vec3()) {
			return at, false
		}
		at, reach = to, max(0, reach-distance)
		// Turning back in mid-air would land it on the ledge that it has just left.
		falling := start.Z > corner.Z+3*nav.StepHeight && f.mindsHeight(tick)
		if to != corner || falling {
			return at, false
		}
		f.corners, f.closest = f.corners[1:], math.Inf(1)
	}
}

// mindsHeight reports whether the way's corners must be reached on their own floors.
func (f *follower) mindsHeight(tick *Tick) bool { return f.goal.HasZ || tick.Body.Traits().SideOn }

func (f *follower) aboutToJump() bool { return len(f.corners) > 0 && f.corners[0].Jump }

// jump takes off once there is ground under the feet, and then heads for the landing.
func (f *follower) jump(e *Entity, tick *Tick) steering {
	if e.Airborne && !f.jumped {
		return steering{}
	}
	takeOff := !f.jumped
	if takeOff {
		f.jumped, f.takeOff = true, e.Position[2]
	}
	rises := takeOff || e.footing.rising > 0
	if rises && e.Position[2] < f.takeOff+f.corners[0].Lift {
		return steering{jump: takeOff}
	}
	way := f.corners[0].At.Sub(e.Position).Vec2()
	share := min(1, tick.Body.routeSpeed()*tick.Dt/max(way.Len(), nav.Touch))
	return steering{velocity: flat(&way).Mul(share / tick.Dt), jump: takeOff}
}

// land goes on from the end of a jump. After a miss it tries once more, and then gives up on the point.
func (f *follower) land(e *Entity, tick *Tick, route []nav.Place) {
	missed := math.Abs(e.Position[2]-f.corners[0].At[2]) > 2*nav.StepHeight
	if missed {
		f.retry(tick, e.Position, route)
		return
	}
	// The corners are shared, so the rest of this leg needs a copy that does not jump.
	f.corners = append([]nav.Corner{{At: f.corners[0].At}}, f.corners[1:]...)
	f.jumped, f.closest = false, math.Inf(1)
}

func (f *follower) plan(tick *Tick, from mgl64.Vec3, route []nav.Place) {
	f.level, f.goal = tick.Level, route[f.next]
	path := tick.Body.Agent(tick.Level, tick.Gravity).Path(from, f.goal)
	f.corners = path.Corners
	if path.Lost {
		// Pressing straight on slides the character out of most nooks.
		f.corners = []nav.Corner{{At: f.goal.Vec3(from[2])}}
		if tick.Body.Traits().SideOn {
			f.corners[0].At[1] = from[1]
		}
	}
	f.closest, f.stalled = math.Inf(1), 0
	f.jumped = false
	f.manoeuvre.arcs = nil
}

func (f *follower) retry(tick *Tick, from mgl64.Vec3, route []nav.Place) {
	if f.retried {
		f.corners, f.jumped = nil, false
	} else {
		f.plan(tick, from, route)
	}
	f.retried = true
}

func (f *follower) watchHeadway(e *Entity, tick *Tick, route []nav.Place, reach float64) {
	if len(f.corners) == 0 || e.Airborne && f.mindsHeight(tick) {
		return
	}
	if distance := xyz.Of(&f.corners[0].At).Apart(xyz.Of(&e.Position)); distance < f.closest-reach/4 {
		f.closest, f.stalled = distance, 0
		return
	}
	f.stalled += tick.Dt
	if f.stalled > patience {
		f.retry(tick, e.Position, route)
	}
}

// canCut reports whether a step that goes round a corner of the way may take the straight line.
func canCut(e *Entity, tick *Tick, to mgl64.Vec3) bool {
	shape := tick.Body.shape(tick.Level, 1)
	if nav.Apart(e.Position, to) <= shape.Radius/2 {
		return true
	}
	return shape.Walks(nav.Stance{Feet: e.Position, Support: e.footing.stance.Support}, to)
}
