package gltf

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	spec "camtui/internal/gltf"
	"camtui/world"
)

// Meshes have no normals, which the format takes to mean flat shading.

func matte(name string, red, green, blue float32) spec.Material {
	return spec.Material{Name: name, Finish: spec.Finish{Colour: [4]float32{red, green, blue, 1}}}
}

func surfaceMaterial(s world.Surface) spec.Material {
	switch s {
	case world.Ground:
		return matte(s.String(), 0.18, 0.3, 0.14)
	case world.Water:
		return matte(s.String(), 0.05, 0.2, 0.5)
	case world.Block:
		return matte(s.String(), 0.5, 0.36, 0.2)
	}
	grey := matte(s.String(), 0.45, 0.45, 0.45)
	grey.DoubleSided = s == world.Mesh // a mesh file's faces stop a camera from either side
	return grey
}

func appendCorners(corners []float32, t world.Triangle) []float32 {
	for _, corner := range t {
		p := position(corner)
		corners = append(corners, p[:]...)
	}
	return corners
}

func (d *Document) primitive(corners []float32, m spec.Material) spec.Primitive {
	return spec.Primitive{
		Attributes: map[string]spec.Int{"POSITION": d.addAccessor(corners, 3, spec.VertexBuffer)},
		Material:   add(&d.root.Materials, m),
	}
}

// addLevel adds the level as one mesh, with a material for each kind of surface.
func (d *Document) addLevel(level *world.Level, everyone *characters) {
	var corners [math.MaxUint8 + 1][]float32 // by surface
	for triangle, surface := range level.Triangles() {
		corners[surface] = appendCorners(corners[surface], triangle)
	}
	if hasPlain := !level.HasMap() && len(corners[world.Ground]) > 0; hasPlain {
		widen(corners[world.Ground], everyone)
	}
	m := spec.Mesh{Name: spec.LevelNode}
	for surface := range corners {
		if len(corners[surface]) > 0 {
			add(&m.Primitives, d.primitive(corners[surface], surfaceMaterial(world.Surface(surface))))
		}
	}
	d.addTopNode(spec.Node{Name: m.Name, Mesh: new(add(&d.root.Meshes, m))})
}

// widen stretches the rectangle that stands for endless ground, until it is under every walk.
func widen(corners []float32, everyone *characters) {
	const margin = 10 // metres
	for _, axis := range []int{0, 2} {
		low, high := extent(corners, 3, axis)
		edge := low
		for _, who := range everyone.all {
			least, most := extent(who.translation.values, 3, axis)
			low, high = min(low, least-margin), max(high, most+margin)
		}
		for corner := range slices.Chunk(corners, 3) {
			if corner[axis] == edge {
				corner[axis] = low
			} else {
				corner[axis] = high
			}
		}
	}
}

// addBody adds a character's mesh: a prism of 1 m in radius and height, with its prow to the north.
func (d *Document) addBody(m spec.Material) spec.Int {
	outline := []mgl64.Vec3{{0, 100, 0}, {-100, 0, 0}, {-70, -70, 0}, {70, -70, 0}, {100, 0, 0}}
	up := mgl64.Vec3{0, 0, 100}
	var corners []float32
	for i, a := range outline {
		b := outline[(i+1)%len(outline)]
		for _, t := range []world.Triangle{{a, b, b.Add(up)}, {a, b.Add(up), a.Add(up)}, {up, a.Add(up), b.Add(up)}, {{}, b, a}} {
			corners = appendCorners(corners, t)
		}
	}
	return add(&d.root.Meshes, spec.Mesh{Name: m.Name, Primitives: []spec.Primitive{d.primitive(corners, m)}})
}
