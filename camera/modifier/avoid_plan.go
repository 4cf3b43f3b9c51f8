package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// The range of elevations that a bend may give an arm.
const (
	overhead = 88
	lowest   = -20
)

// What counts against a bend. An arm that is free all the way scores 1, and one of no length 0.
const (
	liftCost    = 0.005 // a degree
	swingCost   = 0.014 // a degree: more, since the player walks by the view's yaw
	lockedSwing = 0.25  // the share of that in a lock, where the yaw is not the player's
	travelCost  = 0.005 // a degree beyond nearTravel from where the camera is
	nearTravel  = 60.0
	detourCost  = 0.3   // for a place that the camera cannot fly straight to
	enemyCost   = 0.7   // for a place from which an enemy is out of frame
	crowdCost   = 0.001 // a square centimetre of depth within elbowRoom of the body
	elbowRoom   = 55.0
	changeCost  = 0.05 // for any bend but the current one, so that near equals do not alternate

	// The arm is short enough for an obstacle leadSeconds before it comes, and until then shortens
	// at closingSpeed.
	leadSeconds  = 0.25
	closingSpeed = 500.0
)

// bend is the degrees by which an arm is raised, and swung to the side.
type bend struct{ lift, swing float64 }

func (b bend) apply(arm polar) polar {
	return polar{arm.yaw + b.swing, min(arm.elevation+b.lift, max(arm.elevation, overhead)), arm.length}
}

func (b bend) cost() float64 { return liftCost*math.Abs(b.lift) + swingCost*math.Abs(b.swing) }

// plan is where the camera is to be, in terms of the wanted arm, so that it follows the steering.
type plan struct {
	option
	urgent      bool    // the camera cannot stay where it is
	held        float64 // seconds for which a smaller bend would have done
	sinceSearch float64
}

func (p *plan) bendsArm() bool { return p.bend != bend{} || !math.IsInf(p.reach, 1) }

// option is a bend that has been tried against the forecast.
type option struct {
	bend    bend
	reach   float64 // the longest that the arm may be; infinite if nothing stops it
	score   float64
	blocked bool // at some moment
	poor    bool // it crowds the body, or cannot be flown to
}

// planner tries bends against one forecast.
type planner struct {
	*avoidStep
	forecast
	current bend
	from    mgl64.Vec3 // where the camera is
}

// replan takes the straight arm if that is free. Otherwise it searches, though only now and then
// while the current bend does as well as it did.
func (step *avoidStep) replan(m *avoidMemory) plan {
	const searchInterval, slightly = 0.19, 0.03
	turning := m.turned.Scale(1 / max(m.sincePlan, planInterval/2))
	p := planner{avoidStep: step, forecast: step.foresee(turning), current: m.plan.bend, from: m.flight.at}
	current := p.try(p.current, math.Inf(-1))
	if !current.blocked && !m.engaged {
		return plan{option: current}
	}
	best := current
	if p.current != (bend{}) {
		best = p.try(bend{}, current.score)
	}
	next := plan{sinceSearch: m.plan.sinceSearch + m.sincePlan, urgent: p.isThreatened()}
	isWorse := current.score < m.plan.score-slightly
	if best.blocked {
		best = better(current, best)
		if step.cut || isWorse || m.plan.held > 0 || next.sinceSearch > searchInterval {
			best, next.sinceSearch = p.search(best), 0
		}
	}
	next.option = best
	givesBack := best.bend.cost() < current.bend.cost()
	if givesBack && !current.poor && m.plan.held < step.Hold {
		next.option, next.held = current, m.plan.held+m.sincePlan
	}
	return next
}

func better(a, b option) option {
	if b.score > a.score {
		return b
	}
	return a
}

// search varies the lift and the swing one at a time, from the straight arm and from the current
// bend. Small bends come first, since a good one spares the sweeps of the large.
func (p *planner) search(best option) option {
	lifts := [...]float64{0, 10, -10, 20, -20, 35, -35, 50, 70, 95, 130}
	swings := [...]float64{0, 15, -15, 30, -30, 55, -55, 90, -90}
	for _, swing := range swings {
		for _, lift := range lifts {
			b := bend{lift, swing}
			keepsOne := swing == 0 || lift == 0 || swing == p.current.swing || lift == p.current.lift
			tried := b == bend{} || b == p.current
			if keepsOne && !tried && p.allows(b) {
				best = better(best, p.try(b, best.score))
			}
		}
	}
	return best
}

