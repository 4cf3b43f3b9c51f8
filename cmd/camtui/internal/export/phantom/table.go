package phantom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
	"camtui/internal/engine"
)

// table says which kinds of modifier have a counterpart in Phantom Camera.
func table() native.Table[*pcam] {
	return native.Table[*pcam]{
		"lens":        (*pcam).mapLens,
		"orbit":       (*pcam).mapOrbit,
		"eye":         (*pcam).mapEye,
		"fixed_angle": (*pcam).mapFixedAngle,
		"chase":       (*pcam).mapChase,
		"frame":       (*pcam).mapFrame,
		"rail":        (*pcam).mapRail,
		"fixed_point": (*pcam).mapFixedPoint,
		"offset":      (*pcam).mapOffset,
		"look_ahead":  (*pcam).mapLookAhead,
		"shake":       (*pcam).mapShake,
	}
}

func (c *pcam) mapLens(v *native.Values) bool {
	const orthogonal = 1
	v.Skip("fov")
	c.location = v.Vector("location")
	c.rotation = v.Rotation("rotation")
	c.lens = []entry{
		{"fov", number(max(1, v.Number("vertical_fov")))},
		{"near", number(v.Metres("near"))},
		{"far", number(v.Metres("far"))},
	}
	if v.Number("vertical_fov") < 1 {
		v.Differs("Godot's narrowest view is 1 degree")
	}
	height := v.Metres("ortho_width") / v.Number("aspect")
	if v.Text("projection") == "orthographic" {
		c.lens = append(c.lens, entry{"projection", integer(orthogonal)}, entry{"size", number(height)})
	}
	return true
}

func (c *pcam) mapOrbit(v *native.Values) bool {
	c.place(c.export.Orbit(v))
	c.damp(v, c.heading())
	return true
}

func (c *pcam) mapEye(v *native.Values) bool {
	c.place(c.export.Eye(v))
	return true
}

func (c *pcam) mapFixedAngle(v *native.Values) bool {
	c.place(c.export.FixedAngle(v))
	c.damp(v, c.heading())
	return true
}

func (c *pcam) mapChase(v *native.Values) bool {
	c.place(c.export.Chase(v, camera.Exponential))
	return true
}

// place starts the camera afresh on a boom, as a modifier that sets the whole pose does.
func (c *pcam) place(boom native.Boom) {
	c.follow = follow{mode: followSimple, boom: boom}
	if boom.Turns() || boom.Radius > 0 {
		c.follow.mode = followThirdPerson
	}
	c.rotation = boom.Rotation
	c.aim = aim{}
}

// heading returns the axes along which a boom is damped. For one that is steered they are at 45
// degrees to the world's, which is the mean of all headings.
func (c *pcam) heading() camera.Basis {
	if c.follow.boom.Steered {
		return camera.Rotation{Yaw: 45}.Basis()
	}
	return camera.Rotation{Yaw: c.rotation.Yaw}.Basis()
}

// damp maps dampings along a camera's axes to Phantom Camera's, which are along the world's.
func (c *pcam) damp(v *native.Values, axes camera.Basis) {
	right := v.Damping("lateral_damping")
	forward := v.Damping("forward_damping")
	up := v.Damping("vertical_damping")
	seconds := mgl64.Mat3FromCols(axes.Right, axes.Forward, axes.Up)
	seconds = seconds.Mul3(mgl64.Diag3(mgl64.Vec3{right.Seconds, forward.Seconds, up.Seconds})).Mul3(seconds.Transpose())
	const negligible = 1e-9
	if math.Abs(seconds.At(0, 1))+math.Abs(seconds.At(0, 2))+math.Abs(seconds.At(1, 2)) > negligible {
		v.Differs("unequal dampings are averaged, since the add-on's do not turn with the camera")
	}
	for axis, along := range seconds.Diag() {
		if along > negligible {
			c.follow.dampings[axis] = engine.Damping{Curve: right.Curve, Seconds: along}
		}
	}
}

