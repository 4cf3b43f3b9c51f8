package world

// TerrainBuilder shapes a terrain cell by cell. Cell 0,0 is in the south-west, and every cell
// starts as flat ground at height 0.
type TerrainBuilder struct{ terrain *Terrain }

// NewTerrainBuilder starts a terrain whose cells are size across.
func NewTerrainBuilder(size float64, columns, rows int) TerrainBuilder {
	return TerrainBuilder{&Terrain{grid: newGrid(0, 0, size, columns, rows), cells: make([]cell, columns*rows)}}
}

// Ground makes a cell open ground, with the heights of its south-west, south-east, north-west and
// north-east corners.
func (b TerrainBuilder) Ground(i, j int, corners [4]float32) {
	t := b.terrain
	k := j*t.columns + i
	top := max(corners[0], corners[1], corners[2], corners[3])
	bottom := min(corners[0], corners[1], corners[2], corners[3])
	t.cells[k] = cell{top: top, sloped: top != bottom}
	if top == bottom {
		return
	}
	if t.corners == nil {
		t.corners = make([][4]float32, len(t.cells))
	}
	t.corners[k] = corners
}

// Water makes a cell water, at height 0.
func (b TerrainBuilder) Water(i, j int) {
	b.terrain.cells[j*b.terrain.columns+i] = cell{surface: Water}
}

// Wall makes a cell a wall. A low one is drawn differently.
func (b TerrainBuilder) Wall(i, j int, top float32, low bool) {
	t := b.terrain
	k := j*t.columns + i
	t.cells[k] = cell{top: top, surface: Wall}
	if !low {
		return
	}
	if t.low == nil {
		t.low = make([]bool, len(t.cells))
	}
	t.low[k] = true
}

// Top is the height of a cell's highest point.
func (b TerrainBuilder) Top(i, j int) float32 { return b.terrain.cells[j*b.terrain.columns+i].top }

// Finish works out what casts need. The builder must not be used afterwards.
func (b TerrainBuilder) Finish() *Terrain {
	t := b.terrain
	var top float32
	hasWalls := false
	for k := range t.cells {
		c := &t.cells[k]
		top = max(top, c.top)
		if c.surface == Wall {
			hasWalls = true
		} else {
			t.highestGround = max(t.highestGround, c.top)
		}
		if c.sloped {
			t.sides(k%t.columns, k/t.columns, func(_, _, _ vec) { c.cliff = true })
		}
	}
	t.bounds = block{hi: vec{X: float64(t.columns) * t.size, Y: float64(t.rows) * t.size, Z: float64(top)}}
	t.measureFlats()
	if hasWalls {
		t.countWalls()
	}
	return t
}
