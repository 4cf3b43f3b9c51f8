package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
	"camtui/world/nav"
)

// thinWalls shows the terrain's walls by how much of each cell they cover, since a sample could miss them.
func (f *floorPlan) thinWalls() {
	for y := range f.h {
		south := f.north(y) - f.depth/2
		for x := range f.w {
			west := f.east(x) - f.width/2
			share := f.level.WallShare(west, south, west+f.width, south+f.depth)
			switch here := f.at(x, y); {
			case share == 0 || *here == lowWall:
			case share >= 0.5:
				*here = highWall
			default:
				*here = thinWall
			}
		}
	}
}

// meshWalls outlines the upright faces of meshes that are in the player's way.
func (f *floorPlan) meshWalls() {
	view := world.Box{
		Min: mgl64.Vec3{f.east(-1), f.north(f.h), f.feet + nav.StepHeight + storeyGrain/2 + 1},
		Max: mgl64.Vec3{f.east(f.w), f.north(-1), f.head},
	}
	f.level.Uprights(view, f.width, func(from, to mgl64.Vec2, top float64) {
		wall := highWall
		if top < f.head-nav.StepHeight {
			wall = lowWall
		}
		traceGrid(f.w, f.h, f.spot(from[0], from[1]), f.spot(to[0], to[1]), func(x, y int) {
			*f.at(x, y) = max(*f.at(x, y), wall)
		})
	})
}

// boxes shows first the tops that are floors, and then what stands on them or hangs over them.
func (f *floorPlan) boxes() {
	boxes := f.level.Boxes()
	for _, floors := range [...]bool{true, false} {
		for i := range boxes {
			f.box(&boxes[i], floors)
		}
	}
}

// box shows either the part of a box that is a floor, or the rest.
func (f *floorPlan) box(box *world.Box, floors bool) {
	from, to := f.spot(box.Min[0], box.Max[1]), f.spot(box.Max[0], box.Min[1])
	left, right := covered(from.x, to.x)
	top, bottom := covered(from.y, to.y)
	if right < 0 || left >= f.w || bottom < 0 || top >= f.h {
		return
	}
	middle := box.Min.Add(box.Max).Mul(0.5)
	ground, _ := f.level.Floor(middle[0], middle[1], f.head, false)
	overhead := box.Min[2] > max(f.feet+nav.StepHeight, ground+(f.head-f.feet)/2)
	isStep := box.Max[2] <= ground+nav.StepHeight
	for y := max(top, 0); y <= min(bottom, f.h-1); y++ {
		for x := max(left, 0); x <= min(right, f.w-1); x++ {
			rim := x == left || x == right || y == top || y == bottom
			platform := !rim && box.Max[2] < f.head
			isFloor := !overhead && (isStep || platform)
			switch here := f.at(x, y); {
			case isFloor != floors || *here == highWall:
			case isFloor:
				*here = f.groundAt(box.Max[2])
			case overhead:
				f.roofed[y*f.w+x] = true
			default:
				*here = boxSide
			}
		}
	}
}
