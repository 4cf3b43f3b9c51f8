package format

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"camtui/world"
)

// CheckUnits refuses a mesh that was read as metres and plainly is not in metres. It goes by the
// height of walls, since a real level may be kilometres wide, but its walls are made for people.
func CheckUnits(triangles []world.Triangle) error {
	const (
		commonWall = 500  // a median wall higher than this is implausible
		largeWall  = 9000 // likewise for the median by area; both must be passed
		leastWalls = 8    // a lone slab says nothing
	)
	walls := wallsOf(triangles)
	if len(walls) < leastWalls {
		return nil
	}
	median := walls[len(walls)/2].height
	typical := medianByArea(walls)
	if median < commonWall || typical < largeWall {
		return nil
	}
	return fmt.Errorf("read as metres, its walls are %.0f m high, so it seems to be in other units; %s", typical/100, scaleAdvice)
}

// CheckRoom refuses a mesh that is too small to be a whole level.
func CheckRoom(triangles []world.Triangle) error {
	const leastSize = 100
	bounds := boundsOf(triangles)
	size := bounds.Max.Sub(bounds.Min)
	across := max(size[0], size[1], size[2])
	if across >= leastSize {
		return nil
	}
	return fmt.Errorf("read as metres, it is %.3g cm across, so it seems to be in other units; %s", across, scaleAdvice)
}

const scaleAdvice = "in a scene file's [world], name it as mesh_file and set mesh_scale to the centimetres " +
	"in one of its units: 1 for centimetres, 2.54 for inches, 100 for metres"

type wall struct{ height, area float64 }

// wallsOf lists the upright triangles from low to high. It leaves out a skybox: the outside of a
// mesh that is as high as it is wide.
func wallsOf(triangles []world.Triangle) (walls []wall) {
	bounds := boundsOf(triangles)
	size := bounds.Max.Sub(bounds.Min)
	centre := bounds.Min.Add(size.Mul(0.5))
	mayHaveSky := size.Z() > 0.4*max(size.X(), size.Y())
	for k := range triangles {
		t := &triangles[k]
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		area := normal.Len() / 2
		if math.Abs(normal.Z()) >= 0.1*area {
			continue
		}
		isOutside := t[0].Sub(centre).Len() > 0.45*min(size.X(), size.Y())
		facesIn := normal.Dot(t[0].Sub(centre)) < 0
		isSky := mayHaveSky && isOutside && (facesIn || onSideOf(bounds, t))
		if !isSky {
			height := max(t[0][2], t[1][2], t[2][2]) - min(t[0][2], t[1][2], t[2][2])
			walls = append(walls, wall{height, area})
		}
	}
	slices.SortFunc(walls, func(a, b wall) int { return cmp.Compare(a.height, b.height) })
	return walls
}

func onSideOf(bounds world.Box, t *world.Triangle) bool {
	for axis := range 2 {
		for _, side := range []float64{bounds.Min[axis], bounds.Max[axis]} {
			if t[0][axis] == side && t[1][axis] == side && t[2][axis] == side {
				return true
			}
		}
	}
	return false
}

func medianByArea(walls []wall) float64 {
	var total, sum float64
	for _, w := range walls {
		total += w.area
	}
	for _, w := range walls {
		sum += w.area
		if sum >= total/2 {
			return w.height
		}
	}
	return 0
}
