package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Avoid keeps a target in sight without jumps, in place of an earlier boom's collision. It forecasts
// the target and the look, plans how to bend the arm round what is coming, flies the camera there as
// a solid sphere, and aims it again. While nothing is in the way it leaves the shot alone.
type Avoid struct {
	Target       string
	Anticipation float64
	Margin       float64
	MaxLift      float64
	MaxAngle     float64
	MaxFOV       float64
	TurnSpeed    float64
	Damping      float64
	Radius       float64
	Hold         float64
	Recovery     float64
}

// NewAvoid returns a camera that plans 0.6 s ahead of the player.
func NewAvoid() *Avoid {
	return &Avoid{
		Target: camera.Player, Anticipation: 0.6, Margin: 80, MaxLift: 180, MaxAngle: 90, MaxFOV: 120,
		TurnSpeed: 280, Damping: 0.5, Radius: defaultCollision().Radius, Hold: 0.3, Recovery: 0.9,
	}
}

// Describe implements [camera.Describer].
func (a *Avoid) Describe() camera.Description {
	angles := param.Range{Unit: param.Degrees, Max: 180, High: 180, Step: 5}
	return camera.Description{
		Kind: "avoid", Help: "Plans ahead to keep the target in sight without jumps; add it after the boom",
		Place: camera.AfterBoom,
		Params: []param.Param{
			param.Number("anticipation", &a.Anticipation, param.Time(2), "How far ahead it forecasts the target and the look").AsMain(),
			param.Number("margin", &a.Margin, param.Length(200), "Be ready for a moving target to turn aside by this much").AsMain(),
			param.Number("max_lift", &a.MaxLift, angles, "The furthest it raises the boom; it stops short of straight overhead"),
			param.Number("max_angle", &a.MaxAngle, angles, "The furthest it swings the boom to either side"),
			param.Number("max_fov", &a.MaxFOV, param.FieldOfView(), "The widest it makes the lens, to keep a locked enemy in frame too"),
			param.Number("turn_speed", &a.TurnSpeed, turnSpeed(), "The fastest it turns the view; the viewer may steer faster"),
			param.Number("damping", &a.Damping, param.Damping(), "Time to get out of the way").AsMain(),
			param.Number("collision_radius", &a.Radius, param.Length(100).By(1), "Radius of the camera; it always covers the near plane"),
			param.Number("collision_hold", &a.Hold, param.Time(2), "Wait before giving back an angle that it took"),
			param.Number("collision_recovery", &a.Recovery, param.Damping(), "Time to go back once the way is clear"),
			param.Entity("target", &a.Target, "What to keep in sight"),
		},
		Retired: []param.Param{
			param.Flag("move_in", new(bool), ""),
			param.Flag("collision", new(bool), ""),
			param.Shift("collision_safe_offset", new(mgl64.Vec3), ""),
			new(camera.Curve).Param(),
		},
	}
}

const (
	// planInterval is the seconds between plans, which cost many sweeps. Rounding must not add a step to it.
	planInterval = 1.0/15 - 1e-12
	// cutAngle is a turn in one step so large that the viewer sees a cut.
	cutAngle = 45
)

// wantedShot is what the modifiers before asked for on one step.
type wantedShot struct {
	pivot      mgl64.Vec3 // the point in the target's body that the camera must see
	location   mgl64.Vec3 // before collision
	rotation   camera.Rotation
	pushback   float64 // how far their own collision moved the camera
	boomLength float64 // after that
}

type avoidMemory struct {
	tracker camera.Tracker
	near    nearSphere
	last    wantedShot
	engaged bool // it has taken the camera over from the boom

	planClock float64 // seconds since a plan was due, so that plans come at the same times at any tick rate
	sincePlan float64
	turned    camera.Rotation // by the wanted shot, since the last plan
	plan      plan
	flight    flight
	aim       camera.Rotation // added to the wanted shot's
	addedFOV  float64         // likewise
}

// avoidStep is what the parts of [Avoid] share on one step.
type avoidStep struct {
	*Avoid
	clearance
	wantedShot
	arm       polar // from the pivot to the wanted location
	body      *camera.Target
	state     *camera.State
	shown     camera.Optics // once later modifiers have zoomed
	ground    float64       // the height of a camera that lies on the ground under the body
	enoughFOV float64       // the wanted shot's, or what that would need to show an enemy
	spareFOV  float64       // the most that may be added
	dt        float64
	cut       bool // the camera need not travel from where it was
}

