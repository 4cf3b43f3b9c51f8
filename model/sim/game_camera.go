package sim

import (
	"camtui/camera"
	"camtui/model/take"
)

// HasGameCamera reports whether the game's own camera was recorded on the last tick.
func (r *Runtime) HasGameCamera() bool { return r.Last.Recorded.Recording.HasCamera() }

// GameCamera returns the game's own camera on the last tick, if it was recorded.
func (r *Runtime) GameCamera() (_ take.Camera, recorded bool) {
	if !r.HasGameCamera() {
		return take.Camera{}, false
	}
	played := r.Last.Recorded
	return played.Recording.Camera(played.From, played.end()), true
}

// PoseOf returns the game's camera as a pose. The optics that a take lacks are the scene's.
func (r *Runtime) PoseOf(game *take.Camera) camera.State {
	return game.Pose(r.Viewer.Pose().Optics, r.Player().Target.Root)
}

// SampleGame is [Runtime.Sample] for the game's camera, which must have been recorded.
func (r *Runtime) SampleGame(into, before *Sample) {
	game, _ := r.GameCamera()
	pose, turnRate := r.PoseOf(&game), 0.0
	if before != nil && !game.Cut {
		turnRate = pose.Rotation.Sub(before.Pose.Rotation).Len() * float64(r.Hz)
	}
	r.Sample(into, &r.Viewer, before)
	if into.Pose.HasTarget { // a take names no pivot, and two cameras in one place must have one boom
		pose.Target = into.Pose.Target
	}
	into.Pose, into.TurnRate = pose, turnRate
	into.Rig, into.Source = game.Rig, ""
	into.Blend = camera.BlendStatus{}
}
