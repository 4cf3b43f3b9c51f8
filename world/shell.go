package world

// markShells finds the facets that make up watertight, outward-facing shells. Only those have an
// inside: a lone floor, or a room whose faces point inwards, is just a surface. It returns the
// number of the connected piece that each facet belongs to.
func markShells(facets []facet) (pieces []int32) {
	corners, count := weld(facets)
	parent := make([]int32, count)
	for v := range parent {
		parent[v] = int32(v)
	}
	root := func(v int32) int32 {
		for parent[v] != v {
			parent[v] = parent[parent[v]]
			v = parent[v]
		}
		return v
	}
	for _, c := range corners {
		parent[root(c[1])] = root(c[0])
		parent[root(c[2])] = root(c[0])
	}

	// In a watertight shell each edge is crossed once in each direction, so these sums cancel.
	type shell struct {
		edges  uint64
		volume float64
	}
	shells := make([]shell, count)
	origin := facets[0].a
	for k, c := range corners {
		f, s := &facets[k], &shells[root(c[0])]
		for e := range 3 {
			s.edges += edgeHash(c[e], c[(e+1)%3]) - edgeHash(c[(e+1)%3], c[e])
		}
		s.volume += f.a.sub(origin).dot(f.b.sub(f.a).cross(f.c.sub(f.a))) / 6
	}
	for k, c := range corners {
		s := shells[root(c[0])]
		facets[k].closed = s.edges == 0 && s.volume > 1
		pieces = append(pieces, root(c[0]))
	}
	return pieces
}

// weld numbers the distinct corners of the facets.
func weld(facets []facet) (corners [][3]int32, count int) {
	numbers := make(map[[3]int64]int32, len(facets))
	corners = make([][3]int32, len(facets))
	for k := range facets {
		for c, p := range [3]vec{facets[k].a, facets[k].b, facets[k].c} {
			key := [3]int64{int64(p.x * 1024), int64(p.y * 1024), int64(p.z * 1024)}
			number, known := numbers[key]
			if !known {
				number = int32(len(numbers))
				numbers[key] = number
			}
			corners[k][c] = number
		}
	}
	return corners, len(numbers)
}

func edgeHash(from, to int32) uint64 {
	const odd = 0x9e3779b97f4a7c15
	h := (uint64(from)<<32 | uint64(to)) * odd
	h = (h ^ h>>29) * odd
	return h ^ h>>32
}

// inShell reports whether p is inside a watertight mesh: going straight up from there, one leaves
// more shells than one enters.
func (l *Level) inShell(p vec) bool { return l.shells && l.leavesShell(p) }

func (l *Level) leavesShell(p vec) bool {
	// Stepping aside a hair keeps the line off the edge between two triangles, which would count twice.
	x, y := p.x+1.2345e-5, p.y+3.1416e-5
	leaves, onSurface := 0, false
	l.index.around(x, y, 0, func(item int) {
		if item < len(l.blocks) {
			return
		}
		f := &l.facets[item-len(l.blocks)]
		if !f.closed {
			return
		}
		switch z, over := f.heightAt(x, y); {
		case !over || z < p.z-100*touch:
		case z < p.z+100*touch:
			onSurface = true
		case f.normal.z > 0:
			leaves++
		default:
			leaves--
		}
	})
	return leaves > 0 && !onSurface
}
