package camera

import "github.com/go-gl/mathgl/mgl64"

// Tracker follows one target from step to step. It belongs in a modifier's memory.
type Tracker struct {
	last  Target
	name  string
	glide Glide
}

// Track returns the target, or its last known state once it is gone; nil if it was never there.
// When the name comes to stand for another entity, the result glides there from the old one.
// jumped reports that it did not travel here: it is new, has teleported, or blends are cuts.
func (t *Tracker) Track(f *Frame, name string) (target *Target, jumped bool) {
	name = f.Resolve(name)
	now := f.target(name)
	switch {
	case now == nil && t.name == "":
		return nil, false
	case now == nil:
		t.last.Velocity = mgl64.Vec3{}
		return &t.last, false
	case name != t.name:
		jumped = t.name == "" || !t.glide.Start(f, t.last.Root.Sub(now.Root).Add(now.Velocity.Mul(f.DT)))
		t.name = name
	case now.Teleports != t.last.Teleports:
		jumped = true
		t.glide = Glide{}
	}
	t.last = *now
	if t.glide.Active() {
		t.shift(t.glide.Step(f.DT))
	}
	return &t.last, jumped
}

// TrackInOpen is [Tracker.Track] for a camera that goes along with its target. Where the glide
// would pass through something, it jumps to the end.
func (t *Tracker) TrackInOpen(f *Frame, name string) (target *Target, jumped bool) {
	before := t.last.Root
	target, jumped = t.Track(f, name)
	if !t.glide.Active() {
		return target, jumped
	}
	left := t.glide.Step(0)
	if f.World.Sweep(before, target.Root.Sub(left), target.Radius) < 1 {
		t.shift(left.Mul(-1))
		t.glide = Glide{}
		jumped = true
	}
	return target, jumped
}

func (t *Tracker) shift(by mgl64.Vec3) {
	t.last.Root = t.last.Root.Add(by)
	t.last.Eye = t.last.Eye.Add(by)
}

// Glide hides a sudden change in a point: it is an offset that fades as a blend to the running rig
// would. The zero value is at rest.
type Glide struct {
	offset         mgl64.Vec3
	duration, left float64
	function       BlendFunction
}

// Start begins at an offset. It reports false, and stays at rest, if the rig's blends are cuts.
func (g *Glide) Start(f *Frame, offset mgl64.Vec3) bool {
	config := DefaultBlend()
	if d := f.director; d != nil {
		config, _ = d.setup.BlendBetween(d.preset, d.running, d.running)
	}
	duration, _ := config.duration(0)
	*g = Glide{offset: offset, duration: duration, left: duration, function: config.Function}
	return g.Active()
}

// Active reports whether any of the offset is left.
func (g *Glide) Active() bool { return g.left > 0 }

// Step returns what is left of the offset after dt.
func (g *Glide) Step(dt float64) mgl64.Vec3 {
	g.left = max(0, g.left-dt)
	if !g.Active() {
		return mgl64.Vec3{}
	}
	return g.offset.Mul(1 - g.function.Shape(1-g.left/g.duration))
}