// Apply implements [camera.Modifier].
func (a *Avoid) Apply(s *camera.State, f *camera.Frame) {
	m, _ := camera.Recall[avoidMemory](f)
	body, jumped := m.tracker.TrackInOpen(f, a.Target)
	if body == nil {
		f.Note(noTarget)
		return
	}
	nearBefore := m.near.radius
	lens := s.Optics
	lens.FOV += m.addedFOV
	step := a.newStep(s, f, body, max(a.Radius, m.near.of(&lens)))
	turn := step.rotation.Sub(m.last.rotation)
	isNewShot := jumped || f.Travel.Cut || turn.Len() > cutAngle
	step.cut = isNewShot || m.flight.isStuck(step.clearance)
	if step.cut {
		*m = avoidMemory{tracker: m.tracker, near: m.near, last: step.wantedShot}
		turn = camera.Rotation{}
		m.plan = step.replan(m)
	} else if m.engaged && m.near.radius > max(nearBefore, a.Radius) {
		m.flight.at, _ = step.free(m.flight.at) // the sphere has grown, perhaps into a wall
	}

	goal := step.goal(&m.plan)
	m.engaged = m.engaged || !step.isUndisturbed(m, goal)
	if m.engaged {
		m.flight.advance(&step, &m.last, goal, m.plan.urgent)
		m.aim = step.reaim(m.aim, turn, m.flight.at)
		m.takeOver(s, f, step.location)
		// The lens widens from the next step on, when the camera's radius will cover its near plane.
		m.addedFOV = step.widen(m.addedFOV, m.flight.at)
	} else {
		m.flight, m.addedFOV = flight{at: s.Location}, 0
	}
	// A plan is for the time to come: to fly by it on this step would start sooner at a lower tick rate.
	m.planIfDue(&step, turn)
	m.last = step.wantedShot
}

func (m *avoidMemory) planIfDue(step *avoidStep, turn camera.Rotation) {
	m.planClock += step.dt
	m.sincePlan += step.dt
	m.turned = m.turned.Add(turn)
	if m.planClock >= planInterval {
		m.planClock = math.Mod(m.planClock, planInterval)
		m.plan = step.replan(m)
		m.sincePlan, m.turned = 0, camera.Rotation{}
	}
}

func (a *Avoid) newStep(s *camera.State, f *camera.Frame, body *camera.Target, radius float64) avoidStep {
	step := avoidStep{Avoid: a, clearance: clearance{f.World, radius}, body: body, state: s, shown: f.Shown(s), dt: f.DT}
	step.wantedShot = wantedShot{
		pivot: body.Root, location: s.Location.Sub(s.Pushback), rotation: s.Rotation,
		pushback: s.Pushback.Len(), boomLength: s.Boom(),
	}
	if s.HasTarget {
		// Within the body the sphere is sure to fit, so every sweep can start there.
		step.pivot[2] += between(s.Target[2]-body.Root[2], 0, max(0, body.Height/2-radius-1))
	}
	step.arm = polarOf(step.location.Sub(step.pivot))

	if s.HasEnemy {
		step.enoughFOV = max(s.FOV, step.fovForBoth(step.location))
		step.spareFOV = max(0, a.MaxFOV-s.FOV)
	}

	drop := body.Height / 2
	if body.Airborne {
		if distance, hit := f.World.Ray(body.Root, mgl64.Vec3{0, 0, -1}, step.arm.length+body.Height); hit {
			drop = distance
		}
	}
	step.ground = body.Root[2] - drop + radius
	return step
}

// goal is the planned place, or as near to it as the arm reaches now.
func (step *avoidStep) goal(p *plan) mgl64.Vec3 {
	planned := step.location
	if p.bendsArm() {
		arm := p.bend.apply(step.arm)
		arm.length = min(arm.length, p.reach)
		planned = step.pivot.Add(arm.vector())
	}
	return reached(step.geometry, step.pivot, planned, step.radius)
}

// onGround reports whether a camera lies on level ground. Sliding along that is how a boom looks
// up, so it is no obstacle.
func (step *avoidStep) onGround(at mgl64.Vec3) bool { return math.Abs(at[2]-step.ground) < 1 }

// isUndisturbed reports whether the boom can be left to itself: nothing is coming, and it does not pull in.
func (step *avoidStep) isUndisturbed(m *avoidMemory, goal mgl64.Vec3) bool {
	isClear := goal == step.location || step.onGround(goal)
	shortens := step.pushback > m.last.pushback && step.boomLength < m.last.boomLength-skin
	pullsIn := shortens && !step.onGround(step.state.Location)
	return isClear && !pullsIn && !m.plan.bendsArm()
}

// takeOver puts the flown camera in place of the boom's, and lets go once the two have met.
func (m *avoidMemory) takeOver(s *camera.State, f *camera.Frame, wanted mgl64.Vec3) {
	const (
		sameLocation = 0.01
		sameAim      = 0.002
		sameFOV      = 0.01
	)
	hasMet := m.flight.at.Sub(s.Location).Len() < sameLocation && m.aim.Len() < sameAim && m.addedFOV < sameFOV
	if hasMet && !m.plan.bendsArm() {
		m.engaged = false
		m.aim, m.addedFOV = camera.Rotation{}, 0
		return
	}
	s.Location = m.flight.at
	s.Pushback = s.Location.Sub(wanted)
	s.Rotation = s.Rotation.Add(m.aim)
	s.FOV += m.addedFOV
	if f.Report != nil {
		f.Report.Took = s.Pushback.Len()
		f.Report.Note = m.note()
	}
}

func (m *avoidMemory) note() string {
	switch bend := m.plan.bend; {
	case m.flight.trailSeconds > 0:
		return "following the trail"
	case bend.swing != 0:
		return "swinging aside"
	case bend.lift > 0:
		return "rising"
	case bend.lift < 0:
		return "ducking"
	case m.plan.bendsArm():
		return "moving in"
	}
	return "going back"
}
