package raster_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/view/picture/raster"
)

func TestSightsAgreeWithThePoseBetweenTheProjections(t *testing.T) {
	for _, flatness := range []float64{0.2, 0.8} {
		pose := camera.State{Optics: camera.NewLens().Optics}
		pose.Flatness = flatness
		var image raster.Image
		image.Reset(&pose, 10, 10)
		sight, _ := image.Row(0)
		for _, depth := range []float64{100, 3000} {
			screen, _ := pose.Project(sight.Origin.Plus(depth, sight.Way).Vec3())
			back := image.Depth(image.NearnessAt(depth))
			if screen.Sub([2]float64{0.05, 0.95}).Len() > 1e-9 || math.Abs(back-depth) > 0.01 {
				t.Errorf("flatness %v: the first pixel at depth %v is at %v, and its depth reads back as %v", flatness, depth, screen, back)
			}
		}
	}
}
