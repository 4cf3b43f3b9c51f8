package picture

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/session"
	"camtui/model/sim"
	"camtui/view/canvas"
)

const (
	trailSeconds = 3
	// trailRate is how many samples of each second a trail joins up, and maxTrailSamples how many in all.
	trailRate       = 15
	maxTrailSamples = 600
	// cutSpeed tells a cut or a teleport, which leaves a gap, from travel. It is in centimetres a second.
	cutSpeed = 3000
)

// samples visits a track thinly, from an index up to its end.
func (s *Subject) samples(track *session.Track, first, end int, visit func(*sim.Sample)) {
	first, end = max(first, 0), min(end, track.Len())
	if first >= end {
		return
	}
	stride := max(1, s.Runtime.Hz/trailRate, (end-first)/maxTrailSamples)
	// Taking the same ticks in every frame keeps a trail from shimmering.
	tick := floor(track.At(first).Time*float64(s.Runtime.Hz) + 0.5)
	for i := first + (stride-tick%stride)%stride; i < end-1; i += stride {
		visit(track.At(i))
	}
	visit(track.At(end - 1))
}

// takeBounds is the rectangle round the player's path in a looping take.
func (s *Subject) takeBounds() (low, high mgl64.Vec2, found bool) {
	if !s.Looping || s.Tracks.B.Len() == 0 {
		return low, high, false
	}
	low = onMap(s.Tracks.B.At(0).Feet, s.isSideOn())
	high = low
	s.samples(s.Tracks.B, 0, s.Tracks.B.Len(), func(sample *sim.Sample) {
		for axis, at := range onMap(sample.Feet, s.isSideOn()) {
			low[axis], high[axis] = min(low[axis], at), max(high[axis], at)
		}
	})
	return low, high, true
}

// drawTrails draws the paths of a take that is looping, and of two tunings that are compared.
func (c *chart) drawTrails() {
	feet := func(s *sim.Sample) *mgl64.Vec3 { return &s.Feet }
	lens := func(s *sim.Sample) *mgl64.Vec3 { return &s.Pose.Location }
	if c.Looping || c.details {
		c.drawTrail(c.Tracks.B, feet, glyphPlayerTrail, c.pens.playerTrail)
	}
	c.drawTrail(c.Tracks.A, lens, glyphTrailA, c.pens.cameraA)
	if comparing := c.Tracks.A.Len() > 0; comparing || c.Looping || c.details {
		c.drawTrail(c.Tracks.B, lens, glyphCameraTrail, c.pens.camera)
	}
}

func (c *chart) drawTrail(track *session.Track, place func(*sim.Sample) *mgl64.Vec3, glyph rune, style canvas.Style) {
	first, end := 0, track.Len()
	if !c.Looping {
		end = c.Tracks.Now + 1 + track.Len() - c.Tracks.B.Len() // tracks end together
		first = end - trailSeconds*c.Runtime.Hz
	}
	var last spot
	lastTime := math.NaN()
	c.samples(track, first, end, func(sample *sim.Sample) {
		at := c.above(*place(sample))
		across, down := math.Abs(at.x-last.x), math.Abs(at.y-last.y)
		leavesGap := across > 1 || down > 1
		travelled := across*c.width+down*c.depth < cutSpeed*(sample.Time-lastTime)
		if leavesGap && travelled {
			c.line(last, at, glyph, style)
		} else {
			c.mark(at, glyph, style)
		}
		last, lastTime = at, sample.Time
	})
}
