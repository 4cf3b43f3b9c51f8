package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// The range of elevations that a bend may give an arm.
const (
	overhead = 88
	lowest   = -20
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

// planner tries bends against one forecast.
type planner struct {
	*avoidStep
	forecast
	current bend
	from    mgl64.Vec3 // where the camera is
	outward mgl64.Vec3 // the direction from the pivot to there
}

// replan takes the straight arm if that is free. Otherwise it searches, though only now and then
// while the current bend does as well as it did. It gives a bend back only after collision_hold.
func (step *avoidStep) replan(m *avoidMemory) plan {
	const (
		searchInterval = 0.19 // seconds: every third plan
		slightly       = 0.03 // a fall in score that is not worth a search
	)
	turning := m.turned.Scale(1 / max(m.sincePlan, planInterval/2))
	p := planner{avoidStep: step, forecast: step.predict(turning, m.planClock), current: m.plan.bend, from: m.flight.at}
	p.outward = unit(p.from.Sub(p.pivot))
	if !p.allows(p.current) {
		p.current = bend{}
	}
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
		isDue := m.plan.held > 0 || next.sinceSearch > searchInterval
		if step.cut || isWorse || isDue {
			best, next.sinceSearch = p.search(best), 0
		}
	}
	next.option = best
	givesBack := best.bend.cost() < current.bend.cost()
	if givesBack && !current.isRisky && m.plan.held < step.Hold {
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
