package camera

import (
	"errors"
	"slices"

	"camtui/camera/param"
)

// BlendFunction shapes a blend's progress.
type BlendFunction uint8

// The blend functions.
const (
	Smoothstep BlendFunction = iota
	Cut
	Linear
	Smootherstep
	EaseIn
	EaseOut
)

func blendFunctionNames() []string {
	return []string{"smoothstep", "cut", "linear", "smootherstep", "ease_in", "ease_out"}
}

func (f BlendFunction) String() string { return blendFunctionNames()[f] }

// Shape maps raw progress to eased progress, both 0 to 1.
func (f BlendFunction) Shape(t float64) float64 {
	switch f {
	case Smoothstep:
		return t * t * (3 - 2*t)
	case Smootherstep:
		return t * t * t * (t*(6*t-15) + 10)
	case EaseIn:
		return t * t
	case EaseOut:
		return t * (2 - t)
	case Cut:
		return 1
	default:
		return t
	}
}

// BlendPath is the way the camera travels during a blend.
type BlendPath uint8

// The blend paths.
const (
	StraightPath BlendPath = iota
	OrbitPath              // swings round the point at the target distance
	// AutoPath is straight, unless a [Director] finds that the line would lose a target that both rigs follow.
	AutoPath
)

// BlendConfig says how to blend.
type BlendConfig struct {
	Default, Min, Max float64 // seconds
	Clamp             bool
	Function          BlendFunction
	Path              BlendPath
	// A channel that is off takes the target's value at once.
	Location, Rotation, FOV bool
	PreserveMetadata        bool
}

// DefaultBlend returns half a second of smoothstep on every channel.
func DefaultBlend() BlendConfig {
	return BlendConfig{Default: 0.5, Min: 0.05, Max: 5, Clamp: true, Path: AutoPath, Location: true, Rotation: true, FOV: true, PreserveMetadata: true}
}

// Params declares the config's parameters.
func (c *BlendConfig) Params() []param.Param {
	return []param.Param{
		param.Number("default", &c.Default, param.Time(3), "Length of a blend that names no time; 0 cuts"),
		param.Choice("function", &c.Function, blendFunctionNames(), "How progress is eased"),
		param.Choice("path", &c.Path, []string{"straight", "orbit", "auto"}, "Travel in a line, or swing round the target; auto swings only where the line would lose it"),
		param.Number("min", &c.Min, param.Time(1), "Shortest blend, when clamp is on"),
		param.Number("max", &c.Max, param.Time(10), "Longest blend, when clamp is on"),
		param.Flag("clamp", &c.Clamp, "Keep every blend between min and max"),
		param.Flag("location", &c.Location, "Blend the location; off takes the target's at once"),
		param.Flag("rotation", &c.Rotation, "Blend the rotation; off takes the target's at once"),
		param.Flag("fov", &c.FOV, "Blend the lens; off takes the target's at once"),
		param.Flag("preserve_metadata", &c.PreserveMetadata, "The exported mode keeps the target's blend function and flags"),
	}
}

// Validate reports why the config cannot be used.
func (c *BlendConfig) Validate() error {
	switch {
	case !isDuration(c.Default) || !isDuration(c.Min) || !isDuration(c.Max):
		return errors.New("blend times must be finite and not negative")
	case c.Min > c.Max:
		return errors.New("the blend's min must not be above its max")
	case c.Function > EaseOut || c.Path > AutoPath:
		return errors.New("unknown blend function or path")
	}
	return nil
}

// With returns the config with some settings overridden.
func (c BlendConfig) With(overrides ...param.Settings) (BlendConfig, error) {
	if !slices.ContainsFunc(overrides, func(s param.Settings) bool { return len(s) > 0 }) {
		return c, c.Validate()
	}
	changed := new(c) // declaring the parameters is the cost, so it is done once and only if need be
	params := changed.Params()
	for _, settings := range overrides {
		if err := settings.Apply(params); err != nil {
			return *changed, err
		}
	}
	return *changed, changed.Validate()
}
