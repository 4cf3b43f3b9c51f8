package raster_test

import (
	"math"
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/view/picture/raster"
	"camtui/world"
)

// scatter is a level of boxes and loose triangles of all sizes, high over the plain.
func scatter(random *rand.Rand) *world.Level {
	near := func(p mgl64.Vec3, reach float64) mgl64.Vec3 {
		return p.Add(mgl64.Vec3{random.NormFloat64(), random.NormFloat64(), random.NormFloat64()}.Mul(reach))
	}
	var boxes []world.Box
	var triangles []world.Triangle
	for i := range 300 {
		at, size := near(mgl64.Vec3{0, 0, 50_000}, 900), 10*math.Pow(50, random.Float64())
		if i%10 == 0 {
			boxes = append(boxes, world.Box{Min: at, Max: near(at, size/4)})
		} else {
			triangles = append(triangles, world.Triangle{at, near(at, size), near(at, size)})
		}
	}
	return world.NewLevel(nil, boxes, triangles)
}

func draw(image *raster.Image, level *world.Level, eye mgl64.Vec3) {
	level.Faces().Visit(eye, image.Shows, func(faces []world.Face) {
		for _, face := range faces {
			var outline raster.Outline
			if image.Trace(&outline, (*[3]mgl64.Vec3)(&face.Triangle), raster.Sides(face.Surface == world.Mesh)) {
				image.Fill(&outline, 1)
			}
		}
	})
}

// However much is culled, each pixel has the depth that a ray through it finds.
func TestPixelsAgreeWithRays(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	level := scatter(random)
	var image raster.Image
	for shot := range 60 {
		pose := camera.State{
			Location: mgl64.Vec3{random.NormFloat64() * 700, random.NormFloat64() * 700, 50_000},
			Rotation: camera.Rotation{Yaw: random.Float64() * 360, Pitch: random.NormFloat64() * 40, Roll: random.NormFloat64() * 30},
			FOV:      20 + random.Float64()*140, OrthoWidth: 2000, Aspect: 1.6, Near: 30, Far: 2500,
		}
		if shot%3 == 0 {
			pose.Projection = camera.Orthographic
		}
		image.Reset(&pose, 40, 14)
		draw(&image, level, pose.Location)
		for i, tag := range image.Tags {
			first, step := image.Row(i / image.W)
			sight := first.Plus(float64(i%image.W), step)
			way := sight.Way.Vec3()
			hit, found := level.Ray(sight.Origin.Plus(pose.Near, sight.Way).Vec3(), way.Normalize(), (pose.Far-pose.Near)*way.Len())
			if found && hit.Distance == 0 {
				continue // the near plane is in a box
			}
			got, want := image.Depth(image.Nearness[i]), pose.Near+hit.Distance/way.Len()
			if found != (tag != 0) || found && math.Abs(got-want) > 0.01 {
				t.Fatalf("pixel %d of %+v is at %v, but its ray found %v at %v", i, pose, got, found, want)
			}
		}
	}
}
