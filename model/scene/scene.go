// Package scene holds a scene: a level, who is in it, and the camera's tuning. It reads and writes
// scene files, and carries out the commands that edit one.
package scene

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/camera/rigfile"
	"camtui/internal/tomlparam"
	"camtui/internal/wording"
	"camtui/world"
	"camtui/world/move"
	"camtui/world/nav"
)

// Limits on a scene.
const (
	MaxRigs       = rigfile.MaxRigs
	MaxModifiers  = rigfile.MaxModifiers // in one rig
	MaxEntities   = 1000
	MaxVolumes    = 1000
	MaxNameLength = tomlparam.MaxNameLength
)

// Scene never changes once it is made. An edit returns another that shares what it left alone, so
// a scene can be kept as a snapshot and used from many goroutines.
type Scene struct {
	Name     string
	Level    *world.Level
	Gravity  float64
	Entities []Entity // the player is first
	Volumes  []Volume
	Camera   *camera.Setup
	Limits   map[string]float64 // a measure's highest allowed value
}

// Entity is a character as it starts.
type Entity struct {
	Name   string
	At     mgl64.Vec3 // its feet
	Placed bool       // the scene says where; otherwise the level chose At
	Yaw    float64
	Route  []nav.Place // walked in a loop
	Body   move.Body
}

// Params declares what can be tuned on a character.
func (e *Entity) Params() []param.Param {
	b := &e.Body
	size := param.Range{Unit: param.Centimetres, Min: 1, Max: 10_000, Low: 1, High: 300, Step: 5}
	return []param.Param{
		param.Vector("speed", []string{"sideways", "forward"}, []*float64{&b.Speed[0], &b.Speed[1]}, param.Speed(1000), "Walking speed; a diagonal is no faster").OrSame(),
		param.Number("acceleration", &b.Acceleration, param.Range{Unit: param.CentimetresPerSecondSquared, Max: 1e7, High: 5000, Step: 50}, "How fast it gains speed; 0 is at once"),
		param.Number("turn_speed", &b.TurnSpeed, param.Range{Unit: param.DegreesPerSecond, Max: 1e5, High: 360, Step: 10}, "Speed of the look keys"),
		param.Number("jump_speed", &b.JumpSpeed, param.Speed(1000), "Upward speed at the start of a jump"),
		param.Number("height", &b.Height, size, "Height of the body, standing"),
		param.Number("eye_height", &b.EyeHeight, size.From(0), "Height of the eyes, standing; at most the body's"),
		param.Number("radius", &b.Radius, size.By(1), "Radius of the body"),
		param.Number("crouch_factor", &b.CrouchFactor, param.Share().From(0.05), "Share of its height that is left when crouched"),
		param.Number("crouch_speed", &b.CrouchSpeed, param.Range{Unit: param.PerSecond, Min: 0.01, Max: 1000, Low: 0.01, High: 10, Step: 0.25}, "How fast that share changes"),
		param.Number("stride", &b.Stride, param.Length(600), "How far one key press walks; 0 is half a second of speed"),
		param.Number("turn_radius", &b.TurnRadius, param.Length(2000).From(1).By(25), "When it drives, the radius of its tightest circle"),
		param.Number("slide", &b.Slide, param.Damping(), "When it drives, the time for a skid to end"),
	}
}

// Volume claims a rig or a preset, under its own name, while the player is inside it.
type Volume struct {
	Name        string
	Box         world.Box
	Priority    camera.Priority
	Rig, Preset string // one of the two
}

// EntityIndex returns an entity's place in Entities, or -1.
func (s *Scene) EntityIndex(name string) int {
	for i := range s.Entities {
		if s.Entities[i].Name == name {
			return i
		}
	}
	return -1
}

// EntityNames lists the entities.
func (s *Scene) EntityNames() []string {
	names := make([]string, len(s.Entities))
	for i := range s.Entities {
		names[i] = s.Entities[i].Name
	}
	return names
}

// VolumeNames lists the volumes.
func (s *Scene) VolumeNames() []string {
	names := make([]string, len(s.Volumes))
	for i := range s.Volumes {
		names[i] = s.Volumes[i].Name
	}
	return names
}

// TargetNames lists what a modifier may take as its target.
func (s *Scene) TargetNames() []string { return append(s.EntityNames(), camera.Locked) }

// CheckTargets refuses a parameter that names an entity which is not in the scene.
func (s *Scene) CheckTargets(p param.Param) error {
	return rigfile.CheckTargets(p, s.EntityNames())
}

// CheckBlends refuses blend settings that contradict each other once they are combined.
func (s *Scene) CheckBlends() error { return rigfile.CheckBlends(s.Camera) }

// Stacks lists the rigs and then the final stack.
func (s *Scene) Stacks() []*camera.Rig {
	return append(slices.Clip(s.Camera.Rigs), s.Camera.Final)
}

// Stack returns a rig, or the final stack, by name.
func (s *Scene) Stack(name string) (*camera.Rig, error) {
	if name == camera.FinalName {
		return s.Camera.Final, nil
	}
	if rig := s.Camera.Rig(name); rig != nil {
		return rig, nil
	}
	return nil, wording.Unknown("rig", name, append(s.Camera.RigNames(), camera.FinalName))
}

// CheckName refuses a name that a command could not address, or that is one of the reserved ones.
func CheckName(name string, reserved ...string) error {
	return tomlparam.CheckName(name, reserved...)
}
