package format

import (
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// triangulate appends the triangles of a roughly flat polygon, convex or not, by cutting off one
// corner at a time. It overwrites corners.
func triangulate(triangles []world.Triangle, corners []mgl64.Vec3) []world.Triangle {
	if len(corners) == 3 {
		return append(triangles, world.Triangle(corners))
	}
	var normal mgl64.Vec3
	for k := 2; k < len(corners); k++ {
		normal = normal.Add(corners[k-1].Sub(corners[0]).Cross(corners[k].Sub(corners[0])))
	}
	// A polygon that crosses itself can run out of ears. The rest of it then becomes a fan.
	for k, misses := 1, 0; len(corners) > 3 && misses < len(corners); {
		n := len(corners)
		k %= n
		a := corners[(k+n-1)%n]
		b := corners[k]
		c := corners[(k+1)%n]
		if !isEar(a, b, c, normal, corners) {
			k, misses = k+1, misses+1
			continue
		}
		triangles = append(triangles, world.Triangle{a, b, c})
		corners, misses = slices.Delete(corners, k, k+1), 0
		k++
	}
	for k := 2; k < len(corners); k++ {
		triangles = append(triangles, world.Triangle{corners[0], corners[k-1], corners[k]})
	}
	return triangles
}

// isEar reports whether corner b bulges outwards with no other corner in the triangle it makes.
func isEar(a, b, c, normal mgl64.Vec3, corners []mgl64.Vec3) bool {
	inAB := normal.Cross(b.Sub(a))
	inBC := normal.Cross(c.Sub(b))
	inCA := normal.Cross(a.Sub(c))
	if c.Sub(a).Dot(inAB) <= 0 {
		return false
	}
	for _, p := range corners {
		inside := p.Sub(c).Dot(inCA) >= 0 && p.Sub(a).Dot(inAB) >= 0 && p.Sub(b).Dot(inBC) >= 0
		if inside && p != a && p != b && p != c {
			return false
		}
	}
	return true
}
