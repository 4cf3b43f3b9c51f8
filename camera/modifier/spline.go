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
	yaw         float64 // to face along the path; NaN if all of it is steep
}

// face turns a camera along the path.
func (k *knot) face(s *camera.State) {
	if !math.IsNaN(k.yaw) {
		s.Rotation.Yaw = camera.Wrap(k.yaw)
	}
	sin, cos := math.Sincos(s.Rotation.Yaw / camera.Radian)
	ahead := k.heading[0]*sin + k.heading[1]*cos
	s.Rotation.Pitch = math.Atan2(k.heading[2], max(0, ahead)) * camera.Radian
	s.FollowsLook = false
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
		arriving := unit(points[i].Sub(points[before]))
		leaving := unit(points[after].Sub(points[i]))
		return knot{at: points[i], heading: unit(arriving.Add(leaving))}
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
	path.setYaws()
	return path
}

// setYaws gives each knot its bearing. Where the path is too steep to have a steady one, the yaw
// turns evenly from the one before to the one after.
func (s spline) setYaws() {
	const steep = 0.94 // the sine of 70 degrees
	known := -1
	for i := range s {
		s[i].yaw = math.NaN()
		if math.Abs(s[i].heading[2]) > steep || s[i].heading == (mgl64.Vec3{}) {
			if known >= 0 {
				s[i].yaw = s[known].yaw
			}
			continue
		}
		s[i].yaw = yawOf(s[i].heading)
		for j := known + 1; j < i; j++ {
			s[j].yaw = s[i].yaw
			if known >= 0 {
				s[j].yaw = yawBetween(&s[known], &s[i], s[j].along)
			}
		}
		known = i
	}
}

func yawBetween(from, to *knot, along float64) float64 {
	return from.yaw + camera.Wrap(to.yaw-from.yaw)*(along-from.along)/max(to.along-from.along, 1e-9)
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
	i := s.after(along)
	if i == 0 || i == len(s) {
		return s[max(0, i-1)]
	}
	from, to := &s[i-1], &s[i]
	place := hermite(from, to, to.along-from.along, (along-from.along)/(to.along-from.along))
	place.yaw = yawBetween(from, to, along)
	return place
}

// after returns the index of the first knot beyond some distance along.
func (s spline) after(along float64) int {
	return sort.Search(len(s), func(i int) bool { return s[i].along > along })
}

// nearestFrom is the local minimum of [spline.nearest]: it starts at some place, and moves only closer.
func (s spline) nearestFrom(along float64, point mgl64.Vec3, closed bool) float64 {
	last := len(s) - 1
	best := min(s.after(along), last)
	least := point.Sub(s[best].at).LenSqr()
	for _, direction := range [2]int{1, -1} {
		for {
			next := best + direction
			if closed && last > 0 {
				next = (next + last) % last
			}
			if next < 0 || next > last || !(point.Sub(s[next].at).LenSqr() < least) {
				break
			}
			best, least = next, point.Sub(s[next].at).LenSqr()
		}
	}
	return s.abreast(best, point, closed)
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
		skipTo := s[i].along + distance - least
		for i+knotsPerSpan < len(s) && s[i+knotsPerSpan].along < skipTo {
			i += knotsPerSpan
		}
	}
	return s.abreast(best, point, closed)
}

// abreast returns how far along the path passes a point, next to the knot that is nearest to it.
func (s spline) abreast(best int, point mgl64.Vec3, closed bool) float64 {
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
