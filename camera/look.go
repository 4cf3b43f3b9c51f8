package camera

// Look returns where the viewer is looking.
func (d *Director) Look() Look { return d.frame.Look }

// SetLook points the look at absolute angles. Angles that are not finite are dropped.
func (d *Director) SetLook(yaw, pitch float64) {
	if !isFinite(yaw) || !isFinite(pitch) {
		return
	}
	d.turned = Wrap(d.turned + yaw - d.frame.Look.Yaw)
	d.frame.Look = Look{Yaw: Wrap(yaw), Pitch: max(-90, min(90, pitch))}
	d.Touch()
}

// Steer turns the look, unless the rig that holds the shot refuses input.
func (d *Director) Steer(yaw, pitch float64) {
	if yaw == 0 && pitch == 0 {
		return
	}
	d.Touch()
	if rig := d.setup.Rig(d.shot.Name); rig == nil || rig.AcceptsInput || d.HoldsLook {
		d.SetLook(d.frame.Look.Yaw+yaw, d.frame.Look.Pitch+pitch)
		d.steered = true
	}
}

// Heading is what a game needs to steer a character by the camera. To keep the camera's own motion
// from bending a walk, start from Yaw when a key goes down, and then add only the change in Steered.
type Heading struct {
	Yaw     float64 // of the pose, without shake
	Steered float64 // all the degrees by which the viewer has turned the pose
}

// Heading returns the heading after the last update.
func (d *Director) Heading() Heading { return d.heading }

// countSteering takes the look's whole turn in an update. A limit may have cut the viewer's part
// short, and recentring may have added to it.
func (d *Director) countSteering(turn float64) {
	if d.pose.FollowsLook {
		d.heading.Steered += max(min(0, d.turned), min(max(0, d.turned), turn))
	}
	d.turned = 0
}
