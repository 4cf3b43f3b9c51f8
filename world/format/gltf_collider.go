package format

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/gltf"
	"camtui/world"
)

// roundSides is how many flat sides stand for a circle. They come within 1% of its radius.
const roundSides = 24

// shape makes a collider's triangles, in its node's axes and units.
func (r *gltfReader) shape(s *gltf.Shape) ([]world.Triangle, error) {
	d := cmp.Or(s.Box, s.Sphere, s.Capsule, s.Cylinder, s.Convex, s.Trimesh, &s.Dimensions)
	radius := valueOr(d.Radius, 0.5)
	bottom := valueOr(d.RadiusBottom, radius)
	top := valueOr(d.RadiusTop, radius)
	if min(radius, bottom, top, valueOr(d.Height, 0)) < 0 {
		return nil, errors.New("its collider has a size below 0")
	}
	switch s.Type {
	case "box":
		return boxShape(d)
	case "sphere":
		return lathe(capsuleProfile(0, radius, radius)), nil
	case "capsule":
		between := valueOr(d.Height, 1)
		isOldForm := d.Radius != nil || d == &s.Dimensions
		if isOldForm {
			between = max(valueOr(d.Height, 2)-2*radius, 0)
		}
		return lathe(capsuleProfile(between, bottom, top)), nil
	case "cylinder":
		half := valueOr(d.Height, 2) / 2
		return lathe([]mgl64.Vec2{{0, -half}, {bottom, -half}, {top, half}, {0, half}}), nil
	case "trimesh", "mesh", "convex", "hull":
		if d.Mesh == nil || *d.Mesh == -1 {
			return nil, nil
		}
		triangles, err := r.mesh(*d.Mesh)
		if err != nil || s.Type == "trimesh" || s.Type == "mesh" {
			return triangles, err
		}
		return convexHull(triangles, &r.hullWork)
	case "":
		return nil, errors.New("its collider was exported with no shape, as a height map is; give it a trimesh shape")
	}
	return nil, fmt.Errorf("its collider is a %.20q; camtui reads box, sphere, capsule, cylinder, convex and trimesh", s.Type)
}

func valueOr(given *float64, otherwise float64) float64 {
	if given == nil {
		return otherwise
	}
	return *given
}

func boxShape(d *gltf.Dimensions) ([]world.Triangle, error) {
	half := mgl64.Vec3{0.5, 0.5, 0.5}
	switch {
	case len(d.Size) == 3:
		half = mgl64.Vec3(d.Size).Mul(0.5)
	case len(d.Extents) == 3:
		half = mgl64.Vec3(d.Extents)
	case len(d.Size)+len(d.Extents) > 0:
		return nil, errors.New("the size of its box is not three numbers")
	}
	if min(half[0], half[1], half[2]) < 0 {
		return nil, errors.New("its collider has a size below 0")
	}
	return world.Box{Min: half.Mul(-1), Max: half}.Triangles(), nil
}

// capsuleProfile is the outline round two balls whose centres are some way apart: radius and
// height, from bottom to top.
func capsuleProfile(between, bottom, top float64) []mgl64.Vec2 {
	if between <= math.Abs(bottom-top) { // one ball holds the other
		centre := math.Copysign(between/2, top-bottom)
		return arc(nil, centre, max(bottom, top), -math.Pi/2, math.Pi/2)
	}
	tangent := math.Asin((bottom - top) / between) // the latitude at which the straight side meets both
	return arc(arc(nil, -between/2, bottom, -math.Pi/2, tangent), between/2, top, tangent, math.Pi/2)
}

// arc appends part of a ball's outline, between two latitudes.
func arc(profile []mgl64.Vec2, centre, radius, from, to float64) []mgl64.Vec2 {
	steps := max(math.Round((to-from)/(2*math.Pi)*roundSides), 1)
	for step := 0.0; step <= steps; step++ {
		sin, cos := math.Sincos(from + (to-from)*step/steps)
		if cos < 1e-9 { // the poles must be exact, for the shape to be watertight
			cos = 0
		}
		profile = append(profile, mgl64.Vec2{radius * cos, centre + radius*sin})
	}
	return profile
}

// lathe turns an outline round the Y axis.
func lathe(profile []mgl64.Vec2) (triangles []world.Triangle) {
	at := func(p mgl64.Vec2, side int) mgl64.Vec3 {
		sin, cos := math.Sincos(2 * math.Pi * float64(side%roundSides) / roundSides)
		return mgl64.Vec3{p.X() * sin, p.Y(), p.X() * cos}
	}
	for k := 1; k < len(profile); k++ {
		low, high := profile[k-1], profile[k]
		for side := range roundSides {
			if low.X() > 0 {
				triangles = append(triangles, world.Triangle{at(low, side), at(low, side+1), at(high, side+1)})
			}
			if high.X() > 0 {
				triangles = append(triangles, world.Triangle{at(low, side), at(high, side+1), at(high, side)})
			}
		}
	}
	return triangles
}
