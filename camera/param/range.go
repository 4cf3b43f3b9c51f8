package param

// Unit is what a number measures.
type Unit uint8

// The units in use.
const (
	None Unit = iota
	Centimetres
	Degrees
	Seconds
	SettleSeconds // a damping: the seconds it takes to close 99% of a gap
	CentimetresPerSecond
	DegreesPerSecond
	PerSecond
	CentimetresPerSecondSquared
)

// String returns the unit's symbol.
func (u Unit) String() string {
	return [...]string{"", "cm", "deg", "s", "s", "cm/s", "deg/s", "/s", "cm/s2"}[u]
}

// Range bounds a number and says how it is tuned.
type Range struct {
	Unit      Unit
	Min, Max  float64 // what is allowed
	Low, High float64 // what is usual: the ends of a slider
	Step      float64 // one fine notch
}

// Furthest is the largest distance or coordinate, 100 km.
const Furthest = 1e7

// Length is a distance that is usually below high.
func Length(high float64) Range { return Range{Centimetres, 0, Furthest, 0, high, 10} }

// Offset is a signed distance or a coordinate.
func Offset() Range { return Range{Centimetres, -Furthest, Furthest, -300, 300, 5} }

// Angle is any angle.
func Angle() Range { return Range{Degrees, -1e9, 1e9, -180, 180, 1} }

// Pitch is an angle from straight down to straight up.
func Pitch() Range { return Range{Degrees, -90, 90, -90, 90, 1} }

// FieldOfView is the opening of a lens.
func FieldOfView() Range { return Range{Degrees, 0.1, 179, 10, 140, 1} }

// Time is a span of seconds that is usually below high.
func Time(high float64) Range { return Range{Seconds, 0, 3600, 0, high, 0.05} }

// Damping is the seconds it takes to close 99% of a gap.
func Damping() Range { return Range{SettleSeconds, 0, 3600, 0, 3, 0.05} }

// Share runs from 0 to 1.
func Share() Range { return Range{None, 0, 1, 0, 1, 0.01} }

// Factor is a multiplier that is usually below high.
func Factor(high float64) Range { return Range{None, 0, 1000, 0, high, 0.05} }

// Speed is centimetres a second, usually below high.
func Speed(high float64) Range { return Range{CentimetresPerSecond, 0, 1e6, 0, high, 10} }

// From raises the lowest allowed value.
func (r Range) From(lowest float64) Range {
	r.Min, r.Low = lowest, max(r.Low, lowest)
	return r
}

// By sets the size of a fine notch.
func (r Range) By(step float64) Range {
	r.Step = step
	return r
}
