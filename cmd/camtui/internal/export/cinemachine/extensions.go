package cinemachine

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
)

func (c *vcam) mapOffset(v *native.Values) bool {
	c.extensions.add("offset", "CinemachineCameraOffset")
	c.extensions.set("offset.Offset", vector(v.Vector("position_offset")))
	if c.aim == nil {
		c.extensions.set("offset.ApplyAfter", "CinemachineCore.Stage.Body")
	}
	return true
}

func (c *vcam) mapLookAhead(v *native.Values) bool {
	if v.Text("target") != c.framed {
		return false
	}
	c.body.set("frame.Lookahead.Enabled", flag(true))
	c.body.set("frame.Lookahead.Time", number(v.Number("time")))
	c.body.set("frame.Lookahead.IgnoreY", flag(!v.Flag("vertical")))
	v.Always("collision", false)
	v.Differs("the lead has no limit and no damping of its own, and goes through the frame's zones and damping")
	return true
}

func (c *vcam) mapConfine(v *native.Values) bool {
	isBox := len(v.List("polygon"))+len(v.List("rooms")) == 0
	if !isBox || v.Text("keep") != "camera" {
		return false
	}
	// An open side comes no further out than 32 bits can place the opposite one to a millimetre.
	const furthest = 5000
	low, high := v.Vector("min"), v.Vector("max")
	var centre, size mgl64.Vec3
	for axis := range centre {
		from, to := max(-furthest, low[axis]), min(furthest, high[axis])
		centre[axis] = (from + to) / 2
		size[axis] = math.Abs(to - from)
	}
	c.extensions.add("confiner", "CinemachineConfiner3D")
	c.extensions.set("confiner.BoundingVolume", call("Box", text("Bounds "+c.rig.Name), vector(centre), vector(size)))
	c.extensions.set("confiner.SlowingDistance", number(v.Metres("softness")))
	return true
}

// mapDollyZoom converts widths to heights, because Cinemachine's zoom sets the vertical field of view.
func (c *vcam) mapDollyZoom(v *native.Values) bool {
	target := v.Text("target")
	looksElsewhere := c.looksAt != nil && (len(c.looksAt) > 1 || c.looksAt[0] != target)
	if looksElsewhere {
		return false
	}
	vertical := func(key string) float64 {
		return (&camera.Optics{FOV: v.Number(key), Aspect: c.aspect}).VerticalFOV()
	}
	c.looksAt = []string{target}
	c.extensions.add("zoom", "CinemachineFollowZoom")
	c.extensions.set("zoom.Width", number(v.Metres("width")/c.aspect))
	c.extensions.set("zoom.FovRange", pair(vertical("min_fov"), vertical("max_fov")))
	c.extensions.set("zoom.Damping", number(c.damping(v, "damping")))
	return true
}
