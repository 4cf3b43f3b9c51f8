package world

import "math"

// Terrain is a grid of solid columns with flat or sloping tops, none of them below height 0.
// Its south-west corner is at 0,0.
type Terrain struct {
	grid
	cells   []cell
	corners [][4]float32 // of sloped cells: south-west, south-east, north-west, north-east
	bounds  block

	low           []bool  // which cells are low walls, if any is
	walls         []int32 // for each corner of a cell, how many walls lie south-west of it
	highestGround float32
}

type cell struct {
	top     float32 // its highest point
	surface Surface
	sloped  bool
	cliff   bool  // a sloped cell with a side that stands above its neighbour
	alike   uint8 // every cell within this many of this one is flat and just like it
}

// bedrock is the bottom of every column.
const bedrock = -4 * MaxCoordinate

// measureFlats sets alike, so that casts can cross flat ground in one step. It is the distance to the
// nearest cell that is on the map's edge or differs from a neighbour.
func (t *Terrain) measureFlats() {
	w := t.columns
	later := [4]int{1, w - 1, w, w + 1}
	for j := 1; j < t.rows-1; j++ {
		for k := j*w + 1; k < (j+1)*w-1; k++ {
			c, alike := &t.cells[k], uint8(math.MaxUint8-1)
			for _, offset := range later {
				alike = min(alike, t.cells[k-offset].alike+1)
				if !c.like(&t.cells[k-offset]) || !c.like(&t.cells[k+offset]) {
					alike = 0
				}
			}
			c.alike = alike
		}
	}
	for k := len(t.cells) - w - 2; k > w; k-- {
		for _, offset := range later {
			t.cells[k].alike = min(t.cells[k].alike, t.cells[k+offset].alike+1)
		}
	}
}

// like reports whether two cells are flat, level with each other and of one surface.
func (c *cell) like(other *cell) bool {
	return c.top == other.top && c.surface == other.surface && !c.sloped && !other.sloped
}

func (t *Terrain) has(i, j int) bool { return uint(i) < uint(t.columns) && uint(j) < uint(t.rows) }

// heights gives the corners of any cell, also one of the plain outside the map.
func (t *Terrain) heights(i, j int) [4]float32 {
	if !t.has(i, j) {
		return [4]float32{}
	}
	k := j*t.columns + i
	if c := t.cells[k]; !c.sloped {
		return [4]float32{c.top, c.top, c.top, c.top}
	}
	return t.corners[k]
}

// surfaceAt is the height and kind of the terrain at a point.
func (t *Terrain) surfaceAt(x, y float64) (float64, Surface) {
	if !t.bounds.covers(x, y) {
		return 0, Ground
	}
	i, j := t.column(x), t.row(y)
	c := t.cells[j*t.columns+i]
	if !c.sloped {
		return float64(c.top), c.surface
	}
	z, _, _ := slopeAt(&t.corners[j*t.columns+i], x*t.perSize-float64(i), y*t.perSize-float64(j))
	return z, c.surface
}

// slopeAt is the height of a sloped cell at u, v, which run from 0 to 1 across it, and its rise
// per cell to the east and north. The cell is two triangles that meet from south-west to north-east.
func slopeAt(z *[4]float32, u, v float64) (height, east, north float64) {
	sw, se := float64(z[0]), float64(z[1])
	nw, ne := float64(z[2]), float64(z[3])
	east, north = ne-nw, nw-sw
	if u >= v {
		east, north = se-sw, ne-se
	}
	return sw + east*u + north*v, east, north
}

// solid is the column of a flat cell.
func (t *Terrain) solid(i, j int) block {
	return block{
		vec{X: float64(i) * t.size, Y: float64(j) * t.size, Z: bedrock},
		vec{X: float64(i+1) * t.size, Y: float64(j+1) * t.size, Z: float64(t.cells[j*t.columns+i].top)},
	}
}

// corner is the place of corner c of a cell, at height z.
func (t *Terrain) corner(i, j, c int, z float32) vec {
	east, north := c&1, c>>1
	return vec{X: float64(i+east) * t.size, Y: float64(j+north) * t.size, Z: float64(z)}
}

// lid is the top of a sloped cell.
func (t *Terrain) lid(i, j int) (southEast, northWest facet) {
	z := &t.corners[j*t.columns+i]
	sw, ne := t.corner(i, j, 0, z[0]), t.corner(i, j, 3, z[3])
	southEast, _ = newFacet(sw, t.corner(i, j, 1, z[1]), ne)
	northWest, _ = newFacet(sw, ne, t.corner(i, j, 2, z[2]))
	return southEast, northWest
}
