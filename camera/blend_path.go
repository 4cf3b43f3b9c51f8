package camera

// choosePath settles an [AutoPath] as its blend begins. Between two sides of one target, a line goes
// over or through it while the view turns away.
func (t *transition) choosePath(d *Director, r *BlendRequest) BlendPath {
	from, to := d.findAwake(t.source), d.findAwake(r.Target.ID)
	bothAim := from != nil && from.aims && to.aims
	if !bothAim || !t.config.Location || !t.config.Rotation {
		return StraightPath
	}
	if t.config.keepsTarget(StraightPath, r) {
		return StraightPath
	}
	t.measure(r, true, d.frame.World)
	if t.config.keepsTarget(OrbitPath, r) {
		return OrbitPath
	}
	return StraightPath
}

// keepsTarget reports whether the target is in frame all along a path, and the camera no nearer to it
// than half as far as at the nearer end.
func (c BlendConfig) keepsTarget(path BlendPath, r *BlendRequest) bool {
	const places = 16
	c.Path = path
	turn := r.Target.State.Rotation.Sub(r.Source.State.Rotation)
	nearest := min(r.Source.State.Boom(), r.Target.State.Boom()) / 2
	for place := range places + 1 {
		mixed := r.Target
		c.mix(&mixed, &r.Source, turn, float64(place)/places)
		if !mixed.State.InFrame(mixed.State.Target) || mixed.State.Boom() < nearest {
			return false
		}
	}
	return true
}
