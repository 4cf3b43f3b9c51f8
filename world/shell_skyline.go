package world

import "math"

// skyline is a coarse map of the height under which the shells lie. It settles at a glance that a
// point is in the open over a watertight landscape, whose bounds hold most of the level.
type skyline struct {
	grid
	tops []float32
}

func newSkyline(shells [][]*facet, bounds *block) skyline {
	const cellsPerRoof, maxCells, layers = 64, 1 << 16, 16
	var roofs []block
	var spread float64 // more than the area that the roofs cover
	for _, shell := range shells {
		for _, f := range shell {
			if f.normal.Z > 0 && !f.upright() {
				b := f.bounds()
				roofs = append(roofs, b)
				spread += b.girth() * b.girth()
			}
		}
	}
	// Cells are larger where many roofs overlap, so that the time to mark them has a limit.
	area := max(bounds.girth()*bounds.girth()/4, spread/layers)
	s := skyline{grid: gridOver(bounds, math.Sqrt(area/float64(min(cellsPerRoof*(len(roofs)+1), maxCells))))}
	s.tops = make([]float32, s.columns*s.rows)
	for k := range s.tops {
		s.tops[k] = Abyss
	}
	for k := range roofs {
		s.raise(&roofs[k])
	}
	return s
}

// girth is a block's width plus its depth.
func (b *block) girth() float64 { return b.hi.X - b.lo.X + b.hi.Y - b.lo.Y }

func (s *skyline) raise(roof *block) {
	top := math.Nextafter32(float32(roof.hi.Z), math.MaxFloat32)
	west, east := s.column(roof.lo.X-shellSlack), s.column(roof.hi.X+shellSlack)
	for j, north := s.row(roof.lo.Y-shellSlack), s.row(roof.hi.Y+shellSlack); j <= north; j++ {
		row := s.tops[j*s.columns:]
		for i := west; i <= east; i++ {
			row[i] = max(row[i], top)
		}
	}
}

func (s *skyline) isOver(p vec) bool {
	return float64(s.tops[s.row(p.Y)*s.columns+s.column(p.X)]) >= p.Z
}
