package sim

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/world"
)

// RememberedOthers is how many entities besides the player a sample keeps once it has a successor.
// A long track of a thousand would fill the memory.
const RememberedOthers = 32

// Sample is one viewer's record of one tick. Every [Field] is read from it.
type Sample struct {
	Time  float64
	Level *world.Level

	Pose     camera.State
	TurnRate float64 // degrees a second since the sample before

	Body         // the player's
	HeightFactor float64

	Rig, Source, Preset string
	LockOn              string
	Claims              int
	Blend               camera.BlendStatus
	Mode                Mode

	entities []scene.Entity
	others   []Body // of the entities after the player; replaced, never changed
}

// Mode is the exported [camera.Mode], without its pose.
type Mode struct {
	ID       string
	Priority float64
	camera.Metadata
	Active, PreservesMetadata bool
}

// Body is where an entity is.
type Body struct {
	Feet, Root, Eye mgl64.Vec3
	Gone            bool
}

func (b *Body) copyFrom(a *Actor) {
	b.Feet = a.Position
	b.Root, b.Eye = a.Target.Root, a.Target.Eye
	b.Gone = a.Gone
}

// Sample fills in a viewer's record of the last tick. before is its previous record, or nil.
// A sample is large, so it is written in place.
func (r *Runtime) Sample(into *Sample, v *Viewer, before *Sample) {
	into.Time, into.Level = r.Time(), r.Scene.Level
	into.copyCamera(v)
	into.TurnRate = 0
	if before != nil && (before.Rig == into.Rig || into.Blend.Active) { // a cut is no turn
		into.TurnRate = into.Pose.Rotation.Sub(before.Pose.Rotation).Len() * float64(r.Hz)
	}

	into.copyFrom(r.Player())
	into.HeightFactor = r.Player().HeightFactor
	into.entities = r.Scene.Entities
	into.others = make([]Body, len(r.Actors)-1)
	for i := range into.others {
		into.others[i].copyFrom(&r.Actors[i+1])
	}
	if before != nil && len(before.others) > RememberedOthers {
		before.others = slices.Clone(before.others[:RememberedOthers])
	}
}

func (s *Sample) copyCamera(v *Viewer) {
	shot, mode := v.Shot(), v.Mode()
	ladder, _ := v.RigLadder()
	s.Pose = *v.Pose()
	s.Rig, s.Source = shot.Name, shot.Source
	s.Preset = v.Preset().Name
	s.LockOn = v.LockedOn()
	s.Claims = len(ladder.Claims())
	s.Blend = *v.Blend()
	s.Mode = Mode{mode.ID, mode.Priority, mode.Metadata, mode.Active, v.PreservesMetadata()}
}

// bodyOf finds an entity other than the player, trying some index first. One that the sample does
// not have is gone, and nowhere.
func (s *Sample) bodyOf(name string, index int) Body {
	if index >= len(s.entities) || s.entities[index].Name != name {
		index = (&scene.Scene{Entities: s.entities}).EntityIndex(name)
	}
	if index < 1 || index > len(s.others) {
		nowhere := mgl64.Vec3{math.NaN(), math.NaN(), math.NaN()}
		return Body{nowhere, nowhere, nowhere, true}
	}
	return s.others[index-1]
}

// Visible reports whether the player can be seen; see [measure.Sight].
func (s *Sample) Visible() bool { return s.sees(s.Body) }

func (s *Sample) sees(body Body) bool {
	return !body.Gone && measure.See(&s.Pose, &camera.Target{Root: body.Root, Eye: body.Eye}, Geometry{s.Level}).Visible
}

func (s *Sample) onScreen(body Body, axis int) float64 {
	screen, _ := s.Pose.Project(body.Root)
	return screen[axis]
}
