package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// What counts against a bend. An arm that is free all the way scores 1, and one of no length 0.
const (
	liftCost       = 0.005 // a degree
	swingCost      = 0.018 // a degree: more, since the player walks by the view's yaw
	lockedSwing    = 0.25  // the share of that in a lock, where the yaw is not the player's
	travelCost     = 0.012 // a degree beyond nearTravel from where the camera is
	nearTravel     = 60.0
	nearSwing      = 90.0   // likewise for the view, which must turn to the other side even from overhead
	detourCost     = 0.3    // for a place that the camera cannot fly straight to
	enemyCost      = 0.7    // for a place from which an enemy is hidden or out of frame
	widenCost      = 0.008  // a degree by which the lens must widen to show an enemy
	crowdCost      = 0.0014 // a square centimetre of depth within comfortableGap of the body
	comfortableGap = 55.0
	changeCost     = 0.05 // for any bend but the current one, so that near equals do not alternate
)

const (
	// The arm is short enough for an obstacle leadSeconds before it comes, and until then shortens
	// at closingSpeed.
	leadSeconds  = 0.25
	closingSpeed = 500.0
)

// option is a bend that has been tried against the forecast.
type option struct {
	bend    bend
	reach   float64 // the longest that the arm may be; infinite if nothing stops it
	score   float64
	blocked bool // at some moment
	isRisky bool // it crowds the body, or cannot be flown to
}

// try scores a bend by the shortest that the arm gets in the forecast. It gives up as soon as the
// score is no more than the one to beat.
func (p *planner) try(b bend, toBeat float64) option {
	arm := b.apply(p.arm)
	isStraight := b == bend{} // that one is taken whenever it is free, whatever its score
	cost := p.costOf(b, arm)
	if 1-cost <= toBeat && !isStraight {
		return option{bend: b, score: 1 - cost}
	}
	direction := arm.direction()
	cost += p.costOfTravel(direction)
	nearest := p.body.Radius + comfortableGap // no forecast is reason enough to crowd the body
	shortest := arm.length
	o := option{bend: b, reach: math.Inf(1), score: 1 - cost}
	if o.score <= toBeat && !isStraight {
		return o
	}
	for i, m := range p.all() {
		if o.blocked && o.score <= toBeat {
			p.tryFirst(i - 1)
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
		crowding := max(0, comfortableGap-gapTo(p.body, p.pivot.Add(direction.Mul(free))))
		o.score = min(o.score, math.Sqrt(share)-cost-crowdCost*crowding*crowding)
		o.reach = min(o.reach, max(nearest, free+closingSpeed*max(0, m.after-leadSeconds)))
		o.blocked = true
		o.isRisky = o.isRisky || crowding > 0
		shortest = min(shortest, free)
	}
	if o.score > toBeat && (o.blocked || !isStraight) {
		p.judgePlace(&o, p.pivot.Add(direction.Mul(max(0, shortest-skin))))
	}
	return o
}

// judgePlace counts against an option what is wrong with where it ends up.
func (p *planner) judgePlace(o *option, place mgl64.Vec3) {
	if p.state.HasEnemy {
		o.score -= p.enemyCostAt(place)
	}
	mustFly := !p.cut && place[2] > p.ground
	if mustFly && !p.open(p.from, place) {
		o.score -= detourCost
		o.isRisky = true
	}
}

// costOf is what counts against a bend whatever the level.
func (p *planner) costOf(b bend, arm polar) float64 {
	made := bend{arm.elevation - p.arm.elevation, b.swing}
	if p.state.HasEnemy {
		made.swing *= lockedSwing
	}
	cost := made.cost()
	if !p.cut && b != p.current {
		cost += changeCost + travelCost*max(0, math.Abs(b.swing-p.current.swing)-nearSwing)
	}
	return cost
}

// costOfTravel is what counts against a direction for being far round from the camera's.
func (p *planner) costOfTravel(direction mgl64.Vec3) float64 {
	if p.cut {
		return 0
	}
	travel := 90 - asin(direction.Dot(p.outward))*camera.Radian
	return travelCost * max(0, travel-nearTravel)
}