func (p *planner) allows(b bend) bool {
	const overshoot = 25 // so that one of the lifts ends overhead
	elevation := p.arm.elevation + b.lift
	tooHigh := b.lift > p.MaxLift || b.lift > 0 && elevation > overhead+overshoot
	tooLow := b.lift < 0 && elevation < lowest
	return !tooHigh && !tooLow && math.Abs(b.swing) <= p.MaxAngle
}

// try scores a bend by the shortest that the arm gets in the forecast. It gives up as soon as the
// score is no more than a rival's.
func (p *planner) try(b bend, rival float64) option {
	arm := b.apply(p.arm)
	direction := arm.direction()
	cost := p.costOf(b, arm, direction)
	nearest := p.body.Radius + elbowRoom // no forecast is reason enough to crowd the body
	shortest := arm.length
	o := option{bend: b, reach: math.Inf(1), score: 1 - cost}
	if o.score <= rival && b != (bend{}) {
		return o
	}
	for i, m := range p.all() {
		if o.blocked && o.score <= rival {
			p.promote(i - 1)
			return o
		}
		way := direction.Mul(arm.length)
		if m.turn != (camera.Rotation{}) {
			way = b.apply(p.arm.turned(m.turn)).vector()
		}
		share := p.geometry.Sweep(m.pivot, m.pivot.Add(way), p.radius)
		if share >= 1 || p.onGround(m.pivot.Add(way.Mul(share))) {
			continue
		}
		free := share * arm.length
		crowding := max(0, elbowRoom-gapTo(p.body, p.pivot.Add(direction.Mul(free))))
		o.score = min(o.score, math.Sqrt(share)-cost-crowdCost*crowding*crowding)
		o.reach = min(o.reach, max(nearest, free+closingSpeed*max(0, m.after-leadSeconds)))
		o.blocked = true
		o.poor = o.poor || crowding > 0
		shortest = min(shortest, free)
	}
	place := p.pivot.Add(direction.Mul(max(0, shortest-skin)))
	if !o.blocked && b == (bend{}) {
		return o
	}
	if o.score > rival && p.losesEnemy(place) {
		o.score -= enemyCost
	}
	if !p.cut && o.score > rival && place[2] > p.ground && !p.open(p.from, place) {
		o.score -= detourCost
		o.poor = true
	}
	return o
}

// costOf is what counts against a bend whatever the level.
func (p *planner) costOf(b bend, arm polar, direction mgl64.Vec3) float64 {
	made := bend{arm.elevation - p.arm.elevation, b.swing}
	if p.state.HasEnemy {
		made.swing *= lockedSwing
	}
	cost := made.cost()
	if p.cut {
		return cost
	}
	if b != p.current {
		cost += changeCost
	}
	travel := 90 - asin(direction.Dot(unit(p.from.Sub(p.pivot))))*camera.Radian
	return cost + travelCost*max(0, travel-nearTravel)
}

// isThreatened reports whether the camera would lose or crowd the target if it stayed as it is.
func (p *planner) isThreatened() bool {
	const slimmer, enough = 0.9, 0.95 // to touch a wall is no threat
	if p.cut || gapTo(p.body, p.from) < leastGap {
		return true
	}
	arm := polarOf(p.from.Sub(p.pivot))
	for _, m := range p.all() {
		if p.geometry.Sweep(m.pivot, m.pivot.Add(arm.turned(m.turn).vector()), slimmer*p.radius) < enough {
			return true
		}
	}
	return false
}

// fromAxis is the way to a point from the nearest point on the axis of a body, taken as a capsule.
func fromAxis(body *camera.Target, point mgl64.Vec3) mgl64.Vec3 {
	half := max(0, body.Height/2-body.Radius)
	offset := point.Sub(body.Root)
	offset[2] -= between(offset[2], -half, half)
	return offset
}

// gapTo is the distance from a body's surface to a point.
func gapTo(body *camera.Target, point mgl64.Vec3) float64 {
	return fromAxis(body, point).Len() - body.Radius
}
