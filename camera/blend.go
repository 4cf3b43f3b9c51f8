package camera

import "strings"

// Mode is a camera as a blend sees it: a pose with a name and some metadata.
type Mode struct {
	ID       string
	Priority float64
	Active   bool
	State    State
	// TargetDistance is how far ahead the point lies that [OrbitPath] swings round.
	TargetDistance float64
	Metadata
}

func (m *Mode) valid() bool { return m.ID != "" && m.State.Valid() }

// Metadata is what a mode tells the game beside its pose.
type Metadata struct {
	Function     BlendFunction
	AcceptsInput bool
	Cinematic    bool
	BlocksLower  bool
}

// BlendRequest asks for one step of a blend.
type BlendRequest struct {
	Source, Target Mode
	Duration       float64 // 0 asks for the config's default
	Elapsed, Delta float64 // the seconds before this step, and of it
	ForceCut       bool
	// Turn is the last evaluation's Turn, or zero on the first. With it, ends that drift through
	// half a turn apart do not make the camera swap sides.
	Turn Rotation
}

// BlendStatus is how far a blend has come.
type BlendStatus struct {
	From, To                     string
	Active                       bool
	Function                     BlendFunction
	Duration, Elapsed, Remaining float64
	RawAlpha, Alpha              float64
	Issues                       Issues
}

// BlendEvaluation is one step of a blend.
type BlendEvaluation struct {
	BlendStatus
	Complete   bool
	Projection Projection // the camera type in effect
	Turn       Rotation   // the whole turn from source to target
	// Mode is the exported mode: the blended pose under the target's id, priority and active flag.
	Mode Mode
}

// Issues is a set of findings about a blend.
type Issues uint8

// The findings. The first three are blocking: such a blend gives no pose.
const (
	InvalidConfig Issues = 1 << iota
	InvalidMode
	InvalidTiming
	DurationClamped
	CutApplied
)

// Has reports whether any of the given issues is in the set.
func (i Issues) Has(issues Issues) bool { return i&issues != 0 }

// Blocking reports whether the blend could not be evaluated.
func (i Issues) Blocking() bool { return i.Has(InvalidConfig | InvalidMode | InvalidTiming) }

func (i Issues) String() string {
	var found []string
	for bit, name := range []string{"InvalidConfig", "InvalidMode", "InvalidTiming", "DurationClamped", "CutApplied"} {
		if i.Has(1 << bit) {
			found = append(found, name)
		}
	}
	return strings.Join(found, ", ")
}

// Evaluate advances a blend by the request's Delta.
func (c *BlendConfig) Evaluate(r *BlendRequest) BlendEvaluation {
	e := BlendEvaluation{BlendStatus: c.progress(r)}
	if e.Issues.Blocking() {
		return e
	}
	e.Complete, e.Mode = !e.Active, r.Target
	if e.Active {
		// The turn is not wrapped, so it may grow past half a circle.
		drift := r.Target.State.Rotation.Sub(r.Source.State.Rotation).Sub(r.Turn)
		e.Turn = Rotation{drift.Yaw + r.Turn.Yaw, drift.Pitch + r.Turn.Pitch, drift.Roll + r.Turn.Roll}
		c.mix(&e.Mode, &r.Source, e.Turn, e.Alpha)
	}
	c.export(&e.Mode)
	e.Projection = e.Mode.State.Projection
	return e
}

// export gives a mode plain metadata, unless the config preserves its own.
func (c *BlendConfig) export(mode *Mode) {
	if !c.PreserveMetadata {
		mode.Metadata = Metadata{Function: c.Function, AcceptsInput: true}
	}
}

// Export returns the blended mode under an id, priority and active flag of the caller's.
func (e *BlendEvaluation) Export(id string, priority float64, active bool) Mode {
	mode := e.Mode
	mode.ID = id
	mode.Priority = priority
	mode.Active = active
	return mode
}

func (c *BlendConfig) progress(r *BlendRequest) BlendStatus {
	s := BlendStatus{From: r.Source.ID, To: r.Target.ID, Function: c.Function, Issues: c.check(r)}
	if s.Issues.Blocking() {
		return s
	}
	duration, clamped := c.duration(r.Duration)
	if r.ForceCut || r.Source.ID == r.Target.ID {
		duration, clamped = 0, false
	}
	if clamped {
		s.Issues |= DurationClamped
	}
	if duration == 0 {
		s.Issues |= CutApplied
	}
	s.Duration = duration
	s.Elapsed = duration
	s.RawAlpha = 1
	s.Alpha = 1
	// Sixty sixtieths add up to just under 1, which must not cost another step.
	if elapsed := r.Elapsed + r.Delta; elapsed < duration-rounding {
		s.Active = true
		s.Elapsed = elapsed
		s.Remaining = duration - elapsed
		s.RawAlpha = elapsed / duration
		s.Alpha = c.Function.Shape(s.RawAlpha)
	}
	return s
}

// duration returns how long a blend takes that asks for some time; 0 asks for the default.
func (c *BlendConfig) duration(asked float64) (seconds float64, clamped bool) {
	if asked == 0 {
		asked = c.Default
	}
	if c.Function == Cut || asked == 0 {
		return 0, false
	}
	if !c.Clamp {
		return asked, false
	}
	seconds = max(c.Min, min(c.Max, asked))
	return seconds, seconds != asked
}

func (c *BlendConfig) check(r *BlendRequest) Issues {
	var issues Issues
	if c.Validate() != nil {
		issues |= InvalidConfig
	}
	if !r.Source.valid() || !r.Target.valid() {
		issues |= InvalidMode
	}
	if !isDuration(r.Duration) || !isDuration(r.Elapsed) || !isDuration(r.Delta) {
		issues |= InvalidTiming
	}
	return issues
}
