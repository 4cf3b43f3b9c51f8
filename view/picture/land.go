package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/view/canvas"
	"camtui/world"
)

// land is the level as one frame of the map shows it.
type land struct {
	*chart
	*world.Level
	bounds     world.Box
	feet, head float64 // of the player, if it stood on the ground
	outdoors   bool
	base       float64 // the height of the lowest ground
	perStep    float64
	steps      [len(heightRamp)]canvas.Cell
}

// land draws the level: its floor, then what stands on that.
func (c *chart) land() {
	const leastStep = 2 * world.HeightUnit
	l := land{chart: c, Level: c.level()}
	l.bounds, _ = l.Bounds()
	l.feet, l.head = c.stance()
	_, indoors := l.Ray(c.Runtime.Player().Target.Root, mgl64.Vec3{0, 0, 1}, world.MaxCoordinate)
	l.outdoors, l.base = !indoors, min(l.bounds.Min[2], 0)
	l.perStep = 1 / max(leastStep, (l.HighestGround()-l.base)/float64(len(heightRamp)))
	dark, light := [...]uint8{65, 71, 71, 107, 107, 114}, [...]uint8{108, 108, 65, 65, 28, 22}
	for i := range l.steps {
		l.steps[i] = canvas.Cell{Rune: rune(heightRamp[i]), Style: c.palette.pen(dark[i], light[i], green)}
	}
	for y := range c.H {
		l.floors(y)
	}
	if c.depth > l.Cell() {
		l.thinWalls()
	}
	l.meshWalls()
	l.boxes()
}

// isDot picks the cells of a sparse square lattice.
func (c *chart) isDot(x, y int) bool { return (c.column+x)&3 == 0 && (c.row-y)&1 == 0 }

// patch is what the floor is like in a cell: a step of the height ramp, or one of these.
type patch int

const (
	lowestGround patch = -1 - iota
	highWall
	lowWall
	water
	offTheMap
)

func (l *land) patchAt(x, y int) patch {
	east, north := l.east(x), l.north(y)
	if b := &l.bounds; l.HasMap() && (east < b.Min[0] || east > b.Max[0] || north < b.Min[1] || north > b.Max[1]) {
		return offTheMap
	}
	switch z, surface := l.Floor(east, north, l.head, l.outdoors); {
	case surface == world.Water:
		return water
	case surface != world.Wall:
		return l.groundAt(z)
	case l.IsLowWall(east, north):
		return lowWall
	}
	return highWall
}

func (l *land) groundAt(z float64) patch {
	const flat = 5 // what rises less is the lowest ground
	if rise := z - l.base - flat; rise > 0 {
		return patch(min(int(rise*l.perStep), len(heightRamp)-1))
	}
	return lowestGround
}

// floors draws a row. Meshes cost more to sample, so on them a short run with like ends is taken
// to be alike; their walls are drawn exactly afterwards.
func (l *land) floors(y int) {
	const meshRun = 6
	row := l.Row(y)
	if !l.HasMesh() || l.HasMap() {
		for x := range row {
			row[x] = l.cell(l.patchAt(x, y), x, y)
		}
		return
	}
	here := l.patchAt(0, y)
	for x := 0; x < len(row); x += meshRun {
		there := l.patchAt(x+meshRun, y)
		l.run(x, x+meshRun, y, here, there)
		here = there
	}
}

// run draws from one sampled column up to another, halving the way until both ends are alike.
func (l *land) run(x, end, y int, here, there patch) {
	if here != there && end-x > 1 {
		middle := (x + end) / 2
		between := l.patchAt(middle, y)
		l.run(x, middle, y, here, between)
		l.run(middle, end, y, between, there)
		return
	}
	for row := l.Row(y); x < min(end, len(row)); x++ {
		row[x] = l.cell(here, x, y)
	}
}

func (l *land) cell(p patch, x, y int) canvas.Cell {
	switch {
	case p == highWall:
		return canvas.Cell{Rune: glyphWall, Style: on(l.pens.wall, l.pens.solid)}
	case p == lowWall:
		return canvas.Cell{Rune: glyphLowWall, Style: l.pens.wall}
	case p == water:
		return canvas.Cell{Rune: glyphWater, Style: l.pens.water}
	case p == lowestGround && l.isDot(x, y):
		return canvas.Cell{Rune: glyphFloor, Style: l.pens.floor}
	case p >= 0 && (l.column+x+l.row-y)&1 == 0: // half the cells are enough, and leave trails readable
		return l.steps[p]
	}
	return canvas.Cell{Rune: ' '}
}
