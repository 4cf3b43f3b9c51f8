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
