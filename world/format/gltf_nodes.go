package format

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/gltf"
)

// placement is a node's mesh or collider, and where it is in the scene.
type placement struct {
	node      gltf.Int
	transform mgl64.Mat4
	collider  *gltf.Shape // nil for the node's mesh
}

// nodeWalk gathers the parts of a scene that stand still and are solid.
type nodeWalk struct {
	*gltfReader
	visited           []bool
	meshes, colliders []placement
}

// placements lists what makes up the level: the static colliders if there are any, or else the meshes.
func (r *gltfReader) placements() ([]placement, error) {
	roots, err := r.roots()
	if err != nil {
		return nil, err
	}
	walk := nodeWalk{gltfReader: r, visited: make([]bool, len(r.Nodes))}
	for _, root := range roots {
		if err := walk.visit(root, northward(r.Asset.Generator), true, 1); err != nil {
			return nil, err
		}
	}
	// Godot writes no type for a shape that the extension lacks, such as a height map. That is often
	// the floor, so the other colliders would not be the whole level.
	incomplete := slices.ContainsFunc(walk.colliders, func(p placement) bool { return p.collider.Type == "" })
	if len(walk.colliders) > 0 && (!incomplete || len(walk.meshes) == 0) {
		return walk.colliders, nil
	}
	// A take that camtui exported also has its characters as meshes.
	level := slices.IndexFunc(walk.meshes, func(p placement) bool { return r.Nodes[p.node].Name == gltf.LevelNode })
	if r.Asset.Generator == gltf.Generator && level >= 0 {
		return walk.meshes[level : level+1], nil
	}
	return walk.meshes, nil
}

// northward turns a level from an engine's exporter so that it lies under that engine's takes, in
// which north is Unity's +Z and Unreal's +X. In glTF it is -Z.
func northward(generator string) mgl64.Mat4 {
	isGLTFast := strings.HasPrefix(generator, "Unity ") && strings.Contains(generator, " glTFast")
	switch {
	case isGLTFast || strings.HasPrefix(generator, "UnityGLTF"): // they write -X, Y, Z
		return mgl64.Scale3D(-1, 1, -1)
	case strings.HasPrefix(generator, "Unreal Engine"): // it writes X, Z, Y
		return mgl64.Mat3FromRows(mgl64.Vec3{0, 0, 1}, mgl64.Vec3{0, 1, 0}, mgl64.Vec3{-1, 0, 0}).Mat4()
	}
	return mgl64.Ident4()
}

// roots lists the top nodes of the default scene, or of the file if it has no scenes.
func (r *gltfReader) roots() ([]gltf.Int, error) {
	if len(r.Scenes) > 0 {
		scene, err := pick(r.Scenes, r.Scene, "scene")
		if err != nil {
			return nil, err
		}
		return scene.Nodes, nil
	}
	isChild := map[gltf.Int]bool{}
	for k := range r.Nodes {
		for _, child := range r.Nodes[k].Children {
			isChild[child] = true
		}
	}
	var roots []gltf.Int
	for k := range gltf.Int(len(r.Nodes)) {
		if !isChild[k] {
			roots = append(roots, k)
		}
	}
	return roots, nil
}

// visit walks a node and those under it. static says whether the nearest body above it is static.
func (w *nodeWalk) visit(index gltf.Int, parent mgl64.Mat4, static bool, depth int) error {
	node, err := pick(w.Nodes, index, "node")
	switch {
	case err != nil:
		return err
	case w.visited[index]:
		return w.inNode(index, errors.New("it is in the scene twice, or under itself"))
	case depth > MaxNodeDepth:
		return w.inNode(index, fmt.Errorf("it is nested past the limit of %d deep", MaxNodeDepth))
	}
	w.visited[index] = true
	local, err := localTransform(node)
	if err != nil {
		return w.inNode(index, err)
	}
	transform := parent.Mul4(local)
	static = isStatic(node.Extensions.Body, static)
	if static {
		collider, err := w.collider(&node.Extensions)
		if err != nil {
			return w.inNode(index, err)
		}
		if collider != nil && !collider.IsTrigger {
			w.colliders = append(w.colliders, placement{index, transform, collider})
		}
		if node.Mesh != nil && node.Skin == nil { // a mesh with a skeleton is a character
			w.meshes = append(w.meshes, placement{index, transform, nil})
		}
	}
	for _, child := range node.Children {
		if err := w.visit(child, transform, static, depth+1); err != nil {
			return err
		}
	}
	return nil
}

// isStatic reports whether a node is solid and stands still. With no body of its own, it is as its parent.
func isStatic(body *gltf.Body, parent bool) bool {
	switch {
	case body == nil:
		return parent
	case body.Motion != nil:
		return body.Motion.Type == "static"
	case body.Type != "":
		return body.Type == "static"
	case body.Trigger != nil && body.Trigger.Shape == nil && body.Collider == nil:
		return false // an area, whose shapes are under it
	}
	return parent
}

// collider finds a node's solid shape in any of the extensions' forms, or nil.
func (r *gltfReader) collider(e *gltf.NodeExtensions) (*gltf.Shape, error) {
	reference := e.Shape
	if e.Body != nil && e.Body.Collider != nil {
		reference = e.Body.Collider
	}
	switch {
	case reference != nil && reference.Shape != nil && *reference.Shape != -1:
		return pick(r.Extensions.Shapes.List, *reference.Shape, "collider shape")
	case e.OldCollider == nil:
		return nil, nil
	case e.OldCollider.Collider != nil:
		return pick(r.Extensions.OldColliders.List, *e.OldCollider.Collider, "collider")
	}
	return &e.OldCollider.Shape, nil
}

func localTransform(node *gltf.Node) (mgl64.Mat4, error) {
	matrix := mgl64.Ident4()
	translation := mgl64.Vec3{}
	rotation := mgl64.Vec4{0, 0, 0, 1}
	scale := mgl64.Vec3{1, 1, 1}
	for _, field := range []struct {
		name        string
		given, into []float64
	}{
		{"matrix", node.Matrix, matrix[:]},
		{"translation", node.Translation, translation[:]},
		{"rotation", node.Rotation, rotation[:]},
		{"scale", node.Scale, scale[:]},
	} {
		if len(field.given) != 0 && len(field.given) != len(field.into) {
			return matrix, fmt.Errorf("its %s has %d numbers, not %d", field.name, len(field.given), len(field.into))
		}
		copy(field.into, field.given)
	}
	if matrix != mgl64.Ident4() {
		return matrix, nil
	}
	return compose(translation, rotation, scale), nil
}

// compose scales, then rotates, then translates.
func compose(translation mgl64.Vec3, rotation mgl64.Vec4, scale mgl64.Vec3) mgl64.Mat4 {
	turn := mgl64.Quat{W: rotation.W(), V: rotation.Vec3()}.Normalize()
	return mgl64.Translate3D(translation.Elem()).Mul4(turn.Mat4()).Mul4(mgl64.Scale3D(scale.Elem()))
}

// inNode says which node a fault is in.
func (r *gltfReader) inNode(index gltf.Int, err error) error {
	if name := r.Nodes[index].Name; name != "" {
		return fmt.Errorf("node %d, %.60q: %w", index, name, err)
	}
	return fmt.Errorf("node %d: %w", index, err)
}
