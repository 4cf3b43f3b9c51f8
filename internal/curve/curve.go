// Package curve reads values between samples that were taken at uneven times. Its curves are
// cubic, pass through every sample, and never leave the range of the two samples on either side.
package curve

import (
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"
)

// Moment is the seconds within which two times count as the same. Files round theirs.
const Moment = 1e-6

// Frame is the most seconds between two samples that count as frames of a game. The curve between
// those depends on no later sample, so it is the same in a live game as in its recording.
const Frame = 0.045

// Samples is a list that is in order of time, and is not empty.
type Samples interface {
	Len() int
	Time(i int) float64
	// Jumps reports whether a sample, other than the first, was not reached by moving there.
	Jumps(i int) bool
}

// Reached returns how many samples lie at or before a time.
func Reached(samples Samples, time float64) int {
	return sort.Search(samples.Len(), func(i int) bool { return samples.Time(i) > time+Moment })
}

// Place is where a time falls among some samples.
type Place struct {
	// From and To are the samples on either side. They are one and the same on a sample, beyond
	// either end, and before a jump.
	From, To int

	before, after int        // their neighbours, or they themselves
	spans         [3]float64 // the seconds between those four
	share         float64    // of the way from From to To
}

// Find returns the place of a time.
func Find(samples Samples, time float64) Place {
	from := max(0, Reached(samples, time)-1)
	joined := func(i int) bool { return i > 0 && i < samples.Len() && !samples.Jumps(i) }
	p := Place{From: from, To: from, before: from, after: from}
	since := time - samples.Time(from)
	if since <= Moment || !joined(from+1) {
		return p
	}
	p.To, p.after = from+1, from+1
	if joined(from) {
		p.before--
	}
	if joined(p.To + 1) {
		p.after++
	}
	p.spans = [3]float64{
		samples.Time(p.From) - samples.Time(p.before),
		samples.Time(p.To) - samples.Time(p.From),
		samples.Time(p.after) - samples.Time(p.To),
	}
	p.share = since / p.spans[1]
	return p
}

// Number returns the value at the place, given that of each sample.
func (p *Place) Number(of func(i int) float64) float64 {
	return p.between(of, func(rise float64) float64 { return rise })
}

// Degrees is [Place.Number] for an angle, which turns the short way. It is not wrapped.
func (p *Place) Degrees(of func(i int) float64) float64 {
	return p.between(of, func(turn float64) float64 { return math.Remainder(turn, 360) })
}

// Point is [Place.Number] on three axes.
func (p *Place) Point(of func(i int) *mgl64.Vec3) (point mgl64.Vec3) {
	for axis := range point {
		point[axis] = p.Number(func(i int) float64 { return of(i)[axis] })
	}
	return point
}

func (p *Place) between(of func(i int) float64, reduce func(float64) float64) float64 {
	from := of(p.From)
	if p.From == p.To {
		return from
	}
	to := of(p.To)
	rise := reduce(to - from)
	span := p.spans[1]
	leaving := slope(rise, span, reduce(from-of(p.before)), p.spans[0]) * span
	arriving := slope(rise, span, reduce(of(p.after)-to), p.spans[2]) * span
	if span <= Frame { // the parabola that leaves so, unless it would turn back
		arriving = math.Copysign(max(0, 2*math.Abs(rise)-math.Abs(leaving)), rise)
	}
	s := p.share
	return from + rise*s*s*(3-2*s) + s*(1-s)*(leaving*(1-s)-arriving*s)
}

// slope returns the slope at a sample, from the stretches on its two sides: that of the parabola
// through the three samples, cut to the three times either side's that Fritsch and Carlson showed
// to be free of overshoot.
func slope(rise, span, otherRise, otherSpan float64) float64 {
	own := rise / span
	if otherSpan == 0 {
		return own
	}
	other := otherRise / otherSpan
	if own*other <= 0 {
		return 0
	}
	parabola := (own*otherSpan + other*span) / (span + otherSpan)
	return math.Copysign(min(math.Abs(parabola), 3*math.Abs(own), 3*math.Abs(other)), own)
}
