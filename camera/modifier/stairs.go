package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// stairs takes the steps out of a target's height, for cameras that have no vertical damping of
// their own. Slopes, jumps and crouching pass unchanged.
type stairs struct {
	feet     mgl64.Vec3
	airborne bool
	lag      camera.Lag
	damper   camera.Damper
}

// offset returns what to add to the target's height.
func (m *stairs) offset(target *camera.Target, jumped bool, dt float64) float64 {
	const (
		settle        = 0.35 // seconds
		steepestSlope = 1.25
		lowestStep    = 5
		highestStep   = 60
	)
	feet := target.Root.Sub(mgl64.Vec3{0, 0, target.Height / 2})
	moved := feet.Sub(m.feet)
	rise := math.Abs(moved[2])
	walked := !target.Airborne && !m.airborne
	isStep := rise >= lowestStep && rise <= highestStep && rise > steepestSlope*moved.Vec2().Len()
	m.feet, m.airborne = feet, target.Airborne
	switch {
	case jumped:
		m.lag = camera.Lag{}
	case walked && isStep:
		m.lag.Gap = between(m.lag.Gap-moved[2], -highestStep, highestStep)
	}
	m.lag = m.damper.Step(m.lag, 0, camera.Spring, settle, dt)
	return m.lag.Gap
}
