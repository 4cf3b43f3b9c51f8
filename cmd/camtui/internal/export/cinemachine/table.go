package cinemachine

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
)

// vcam is a CinemachineCamera as a rig's modifiers set it up. It has room for one component that
// places it, its body, and one that aims it.
type vcam struct {
	export                      *native.Export
	rig                         *camera.Rig
	lens, body, aim, extensions block
	location                    mgl64.Vec3
	rotation                    camera.Rotation
	aspect                      float64
	turns                       bool
	framed                      string // the target of a position composer
	looksAt                     []string
}

// table says which kinds of modifier have a counterpart in Cinemachine.
func table() native.Table[*vcam] {
	return native.Table[*vcam]{
		"lens":        (*vcam).mapLens,
		"orbit":       (*vcam).mapOrbit,
		"eye":         (*vcam).mapEye,
		"fixed_angle": (*vcam).mapFixedAngle,
		"chase":       (*vcam).mapChase,
		"frame":       (*vcam).mapFrame,
		"group":       (*vcam).mapGroup,
		"rail":        (*vcam).mapRail,
		"fixed_point": (*vcam).mapFixedPoint,
		"offset":      (*vcam).mapOffset,
		"look_ahead":  (*vcam).mapLookAhead,
		"confine":     (*vcam).mapConfine,
		"dolly_zoom":  (*vcam).mapDollyZoom,
	}
}

func (c *vcam) mapLens(v *native.Values) bool {
	v.Skip("fov")
	c.location = v.Vector("location")
	c.rotation = v.Rotation("rotation")
	c.aspect = v.Number("aspect")
	c.lens.set("camera.Lens.FieldOfView", number(v.Number("vertical_fov")))
	c.lens.set("camera.Lens.NearClipPlane", number(v.Metres("near")))
	c.lens.set("camera.Lens.FarClipPlane", number(v.Metres("far")))
	halfHeight := v.Metres("ortho_width") / c.aspect / 2
	if v.Text("projection") == "orthographic" {
		c.lens.set("camera.Lens.ModeOverride", "LensSettings.OverrideModes.Orthographic")
		c.lens.set("camera.Lens.OrthographicSize", number(halfHeight))
		c.lens.set("Brain.LensModeOverride.Enabled", flag(true))
	}
	return true
}

func (c *vcam) mapOrbit(v *native.Values) bool {
	c.place(c.export.Orbit(v), c.dampings(v))
	c.easeOut(v)
	return true
}

func (c *vcam) mapEye(v *native.Values) bool {
	c.place(c.export.Eye(v), mgl64.Vec3{})
	return true
}

func (c *vcam) mapFixedAngle(v *native.Values) bool {
	c.place(c.export.FixedAngle(v), c.dampings(v))
	c.easeOut(v)
	return true
}

func (c *vcam) mapChase(v *native.Values) bool {
	c.place(c.export.Chase(v, camera.Spring), mgl64.Vec3{})
	c.easeOut(v)
	return true
}

// place starts the camera afresh on a boom, as a modifier that sets the whole pose does.
func (c *vcam) place(boom native.Boom, dampings mgl64.Vec3) {
	c.startBody()
	c.aim = nil
	c.rotation = boom.Rotation
	c.turns = boom.Turns()
	switch chase, fps := boom.Chase, c.export.FPS; {
	case chase != nil:
		// Pitch is about east, roll about north and yaw about up.
		times := mgl64.Vec3{chase.Pitch.SmoothTime(fps), chase.Roll.SmoothTime(fps), chase.Yaw.SmoothTime(fps)}
		c.body.set("camera.Follow", call("ChasingAnchor", number(boom.Height),
			number(boom.Rotation.Pitch), number(chase.Bank), vector(times), text(boom.Target)))
	case boom.Steered:
		c.body.set("camera.Follow", call("SteeredAnchor", number(boom.Height),
			number(boom.Rotation.Pitch), number(boom.MinPitch), number(boom.MaxPitch), text(boom.Target)))
	default:
		c.body.set("camera.Follow", call("Anchor", number(boom.Height), text(boom.Target)))
		c.body.set("camera.Follow.rotation", euler(boom.Rotation))
	}
	c.body.add("boom", "CinemachineThirdPersonFollow")
	c.body.set("boom.CameraDistance", number(boom.Distance-boom.Shift[1]))
	c.body.set("boom.CameraSide", number(1))
	c.body.set("boom.ShoulderOffset", vector(mgl64.Vec3{boom.Shift[0], 0, 0}))
	c.body.set("boom.VerticalArmLength", number(boom.Shift[2]))
	c.body.set("boom.Damping", vector(dampings))
	c.body.set("boom.AvoidObstacles.Enabled", flag(boom.Radius > 0))
	if boom.Radius > 0 {
		c.body.set("boom.AvoidObstacles.CameraRadius", number(boom.Radius))
		c.body.set("boom.AvoidObstacles.CollisionFilter", "Obstacles")
		c.body.set("boom.AvoidObstacles.IgnoreTag", text("Player"))
	}
}

func (c *vcam) startBody() {
	c.body = nil
	c.framed = ""
}

// easeOut sets how a boom gives back the length that collision took.
func (c *vcam) easeOut(v *native.Values) {
	seconds := v.Number("collision_recovery")
	if v.Flag("collision") {
		c.body.set("boom.AvoidObstacles.DampingFromCollision", number(seconds))
	}
}

func (c *vcam) damping(v *native.Values, key string) float64 {
	return v.DampingAs(key, camera.Exponential).SettleTime(c.export.FPS)
}

