package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Impulse makes the render pose ring after each jolt in [camera.Frame.Impulses].
type Impulse struct {
	Strength  float64
	Decay     float64
	Frequency float64
	Reach     float64
	Offset    mgl64.Vec3
	Rotation  camera.Rotation
}

// NewImpulse returns a dip and a nod that are over in under a second.
func NewImpulse() *Impulse {
	return &Impulse{Strength: 1, Decay: 0.8, Frequency: 4, Reach: 3000, Offset: mgl64.Vec3{0, 0, -12}, Rotation: camera.Rotation{Pitch: -2}}
}

// Describe implements [camera.Describer].
func (p *Impulse) Describe() camera.Description {
	decay := param.Damping()
	decay.Max = camera.ImpulseLifetime
	return camera.Description{
		Kind: "impulse", Help: "Jolts the picture at a landing or a blast, less with time and distance; nothing else reacts to it",
		Place: camera.InAnyStack,
		Params: []param.Param{
			param.Number("strength", &p.Strength, param.Factor(5), "Multiplies offset and rotation").AsMain(),
			param.Number("decay", &p.Decay, decay, "Time to die away").AsMain(),
			param.Number("frequency", &p.Frequency, frequency(), "Swings to and fro a second").AsMain(),
			param.Number("reach", &p.Reach, param.Length(10_000).From(1).By(100), "Distance from the camera at which a jolt has faded to nothing"),
			param.Shift("offset", &p.Offset, "The first swing's movement, before decay"),
			p.Rotation.Param("rotation", "The first swing's turn, before decay"),
		},
	}
}

// Apply implements [camera.Modifier].
func (p *Impulse) Apply(s *camera.State, f *camera.Frame) {
	swing := 0.0
	for _, jolt := range f.Impulses {
		// After three decay times a millionth is left.
		if age := f.Time - jolt.Time; age > 0 && age < 3*p.Decay {
			nearness := max(0, 1-jolt.At.Sub(s.Location).Len()/p.Reach)
			left := math.Exp(-settleRate * age / p.Decay)
			swing += jolt.Strength * nearness * left * math.Sin(2*math.Pi*p.Frequency*age)
		}
	}
	if swing == 0 {
		f.Note("waiting for a jolt")
		return
	}
	s.Shake.Offset = s.Shake.Offset.Add(p.Offset.Mul(swing * p.Strength))
	s.Shake.Rotation = s.Shake.Rotation.Add(p.Rotation.Scale(swing * p.Strength))
}
