package sim

import (
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/wording"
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
		return wording.Number(f.Number(s))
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

func number(name string, unit param.Unit, help string, read func(*Sample) float64) Field {
	return Field{Name: name, Unit: unit, Help: help, Number: read}
}

func flag(name, help string, read func(*Sample) bool) Field {
	return Field{Name: name, Help: help, Flag: read}
}

func word(name, help string, read func(*Sample) string) Field {
	return Field{Name: name, Help: help, Word: read}
}

func costly(f Field) Field {
	f.Costly = true
	return f
}

// Fields declares every field, in the order of a trace's columns. Given a scene's entities, it ends
// with the fields of all but the player.
func Fields(entities ...string) []Field {
	fields := commonFields()
	for i, name := range entities {
		// An entity may be named camera, but that name is taken.
		if name != camera.Player && name != "camera" {
			fields = append(fields, entityFields(name, i)...)
		}
	}
	return fields
}

// entityFields declares the fields of an entity, which is likely to stay at some index in the scene.
func entityFields(name string, index int) []Field {
	feet := func(key string, axis int) Field {
		return number(name+"."+key, param.Centimetres, "Its feet", func(s *Sample) float64 { return s.bodyOf(name, index).Feet[axis] })
	}
	onScreen := func(key string, axis int) Field {
		return number(name+"."+key, param.None, "Its root in the frame", func(s *Sample) float64 { return s.onScreen(s.bodyOf(name, index), axis) })
	}
	visible := flag(name+".visible", "It can be seen", func(s *Sample) bool { return s.sees(s.bodyOf(name, index)) })
	return []Field{feet("x", 0), feet("y", 1), feet("z", 2), costly(onScreen("screen_x", 0)), costly(onScreen("screen_y", 1)), costly(visible)}
}

func commonFields() []Field {
	const (
		cm   = param.Centimetres
		deg  = param.Degrees
		sec  = param.Seconds
		none = param.None
	)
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
		number("camera.boom", cm, "From the camera to the point that the shot is about", func(s *Sample) float64 { return s.Pose.Boom() }),
		number("camera.turn_rate", param.DegreesPerSecond, "How fast the camera turned on this tick; 0 at a cut", func(s *Sample) float64 { return s.TurnRate }),
		number("player.x", cm, "The player's feet, east", func(s *Sample) float64 { return s.Feet[0] }),
		number("player.y", cm, "The player's feet, north", func(s *Sample) float64 { return s.Feet[1] }),
		number("player.z", cm, "The player's feet, up", func(s *Sample) float64 { return s.Feet[2] }),
		number("player.height_factor", none, "1 standing, less when crouched", func(s *Sample) float64 { return s.HeightFactor }),
		costly(number("player.screen_x", none, "The player's root in the frame, 0 to 1 from the left", func(s *Sample) float64 { return s.onScreen(s.Body, 0) })),
		costly(number("player.screen_y", none, "The player's root in the frame, 0 to 1 from the bottom", func(s *Sample) float64 { return s.onScreen(s.Body, 1) })),
		costly(flag("player.visible", "The eyes, the root or the point between them is in frame and not hidden", (*Sample).Visible)),
		word("shot.rig", "The rig that holds the shot; empty when nobody asks", func(s *Sample) string { return s.Rig }),
		word("shot.source", "Who asked for it", func(s *Sample) string { return s.Source }),
		word("shot.preset", "The preset in force", func(s *Sample) string { return s.Preset }),
		number("shot.claims", none, "The number of rig claims", func(s *Sample) float64 { return float64(s.Claims) }),
		word("lock_on", "The entity that is locked on to; empty with no lock", func(s *Sample) string { return s.LockOn }),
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
		word("mode.id", "The mode that is exported to a game: the rig that holds the shot, or held it last", func(s *Sample) string { return s.Mode.ID }),
		number("mode.priority", none, "The priority of its claim", func(s *Sample) float64 { return s.Mode.Priority }),
		flag("mode.active", "Somebody asks for it", func(s *Sample) bool { return s.Mode.Active }),
		word("mode.function", "The function of the blend to it", func(s *Sample) string { return s.Mode.Function.String() }),
		flag("mode.preserve_metadata", "That blend passes on the rig's three flags; if not, they have their defaults", func(s *Sample) bool { return s.Mode.PreservesMetadata }),
		flag("mode.accepts_input", "The mode takes look input", func(s *Sample) bool { return s.Mode.AcceptsInput }),
		flag("mode.cinematic", "It is a cutscene", func(s *Sample) bool { return s.Mode.Cinematic }),
		flag("mode.blocks_lower", "It holds back lower modes", func(s *Sample) bool { return s.Mode.BlocksLower }),
	}
}

// FieldNames lists the fields.
func FieldNames(entities ...string) []string {
	var names []string
	for _, field := range Fields(entities...) {
		names = append(names, field.Name)
	}
	return names
}

// FindField returns a field by name, in any letter case.
func FindField(name string, entities ...string) (Field, error) {
	named := func(entity string) bool {
		return len(name) > len(entity) && strings.EqualFold(name[:len(entity)+1], entity+".")
	}
	fields := Fields(slices.DeleteFunc(slices.Clone(entities), func(entity string) bool { return !named(entity) })...)
	// Two entities may differ only in case.
	i := slices.IndexFunc(fields, func(f Field) bool { return f.Name == name })
	if i < 0 {
		i = slices.IndexFunc(fields, func(f Field) bool { return strings.EqualFold(f.Name, name) })
	}
	if i >= 0 {
		return fields[i], nil
	}
	return Field{}, wording.Unknown("field", name, FieldNames(entities...))
}
