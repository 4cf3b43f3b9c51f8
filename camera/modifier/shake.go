package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Shake sways the render pose with smooth noise, which depends on the time and the seed alone.
type Shake struct {
	Strength  float64
	Frequency float64
	Offset    mgl64.Vec3
	Rotation  camera.Rotation
	Seed      float64
}

// NewShake returns the sway of a hand-held camera.
func NewShake() *Shake {
	return &Shake{Strength: 1, Frequency: 2, Offset: mgl64.Vec3{3, 0, 3}, Rotation: camera.Rotation{Yaw: 1.2, Pitch: 1.2, Roll: 0.6}}
}

// Describe implements [camera.Describer].
func (k *Shake) Describe() camera.Description {
	return camera.Description{
		Kind: "shake", Help: "Sways the picture with seeded noise, like a hand-held camera; nothing else reacts to it",
		Place: camera.InAnyStack,
		Params: []param.Param{
			param.Number("strength", &k.Strength, param.Factor(5), "Multiplies offset and rotation").AsMain(),
			param.Number("frequency", &k.Frequency, frequency(), "Changes of direction a second").AsMain(),
			param.Shift("offset", &k.Offset, "The furthest it moves each way"),
			k.Rotation.Param("rotation", "The furthest it turns each way"),
			param.Number("seed", &k.Seed, param.Range{Max: 1e9, High: 100, Step: 1}, "Each whole number gives another sway"),
		},
	}
}

// Apply implements [camera.Modifier].
func (k *Shake) Apply(s *camera.State, f *camera.Frame) {
	var sway [6]float64
	for i := range sway { // staggered, so that the axes do not all pause together
		sway[i] = k.Strength * noise(uint64(k.Seed)*6+uint64(i), f.Time*k.Frequency+float64(i)/6)
	}
	s.Shake.Offset = s.Shake.Offset.Add(mgl64.Vec3{k.Offset[0] * sway[0], k.Offset[1] * sway[1], k.Offset[2] * sway[2]})
	s.Shake.Rotation = s.Shake.Rotation.Add(camera.Rotation{
		Yaw: k.Rotation.Yaw * sway[3], Pitch: k.Rotation.Pitch * sway[4], Roll: k.Rotation.Roll * sway[5],
	})
}

// noise eases between random values, -1 to 1, at each whole t.
func noise(stream uint64, t float64) float64 {
	whole := math.Floor(t)
	from := hash(stream, int64(whole))
	to := hash(stream, int64(whole)+1)
	return from + (to-from)*camera.Smoothstep.Shape(t-whole)
}

// hash returns a repeatable random number from -1 to 1.
func hash(stream uint64, index int64) float64 {
	const golden = 0x9e3779b97f4a7c15 // odd, with well-spread bits
	bits := stream<<32 + uint64(index) + 1
	for range 3 {
		bits *= golden
		bits ^= bits >> 32
	}
	return float64(int64(bits)) / (1 << 63)
}
