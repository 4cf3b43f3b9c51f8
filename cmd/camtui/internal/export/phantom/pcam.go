package phantom

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
	"camtui/internal/engine"
)

// followMode has the numbers of PhantomCamera3D.FollowMode.
type followMode int

const (
	followNone        followMode = 0
	followSimple      followMode = 2
	followPath        followMode = 4
	followThirdPerson followMode = 6
)

// The numbers of PhantomCamera3D.LookAtMode.
const (
	lookAtSimple = 2
	lookAtGroup  = 3
)

// pcam is a PhantomCamera3D as a rig's modifiers set it up: in metres, along camtui's axes.
type pcam struct {
	export      *native.Export
	rig         *camera.Rig
	location    mgl64.Vec3
	rotation    camera.Rotation
	follow      follow
	aim         aim
	lens, noise []entry
}

type follow struct {
	mode      followMode
	boom      native.Boom
	dampings  [3]engine.Damping // east, north and up
	path      []native.Knot
	closed    bool
	lookAhead []entry
}

func (f *follow) isDamped() bool {
	return slices.ContainsFunc(f.dampings[:], func(d engine.Damping) bool { return d.Seconds > 0 })
}

type aim struct {
	targets               []string
	lagTime, anticipation float64
}

// write adds the camera's node. The metadata is for the scene's own script.
func (c *pcam) write(f *file, parent string, priority int, tween value) {
	properties := []entry{
		{"transform", transform(c.location, c.rotation)},
		{"script", f.script("phantom_camera/phantom_camera_3d")},
		{"metadata/rig", text(c.rig.Name)},
		{"metadata/accepts_input", flag(c.rig.AcceptsInput)},
		{"tween_resource", tween},
		{"tween_on_load", flag(false)},
		{"camera_3d_resource", c.lensResource(f)},
	}
	if priority > 0 { // the add-on warns of a priority that does not change
		properties = append(properties, entry{"priority", integer(priority)})
	}
	if c.noise != nil {
		noise := append([]entry{{"script", f.script("resources/phantom_camera_noise_3d")}}, c.noise...)
		properties = append(properties, entry{"noise", f.resource("Resource", noise...)})
	}
	f.node(parent, c.rig.Name, "Node3D", slices.Concat(properties, c.followProperties(f), c.aimProperties())...)
}

func (c *pcam) lensResource(f *file) value {
	shift := c.follow.boom.Shift
	return f.resource("Resource", append([]entry{
		{"script", f.script("resources/camera_3d_resource")},
		{"h_offset", number(shift[0])},
		{"v_offset", number(shift[2])},
	}, c.lens...)...)
}

func (c *pcam) followProperties(f *file) []entry {
	if c.follow.mode == followNone {
		return nil
	}
	boom := c.follow.boom
	offset := mgl64.Vec3{0, 0, boom.Height}
	distance := boom.Distance - boom.Shift[1]
	properties := []entry{{"metadata/follows", text(boom.Target)}, {"follow_mode", integer(c.follow.mode)}}
	switch c.follow.mode {
	case followThirdPerson:
		properties = append(properties, c.armProperties(f, distance)...)
	case followPath:
		properties = append(properties, entry{"metadata/path", text(c.writePath(f))})
	default:
		offset = offset.Sub(c.rotation.Forward().Mul(distance))
	}
	properties = append(properties, entry{"follow_offset", vector(offset)})
	return slices.Concat(properties, c.dampingProperties(), c.follow.lookAhead)
}

// dampingProperties makes an exponential from the add-on's spring and its look-ahead, if the rig
// has no other use for that.
func (c *pcam) dampingProperties() []entry {
	if !c.follow.isDamped() {
		return nil
	}
	var smoothTimes, leads mgl64.Vec3
	for axis, damping := range c.follow.dampings {
		smoothTimes[axis] = damping.SmoothTime(c.export.FPS)
		if damping.Curve == camera.Exponential && c.follow.lookAhead == nil {
			smoothTimes[axis], leads[axis] = damping.LedSpring(c.export.FPS)
		}
	}
	properties := []entry{{"follow_damping", flag(true)}, {"follow_damping_value", sizes(smoothTimes)}}
	if leads == (mgl64.Vec3{}) {
		return properties
	}
	return append(properties, lookAheadProperties(leads, 0)...)
}

func lookAheadProperties(times mgl64.Vec3, smoothTime float64) []entry {
	return []entry{
		{"follow_lookahead", flag(true)},
		{"follow_lookahead_time", sizes(times)},
		{"follow_lookahead_acceleration", number(smoothTime)},
		{"follow_lookahead_deceleration", number(smoothTime)},
	}
}

func (c *pcam) armProperties(f *file, length float64) []entry {
	boom, fps := c.follow.boom, c.export.FPS
	properties := []entry{{"spring_length", number(length)}}
	if chase := boom.Chase; chase != nil {
		// Pitch is about east, roll about north and yaw about up.
		lags := mgl64.Vec3{chase.Pitch.LagTime(fps), chase.Roll.LagTime(fps), chase.Yaw.LagTime(fps)}
		properties = append(properties, entry{"metadata/chase", dictionary(
			entry{"pitch", number(boom.Rotation.Pitch)}, entry{"bank", number(chase.Bank)}, entry{"lags", sizes(lags)})})
	}
	if boom.Steered {
		properties = append(properties, entry{"metadata/pitch", dictionary(
			entry{"base", number(boom.Rotation.Pitch)}, entry{"min", number(boom.MinPitch)}, entry{"max", number(boom.MaxPitch)})})
	}
	if boom.Radius == 0 {
		return append(properties, entry{"collision_mask", integer(0)})
	}
	return append(properties, entry{"shape", f.resource("SphereShape3D", entry{"radius", number(boom.Radius)})})
}

// writePath adds the rail's Path3D, and returns where it is.
func (c *pcam) writePath(f *file) string {
	var points []float64
	for _, knot := range c.follow.path {
		for _, v := range []mgl64.Vec3{inGodot(knot.In), inGodot(knot.Out), inGodot(knot.At)} {
			points = append(points, v[:]...)
		}
	}
	count := len(c.follow.path)
	data := dictionary(
		entry{"points", floats("PackedVector3Array", points...)},
		entry{"tilts", floats("PackedFloat32Array", make([]float64, count)...)})
	curve := f.resource("Curve3D",
		entry{"bake_interval", number(0.05)},
		entry{"_data", data},
		entry{"point_count", integer(count)},
		entry{"closed", flag(c.follow.closed)})
	return f.node("Rails", c.rig.Name, "Path3D", entry{"curve", curve})
}

func (c *pcam) aimProperties() []entry {
	targets := c.aim.targets
	if targets == nil {
		return nil
	}
	mode := lookAtSimple
	if len(targets) > 1 {
		mode = lookAtGroup
	}
	height := 0.0
	for _, target := range targets {
		height += c.export.Body(target).Root / float64(len(targets))
	}
	properties := []entry{
		{"metadata/looks_at", texts(targets)},
		{"look_at_mode", integer(mode)},
		{"look_at_offset", vector(mgl64.Vec3{0, 0, height})},
	}
	if c.aim.lagTime > 0 {
		properties = append(properties, entry{"look_at_damping", flag(true)}, entry{"look_at_damping_value", number(c.aim.lagTime)})
	}
	if c.aim.anticipation > 0 {
		properties = append(properties,
			entry{"look_at_lookahead", flag(true)},
			entry{"look_at_lookahead_time", number(c.aim.anticipation)},
			entry{"look_at_lookahead_acceleration", number(0)},
			entry{"look_at_lookahead_deceleration", number(0)})
	}
	return properties
}
