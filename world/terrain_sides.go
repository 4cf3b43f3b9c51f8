package world

// side is one of a cell's four: the way to its neighbour, and its left and right corners from outside.
type side struct{ di, dj, left, right int }

func cellSides() [4]side { return [4]side{{0, -1, 0, 1}, {1, 0, 1, 3}, {0, 1, 3, 2}, {-1, 0, 2, 0}} }

// face is the height of a side's ends, and how far down the neighbour leaves them bare.
type face struct{ leftTop, rightTop, leftFoot, rightFoot float32 }

func (t *Terrain) face(i, j int, s side) face {
	own, next := t.heights(i, j), t.heights(i+s.di, j+s.dj)
	// The neighbour numbers the same corners with the bit of the crossed axis flipped.
	mirror := s.di&1 | s.dj&1<<1
	f := face{own[s.left], own[s.right], next[s.left^mirror], next[s.right^mirror]}
	f.leftFoot, f.rightFoot = min(f.leftFoot, f.leftTop), min(f.rightFoot, f.rightTop)
	return f
}

// triangles visits the face as it stands between the places left and right.
func (f face) triangles(left, right vec, visit func(a, b, c vec)) {
	at := func(p vec, z float32) vec { return vec{X: p.X, Y: p.Y, Z: float64(z)} }
	if f.rightTop > f.rightFoot {
		visit(at(left, f.leftFoot), at(right, f.rightFoot), at(right, f.rightTop))
	}
	if f.leftTop > f.leftFoot {
		visit(at(left, f.leftFoot), at(right, f.rightTop), at(left, f.leftTop))
	}
}

// sides visits the triangles of a cell's bare sides.
func (t *Terrain) sides(i, j int, visit func(a, b, c vec)) {
	for _, s := range cellSides() {
		t.face(i, j, s).triangles(t.corner(i, j, s.left, 0), t.corner(i, j, s.right, 0), visit)
	}
}
