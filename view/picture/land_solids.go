package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/view/canvas"
	"camtui/world"
	"camtui/world/nav"
)

// thinWalls draws the terrain's walls by how much of each cell they cover, since a sample could miss them.
func (l *land) thinWalls() {
	for y := range l.H {
		row, south := l.Row(y), l.north(y)-l.depth/2
		for x := range row {
			west := l.east(x) - l.width/2
			switch share := l.WallShare(west, south, west+l.width, south+l.depth); {
			case share == 0 || row[x].Rune == glyphLowWall:
			case share >= 0.5:
				row[x] = l.cell(highWall, x, y)
			default:
				row[x] = canvas.Cell{Rune: glyphThinWall, Style: l.pens.floor}
			}
		}
	}
}

// meshWalls outlines the upright faces of meshes that are in the player's way.
func (l *land) meshWalls() {
	view := world.Box{
		Min: mgl64.Vec3{l.east(-1), l.north(l.H), l.feet + nav.StepHeight + 1},
		Max: mgl64.Vec3{l.east(l.W), l.north(-1), l.head},
	}
	l.Uprights(view, l.width, func(from, to mgl64.Vec2, top float64) {
		kind := highWall
		if top < l.head-nav.StepHeight {
			kind = lowWall
		}
		l.trace(l.spot(from[0], from[1]), l.spot(to[0], to[1]), func(x, y int) {
			if under := &l.Row(y)[x]; under.Rune != glyphWall {
				*under = l.cell(kind, x, y)
			}
		})
	})
}

// boxes draws first the tops that are floors, and then what stands on them or hangs over them.
func (l *land) boxes() {
	west, east, south, north := l.east(-1), l.east(l.W), l.north(l.H), l.north(-1)
	boxes := l.Boxes()
	for _, floors := range [...]bool{true, false} {
		for i := range boxes {
			box := &boxes[i]
			if box.Max[0] < west || box.Min[0] > east || box.Max[1] < south || box.Min[1] > north {
				continue
			}
			ground, _ := l.Floor((box.Min[0]+box.Max[0])/2, (box.Min[1]+box.Max[1])/2, l.head, false)
			overhead := box.Min[2] > max(l.feet+nav.StepHeight, ground+(l.head-l.feet)/2)
			left, top, right, bottom := l.footprint(box)
			for y := max(top, 0); y <= min(bottom, l.H-1); y++ {
				row := l.Row(y)
				for x := max(left, 0); x <= min(right, l.W-1); x++ {
					rim := x == left || x == right || y == top || y == bottom
					walked := !overhead && (box.Max[2] <= ground+nav.StepHeight || !rim && box.Max[2] < l.head)
					switch {
					case walked != floors || row[x].Rune == glyphWall:
					case walked:
						row[x] = l.cell(l.groundAt(box.Max[2]), x, y)
					case !overhead:
						row[x] = canvas.Cell{Rune: glyphBox, Style: l.pens.box}
					case l.isDot(x, y) || l.isDot(x+2, y+1):
						l.pave(x, y, glyphRoof, l.pens.floor)
					}
				}
			}
		}
	}
}

func (l *land) footprint(box *world.Box) (left, top, right, bottom int) {
	from, to := l.spot(box.Min[0], box.Max[1]), l.spot(box.Max[0], box.Min[1])
	left, right = covered(from.x, to.x)
	top, bottom = covered(from.y, to.y)
	return left, top, right, bottom
}
