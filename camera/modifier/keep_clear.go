package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
)

// KeepClear keeps the camera and its near plane out of geometry. In the final stack it also takes
// a blend round what is in its way, and has it end in a cut when it finds no way round. It leaves
// alone any shot that touches nothing.
type KeepClear struct {
	Margin float64
	Speed  float64
}

// NewKeepClear returns a modifier that leaves a little room round the near plane.
func NewKeepClear() *KeepClear { return &KeepClear{Margin: 2, Speed: 900} }

// Describe implements [camera.Describer].
func (k *KeepClear) Describe() camera.Description {
	return camera.Description{
		Kind: "keep_clear", Help: "For the final stack: takes a blend round walls, or cuts if there is no way, and keeps the near plane out of them",
		Place: camera.InFinal,
		Params: []param.Param{
			param.Number("margin", &k.Margin, param.Length(30).By(1), "Room to keep round the near plane; with it, stay under the rigs' collision_radius"),
			param.Number("speed", &k.Speed, param.Speed(3000).From(1), "The most speed that a detour adds to the shot's own"),
		},
	}
}

type keepClearMemory struct {
	player    optionalTarget
	at        mgl64.Vec3 // where it left the camera
	given     xyz.Vec    // where the shot had it
	space     nearSphere
	detouring bool // the two differ
	fromBlend bool // a blend began the detour
	route     route
	speed     float64
}

// Apply implements [camera.Modifier].
func (k *KeepClear) Apply(s *camera.State, f *camera.Frame) {
	m, fresh := camera.Recall[keepClearMemory](f)
	before := m.space.radius
	c := clearance{f.World, m.space.of(&s.Optics) + k.Margin}
	grown := m.space.radius > before
	given := xyz.Of(&s.Location)
	moved := given.Sub(m.given).Len()
	player, _, teleported := m.player.find(f, camera.Player)
	if !s.HasTarget && player != nil {
		s.Target, s.HasTarget = player.Root, true
	}

	carried := teleported && moved > k.Speed*f.DT
	switch {
	case fresh || f.Travel.Cut || carried:
		m.at = nearestFit(c, s.Location, s)
		m.detouring = false
		m.speed = 0
	case !m.detouring && canFollow(c, &m.at, &s.Location, &f.Travel, grown):
		given.Store(&m.at)
		if f.DT > 0 {
			m.speed = min(moved/f.DT, m.speed+k.acceleration()*f.DT) // a jump of the rig's own is no speed
		}
	default:
		if !m.detouring {
			m.route, m.fromBlend = route{}, false
		}
		m.fromBlend = m.fromBlend || f.Travel.Blending
		if grown {
			m.at, _ = c.free(m.at)
		}
		k.detour(m, c, s, f, moved)
		m.detouring = true
	}
	at := xyz.Of(&m.at)
	at.Store(&s.Location)
	m.given = given
	// Within a blend, a detour that happens to meet the shot goes on.
	m.detouring = at != given || m.detouring && f.Travel.Blending
	if m.detouring {
		f.Note("going round")
		if f.Report != nil {
			f.Report.Took = given.Sub(at).Len()
		}
	}
}

// canFollow reports whether the camera can go where the shot has it. Outside a blend only the place
// counts: a boom that pulls in past a pillar is doing its job.
func canFollow(c clearance, from, to *mgl64.Vec3, travel *camera.Travel, grown bool) bool {
	open := xyz.Of(from) == xyz.Of(to) || c.open(*from, *to)
	if travel.Blending && !open {
		return false
	}
	if travel.Blending && travel.Straight && !c.open(*to, travel.To) {
		return false
	}
	if open && !grown {
		return true
	}
	_, touches := c.contact(*to)
	return !touches
}

// nearestFit returns a place for a camera that wants to be somewhere: there, just beside it, or if
// that is deep in a wall, on the subject's side of the wall.
func nearestFit(c clearance, wanted mgl64.Vec3, s *camera.State) mgl64.Vec3 {
	if at, found := c.free(wanted); found {
		return at
	}
	if s.HasTarget {
		if from, found := c.free(s.Target); found {
			return reached(c.geometry, from, wanted, c.radius)
		}
	}
	return wanted
}

// detour moves the camera along an open way to where the shot is heading.
func (k *KeepClear) detour(m *keepClearMemory, c clearance, s *camera.State, f *camera.Frame, moved float64) {
	goal := s.Location
	if f.Travel.Blending {
		goal = f.Travel.To
	}
	goal = nearestFit(c, goal, s)
	if !c.reroute(&m.route, m.at, goal, s.Target) {
		if f.Travel.Blending && f.Blend.Active {
			f.Travel.Impassable = true
		} else { // a detour may outlast its blend, and then ends in the same cut
			m.at, f.Travel.Cut = goal, m.fromBlend
		}
		return
	}
	m.at = c.travel(&m.route, m.at, goal, k.stepLength(m, f, m.route.length(m.at, goal), moved))
}

// rampSeconds is how long a detour takes to slow down, and twice as long as it takes to speed up.
const rampSeconds = 0.15

func (k *KeepClear) acceleration() float64 { return 2 * k.Speed / rampSeconds }

// stepLength returns how far to go on this step, with some length left. It keeps pace with a blend, and
// never speeds up at once.
func (k *KeepClear) stepLength(m *keepClearMemory, f *camera.Frame, left, moved float64) float64 {
	if f.DT <= 0 {
		return 0
	}
	wanted := moved/f.DT + min(k.Speed, left/rampSeconds+k.Speed/20)
	if f.Travel.Blending {
		wanted = min(left*f.Travel.Share/f.DT, moved/f.DT+k.Speed)
	}
	m.speed = min(wanted, m.speed+k.acceleration()*f.DT)
	return m.speed * f.DT
}
