package camera

// transition is a director's blend. Both ends stay live. When a blend is interrupted, the new one
// starts from the live pose, carried along by whichever old end weighed more; so blends never nest,
// and a tick costs the same after any number of interruptions.
type transition struct {
	config     BlendConfig
	duration   float64
	turn       Rotation
	impassable bool // the final stack found no way through

	source    string // the rig that moves the source end
	start     State  // the pose when the blend began
	sourceWas State  // the source rig's state at that moment
	last      State  // the source end on the last step
	carried   bool   // start differs from sourceWas

	// The closing ray casts, taken once: a ray that slid off an edge would jolt an orbit blend.
	sourceCast, targetCast float64
}

// HeldName is the source of a blend from a pose that was held back to the rig that left it there.
const HeldName = "(held)"

// step evaluates the winner and any blend to it, into the director's mode and its frame's travel.
func (t *transition) step(d *Director) {
	status := &d.frame.Blend
	rig := d.shotRig()
	hasPose := d.mode.ID != ""
	wasHeld := !d.mode.Active
	begins := hasPose && (wasHeld || d.mode.ID != rig.Name)
	if begins {
		t.begin(d, rig.Name)
		d.cut = !t.config.Rotation || !t.config.FOV
	} else if status.From == "" {
		t.config = d.setup.Blend
	}
	d.mode.ID = rig.Name
	d.mode.Priority = d.shot.Priority.Under(&d.rungs)
	d.mode.Active = true
	d.mode.Metadata = Metadata{t.config.Function, rig.AcceptsInput, rig.Cinematic, rig.BlocksLower}
	d.mode.State = *d.evaluate(rig.Name)
	if !status.Active {
		t.config.export(&d.mode)
		return
	}
	d.frame.Travel = t.advance(d, begins)
}

// advance mixes the source into the director's mode, which holds the target.
func (t *transition) advance(d *Director, begins bool) Travel {
	status := &d.frame.Blend
	t.moveSource(d)
	request := BlendRequest{
		Source: Mode{ID: status.From, State: t.last}, Target: d.mode, Turn: t.turn,
		Duration: t.duration, Elapsed: status.Elapsed, Delta: d.frame.DT, ForceCut: d.timing.Cut || t.impassable,
	}
	if t.config.Path == AutoPath {
		t.config.Path = t.choosePath(d, &request)
	}
	if t.config.Path == OrbitPath {
		t.measure(&request, begins, d.frame.World)
	}
	before := status.Alpha
	evaluation := t.config.Evaluate(&request)
	*status = evaluation.BlendStatus
	t.turn = evaluation.Turn
	if status.Issues.Blocking() {
		return Travel{Cut: true}
	}
	d.mode = evaluation.Mode
	switch {
	case status.Issues.Has(CutApplied):
		return Travel{Cut: true}
	case !t.config.Location:
		return Travel{Cut: begins}
	}
	return Travel{
		Blending: true, Straight: t.config.Path == StraightPath,
		To: request.Target.State.Location, Share: (status.Alpha - before) / max(1-before, 1e-12),
	}
}

func (t *transition) begin(d *Director, to string) {
	status := &d.frame.Blend
	from, source := d.mode.ID, d.mode.ID
	if status.Active && status.Alpha < 0.5-1e-9 { // rounding must not decide a blend that is half done
		source = t.source
	}
	config, err := d.setup.BlendBetween(d.preset, from, to)
	if err != nil {
		config.Default = -1 // the evaluation then reports InvalidConfig, and the shot cuts
	}
	*t = transition{config: config, duration: d.timing.Seconds, start: d.mode.State, last: d.mode.State}
	if awake := d.findAwake(source); awake != nil && d.mode.Active { // a pose that was held has no live rig
		t.source = source
		t.sourceWas = awake.runner.state
		t.carried = status.Active
	}
	if from == to {
		from = HeldName
	}
	*status = BlendStatus{From: from, To: to, Active: true}
}

func (t *transition) moveSource(d *Director) {
	if t.source == "" {
		return
	}
	live := d.evaluate(t.source)
	switch {
	case live == nil: // the rig was deleted
	case t.carried:
		t.last = t.start.carry(&t.sourceWas, live)
	default:
		t.last = *live
	}
}

// measure gives both ends the distance that an orbit blend swings round: that of the closing ray
// cast, but never past the target, which the ray does not stop at.
func (t *transition) measure(r *BlendRequest, begins bool, geometry Geometry) {
	if begins {
		t.sourceCast = r.Source.State.castAhead(geometry)
		t.targetCast = r.Target.State.castAhead(geometry)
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
