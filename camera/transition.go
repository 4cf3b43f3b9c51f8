package camera

// transition is a director's blend. Both ends stay live. When a blend is interrupted, the new one
// starts from the live pose, carried along by whichever old end weighed more; so blends never nest,
// and a tick costs the same after any number of interruptions.
type transition struct {
	config   BlendConfig
	duration float64
	turn     Rotation

	source    string // the rig that moves the source end
	start     State  // the pose when the blend began
	sourceWas State  // the source rig's state at that moment
	carried   bool   // start differs from sourceWas

	// The closing ray casts, taken once: a ray that slid off an edge would jolt an orbit blend.
	sourceCast, targetCast float64
}

// step evaluates the winner and any blend to it, into the director's mode.
func (t *transition) step(d *Director) {
	status := &d.frame.Blend
	rig := d.setup.Rigs[0] // so that there is a first pose even with no claim
	if d.shot.Name != "" {
		rig = d.setup.Rig(d.shot.Name)
	}
	begins := d.mode.ID != "" && d.mode.ID != rig.Name
	if begins {
		t.begin(d, rig.Name)
	} else if status.From == "" {
		t.config = d.setup.Blend
	}
	d.mode.ID, d.mode.Priority, d.mode.Active = rig.Name, d.shot.Priority.Under(&d.rungs), true
	d.mode.Metadata = Metadata{t.config.Function, rig.AcceptsInput, rig.Cinematic, rig.BlocksLower}
	d.mode.State = *d.evaluate(rig.Name)
	if !status.Active {
		t.config.export(&d.mode)
		return
	}

	request := BlendRequest{
		Source: Mode{ID: status.From, State: t.sourceState(d)}, Target: d.mode,
		Duration: t.duration, Elapsed: status.Elapsed, Delta: d.frame.DT, ForceCut: d.timing.Cut, Turn: t.turn,
	}
	if t.config.Path == OrbitPath {
		t.measure(&request, begins, d.frame.World)
	}
	evaluation := t.config.Evaluate(&request)
	*status, t.turn = evaluation.BlendStatus, evaluation.Turn
	if !status.Issues.Blocking() {
		d.mode = evaluation.Mode
	}
}

func (t *transition) begin(d *Director, to string) {
	status := &d.frame.Blend
	source := d.mode.ID
	if status.Active && status.Alpha < 0.5 {
		source = t.source
	}
	config, err := d.setup.BlendBetween(d.preset, d.mode.ID, to)
	if err != nil {
		config.Default = -1 // the evaluation then reports InvalidConfig, and the shot cuts
	}
	*t = transition{config: config, duration: d.timing.Seconds, start: d.mode.State}
	if awake := d.findAwake(source); awake != nil { // a pose that was held has no live rig
		t.source, t.sourceWas = source, awake.runner.state
		t.carried = t.start != t.sourceWas
	}
	*status = BlendStatus{From: d.mode.ID, To: to, Active: true}
}

func (t *transition) sourceState(d *Director) State {
	if t.source == "" {
		return t.start
	}
	live := d.evaluate(t.source)
	switch {
	case live == nil:
		return t.start
	case t.carried:
		return t.start.carry(&t.sourceWas, live)
	}
	return *live
}

// measure gives both ends the distance that an orbit blend swings round: that of the closing ray
// cast, but never past the target, which the ray does not stop at.
func (t *transition) measure(r *BlendRequest, begins bool, geometry Geometry) {
	if begins {
		t.sourceCast, t.targetCast = r.Source.State.castAhead(geometry), r.Target.State.castAhead(geometry)
	}
	r.Source.TargetDistance = r.Source.State.swingDistance(t.sourceCast)
	r.Target.TargetDistance = r.Target.State.swingDistance(t.targetCast)
}

func (s *State) swingDistance(cast float64) float64 {
	if !s.HasTarget && cast < CastReach {
		return cast
	}
	return min(cast, s.distanceToTarget())
}
