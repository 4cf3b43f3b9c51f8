package xyz

import "math"

// radian is the degrees in one.
const radian = 180 / math.Pi

// wholeDegrees is the sine and cosine of -180 to 180 degrees. It never changes.
var wholeDegrees = func() (table [361]struct{ sin, cos float64 }) {
	for i := range table {
		table[i].sin, table[i].cos = math.Sincos(float64(i-180) / radian)
	}
	return table
}()

// SinCos takes degrees. It is as accurate as [math.Sincos], which would be a quarter of the cost of
// a boom's step. It adds the angle's fraction of a degree to its whole degrees.
func SinCos(degrees float64) (sin, cos float64) {
	if !(degrees >= -180 && degrees <= 180) {
		return math.Sincos(degrees / radian)
	}
	whole := int(degrees)
	x := (degrees - float64(whole)) * (1 / radian)
	square := x * x
	sinX := x + x*square*(-1.0/6+square*(1.0/120))
	cosX := 1 + square*(-1.0/2+square*(1.0/24-square*(1.0/720)))
	base := &wholeDegrees[whole+180]
	return base.sin*cosX + base.cos*sinX, base.cos*cosX - base.sin*sinX
}

// Wrap brings degrees into (-180, 180].
func Wrap(degrees float64) float64 {
	if degrees > -180 && degrees <= 180 {
		return degrees
	}
	return degrees - 360*math.Ceil((degrees-180)/360)
}
