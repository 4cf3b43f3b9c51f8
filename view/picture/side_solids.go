package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/view/canvas"
	"camtui/world"
)

// halves says which pixels of a cell are solid.
type halves uint8

const (
	upperHalf halves = 1 << iota
	lowerHalf
	bothHalves = upperHalf | lowerHalf
)

func (v *section) block(h halves) rune {
	if v.ascii {
		return [...]rune{' ', '"', '_', '#'}[h]
	}
	return [...]rune{' ', '▀', '▄', '█'}[h]
}

// solids fills in what the section cuts. Casting both down and across finds slabs and walls of any thinness.
func (v *section) solids() {
	for x := range v.W {
		v.castDown(x)
	}
	for y := range v.H * cellAspect {
		for x := 0; x < v.W; x++ {
			if v.isSolid(x, y) {
				continue
			}
			hit, found := v.level().Ray(v.point(float64(x)+0.5, float64(y)+0.5), v.ahead, float64(v.W-x)*v.scale)
			if !found {
				break
			}
			x += floor(hit.Distance/v.scale + 0.5)
			if !v.isSolid(x+1, y) && hit.Normal[2] < 0.5 {
				v.fill(x, y, hit.Surface)
			}
		}
	}
}

// castDown fills in the solids of a column.
func (v *section) castDown(x int) {
	pixels := v.H * cellAspect
	for y := 0; y < pixels; y++ {
		hit, found := v.level().Ray(v.point(float64(x)+0.5, float64(y)+0.5), mgl64.Vec3{0, 0, -1}, float64(pixels-y)*v.scale)
		if !found {
			return
		}
		if hit.Distance > 0 {
			y += floor(hit.Distance/v.scale) + 1
		}
		if hit.Surface == world.Block || hit.Surface == world.Mesh {
			v.fill(x, y, hit.Surface)
			continue
		}
		for ; y < pixels; y++ { // terrain goes all the way down
			v.fill(x, y, hit.Surface)
		}
	}
}

func (v *section) halvesOf(cell canvas.Cell) halves {
	for h := upperHalf; h <= bothHalves; h++ {
		if cell.Rune == v.block(h) {
			return h
		}
	}
	return 0
}

func (v *section) isSolid(x, y int) bool { return v.halvesOf(v.At(x, y/2))&(upperHalf<<(y&1)) != 0 }

func (v *section) fill(x, y int, surface world.Surface) {
	var style canvas.Style
	switch surface {
	case world.Ground:
		style = v.pens.floor
	case world.Water:
		style = v.pens.water
	case world.Block:
		style = v.pens.box
	default:
		style = v.pens.wall
	}
	v.put(x, y/2, v.block(v.halvesOf(v.At(x, y/2))|upperHalf<<(y&1)), style)
}
