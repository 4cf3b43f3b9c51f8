package world

import "slices"

// triangulate appends the triangles of a roughly flat polygon, convex or not, by cutting off one
// corner at a time. It overwrites corners.
func triangulate(triangles []Triangle, corners []vec) []Triangle {
	var normal vec
	for k := 2; k < len(corners); k++ {
		normal = normal.add(corners[k-1].sub(corners[0]).cross(corners[k].sub(corners[0])))
	}
	// A polygon that crosses itself can run out of ears. The rest of it then becomes a fan.
	for k, misses := 1, 0; len(corners) > 3 && misses < len(corners); {
		n := len(corners)
		k %= n
		a, b, c := corners[(k+n-1)%n], corners[k], corners[(k+1)%n]
		if !isEar(a, b, c, normal, corners) {
			k, misses = k+1, misses+1
			continue
		}
		triangles = append(triangles, Triangle{a.pack(), b.pack(), c.pack()})
		corners, misses = slices.Delete(corners, k, k+1), 0
		k++
	}
	for k := 2; k < len(corners); k++ {
		triangles = append(triangles, Triangle{corners[0].pack(), corners[k-1].pack(), corners[k].pack()})
	}
	return triangles
}

// isEar reports whether corner b bulges outwards with no other corner in the triangle it makes.
func isEar(a, b, c, normal vec, corners []vec) bool {
	inAB, inBC, inCA := normal.cross(b.sub(a)), normal.cross(c.sub(b)), normal.cross(a.sub(c))
	if c.sub(a).dot(inAB) <= 0 {
		return false
	}
	for _, p := range corners {
		if p.sub(c).dot(inCA) >= 0 && p.sub(a).dot(inAB) >= 0 && p.sub(b).dot(inBC) >= 0 && p != a && p != b && p != c {
			return false
		}
	}
	return true
}
