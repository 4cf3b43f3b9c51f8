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
