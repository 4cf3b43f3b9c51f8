package modifier

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"
)

// maxInsetCorners is the most corners in a polygon that can be inset, which is done on every step.
const maxInsetCorners = 128

// room is a polygon, measured for insetting. It never changes.
type room struct {
	corners outline
	walls   []roomWall
}

type roomWall struct {
	start, along, inward mgl64.Vec2
	width                float64 // of the room in front of it, where that is narrowest
}

func newRoom(corners outline) *room {
	r := &room{corners: slices.Clone(corners)}
	area := 0.0
	for i := range corners.count() {
		area += cross(corners.corner(i), corners.corner(i+1))
	}
	var sides []mgl64.Vec2
	for i := range corners.count() {
		if side := corners.corner(i + 1).Sub(corners.corner(i)); side.Len() > 1e-6 {
			along := side.Normalize()
			inward := mgl64.Vec2{-along[1], along[0]}.Mul(math.Copysign(1, area))
			r.walls = append(r.walls, roomWall{corners.corner(i), along, inward, math.Inf(1)})
			sides = append(sides, side)
		}
	}
	for i := range r.walls {
		wall := &r.walls[i]
		for j, other := range r.walls {
			const facing = -0.7
			if wall.inward.Dot(other.inward) > facing {
				continue
			}
			// The part of this wall that the other one stands in front of.
			a := between(other.start.Sub(wall.start).Dot(wall.along), 0, sides[i].Len())
			b := between(other.start.Add(sides[j]).Sub(wall.start).Dot(wall.along), 0, sides[i].Len())
			middle := wall.start.Add(wall.along.Mul((a + b) / 2))
			width := other.start.Sub(middle).Dot(other.inward) / wall.inward.Dot(other.inward)
			if math.Abs(a-b) > 1 && width > 0 {
				wall.width = min(wall.width, width)
			}
		}
	}
	return r
}

// inset appends the polygon in which the middle of a picture keeps its edges inside the room. The
// picture reaches across and ahead from its middle. Where the room is narrower, that is its centre line.
func (r *room) inset(into outline, across, ahead mgl64.Vec2) outline {
	var store [maxInsetCorners]roomWall
	walls := append(store[:0], r.walls...)
	if len(walls) < 3 {
		return append(into, r.corners...)
	}
	for i := range walls {
		wall := &walls[i]
		reach := math.Abs(wall.inward.Dot(across)) + math.Abs(wall.inward.Dot(ahead))
		wall.start = wall.start.Add(wall.inward.Mul(min(reach, wall.width/2)))
	}
	cornerOf := func(i int) mgl64.Vec2 { return meet(&walls[(i+len(walls)-1)%len(walls)], &walls[i%len(walls)]) }
	// A short wall, such as a bevel, is squeezed out by its neighbours.
	for {
		worst, shortest := -1, -1e-6
		for i := range walls {
			if length := cornerOf(i + 1).Sub(cornerOf(i)).Dot(walls[i].along); length < shortest {
				worst, shortest = i, length
			}
		}
		if worst < 0 {
			break
		}
		if len(walls) == 3 {
			point := cornerOf(0).Add(cornerOf(1)).Add(cornerOf(2)).Mul(1.0 / 3)
			return append(into, point[0], point[1])
		}
		walls = slices.Delete(walls, worst, worst+1)
	}
	for i := range walls {
		corner := cornerOf(i)
		into = append(into, corner[0], corner[1])
	}
	return into
}

// meet returns where one wall's line ends and the next one's starts.
func meet(wall, next *roomWall) mgl64.Vec2 {
	turn := cross(wall.along, next.along)
	if math.Abs(turn) < 1e-6 {
		return next.start
	}
	return wall.start.Add(wall.along.Mul(cross(next.start.Sub(wall.start), next.along) / turn))
}
