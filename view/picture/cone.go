package picture

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

const (
	// coneColumns is how far past the player the view cone is drawn.
	coneColumns = 18
	// coneStride is the columns between lines of sight. More are cast where neighbours disagree.
	coneStride = 3
)

// fence is a side of the view seen from above. A place east and north of the camera is inside it
// where its clearance is positive.
type fence struct{ east, north, offset float64 }

func (f fence) clearance(east, north float64) float64 { return f.east*east + f.north*north + f.offset }

// cone is where on the map the camera would see some of a character as tall as the player.
type cone struct {
	*chart
	pose    *camera.State
	forward mgl64.Vec3
	fences  [6]fence // left and right come first
	reach   float64
	height  float64 // of the points that lines of sight are cast to
}

func (c *chart) cone() {
	pose, player := c.Viewer.Pose(), c.Runtime.Player()
	if !pose.Valid() {
		return
	}
	feet, head := c.stance()
	basis := pose.Rotation.Basis()
	v := cone{
		chart: c, pose: pose, forward: basis.Forward, height: feet + (head-feet)*0.75,
		reach: player.Position.Sub(pose.Location).Vec2().Len() + coneColumns*c.width,
	}
	flat, spread := halfWidth(pose)
	side := func(axis mgl64.Vec3, scale float64) fence {
		return slice(basis.Forward.Mul(spread*scale).Add(axis), flat*scale, feet-pose.Location[2], head-pose.Location[2])
	}
	v.fences = [...]fence{
		side(basis.Right, 1), side(basis.Right.Mul(-1), 1),
		side(basis.Up, 1/pose.Aspect), side(basis.Up.Mul(-1), 1/pose.Aspect),
		slice(basis.Forward, -pose.Near, feet-pose.Location[2], head-pose.Location[2]),
		slice(basis.Forward.Mul(-1), pose.Far, feet-pose.Location[2], head-pose.Location[2]),
	}
	for y := range c.H {
		v.light(y)
	}
}

// halfWidth gives half the width of a picture, which is flat + spread*depth in either projection.
func halfWidth(pose *camera.State) (flat, spread float64) {
	flat = pose.WidthAt(0) / 2
	return flat, pose.WidthAt(1)/2 - flat
}

// slice is the outline from above of the part of a half-space that lies between two heights.
func slice(normal mgl64.Vec3, offset, low, high float64) fence {
	return fence{normal[0], normal[1], offset + max(normal[2]*low, normal[2]*high)}
}

// span is the columns of a row that are in frame and within reach.
func (v *cone) span(y int) (first, last int) {
	north := v.north(y) - v.pose.Location[1]
	if math.Abs(north) > v.reach {
		return 0, -1
	}
	high := math.Sqrt(v.reach*v.reach - north*north)
	low := -high
	for _, f := range v.fences {
		switch clear := f.clearance(0, north); {
		case f.east > 0:
			low = max(low, -clear/f.east)
		case f.east < 0:
			high = min(high, -clear/f.east)
		case clear < 0:
			return 0, -1
		}
	}
	first = floor(v.spot(v.pose.Location[0]+low, 0).x + 0.5)
	last = floor(v.spot(v.pose.Location[0]+high, 0).x - 0.5)
	return max(first, 0), min(last, v.W-1)
}

func (v *cone) light(y int) {
	first, last := v.span(y)
	row := v.Row(y)
	for x := first; x <= last; x++ {
		if !isOpen(row[x]) {
			continue
		}
		// A run of open cells is seen if both of its ends are.
		seen := v.sees(x, y)
		v.shine(x, y, seen)
		for x < last && isOpen(row[x+1]) {
			end := x + 1
			for end < min(x+coneStride, last) && isOpen(row[end+1]) {
				end++
			}
			endSeen := v.sees(end, y)
			for x++; x < end; x++ {
				v.shine(x, y, seen && endSeen || seen != endSeen && v.sees(x, y))
			}
			seen = endSeen
			v.shine(x, y, seen)
		}
	}
}

func (v *cone) sees(x, y int) bool {
	from := &v.pose.Location
	east, north, up := v.east(x)-from[0], v.north(y)-from[1], v.height-from[2]
	if v.pose.Projection == camera.Orthographic {
		depth := east*v.forward[0] + north*v.forward[1] + up*v.forward[2]
		start := mgl64.Vec3{v.east(x), v.north(y), v.height}.Sub(v.forward.Mul(depth))
		_, hidden := v.level().Ray(start, v.forward, depth)
		return !hidden
	}
	length := math.Sqrt(east*east+north*north+up*up) + 1e-9
	_, hidden := v.level().Ray(*from, mgl64.Vec3{east / length, north / length, up / length}, length)
	return !hidden
}

// shine lights a cell that is seen, and draws the cone's edge through it if that passes there.
func (v *cone) shine(x, y int, seen bool) {
	if !seen {
		return
	}
	cell := &v.Row(y)[x]
	east, north := v.east(x)-v.pose.Location[0], v.north(y)-v.pose.Location[1]
	for _, f := range v.fences[:2] {
		across, down := f.east*v.width, f.north*v.depth
		clear, step := f.clearance(east, north), math.Abs(across)
		if isShallow(down, across) {
			step = math.Abs(down)
		}
		if clear < step {
			cell.Rune, cell.Style = stroke(down, across), on(v.pens.cone, v.pens.seen)
			return
		}
	}
	if cell.Rune == glyphFloor || cell.Rune == ' ' && v.pens.seen == 0 {
		cell.Rune, cell.Style = glyphFloor, v.pens.cone
	}
	cell.Style.Bg = v.pens.seen
}
