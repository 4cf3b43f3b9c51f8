package format

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// CheckUnits refuses a mesh that was read as metres and plainly is not in metres. It goes by the
// height of walls, since a real level may be kilometres wide, but its walls are made for people.
func CheckUnits(triangles []world.Triangle) error {
	const leastWalls = 8 // a lone slab says nothing
	walls := wallsOf(triangles)
	if len(walls) < leastWalls {
		return nil
	}
	lowest := walls[len(walls)/10].height
	median := walls[len(walls)/2].height
	typical := medianByArea(walls)
	towering := median >= 500 && typical >= 9000
	// Fine detail brings the median down, but even that is higher than a step.
	toweringAndDetailed := len(walls) >= 1000 && lowest > 45 && typical >= 20_000
	// Platforms have no high walls. Unlike a city's blocks, their sides start from many heights with no hill between.
	giantPlatforms := lowest >= 300 && median >= 1500 && spreadOfFeet(walls) >= 5000 && isMostlyLevel(triangles)
	if !towering && !toweringAndDetailed && !giantPlatforms {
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

type wall struct{ foot, height, area float64 }

// wallsOf lists the upright triangles from low to high, but for those of a sky.
func wallsOf(triangles []world.Triangle) (walls []wall) {
	sky := skyOf(triangles)
	for k := range triangles {
		t := &triangles[k]
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		if normal[2]*normal[2] >= 0.0025*normal.LenSqr() {
			continue
		}
		foot := min(t[0][2], t[1][2], t[2][2])
		height := max(t[0][2], t[1][2], t[2][2]) - foot
		if !sky.has(t, normal, height) {
			walls = append(walls, wall{foot, height, normal.Len() / 2})
		}
	}
	slices.SortFunc(walls, func(a, b wall) int { return cmp.Compare(a.height, b.height) })
	return walls
}

// sky is the outside of a mesh that is about as high as it is wide, which may be a skybox or a dome.
type sky struct {
	bounds       world.Box
	size, centre mgl64.Vec3
	possible     bool
	levelFloats  bool // what is inside is well off the bottom, as furniture in a room is not
}

func skyOf(triangles []world.Triangle) *sky {
	s := &sky{bounds: boundsOf(triangles)}
	s.size = s.bounds.Max.Sub(s.bounds.Min)
	s.centre = s.bounds.Min.Add(s.size.Mul(0.5))
	s.possible = s.size.Z() > 0.4*max(s.size.X(), s.size.Y())
	if !s.possible {
		return s
	}
	lowest := math.Inf(1)
	for k := range triangles {
		if t := &triangles[k]; !s.isOutside(t) {
			lowest = min(lowest, t[0][2], t[1][2], t[2][2])
		}
	}
	s.levelFloats = lowest > s.bounds.Min.Z()+s.size.Z()/5 && lowest < s.centre.Z()+s.size.Z()/5
	return s
}

func (s *sky) isOutside(t *world.Triangle) bool {
	return t[0].Sub(s.centre).Len() > 0.45*min(s.size.X(), s.size.Y())
}

func (s *sky) has(t *world.Triangle, normal mgl64.Vec3, height float64) bool {
	if !s.possible || !s.isOutside(t) || height < s.size.Z()/100 {
		return false
	}
	mayBeRoom := height > s.size.Z()/2 && !s.levelFloats
	facesIn := normal.Dot(t[0].Sub(s.centre)) < 0
	return !mayBeRoom && (facesIn || onSideOf(s.bounds, t))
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

// spreadOfFeet is the range of heights from which most walls start.
func spreadOfFeet(walls []wall) float64 {
	feet := make([]float64, len(walls))
	for k, w := range walls {
		feet[k] = w.foot
	}
	slices.Sort(feet)
	return feet[len(feet)*9/10] - feet[len(feet)/10]
}

// isMostlyLevel reports whether most of a mesh, seen from above, does not slope.
func isMostlyLevel(triangles []world.Triangle) bool {
	var level, all float64
	for _, t := range triangles {
		normal := t[1].Sub(t[0]).Cross(t[2].Sub(t[0]))
		area := math.Abs(normal.Z())
		all += area
		if normal.Vec2().Len() < area/100 {
			level += area
		}
	}
	return level > all/2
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
