package camera

import (
	"errors"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera/param"
	"camtui/internal/xyz"
)

// Projection is the type of a camera.
type Projection uint8

// The camera types.
const (
	Perspective Projection = iota
	Orthographic
)

// Optics says how the world is projected onto the screen.
type Optics struct {
	Projection Projection
	FOV        float64 // horizontal, at Aspect
	OrthoWidth float64
	Aspect     float64 // width over height
	Near, Far  float64
	// Flatness is, during a blend between the two projections, the share that is orthographic.
	// Otherwise it is 0. A renderer that goes by Projection alone jumps half way; see BlendedWidthAt.
	Flatness float64
}

// WidthAt returns how much of the world fits across the screen at some depth.
func (o *Optics) WidthAt(depth float64) float64 {
	if o.Projection == Orthographic {
		return o.OrthoWidth
	}
	return o.perspectiveWidthAt(depth)
}

func (o *Optics) perspectiveWidthAt(depth float64) float64 {
	sin, cos := xyz.SinCos(o.FOV / 2)
	return 2 * depth * (sin / cos)
}

// BlendedWidthAt is [Optics.WidthAt] for a picture that may be part way between the projections.
func (o *Optics) BlendedWidthAt(depth float64) float64 {
	if o.Flatness == 0 {
		return o.WidthAt(depth)
	}
	return lerp(o.perspectiveWidthAt(depth), o.OrthoWidth, o.Flatness)
}

// orthographicShare is 0 for a perspective picture, 1 for an orthographic one, or in between.
func (o *Optics) orthographicShare() float64 {
	if o.Flatness == 0 && o.Projection == Orthographic {
		return 1
	}
	return o.Flatness
}

// VerticalFOV returns the field of view from bottom to top.
func (o *Optics) VerticalFOV() float64 { return scaleFOV(o.FOV, 1/o.Aspect) }

// SetVerticalFOV sets FOV from the field of view from bottom to top.
func (o *Optics) SetVerticalFOV(degrees float64) { o.FOV = ClampFOV(scaleFOV(degrees, o.Aspect)) }

func scaleFOV(degrees, factor float64) float64 {
	return 2 * Radian * math.Atan(math.Tan(degrees/2/Radian)*factor)
}

// ClampFOV keeps a field of view to what a lens allows.
func ClampFOV(degrees float64) float64 {
	allowed := param.FieldOfView()
	return max(allowed.Min, min(allowed.Max, degrees))
}

// NearRadius returns the radius of the sphere round the camera that holds the near plane's
// corners. An orthographic near plane is as wide as the picture, so only its centre counts.
func (o *Optics) NearRadius() float64 {
	if o.Projection == Orthographic {
		return o.Near
	}
	right := o.WidthAt(o.Near) / 2
	up := right / o.Aspect
	return math.Sqrt(o.Near*o.Near + right*right + up*up)
}

// LensName is the name and the kind of the modifier that starts a stack.
const LensName = "lens"

// Lens is the camera type, as the modifier that every other one builds on.
type Lens struct {
	Optics
	Location mgl64.Vec3
	Rotation Rotation
}

// NewLens returns a perspective lens at the origin, facing north.
func NewLens() *Lens {
	return &Lens{FOV: 80, OrthoWidth: 2000, Aspect: 16.0 / 9, Near: 10, Far: 100_000}
}

// Apply starts the state.
func (l *Lens) Apply(s *State, _ *Frame) {
	s.Location = l.Location
	s.Rotation = l.Rotation.Add(Rotation{})
	s.Optics = l.Optics
}

// Describe declares the lens's parameters.
func (l *Lens) Describe() Description {
	vertical := param.Computed("vertical_fov", l.VerticalFOV, l.SetVerticalFOV, param.FieldOfView(), "The same field of view from bottom to top, as Unity and Godot give it")
	vertical.Derived = true
	aspects := param.Range{Min: 0.1, Max: 10, Low: 0.5, High: 3, Step: 0.05}
	return Description{
		Kind: LensName, Help: "The camera type: its projection, and where it stands until a modifier moves it",
		Sets: AllChannels,
		Params: []param.Param{
			param.Number("fov", &l.FOV, param.FieldOfView(), "Field of view from left to right").AsMain(),
			vertical,
			param.Choice("projection", &l.Projection, []string{"perspective", "orthographic"}, "The camera type").AsMain(),
			param.Number("ortho_width", &l.OrthoWidth, param.Length(6000).From(1).By(50), "Width of an orthographic picture"),
			param.Number("aspect", &l.Aspect, aspects, "Width of the picture over its height"),
			param.Number("near", &l.Near, param.Length(100).From(0.01).By(1), "Nothing nearer is drawn"),
			param.Number("far", &l.Far, param.Length(200_000).From(1).By(1000), "Nothing further is drawn"),
			param.Point("location", &l.Location, "Where the camera stands"),
			l.Rotation.Param("rotation", "Where the camera faces"),
		},
	}
}

// Validate checks the planes against each other.
func (l *Lens) Validate() error {
	if l.Near >= l.Far {
		return errors.New("near must be less than far")
	}
	return nil
}
