package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/view/canvas"
	"camtui/world"
)

// relief shades the ground by its height.
type relief struct {
	base, perStep float64
	steps         [len(heightRamp)]canvas.Cell
}

func (c *chart) relief(bounds world.Box) relief {
	const leastStep = 2 * world.HeightUnit
	r := relief{base: min(bounds.Min[2], 0), perStep: 1.0 / leastStep}
	if top := c.level().HighestGround(); top-r.base > leastStep*float64(len(heightRamp)) {
		r.perStep = float64(len(heightRamp)) / (top - r.base)
	}
	dark, light := [...]uint8{65, 71, 71, 107, 107, 114}, [...]uint8{151, 108, 108, 65, 65, 22}
	for i := range r.steps {
		r.steps[i] = canvas.Cell{Rune: rune(heightRamp[i]), Style: c.palette.pen(dark[i], light[i], green)}
	}
	return r
}

// land draws the level: its floor, then what stands on that.
func (c *chart) land() {
	level, player := c.level(), c.Runtime.Player()
	// The cut stays where it is through a jump or a crouch.
	feet := level.Ground(player.Position)
	head := feet + c.Runtime.Scene.Entities[0].Body.Height
	bounds, _ := level.Bounds()
	relief := c.relief(bounds)
	c.floors(&relief, bounds, head)
	if c.depth > level.Cell() {
		c.thinWalls()
	}
	c.meshWalls(feet, head)
	c.boxes(&relief, feet, head)
}

// isDot picks the cells of a sparse square lattice.
func (c *chart) isDot(x, y int) bool { return (c.column+x)&3 == 0 && (c.row-y)&1 == 0 }

func (c *chart) floors(relief *relief, bounds world.Box, head float64) {
	level := c.level()
	_, indoors := level.Ray(c.Runtime.Player().Target.Root, mgl64.Vec3{0, 0, 1}, world.MaxCoordinate)
	// Meshes cost more to sample, so two columns, which make a square, share a sample.
	pairs := level.HasMesh()
	for y := range c.H {
		row, north := c.Row(y), c.north(y)
		var z float64
		var surface world.Surface
		for x := range row {
			east := c.east(x)
			if !pairs {
				z, surface = level.Floor(east, north, head, !indoors)
			} else if odd := (c.column + x) & 1; odd == 0 || x == 0 {
				z, surface = level.Floor(c.east(x-odd)+c.width/2, north, head, !indoors)
			}
			switch {
			case surface == world.Wall:
				row[x] = c.wall(level.IsLowWall(east, north))
			case surface == world.Water:
				row[x] = canvas.Cell{Rune: glyphWater, Style: c.pens.water}
			case level.HasMap() && (east < bounds.Min[0] || east > bounds.Max[0] || north < bounds.Min[1] || north > bounds.Max[1]):
				row[x] = canvas.Cell{Rune: ' '}
			default:
				row[x] = c.ground(relief, z, x, y)
			}
		}
	}
}

func (c *chart) ground(relief *relief, z float64, x, y int) canvas.Cell {
	const flat = 5 // what rises less is the lowest ground
	if rise := z - relief.base - flat; rise > 0 {
		if (c.column+x+c.row-y)&1 == 1 { // half the cells are enough, and leave trails readable
			return canvas.Cell{Rune: ' '}
		}
		return relief.steps[min(int(rise*relief.perStep), len(heightRamp)-1)]
	}
	if c.isDot(x, y) {
		return canvas.Cell{Rune: glyphFloor, Style: c.pens.floor}
	}
	return canvas.Cell{Rune: ' '}
}

func (c *chart) wall(low bool) canvas.Cell {
	if low {
		return canvas.Cell{Rune: glyphLowWall, Style: c.pens.wall}
	}
	return canvas.Cell{Rune: glyphWall, Style: on(c.pens.wall, c.pens.solid)}
}

// thinWalls draws the terrain's walls by how much of each cell they cover, since a sample could miss them.
func (c *chart) thinWalls() {
	for y := range c.H {
		row, south := c.Row(y), c.north(y)-c.depth/2
		for x := range row {
			west := c.east(x) - c.width/2
			switch share := c.level().WallShare(west, south, west+c.width, south+c.depth); {
			case share == 0 || row[x].Rune == glyphLowWall:
			case share >= 0.5:
				row[x] = c.wall(false)
			default:
				row[x] = canvas.Cell{Rune: glyphThinWall, Style: c.pens.floor}
			}
		}
	}
}

// meshWalls outlines the upright faces of meshes that are in the player's way.
func (c *chart) meshWalls(feet, head float64) {
	view := world.Box{
		Min: mgl64.Vec3{c.east(-1), c.north(c.H), feet + world.StepHeight + 1},
		Max: mgl64.Vec3{c.east(c.W), c.north(-1), head},
	}
	c.level().Uprights(view, c.width, func(from, to mgl64.Vec2, top float64) {
		cell := c.wall(top < head-world.StepHeight)
		c.trace(c.spot(from[0], from[1]), c.spot(to[0], to[1]), func(x, y int) {
			if under := &c.Row(y)[x]; under.Rune != glyphWall {
				*under = cell
			}
		})
	})
}

// boxes draws first the tops that are floors, and then what stands on them or hangs over them.
func (c *chart) boxes(relief *relief, feet, head float64) {
	west, east, south, north := c.east(-1), c.east(c.W), c.north(c.H), c.north(-1)
	boxes := c.level().Boxes()
	for _, floors := range [...]bool{true, false} {
		for i := range boxes {
			box := &boxes[i]
			if box.Max[0] < west || box.Min[0] > east || box.Max[1] < south || box.Min[1] > north {
				continue
			}
			ground, _ := c.level().Floor((box.Min[0]+box.Max[0])/2, (box.Min[1]+box.Max[1])/2, head, false)
			overhead := box.Min[2] > max(feet+world.StepHeight, ground+(head-feet)/2)
			left, top, right, bottom := c.footprint(box)
			for y := max(top, 0); y <= min(bottom, c.H-1); y++ {
				row := c.Row(y)
				for x := max(left, 0); x <= min(right, c.W-1); x++ {
					rim := x == left || x == right || y == top || y == bottom
					walked := !overhead && (box.Max[2] <= ground+world.StepHeight || !rim && box.Max[2] < head)
					switch {
					case walked != floors || row[x].Rune == glyphWall:
					case walked:
						row[x] = c.ground(relief, box.Max[2], x, y)
					case !overhead:
						row[x] = canvas.Cell{Rune: glyphBox, Style: c.pens.box}
					case c.isDot(x, y) || c.isDot(x+2, y+1):
						c.pave(x, y, glyphRoof, c.pens.floor)
					}
				}
			}
		}
	}
}

func (c *chart) footprint(box *world.Box) (left, top, right, bottom int) {
	from, to := c.spot(box.Min[0], box.Max[1]), c.spot(box.Max[0], box.Min[1])
	left, right = covered(from.x, to.x)
	top, bottom = covered(from.y, to.y)
	return left, top, right, bottom
}
