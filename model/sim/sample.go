package sim

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/world"
)

// Sample is one viewer's record of one tick. Every [Field] is read from it.
type Sample struct {
	Time  float64
	Level *world.Level

	Pose     camera.State
	TurnRate float64 // degrees a second since the sample before

	Feet, Root   mgl64.Vec3 // the player's
	HeightFactor float64

	Rig, Source, Preset string
	Claims              int
	Blend               camera.BlendStatus
}

// Sample fills in a viewer's record of the last tick. before is its previous record, or nil.
func (r *Runtime) Sample(into *Sample, v *Viewer, before *Sample) {
	player, shot, pose := r.Player(), v.Shot(), v.Pose()
	into.TurnRate = 0
	if before != nil && (before.Rig == shot.Name || v.Blend().Active) { // a cut is no turn
		into.TurnRate = pose.Rotation.Sub(before.Pose.Rotation).Len() * float64(r.Hz)
	}
	ladder, _ := v.RigLadder()
	into.Time, into.Level, into.Pose = r.Time(), r.Scene.Level, *pose
	into.Feet, into.Root, into.HeightFactor = player.Position, player.Target.Root, player.HeightFactor
	into.Rig, into.Source, into.Preset, into.Claims = shot.Name, shot.Source, v.Preset().Name, len(ladder.Claims())
	into.Blend = *v.Blend()
}

// Visible reports whether the player's root is in frame and not hidden.
func (s *Sample) Visible() bool { return s.Pose.Sees(s.Root, Geometry{s.Level}) }

// Track is samples of consecutive ticks, oldest first. Once full, it forgets the oldest.
type Track struct {
	samples []Sample
	oldest  int
	room    int
}

func newTrack(room int) *Track { return &Track{room: max(2, room)} }

// Len returns the number of samples. A nil track has none.
func (t *Track) Len() int {
	if t == nil {
		return 0
	}
	return len(t.samples)
}

// At returns a sample, counting from the oldest.
func (t *Track) At(i int) *Sample {
	if i += t.oldest; i >= len(t.samples) { // plots read thousands a frame, and a division is slow
		i -= len(t.samples)
	}
	return &t.samples[i]
}

// Last returns the newest sample, or nil.
func (t *Track) Last() *Sample {
	if t.Len() == 0 {
		return nil
	}
	return t.At(len(t.samples) - 1)
}

func (t *Track) clear() { t.samples, t.oldest = t.samples[:0], 0 }

func (t *Track) record(r *Runtime, v *Viewer) {
	before := t.Last()
	switch {
	case t.samples == nil:
		t.samples = make([]Sample, 1, t.room)
	case len(t.samples) < t.room:
		t.samples = t.samples[:len(t.samples)+1]
	default:
		t.oldest = (t.oldest + 1) % t.room
	}
	r.Sample(t.Last(), v, before)
}
