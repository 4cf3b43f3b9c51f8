package phantom

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
)

// table says which kinds of modifier have a counterpart in Phantom Camera.
func table() native.Table[*pcam] {
	return native.Table[*pcam]{
		"lens":        (*pcam).mapLens,
		"orbit":       (*pcam).mapOrbit,
		"eye":         (*pcam).mapEye,
		"fixed_angle": (*pcam).mapFixedAngle,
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
	c.damp(v)
	return true
}

func (c *pcam) mapEye(v *native.Values) bool {
	c.place(c.export.Eye(v))
	return true
}

func (c *pcam) mapFixedAngle(v *native.Values) bool {
	c.place(c.export.FixedAngle(v))
	c.damp(v)
	return true
}

// place starts the camera afresh on a boom, as a modifier that sets the whole pose does.
func (c *pcam) place(boom native.Boom) {
	c.follow = follow{mode: followSimple, boom: boom}
	if boom.Steered || boom.Radius > 0 {
		c.follow.mode = followThirdPerson
	}
	c.rotation = boom.Rotation
	c.aim = aim{}
}

// damp maps dampings along the camera's heading to Phantom Camera's, which are along the world's axes.
func (c *pcam) damp(v *native.Values) {
	smoothTime := func(key string) float64 { return v.Damping(key, camera.Spring).SmoothTime(c.export.FPS) }
	lateral := smoothTime("lateral_damping")
	forward := smoothTime("forward_damping")
	vertical := smoothTime("vertical_damping")
	quarters := math.Abs(camera.Wrap(c.rotation.Yaw)) / 90
	switch {
	case lateral == forward:
	case c.follow.boom.Steered || quarters != math.Trunc(quarters):
		v.Differs("forward_damping and lateral_damping become their mean, since the damping does not turn with the camera")
		lateral = (lateral + forward) / 2
		forward = lateral
	case quarters == 1:
		lateral, forward = forward, lateral
	}
	c.follow.smoothTimes = mgl64.Vec3{lateral, forward, vertical}
}

func (c *pcam) mapFrame(v *native.Values) bool {
	if c.follow.boom.Steered || c.aim.targets != nil {
		return false
	}
	target := v.Text("target")
	boom := native.Boom{Target: target, Height: c.export.Body(target).Root, Distance: v.Metres("distance"), Rotation: c.rotation}
	c.follow = follow{mode: followSimple, boom: boom}
	c.damp(v)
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
	smoothTime := v.Damping("damping", camera.Spring).SmoothTime(c.export.FPS)
	c.follow = follow{
		mode: followPath, boom: native.Boom{Target: target, Height: c.export.Body(target).Root},
		smoothTimes: mgl64.Vec3{smoothTime, smoothTime, smoothTime}, path: knots, closed: closed,
	}
	c.location = knots[0].At
	if v.Text("face") == "path" {
		v.Leave("face")
	} else if v.Text("face") == "target" {
		c.aim = aim{targets: []string{target}}
	}
	if smoothTime > 0 {
		v.Differs("damping cuts the path's corners, and the aim is taken from where the camera would be without it")
	}
	return true
}

func (c *pcam) mapFixedPoint(v *native.Values) bool {
	if c.follow.mode != followNone && c.follow.mode != followPath {
		return false
	}
	c.aim = aim{
		targets:      v.Names("targets"),
		lagTime:      v.Damping("reframe_damping", camera.Exponential).LagTime(c.export.FPS),
		anticipation: v.Number("anticipation"),
	}
	if len(c.aim.targets) > 2 {
		v.Differs("it aims at the middle of the box round its targets")
	}
	for _, key := range []string{"can_yaw", "can_pitch", "snap_on_enable"} {
		if !v.Flag(key) {
			v.Leave(key)
		}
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
	following := c.follow.smoothTimes[0]
	smoothTime := max(0, v.Damping("damping", camera.Spring).Trail()-following)
	if c.follow.smoothTimes != (mgl64.Vec3{}) {
		v.Differs("the lead also goes through the follow damping")
	}
	if c.follow.boom.Radius > 0 {
		v.Skip("collision")
	}
	fastest := v.Metres("max_distance") / max(seconds, 1e-3)
	c.follow.lookAhead = []entry{
		{"follow_lookahead", flag(true)},
		{"follow_lookahead_time", sizes(times)},
		{"follow_lookahead_acceleration", number(smoothTime)},
		{"follow_lookahead_deceleration", number(smoothTime)},
		{"follow_lookahead_max", flag(true)},
		{"follow_lookahead_max_value", sizes(mgl64.Vec3{fastest, fastest, fastest})},
	}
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
