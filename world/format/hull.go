package format

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// maxHullWork bounds the time spent on a file's convex colliders, in tests of a point against a
// face. It is enough for one of 15,000 corners, or for thousands of the 255 that engines allow.
const maxHullWork = 300_000_000

// hullPoint is a corner, and its place on a grid so coarse that tests of sides are exact in float64.
type hullPoint struct{ exact, rounded mgl64.Vec3 }

type hullFace struct {
	corners [3]int
	normal  mgl64.Vec3
	offset  float64
}

func newHullFace(points []hullPoint, a, b, c int) hullFace {
	origin := points[a].rounded
	normal := points[b].rounded.Sub(origin).Cross(points[c].rounded.Sub(origin))
	return hullFace{[3]int{a, b, c}, normal, normal.Dot(origin)}
}

// height is positive for a point in front of the face.
func (f *hullFace) height(p *hullPoint) float64 {
	return f.normal[0]*p.rounded[0] + f.normal[1]*p.rounded[1] + f.normal[2]*p.rounded[2] - f.offset
}

// convexHull wraps the corners of some triangles, adding one corner at a time. A flat shape stays as it is.
func convexHull(triangles []world.Triangle, work *int) ([]world.Triangle, error) {
	points := hullPoints(triangles)
	faces := firstTetrahedron(points)
	if faces == nil {
		return triangles, nil
	}
	var edges [][2]int
	for p := range points {
		*work += len(faces)
		edges = edges[:0]
		kept := faces[:0]
		for k := range faces {
			f := &faces[k]
			if f.height(&points[p]) <= 0 {
				kept = append(kept, *f)
				continue
			}
			for e := range 3 {
				edges = append(edges, [2]int{f.corners[e], f.corners[(e+1)%3]})
			}
		}
		faces = kept
		*work += len(edges) * len(edges) / 4
		if *work > maxHullWork {
			return nil, errors.New("the convex colliders have too many corners; simplify them, or make them trimeshes")
		}
		// The rim of the hole is the edges that only one of the removed faces had.
		for _, e := range edges {
			if !slices.Contains(edges, [2]int{e[1], e[0]}) {
				faces = append(faces, newHullFace(points, e[0], e[1], p))
			}
		}
	}
	hull := make([]world.Triangle, len(faces))
	for k, f := range faces {
		hull[k] = world.Triangle{points[f.corners[0]].exact, points[f.corners[1]].exact, points[f.corners[2]].exact}
	}
	return hull, nil
}

func hullPoints(triangles []world.Triangle) (points []hullPoint) {
	const steps = 1 << 16 // a product of three differences then fits in 53 bits
	bounds := boundsOf(triangles)
	size := bounds.Max.Sub(bounds.Min)
	seen := map[mgl64.Vec3]bool{}
	for _, t := range triangles {
		for _, corner := range t {
			var rounded mgl64.Vec3
			for axis := range rounded {
				rounded[axis] = math.Round((corner[axis] - bounds.Min[axis]) / size[axis] * steps)
			}
			if !world.InRange(rounded) {
				return nil // the shape is flat along an axis, or has a corner that is no number
			}
			if !seen[rounded] {
				seen[rounded] = true
				points = append(points, hullPoint{corner, rounded})
			}
		}
	}
	return points
}

// firstTetrahedron returns nil if the points lie in one plane.
func firstTetrahedron(points []hullPoint) []hullFace {
	for c := 2; c < len(points); c++ {
		base := newHullFace(points, 0, 1, c)
		if base.normal == (mgl64.Vec3{}) {
			continue
		}
		apex := slices.IndexFunc(points, func(p hullPoint) bool { return base.height(&p) != 0 })
		if apex < 0 {
			return nil
		}
		a, b := 0, 1
		if base.height(&points[apex]) > 0 {
			a, b = b, a
		}
		return []hullFace{
			newHullFace(points, a, b, c), newHullFace(points, b, a, apex),
			newHullFace(points, c, b, apex), newHullFace(points, a, c, apex),
		}
	}
	return nil
}

func boundsOf(triangles []world.Triangle) world.Box {
	inf := math.Inf(1)
	bounds := world.Box{Min: mgl64.Vec3{inf, inf, inf}, Max: mgl64.Vec3{-inf, -inf, -inf}}
	for k := range triangles {
		t := &triangles[k]
		for axis := range 3 {
			bounds.Min[axis] = min(bounds.Min[axis], t[0][axis], t[1][axis], t[2][axis])
			bounds.Max[axis] = max(bounds.Max[axis], t[0][axis], t[1][axis], t[2][axis])
		}
	}
	return bounds
}
