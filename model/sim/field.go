package sim

import (
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
)

// Field is a value that tapes, traces and plots can read. It is a number, a flag or a word,
// according to which of the three functions is set.
type Field struct {
	Name, Help string
	Unit       param.Unit
	Number     func(*Sample) float64
	Flag       func(*Sample) bool
	Word       func(*Sample) string
	Costly     bool // reading it projects a point or casts a ray
}

// Text returns the field's value, in full precision.
func (f *Field) Text(s *Sample) string {
	switch {
	case f.Number != nil:
		return param.Format(f.Number(s))
	case f.Flag != nil:
		return strconv.FormatBool(f.Flag(s))
	}
	return f.Word(s)
}

// Plotted returns a number, or a flag as 0 or 1. A word gives 0.
func (f *Field) Plotted(s *Sample) float64 {
	switch {
	case f.Number != nil:
		return f.Number(s)
	case f.Flag != nil && f.Flag(s):
		return 1
	}
	return 0
}

// Fields declares every field, in the order of a trace's columns.
func Fields() []Field {
	const cm, deg, sec, none = param.Centimetres, param.Degrees, param.Seconds, param.None
	number := func(name string, unit param.Unit, help string, read func(*Sample) float64) Field {
		return Field{Name: name, Unit: unit, Help: help, Number: read}
	}
	flag := func(name, help string, read func(*Sample) bool) Field {
		return Field{Name: name, Help: help, Flag: read}
	}
	word := func(name, help string, read func(*Sample) string) Field {
		return Field{Name: name, Help: help, Word: read}
	}
	costly := func(f Field) Field { f.Costly = true; return f }
	return []Field{
		number("t", sec, "Simulated time", func(s *Sample) float64 { return s.Time }),
		number("camera.x", cm, "The final pose, east", func(s *Sample) float64 { return s.Pose.Location[0] }),
		number("camera.y", cm, "The final pose, north", func(s *Sample) float64 { return s.Pose.Location[1] }),
		number("camera.z", cm, "The final pose, up", func(s *Sample) float64 { return s.Pose.Location[2] }),
		number("camera.yaw", deg, "0 faces north and 90 east", func(s *Sample) float64 { return s.Pose.Rotation.Yaw }),
		number("camera.pitch", deg, "Positive looks up", func(s *Sample) float64 { return s.Pose.Rotation.Pitch }),
		number("camera.roll", deg, "Positive tips the top to the right", func(s *Sample) float64 { return s.Pose.Rotation.Roll }),
		number("camera.fov", deg, "Horizontal field of view", func(s *Sample) float64 { return s.Pose.FOV }),
		costly(number("camera.target_distance", cm, "From the ray cast that closes the stack", func(s *Sample) float64 { return s.Pose.TargetDistance(Geometry{s.Level}) })),
		number("camera.boom", cm, "From the camera to the point that the shot is about", func(s *Sample) float64 { return s.Pose.Target.Sub(s.Pose.Location).Len() }),
		number("camera.turn_rate", param.DegreesPerSecond, "How fast the camera turned on this tick; 0 at a cut", func(s *Sample) float64 { return s.TurnRate }),
		number("player.x", cm, "The player's feet, east", func(s *Sample) float64 { return s.Feet[0] }),
		number("player.y", cm, "The player's feet, north", func(s *Sample) float64 { return s.Feet[1] }),
		number("player.z", cm, "The player's feet, up", func(s *Sample) float64 { return s.Feet[2] }),
		number("player.height_factor", none, "1 standing, less when crouched", func(s *Sample) float64 { return s.HeightFactor }),
		costly(number("player.screen_x", none, "The player's root in the frame, 0 to 1 from the left", func(s *Sample) float64 { return s.onScreen(0) })),
		costly(number("player.screen_y", none, "The player's root in the frame, 0 to 1 from the bottom", func(s *Sample) float64 { return s.onScreen(1) })),
		costly(flag("player.visible", "In frame and not hidden; a camera inside geometry sees nothing", (*Sample).Visible)),
		word("shot.rig", "The rig that holds the shot; empty when nobody asks", func(s *Sample) string { return s.Rig }),
		word("shot.source", "Who asked for it", func(s *Sample) string { return s.Source }),
		word("shot.preset", "The preset in force", func(s *Sample) string { return s.Preset }),
		number("shot.claims", none, "The number of rig claims", func(s *Sample) float64 { return float64(s.Claims) }),
		flag("blend.active", "A blend is running; the other blend fields describe it, or else the last one", func(s *Sample) bool { return s.Blend.Active }),
		word("blend.from", "The rig it leaves", func(s *Sample) string { return s.Blend.From }),
		word("blend.to", "The rig it goes to", func(s *Sample) string { return s.Blend.To }),
		number("blend.elapsed", sec, "Its time so far", func(s *Sample) float64 { return s.Blend.Elapsed }),
		number("blend.duration", sec, "Its whole time", func(s *Sample) float64 { return s.Blend.Duration }),
		number("blend.remaining", sec, "Its time left", func(s *Sample) float64 { return s.Blend.Remaining }),
		number("blend.raw_alpha", none, "Elapsed over duration", func(s *Sample) float64 { return s.Blend.RawAlpha }),
		number("blend.alpha", none, "The same after easing", func(s *Sample) float64 { return s.Blend.Alpha }),
		flag("blend.clamped", "Its duration was brought between min and max", func(s *Sample) bool { return s.Blend.Issues.Has(camera.DurationClamped) }),
		flag("blend.cut", "It was a cut", func(s *Sample) bool { return s.Blend.Issues.Has(camera.CutApplied) }),
	}
}

func (s *Sample) onScreen(axis int) float64 {
	screen, _ := s.Pose.Project(s.Root)
	return screen[axis]
}

// FieldNames lists the fields.
func FieldNames() []string {
	var names []string
	for _, field := range Fields() {
		names = append(names, field.Name)
	}
	return names
}

// FindField returns a field by name, in any letter case.
func FindField(name string) (Field, error) {
	for _, field := range Fields() {
		if strings.EqualFold(field.Name, name) {
			return field, nil
		}
	}
	return Field{}, param.Unknown("field", name, FieldNames())
}
