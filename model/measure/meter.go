package measure

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// FlipSeconds is the shortest stay in a rig that is no flip.
const FlipSeconds = 0.5

// Meter takes every measure but [RateDrift] from the samples of one run, at an even rate.
type Meter struct {
	// Wanted may be narrowed to save time. The other measures are then meaningless.
	Wanted Set
	// Replay, if set, says what happened within a tick that looks like a jump. Without it the
	// samples decide, and a fast move that starts at full speed counts as one too.
	Replay func(tick int) Jump

	result Result
	tally  *rigTally // of the rig that holds the shot

	started   bool
	last      camera.State
	lastRig   string
	rigBefore string // the one that held the shot before lastRig
	shotSince int
	motion    motion
	boom      boom
}

// NewMeter returns a meter for samples at some rate.
func NewMeter(hz int) *Meter {
	return &Meter{Wanted: Everything, result: Result{Hz: hz}, motion: newMotion(hz)}
}

// Result returns what has been measured so far.
func (m *Meter) Result() *Result { return &m.result }

// Start takes a sample that is not measured, as the one that the next is compared with.
func (m *Meter) Start(s *Sample) {
	m.started = true
	m.last = *s.Pose
	m.lastRig = s.Rig
	m.motion.restart()
}

// Add measures the tick after the last one.
func (m *Meter) Add(s *Sample) {
	if !m.started {
		m.Start(s)
	}
	if m.tally == nil || m.tally.name != s.Rig || m.tally.cinematic != s.Cinematic {
		m.tally = m.result.tallyOf(s.Rig, s.Cinematic)
	}
	m.tally.ticks++
	spot := m.result.spotAt(s.Feet)
	spot.Ticks++

	if m.Wanted.HasAny(InsideTicks) && InGeometry(s.Pose, s.Level) {
		m.prolong(InsideTicks, s.Tick)
		spot.Broken++
	}
	if s.Player != nil && !s.FirstPerson {
		m.watchPlayer(s, spot)
	}
	if m.Wanted.HasAny(EnemyLostShare) {
		m.watchEnemies(s)
	}
	m.watchMotion(s, spot)
	m.watchShot(s)
	m.last = *s.Pose
	m.lastRig = s.Rig
}

func (m *Meter) watchPlayer(s *Sample, spot *Spot) {
	sight := Sight{Visible: true}
	if m.Wanted.HasAny(LostShare, HiddenShare, OffscreenShare, LongestHidden) {
		sight = See(s.Pose, s.Player, s.Level)
	}
	crowded := Crowds(s.Pose, s.Player)
	if crowded {
		m.prolong(CrowdedShare, s.Tick)
	}
	if !sight.Visible {
		m.prolong(LostShare, s.Tick)
	}
	if sight.Offscreen {
		m.prolong(OffscreenShare, s.Tick)
	}
	if sight.Hidden {
		ticks := m.prolong(HiddenShare, s.Tick)
		m.tally.amounts[LongestHidden] = max(m.tally.amounts[LongestHidden], ticks/float64(m.result.Hz))
		m.result.prolongHiding(s.Tick, m.tally)
	}
	if crowded || !sight.Visible {
		spot.Poor++
	}
}

func (m *Meter) watchEnemies(s *Sample) {
	if len(s.Enemies) == 0 {
		return
	}
	m.tally.enemyTicks++
	if AnyLost(s.Pose, s.Enemies, s.Level) {
		m.prolong(EnemyLostShare, s.Tick)
	}
}

// AnyLost reports whether one of some bodies is not visible.
func AnyLost(pose *camera.State, bodies []*camera.Target, geometry camera.Geometry) bool {
	for _, body := range bodies {
		if !See(pose, body, geometry).Visible {
			return true
		}
	}
	return false
}

func (m *Meter) watchShot(s *Sample) {
	hz := float64(m.result.Hz)
	if s.Rig != m.lastRig {
		stay := float64(s.Tick-m.shotSince) / hz
		returns := s.Rig == m.rigBefore && m.shotSince > 0
		if returns && stay < FlipSeconds {
			m.count(ClaimFlips, s.Tick, FlipSeconds-stay)
		}
		m.rigBefore = m.lastRig
		m.shotSince = s.Tick
	}
	if s.Rig != m.lastRig || s.Break {
		m.boom = boom{}
		return
	}
	pulled := pulledIn(&m.last, s.Pose)
	if m.boom.reverses(pulled, float64(s.Tick)/hz) {
		m.count(BoomReversals, s.Tick, pulled)
	}
}

// count records one event of some size.
func (m *Meter) count(id ID, tick int, size float64) {
	m.tally.amounts[id]++
	m.result.Findings[id] = append(m.result.Findings[id], m.tally.finding(tick, size))
}

// prolong records a tick of a fault that lasts, and returns how many it has lasted in this rig.
func (m *Meter) prolong(id ID, tick int) float64 {
	last := m.result.lastFinding(id)
	if last == nil || !last.endsAt(tick) || last.Rig != m.tally.name {
		m.count(id, tick, 1)
		return 1
	}
	m.tally.amounts[id]++
	last.Size++
	return last.Size
}

// Spot is a square metre that the player passed through.
type Spot struct {
	X, Y  int // metres east and north
	Ticks int
	// Of those ticks:
	Poor   int // with the player lost or crowded
	Jumps  int // with a pull-in
	Broken int // with a pop, or with the camera in geometry
}

// Add takes in another spot's ticks.
func (s *Spot) Add(other Spot) {
	s.Ticks += other.Ticks
	s.Poor += other.Poor
	s.Jumps += other.Jumps
	s.Broken += other.Broken
}

func (r *Result) spotAt(feet mgl64.Vec3) *Spot {
	x, y := int(math.Floor(feet[0]/100)), int(math.Floor(feet[1]/100))
	last := len(r.Spots) - 1
	if last < 0 || r.Spots[last].X != x || r.Spots[last].Y != y {
		r.Spots = append(r.Spots, Spot{X: x, Y: y})
	}
	return &r.Spots[len(r.Spots)-1]
}
