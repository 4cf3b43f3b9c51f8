package picture

import (
	"math"

	"camtui/camera"
	"camtui/internal/xyz"
	"camtui/view/picture/raster"
	"camtui/world"
)

// caster fills an image by rays. It casts some of each row's pixels, and the rest only to find an edge.
type caster struct {
	image       *raster.Image
	level       *world.Level
	pose        *camera.State
	row         int // the index of its first pixel
	first, step raster.Sight
}

// sample is what the ray through a column found. Points of its plane have the dot product offset
// with normal.
type sample struct {
	x      int
	normal xyz.Vec
	offset float64
}

func castLevel(image *raster.Image, level *world.Level, pose *camera.State) {
	stride := 3 * cellColumns
	if level.HasMesh() || len(level.Boxes()) > 0 { // these may be thin
		stride = cellColumns
	}
	for y := range image.H {
		c := caster{image: image, level: level, pose: pose, row: y * image.W}
		c.first, c.step = image.Row(y)
		for left := c.cast(0); left.x < image.W-1; {
			right := c.cast(min(left.x+stride, image.W-1))
			c.fillBetween(left, right)
			left = right
		}
	}
}

func (c *caster) cast(x int) sample {
	sight := c.first.Plus(float64(x), c.step)
	length := sight.Way.Len()
	start := sight.Origin.Plus(c.pose.Near, sight.Way)
	hit, found := c.level.Ray(start.Vec3(), sight.Way.Mul(1/length).Vec3(), (c.pose.Far-c.pose.Near)*length)
	if !found {
		return sample{x: x}
	}
	depth := c.pose.Near + hit.Distance/length
	c.image.Nearness[c.row+x] = c.image.NearnessAt(depth)
	if hit.Distance == 0 {
		c.image.Tags[c.row+x] = clippedShade
		return sample{x: x}
	}
	normal := xyz.Of(&hit.Normal)
	c.image.Tags[c.row+x] = lit(hit.Surface, normal)
	return sample{x, normal, normal.Dot(sight.Origin.Plus(depth, sight.Way))}
}

// fillBetween fills in the pixels between two samples.
func (c *caster) fillBetween(left, right sample) {
	const planeGap = 0.1
	if right.x-left.x < 2 {
		return
	}
	shades, nearness := c.image.Tags[c.row:], c.image.Nearness[c.row:]
	onePlane := left.normal == right.normal && math.Abs(left.offset-right.offset) < planeGap
	oneSlope := isGround(shades[left.x]) && !differ(nearness[left.x], nearness[right.x])
	if shades[left.x] != shades[right.x] || !onePlane && !oneSlope {
		middle := c.cast((left.x + right.x) / 2)
		c.fillBetween(left, middle)
		c.fillBetween(middle, right)
		return
	}
	step := (nearness[right.x] - nearness[left.x]) / float32(right.x-left.x)
	for x := left.x + 1; x < right.x; x++ {
		shades[x], nearness[x] = shades[left.x], nearness[x-1]+step
	}
}
