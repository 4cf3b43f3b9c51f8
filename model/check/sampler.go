package check

import (
	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

// sampler describes the ticks of a runtime to a [measure.Meter].
type sampler struct {
	*sim.Runtime
	breaks sim.Breaks
	sample measure.Sample

	// What is known of the rigs holds while these stay the same.
	scene  *scene.Scene
	locked bool
	rigs   map[string]*rigFacts
}

type rigFacts struct {
	measure.Intent
	cinematic, acceptsInput bool
}

func newSampler(r *sim.Runtime) *sampler {
	return &sampler{Runtime: r, breaks: sim.WatchBreaks(r), rigs: map[string]*rigFacts{}}
}

// first describes the runtime as it stands.
func (s *sampler) first() *measure.Sample { return s.after(&sim.Input{}) }

// after describes the tick that an input has just led to. The sample is valid until the next call.
func (s *sampler) after(in *sim.Input) *measure.Sample {
	viewer, player := s.Viewer.Director, s.Player()
	locked := viewer.LockedOn() != ""
	if s.scene != s.Scene || s.locked != locked {
		s.scene, s.locked = s.Scene, locked
		clear(s.rigs)
	}
	shot := s.factsOf(viewer.Shot().Name)
	s.sample = measure.Sample{
		Tick: s.Tick, Level: sim.Geometry{Level: s.Scene.Level}, Pose: viewer.Pose(),
		Rig: viewer.Shot().Name, Cinematic: shot.cinematic,
		FirstPerson: measure.InFirstPerson(viewer, &player.Target, s.isFirstPerson),
		Feet:        player.Position, Enemies: s.appendEnemies(s.sample.Enemies[:0], shot),
		Break: s.breaks.After(s.Runtime, in),
	}
	if !player.Gone {
		s.sample.Player = &player.Target
	}
	followsLook := shot.FollowsLook
	if viewer.Blend().Active {
		followsLook = followsLook || s.factsOf(viewer.BlendSource()).FollowsLook
	}
	if followsLook && shot.acceptsInput {
		s.sample.Steered = camera.Rotation{Yaw: in.Look[0], Pitch: in.Look[1]}
	}
	return &s.sample
}

func (s *sampler) isFirstPerson(rig string) bool { return s.factsOf(rig).FirstPerson }

func (s *sampler) factsOf(name string) *rigFacts {
	facts := s.rigs[name]
	if facts != nil {
		return facts
	}
	facts = &rigFacts{}
	if rig := s.Viewer.Setup().Rig(name); rig != nil {
		facts = &rigFacts{measure.IntentOf(rig, &s.Player().Target, s.locked), rig.Cinematic, rig.AcceptsInput}
	}
	s.rigs[name] = facts
	return facts
}

// appendEnemies adds whom the shot should show besides the player.
func (s *sampler) appendEnemies(enemies []*camera.Target, shot *rigFacts) []*camera.Target {
	add := func(name string) {
		if name == camera.Locked {
			name = s.Viewer.LockedOn()
		}
		if i := s.Scene.EntityIndex(name); i > 0 && !s.Actors[i].Gone {
			enemies = append(enemies, &s.Actors[i].Target)
		}
	}
	for _, name := range shot.Targets {
		add(name)
	}
	if len(shot.Targets) == 0 && s.Viewer.Shot().Source == camera.LockOnSource {
		add(camera.Locked)
	}
	return enemies
}
