package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
	"camtui/view/picture/raster"
	"camtui/world"
)

// drawLevel gives each pixel the material and the nearness of the level there. Drawing faces is
// several times cheaper than a ray for each pixel, but only a ray can tell that it starts in a solid.
func drawLevel(image *raster.Image, level *world.Level, pose *camera.State, inside bool) {
	tree := level.Faces()
	if tree == nil || inside {
		castLevel(image, level, pose)
		return
	}
	tree.Visit(pose.Location, image.Shows, func(faces []world.Face) {
		for i := range faces {
			drawFace(image, &faces[i])
		}
	})
	drawPlain(image, level, pose)
}

func drawFace(image *raster.Image, face *world.Face) {
	var outline raster.Outline
	sides := raster.Sides(face.Surface == world.Mesh) // a mesh stops a ray from either side
	if !image.Trace(&outline, (*[3]mgl64.Vec3)(&face.Triangle), sides) {
		return
	}
	a := xyz.Of(&face.Triangle[0])
	b := xyz.Of(&face.Triangle[1])
	c := xyz.Of(&face.Triangle[2])
	normal := b.Sub(a).Cross(c.Sub(a))
	length := normal.Len()
	if outline.Behind {
		length = -length
	}
	image.Fill(&outline, lit(face.Surface, normal.Mul(1/length)))
}

// drawPlain draws the endless ground, a little low so that it shows through no floor of its height.
func drawPlain(image *raster.Image, level *world.Level, pose *camera.State) {
	const sunk, reach = 1, world.MaxCoordinate
	if level.Plain() == world.Abyss {
		return
	}
	x := pose.Location[0]
	y := pose.Location[1]
	z := level.Plain() - sunk
	drawFace(image, &world.Face{Triangle: world.Triangle{{x - reach, y - reach, z}, {x + reach, y - reach, z}, {x, y + reach, z}}})
}
