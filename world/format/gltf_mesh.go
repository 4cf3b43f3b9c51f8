package format

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/gltf"
	"camtui/world"
)

func tooManyTriangles() error {
	return fmt.Errorf("the level has more than the limit of %d triangles; export its colliders, or a smaller part", MaxTriangles)
}

// solid is what a placement shows: a mesh, or a collider.
type solid struct {
	mesh     gltf.Int
	collider *gltf.Shape
}

// build puts every placement's triangles in the world. It makes each solid once, and counts all
// the copies before it makes any.
func (r *gltfReader) build(placements []placement, o Options) ([]world.Triangle, error) {
	type copies struct {
		triangles []world.Triangle
		instances instances
	}
	made := map[solid][]world.Triangle{}
	parts := make([]copies, len(placements))
	total := 0
	for k, p := range placements {
		var err error
		part := &parts[k]
		key := solid{collider: p.collider}
		part.instances.count = 1
		if p.collider == nil {
			key.mesh = *r.Nodes[p.node].Mesh
			part.instances, err = r.instances(r.Nodes[p.node].Extensions.Instancing)
		}
		if _, known := made[key]; !known && err == nil {
			made[key], err = r.solid(key)
		}
		if err != nil {
			return nil, r.inNode(p.node, err)
		}
		part.triangles = made[key]
		if int64(len(part.triangles))*int64(part.instances.count) > int64(MaxTriangles-total) {
			return nil, tooManyTriangles()
		}
		total += len(part.triangles) * part.instances.count
	}
	if total == 0 {
		return nil, errors.New("the file's scene has no fixed surfaces; points, lines, characters, triggers and moving bodies do not count")
	}

	triangles := make([]world.Triangle, 0, total)
	for k, p := range placements {
		part := &parts[k]
		for n := 0; n < part.instances.count && len(part.triangles) > 0; n++ {
			var err error
			triangles, err = appendPlaced(triangles, part.triangles, p.transform.Mul4(part.instances.transform(n)), o)
			if err != nil {
				return nil, r.inNode(p.node, err)
			}
		}
	}
	return triangles, nil
}

func (r *gltfReader) solid(s solid) ([]world.Triangle, error) {
	if s.collider != nil {
		return r.shape(s.collider)
	}
	return r.mesh(s.mesh)
}

func appendPlaced(triangles, local []world.Triangle, transform mgl64.Mat4, o Options) ([]world.Triangle, error) {
	linear := transform.Mat3()
	offset := transform.Col(3).Vec3()
	mirrored := linear.Det() < 0
	for _, t := range local {
		for c := range t {
			t[c] = o.Up.toWorld(linear.Mul3x1(t[c]).Add(offset).Mul(o.MeshScale))
			if !world.InRange(t[c]) {
				return nil, fmt.Errorf("at a mesh_scale of %v, a vertex is not within %.0f cm of the origin", o.MeshScale, world.MaxCoordinate)
			}
		}
		if mirrored { // a mirror turns faces inside out
			t[1], t[2] = t[2], t[1]
		}
		triangles = append(triangles, t)
	}
	return triangles, nil
}

// instances is the copies of a mesh that one node places. An accessor is nil if it is not given.
type instances struct {
	count                        int
	translation, rotation, scale *accessor
}

func (r *gltfReader) instances(declared *gltf.Instancing) (instances, error) {
	list := instances{count: 1}
	if declared == nil {
		return list, nil
	}
	counted := false
	for _, attribute := range []struct {
		name  string
		width int
		into  **accessor
	}{{"TRANSLATION", 3, &list.translation}, {"ROTATION", 4, &list.rotation}, {"SCALE", 3, &list.scale}} {
		index, given := declared.Attributes[attribute.name]
		if !given {
			continue
		}
		a, err := r.accessor(index, attribute.width)
		if err != nil {
			return list, err
		}
		if a.count == 0 || counted && a.count != list.count {
			return list, errors.New("the accessors of its instances are empty, or differ in length")
		}
		*attribute.into = a
		list.count, counted = a.count, true
	}
	return list, nil
}

func (list *instances) transform(n int) mgl64.Mat4 {
	at := func(a *accessor, otherwise mgl64.Vec4) mgl64.Vec4 {
		if a == nil {
			return otherwise
		}
		return a.at(n)
	}
	translation := at(list.translation, mgl64.Vec4{})
	rotation := at(list.rotation, mgl64.Vec4{0, 0, 0, 1})
	scale := at(list.scale, mgl64.Vec4{1, 1, 1})
	return compose(translation.Vec3(), rotation, scale.Vec3())
}

// mesh reads a mesh's triangles, in its own axes and units.
func (r *gltfReader) mesh(index gltf.Int) (triangles []world.Triangle, err error) {
	mesh, err := pick(r.Meshes, index, "mesh")
	if err != nil {
		return nil, err
	}
	for k := range mesh.Primitives {
		triangles, err = r.appendPrimitive(triangles, &mesh.Primitives[k])
		if err != nil {
			return nil, fmt.Errorf("mesh %d: %w", index, err)
		}
	}
	return triangles, nil
}

func (r *gltfReader) appendPrimitive(triangles []world.Triangle, p *gltf.Primitive) ([]world.Triangle, error) {
	mode := gltf.Int(gltf.Triangles)
	if p.Mode != nil {
		mode = *p.Mode
	}
	position, hasPositions := p.Attributes["POSITION"]
	if !hasPositions || mode < gltf.Triangles {
		return triangles, nil
	}
	if mode > gltf.TriangleFan {
		return nil, fmt.Errorf("glTF has no primitive mode %d", mode)
	}
	positions, err := r.accessor(position, 3)
	if err != nil {
		return nil, err
	}
	corners := positions.count
	var indices *accessor
	if p.Indices != nil {
		indices, err = r.accessor(*p.Indices, 1)
		if err != nil {
			return nil, err
		}
		corners = indices.count
	}
	count := max(corners-2, 0)
	if mode == gltf.Triangles {
		count = corners / 3
	}
	if count > MaxTriangles-len(triangles) {
		return nil, tooManyTriangles()
	}
	triangles = slices.Grow(triangles, count)
	for n := range count {
		var t world.Triangle
		for c, corner := range cornersOf(mode, n) {
			vertex := float64(corner)
			if indices != nil {
				vertex = indices.scalar(corner)
			}
			if vertex < 0 || vertex >= float64(positions.count) || vertex != math.Trunc(vertex) {
				return nil, fmt.Errorf("there is no vertex %v; accessor %d has %d", vertex, position, positions.count)
			}
			t[c] = positions.at(int(vertex)).Vec3()
		}
		triangles = append(triangles, t)
	}
	return triangles, nil
}

// cornersOf says which of a primitive's corners make its nth triangle.
func cornersOf(mode gltf.Int, n int) [3]int {
	switch mode {
	case gltf.TriangleStrip:
		return [3]int{n, n + 1 + n%2, n + 2 - n%2}
	case gltf.TriangleFan:
		return [3]int{n + 1, n + 2, 0}
	}
	return [3]int{3 * n, 3*n + 1, 3*n + 2}
}
