package camera

import "github.com/go-gl/mathgl/mgl64"

// Glide hides a sudden change in a point: it is an offset that fades as a blend to the running rig
// would. The zero value is at rest.
type Glide struct {
	offset         mgl64.Vec3
	duration, left float64
	function       BlendFunction
}

// Start begins at an offset. It reports false, and stays at rest, if the rig's blends are cuts.
func (g *Glide) Start(f *Frame, offset mgl64.Vec3) bool {
	config := DefaultBlend()
	if d := f.director; d != nil {
		config, _ = d.setup.BlendBetween(d.preset, d.running, d.running)
	}
	duration, _ := config.duration(0)
	*g = Glide{offset: offset, duration: duration, left: duration, function: config.Function}
	return g.Active()
}

// Active reports whether any of the offset is left.
func (g *Glide) Active() bool { return g.left > 0 }

// Step returns what is left of the offset after dt.
func (g *Glide) Step(dt float64) mgl64.Vec3 {
	g.left = max(0, g.left-dt)
	if !g.Active() {
		return mgl64.Vec3{}
	}
	return g.offset.Mul(1 - g.function.Shape(1-g.left/g.duration))
}