func (c *pcam) mapFrame(v *native.Values) bool {
	if c.follow.boom.Turns() || c.aim.targets != nil {
		return false
	}
	target := v.Text("target")
	boom := native.Boom{Target: target, Height: c.export.Body(target).Root, Distance: v.Metres("distance"), Rotation: c.rotation}
	c.follow = follow{mode: followSimple, boom: boom}
	c.damp(v, c.rotation.Basis())
	v.Always("collision", false)
	middle, size := native.DeadZone(v)
	if !middle.ApproxEqual(mgl64.Vec2{0.5, 0.5}) {
		v.Differs("the target rests in the middle of the screen")
	}
	if size != (mgl64.Vec2{}) {
		v.Differs("the dead zone; the add-on's works along the world's X and Z, not the screen's axes")
	}
	return true
}

func (c *pcam) mapRail(v *native.Values) bool {
	knots, closed := native.Path(v)
	if knots == nil || v.Text("mode") != "nearest" {
		return false
	}
	v.Skip("speed") // only a rail that goes by time has one
	target := v.Text("target")
	damping := v.Damping("damping")
	c.follow = follow{
		mode: followPath, boom: native.Boom{Target: target, Height: c.export.Body(target).Root},
		dampings: [3]engine.Damping{damping, damping, damping}, path: knots, closed: closed,
	}
	c.location = knots[0].At
	if v.Text("face") == "path" {
		v.Leave("face")
	} else if v.Text("face") == "target" {
		c.aim = aim{targets: []string{target}}
	}
	if damping.Seconds > 0 {
		v.Differs("it damps the target's place, and not its own along the path")
	}
	return true
}

func (c *pcam) mapFixedPoint(v *native.Values) bool {
	if c.follow.mode != followNone && c.follow.mode != followPath {
		return false
	}
	c.aim = aim{
		targets:      v.Names("targets"),
		lagTime:      v.DampingAs("reframe_damping", camera.Exponential).LagTime(c.export.FPS),
		anticipation: v.Number("anticipation"),
	}
	if len(c.aim.targets) > 2 {
		v.Differs("it aims at the middle of the box round its targets")
	}
	for _, key := range []string{"can_yaw", "can_pitch", "snap_on_enable"} {
		v.Always(key, true)
	}
	return true
}

func (c *pcam) mapOffset(v *native.Values) bool {
	if c.follow.mode != followSimple && c.follow.mode != followThirdPerson {
		return false
	}
	c.follow.boom.Shift = c.follow.boom.Shift.Add(v.Vector("position_offset"))
	return true
}

func (c *pcam) mapLookAhead(v *native.Values) bool {
	if c.follow.mode == followNone || c.follow.mode == followPath || v.Text("target") != c.follow.boom.Target {
		return false
	}
	seconds := v.Number("time")
	times := mgl64.Vec3{seconds, seconds, 0}
	if v.Flag("vertical") {
		times[2] = seconds
	}
	// A speed holds for the whole frame in camtui too, so there is no half frame to add. The lead goes
	// through the follow damping as well, which takes its share of the time.
	following := c.follow.dampings[0].Trail()
	smoothTime := max(0, v.DampingAs("damping", camera.Spring).Trail()-following)
	if c.follow.isDamped() {
		v.Differs("the lead also goes through the follow damping, which is then a spring")
	}
	v.Always("collision", c.follow.boom.Radius > 0)
	fastest := v.Metres("max_distance") / max(seconds, 1e-3)
	c.follow.lookAhead = append(lookAheadProperties(times, smoothTime),
		entry{"follow_lookahead_max", flag(true)},
		entry{"follow_lookahead_max_value", sizes(mgl64.Vec3{fastest, fastest, fastest})})
	return true
}

func (c *pcam) mapShake(v *native.Values) bool {
	const perMetre = 10 // the add-on divides a positional multiplier by this
	offset := v.Vector("offset").Mul(perMetre)
	turn := v.Rotation("rotation")
	c.noise = []entry{
		{"amplitude", number(v.Number("strength"))},
		{"frequency", number(v.Number("frequency"))},
		{"positional_noise", flag(true)},
		{"rotational_multiplier_x", number(turn.Pitch)},
		{"rotational_multiplier_y", number(turn.Yaw)},
		{"rotational_multiplier_z", number(turn.Roll)},
		{"positional_multiplier_x", number(offset[0])},
		{"positional_multiplier_y", number(offset[2])},
		{"positional_multiplier_z", number(offset[1])},
	}
	v.Differs("it is another noise, with the same bounds")
	return true
}
