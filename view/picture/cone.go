package picture

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
)

const (
	// coneColumns is how far past the player the view cone is drawn on a large map.
	coneColumns = 18
	// coneStride is the columns between lines of sight. More are cast where neighbours disagree.
	coneStride = 4
)

// halfPlane is a side of the view seen from above. A place east and north of the camera is inside it
// where its clearance is positive.
type halfPlane struct{ east, north, offset float64 }

func (h halfPlane) clearance(east, north float64) float64 {
	return h.east*east + h.north*north + h.offset
}

// viewCone is where on the map the camera would see some of a character as tall as the player.
type viewCone struct {
	*chart
	pose         *camera.State
	forward      xyz.Vec
	sides        [6]halfPlane // left and right come first
	flat, spread float64      // see [halfWidth]
	reach        float64
	height       float64 // of the points that lines of sight are cast to
}

func (c *chart) drawViewCone() {
	pose, player := c.Viewer.Pose(), c.Runtime.Player()
	if !pose.Valid() {
		return
	}
	feet, head := c.stance()
	basis := pose.Rotation.Basis()
	// The outline from above of the part of a half-space that lies between the feet and the head.
	slice := func(normal mgl64.Vec3, offset float64) halfPlane {
		rise := max(normal[2]*(feet-pose.Location[2]), normal[2]*(head-pose.Location[2]))
		return halfPlane{normal[0], normal[1], offset + rise}
	}
	flat, spread := halfWidth(pose)
	side := func(axis mgl64.Vec3, scale float64) halfPlane {
		return slice(basis.Forward.Mul(spread*scale).Add(axis), flat*scale)
	}
	v := viewCone{
		chart: c, pose: pose, forward: xyz.Of(&basis.Forward), height: feet + (head-feet)*0.75,
		flat: flat, spread: spread,
		reach: player.Position.Sub(pose.Location).Vec2().Len() + float64(min(coneColumns, c.W/4))*c.width,
		sides: [...]halfPlane{
			side(basis.Right, 1), side(basis.Right.Mul(-1), 1),
			side(basis.Up, 1/pose.Aspect), side(basis.Up.Mul(-1), 1/pose.Aspect),
			slice(basis.Forward, -pose.Near), slice(basis.Forward.Mul(-1), pose.Far),
		},
	}
	for y := range c.H {
		v.drawRow(y)
	}
}

// halfWidth gives half the width of a picture, which is flat + spread*depth in either projection or between them.
func halfWidth(pose *camera.State) (flat, spread float64) {
	flat = pose.BlendedWidthAt(0) / 2
	return flat, pose.BlendedWidthAt(1)/2 - flat
}

// span is the columns of a row that are in frame and within reach.
func (v *viewCone) span(y int) (first, last int) {
	north := v.north(y) - v.pose.Location[1]
	if math.Abs(north) > v.reach {
		return 0, -1
	}
	high := math.Sqrt(v.reach*v.reach - north*north)
	low := -high
	for _, side := range v.sides {
		clearance := side.clearance(0, north)
		switch {
		case side.east > 0:
			low = max(low, -clearance/side.east)
		case side.east < 0:
			high = min(high, -clearance/side.east)
		case clearance < 0:
			return 0, -1
		}
	}
	first = floor(v.spot(v.pose.Location[0]+low, 0).x + 0.5)
	last = floor(v.spot(v.pose.Location[0]+high, 0).x - 0.5)
	return max(first, 0), min(last, v.W-1)
}

// drawRow lights what is seen of each run of open cells in a row.
func (v *viewCone) drawRow(y int) {
	first, last := v.span(y)
	for x := first; x <= last; x++ {
		if !v.at(x, y).isOpen() {
			continue
		}
		seen := v.sees(x, y)
		for {
			if seen {
				v.light(x, y)
			}
			end := x
			for end < min(x+coneStride, last) && v.at(end+1, y).isOpen() {
				end++
			}
			if end == x {
				break
			}
			endSeen := v.sees(end, y)
			v.lightBetween(x, end, y, seen, endSeen)
			x, seen = end, endSeen
		}
	}
}

// lightBetween takes the cells between two that agree to be like them.
func (v *viewCone) lightBetween(first, last, y int, firstSeen, lastSeen bool) {
	agree := firstSeen == lastSeen
	for x := first + 1; x < last; x++ {
		if agree && firstSeen || !agree && v.sees(x, y) {
			v.light(x, y)
		}
	}
}

func (v *viewCone) sees(x, y int) bool {
	from, to := xyz.Of(&v.pose.Location), xyz.Vec{X: v.east(x), Y: v.north(y), Z: v.height}
	if v.flat > 0 { // lines of sight start from all over the lens
		depth := to.Sub(from).Dot(v.forward)
		abreast := to.Plus(-depth, v.forward)
		from = from.Plus(v.flat/(v.flat+v.spread*max(depth, 0)), abreast.Sub(from))
	}
	line := to.Sub(from)
	length := line.Len() + 1e-9
	return !v.floorPlan.level.Blocked(from.Vec3(), line.Mul(1/length).Vec3(), length)
}

// light dots a cell that is seen, and brightens it. Without colours for that, it draws the view's two edges.
func (v *viewCone) light(x, y int) {
	cell := &v.Row(y)[x]
	cell.Style = on(v.pens.cone, v.pens.seen)
	brightened := v.pens.seen != 0
	onLattice := (v.column+x)&1 == 0
	if *v.at(x, y) != water && (onLattice || !brightened) {
		cell.Rune = glyphFloor
	}
	if brightened {
		return
	}
	east, north := v.east(x)-v.pose.Location[0], v.north(y)-v.pose.Location[1]
	for _, side := range v.sides[:2] {
		across, down := side.east*v.width, side.north*v.depth
		step := math.Abs(across)
		if isShallow(down, across) {
			step = math.Abs(down)
		}
		if side.clearance(east, north) < step {
			cell.Rune = stroke(down, across)
			return
		}
	}
}