func (c *vcam) dampings(v *native.Values) mgl64.Vec3 {
	return mgl64.Vec3{c.damping(v, "lateral_damping"), c.damping(v, "forward_damping"), c.damping(v, "vertical_damping")}
}

// anchor is a point that keeps to the root of some entities, or to the middle of their roots.
func (c *vcam) anchor(entities ...string) code {
	height := 0.0
	for _, entity := range entities {
		height += c.export.Body(entity).Root / float64(len(entities))
	}
	return call("Anchor", append([]code{number(height)}, texts(entities)...)...)
}

func (c *vcam) mapFrame(v *native.Values) bool {
	if c.turns || c.aim != nil {
		return false
	}
	c.startBody()
	c.framed = v.Text("target")
	c.body.set("camera.Follow", c.anchor(c.framed))
	c.body.add("frame", "CinemachinePositionComposer")
	c.body.set("frame.CameraDistance", number(v.Metres("distance")))
	c.body.set("frame.Damping", vector(c.dampings(v)))
	compose(&c.body, "frame", v)
	v.Always("collision", false)
	return true
}

// mapGroup fits by distance. The composer holds the camera at its nearest, and the framing backs it away.
func (c *vcam) mapGroup(v *native.Values) bool {
	if c.turns || c.aim != nil || v.Text("fit") != "distance" {
		return false
	}
	c.startBody()
	c.body.set("var group", call("Child", text("Group "+c.rig.Name))+".AddComponent<CinemachineTargetGroup>()")
	weights := v.List("weights")
	for i, target := range v.Names("targets") {
		weight := 1.0
		if i < len(weights) {
			weight = weights[i]
		}
		radius := c.export.Body(target).Root + v.Metres("padding")
		c.body.do(call("group.AddMember", c.anchor(target), number(weight), number(radius)))
	}
	nearest := v.Metres("min_distance")
	damping := c.damping(v, "damping")
	c.body.set("camera.Follow", "group.transform")
	c.body.add("frame", "CinemachinePositionComposer")
	c.body.set("frame.CameraDistance", number(nearest))
	c.body.set("frame.Damping", vector(mgl64.Vec3{damping, damping, damping}))
	c.body.add("fit", "CinemachineGroupFraming")
	c.body.set("fit.FramingSize", number(1))
	c.body.set("fit.Damping", number(damping))
	c.body.set("fit.SizeAdjustment", "CinemachineGroupFraming.SizeAdjustmentModes.DollyOnly")
	c.body.set("fit.DollyRange", pair(nearest-v.Metres("max_distance"), 0))
	v.Differs("it fits a sphere round each target, and does not widen the view")
	return true
}

// compose sets a composer's zones. Its screen is measured from the middle, with y downward.
func compose(b *block, composer code, v *native.Values) {
	middle, size := native.DeadZone(v)
	b.set(composer+".Composition.ScreenPosition", pair(middle[0]-0.5, 0.5-middle[1]))
	if size != (mgl64.Vec2{}) {
		b.set(composer+".Composition.DeadZone.Enabled", flag(true))
		b.set(composer+".Composition.DeadZone.Size", pair(size[0], size[1]))
	}
}

func (c *vcam) mapRail(v *native.Values) bool {
	knots, closed := native.Path(v)
	if knots == nil {
		return false
	}
	target := v.Text("target")
	c.startBody()
	c.body.set("camera.Follow", c.anchor(target))
	c.body.add("dolly", "CinemachineSplineDolly")
	c.body.set("dolly.Spline", call("Child", text("Rail "+c.rig.Name))+".AddComponent<SplineContainer>()")
	for _, knot := range knots {
		c.body.do(call("dolly.Spline.Spline.Add", call("new BezierKnot", vector(knot.At), vector(knot.In), vector(knot.Out))))
	}
	c.body.set("dolly.Spline.Spline.Closed", flag(closed))
	c.body.set("dolly.PositionUnits", "PathIndexUnit.Distance")
	c.body.set("dolly.AutomaticDolly.Enabled", flag(true))
	speed := v.Metres("speed")
	if v.Text("mode") == "time" {
		c.body.set("dolly.AutomaticDolly.Method", "new SplineAutoDolly.FixedSpeed { Speed = "+number(speed)+" }")
		v.Differs("it does not go back to the start when the rig wakes")
	} else {
		c.body.set("dolly.AutomaticDolly.Method", "new SplineAutoDolly.NearestPointToTarget { PositionOffset = "+number(v.Metres("lead"))+" }")
		c.body.set("dolly.Damping.Enabled", flag(true))
		c.body.set("dolly.Damping.Position.z", number(c.damping(v, "damping")))
	}
	switch v.Text("face") {
	case "path":
		c.aim = nil
		c.body.set("dolly.CameraRotation", "CinemachineSplineDolly.RotationMode.SplineNoRoll")
	case "target":
		c.looksAt = []string{target}
		c.aim = block{"camera.gameObject.AddComponent<CinemachineHardLookAt>()"}
	}
	return true
}

func (c *vcam) mapFixedPoint(v *native.Values) bool {
	damping := c.damping(v, "reframe_damping")
	c.looksAt = v.Names("targets")
	c.aim = nil
	c.aim.add("aim", "CinemachineRotationComposer")
	c.aim.set("aim.Damping", pair(damping, damping))
	compose(&c.aim, "aim", v)
	if seconds := v.Number("anticipation"); seconds > 0 {
		c.aim.set("aim.Lookahead.Enabled", flag(true))
		c.aim.set("aim.Lookahead.Time", number(seconds))
	}
	for _, key := range []string{"can_yaw", "can_pitch", "snap_on_enable"} {
		v.Always(key, true)
	}
	return true
}
