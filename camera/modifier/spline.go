package modifier

import (
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// knotsPerSpan is how finely a spline is measured between two of its points.
const knotsPerSpan = 16

// spline is a smooth path through some points, addressed by the distance along it. It never changes.
type spline []knot

type knot struct {
	at, heading mgl64.Vec3
	along       float64
}

func newSpline(given []mgl64.Vec3, closed bool) spline {
	points := given[:1:1]
	for _, p := range given[1:] {
		if p.Sub(points[len(points)-1]).Len() > 1e-3 {
			points = append(points, p)
		}
	}
	if closed && points[0].Sub(points[len(points)-1]).Len() > 1e-3 {
		points = append(points, points[0])
	}
	last := len(points) - 1
	through := func(i int) knot { // heading half way between the chords on either side
		before := max(i-1, 0)
		after := min(i+1, last)
		if closed && last > 0 {
			before, after = (i+last-1)%last, i%last+1
		}
		return knot{at: points[i], heading: unit(unit(points[i].Sub(points[before])).Add(unit(points[after].Sub(points[i]))))}
	}
	path := append(make(spline, 0, last*knotsPerSpan+1), through(0))
	for i := range last {
		from, to := through(i), through(i+1)
		chord := to.at.Sub(from.at).Len()
		for step := 1; step <= knotsPerSpan; step++ {
			next := hermite(&from, &to, chord, float64(step)/knotsPerSpan)
			previous := &path[len(path)-1]
			next.along = previous.along + next.at.Sub(previous.at).Len()
			path = append(path, next)
		}
	}
	return path
}

// hermite is the cubic between two knots that leaves and arrives along their headings.
func hermite(from, to *knot, length, t float64) (k knot) {
	for axis := range k.at {
		rise := to.at[axis] - from.at[axis]
		leaving := from.heading[axis] * length
		arriving := to.heading[axis] * length
		square := 3*rise - 2*leaving - arriving
		cube := leaving + arriving - 2*rise
		k.at[axis] = from.at[axis] + t*(leaving+t*(square+t*cube))
		k.heading[axis] = leaving + t*(2*square+3*t*cube)
	}
	k.heading = unit(k.heading)
	return k
}

func (s spline) length() float64 { return s[len(s)-1].along }

func (s spline) guide() camera.Guide {
	const stride = knotsPerSpan / 8
	points := make([]mgl64.Vec3, 0, len(s)/stride+1)
	for i := 0; i < len(s); i += stride {
		points = append(points, s[i].at)
	}
	return camera.Guide{Points: points}
}

// at returns the place some distance along, stopping at the ends.
func (s spline) at(along float64) knot {
	i := sort.Search(len(s), func(i int) bool { return s[i].along > along })
	if i == 0 || i == len(s) {
		return s[max(0, i-1)]
	}
	from, to := &s[i-1], &s[i]
	return hermite(from, to, to.along-from.along, (along-from.along)/(to.along-from.along))
}

// nearest returns how far along the path comes closest to a point.
func (s spline) nearest(point mgl64.Vec3, closed bool) float64 {
	best, least := 0, math.Inf(1)
	for i := 0; i < len(s); i++ {
		distance := point.Sub(s[i].at).Len()
		if distance < least {
			best, least = i, distance
		}
		// No knot within this much more path can be nearer.
		for hopeless := s[i].along + distance - least; i+knotsPerSpan < len(s) && s[i+knotsPerSpan].along < hopeless; {
			i += knotsPerSpan
		}
	}
	ahead := func(i int) float64 { return point.Sub(s[i].at).Dot(s[i].heading) }
	if closed && (best == 0 || best == len(s)-1) { // one place, at both ends
		best = 0
		if ahead(0) < 0 {
			best = len(s) - 1
		}
	}
	if ahead(best) < 0 {
		best--
	}
	if best < 0 || best == len(s)-1 {
		return s[max(0, best)].along
	}
	// Between two knots, the point is abreast where it changes from ahead to behind.
	before := max(0, ahead(best))
	after := max(1e-12, -ahead(best+1))
	return s[best].along + (s[best+1].along-s[best].along)*before/(before+after)
}
