package format

import (
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io/fs"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"camtui/world"
)

// squareBuffer holds a square metre of floor as a strip, the indices of its two triangles, the same
// corners as normalized shorts with a stride of 8, one sparse index and its value, and two places.
func squareBuffer() (data []byte) {
	for _, part := range []any{
		[]float32{0, 0, 0, 1, 0, 0, 0, 0, -1, 1, 0, -1},
		[]uint16{0, 1, 2, 2, 1, 3},
		[]int16{0, 0, 0, 9, 32767, 0, 0, 9, 0, 0, -32768, 9, 32767, 0, -32767, 9},
		[]uint32{3},
		[]float32{1, 2, -1},
		[]float32{0, 0, 0, 5, 0, 0},
	} {
		data, _ = binary.Append(data, binary.LittleEndian, part)
	}
	return data
}

// document is a glTF text. Its fields replace those of a scene with one square in it.
func document(fields ...string) string {
	all := map[string]string{
		"asset":       `{"version": "2.0"}`,
		"nodes":       `[{"mesh": 0}]`,
		"meshes":      `[{"primitives": [{"attributes": {"POSITION": 0}, "indices": 1}]}]`,
		"buffers":     `[{"byteLength": 132, "uri": "data:application/octet-stream;base64,` + base64.StdEncoding.EncodeToString(squareBuffer()) + `"}]`,
		"bufferViews": `[{"buffer": 0, "byteLength": 132}, {"buffer": 0, "byteOffset": 60, "byteLength": 32, "byteStride": 8}]`,
		"accessors": `[
			{"bufferView": 0, "componentType": 5126, "count": 4.0, "type": "VEC3"},
			{"bufferView": 0, "byteOffset": 48, "componentType": 5123, "count": 6, "type": "SCALAR"},
			{"bufferView": 1, "componentType": 5122, "normalized": true, "count": 4, "type": "VEC3"},
			{"bufferView": 0, "componentType": 5126, "count": 4, "type": "VEC3", "sparse": {"count": 1,
				"indices": {"bufferView": 0, "byteOffset": 92, "componentType": 5125}, "values": {"bufferView": 0, "byteOffset": 96}}},
			{"bufferView": 0, "byteOffset": 108, "componentType": 5126, "count": 2, "type": "VEC3"},
			{"componentType": 5126, "count": 600000, "type": "VEC3"},
			{"componentType": 5126, "count": 2000000000, "type": "VEC3"},
			{"bufferView": 0, "componentType": 5126, "count": 12, "type": "VEC3"}]`,
	}
	for pair := range slices.Chunk(fields, 2) {
		all[pair[0]] = pair[1]
	}
	var parts []string
	for key, value := range all {
		parts = append(parts, fmt.Sprintf("%q: %s", key, value))
	}
	slices.Sort(parts)
	return "{" + strings.Join(parts, ",\n") + "}"
}

func primitive(fields string) string {
	return document("meshes", `[{"primitives": [{`+fields+`}]}]`)
}

func withBuffer(uri string) string {
	return document("buffers", fmt.Sprintf(`[{"byteLength": 132, "uri": %q}]`, uri))
}

func withShape(shape string) string {
	return document("extensions", `{"OMI_physics_shape": {"shapes": [`+shape+`]}}`,
		"nodes", `[{"extensions": {"OMI_physics_body": {"collider": {"shape": 0}}}}]`)
}

func binaryFile(text string) string {
	number := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	text += strings.Repeat(" ", -len(text)&3)
	chunks := fmt.Sprintf("%sJSON%s%sBIN\x00%s", number(len(text)), text, number(132), squareBuffer())
	return fmt.Sprintf("glTF%s%s%s", number(2), number(12+len(chunks)), chunks)
}

func readLevel(text string) ([]world.Triangle, error) {
	beside := func(path string) ([]byte, error) {
		if path == "a b/c.bin" || path == "100%.bin" {
			return squareBuffer(), nil
		}
		return nil, fs.ErrNotExist
	}
	geometry, err := OfKind(Mesh, "level.GLB").Read(File{[]byte(text), beside}, Options{MeshScale: 100})
	return geometry.Triangles, err
}

// measure gives the area in square metres that faces up, less that which faces down, and the volume
// in cubic metres of a closed shape.
func measure(triangles []world.Triangle) (upward, volume float64) {
	for _, t := range triangles {
		upward += t[1].Sub(t[0]).Cross(t[2].Sub(t[0])).Z() / 2e4
		volume += t[0].Dot(t[1].Cross(t[2])) / 6e6
	}
	return upward, volume
}

func TestGLTFMeshes(t *testing.T) {
	nodes := func(list string) string { return document("nodes", list) }
	square := v3{100, 100, 0}
	for name, c := range map[string]struct {
		text     string
		upward   float64
		min, max v3
	}{
		"indexed":       {document(), 1, v3{}, square},
		"marked":        {"\ufeff" + strings.ReplaceAll(document(), "\n", "\r\n"), 1, v3{}, square},
		"binary":        {binaryFile(document("buffers", `[{"byteLength": 132}]`)), 1, v3{}, square},
		"overstated":    {strings.TrimSuffix(binaryFile(document()), "\x84\x00\x00\x00BIN\x00"+string(squareBuffer())), 1, v3{}, square},
		"beside":        {withBuffer("./a%20b/c.bin"), 1, v3{}, square},
		"backslash":     {withBuffer(`a b\c.bin`), 1, v3{}, square},
		"not encoded":   {withBuffer("100%.bin"), 1, v3{}, square},
		"strip":         {primitive(`"attributes": {"POSITION": 0}, "mode": 5`), 1, v3{}, square},
		"fan":           {primitive(`"attributes": {"POSITION": 0}, "indices": 1, "mode": 6`), 0.5, v3{}, square},
		"no indices":    {primitive(`"attributes": {"POSITION": 0}`), 0.5, v3{}, square},
		"quantized":     {primitive(`"attributes": {"POSITION": 2}, "indices": 1`), 1, v3{}, square},
		"sparse":        {primitive(`"attributes": {"POSITION": 3}, "indices": 1`), 1, v3{}, v3{100, 100, 200}},
		"looks":         {document("extensionsRequired", `["EXT_texture_webp", "KHR_materials_unlit"]`, "materials", `[{"name": 3}]`), 1, v3{}, square},
		"mirrored":      {nodes(`[{"mesh": 0, "scale": [-2, 1, 1]}]`), 2, v3{-200, 0, 0}, v3{0, 100, 0}},
		"matrix":        {nodes(`[{"mesh": 0, "matrix": [2,0,0,0, 0,1,0,0, 0,0,1,0, 1,2,3,1]}]`), 2, v3{100, -300, 200}, v3{300, -200, 200}},
		"far away":      {nodes(`[{"mesh": 0, "translation": [990000.001, 0, 0]}]`), 1, v3{99000000.1, 0, 0}, v3{99000100.1, 100, 0}},
		"twice":         {nodes(`[{"mesh": 0}, {"mesh": 0, "translation": [0, 3, 0], "extras": 1}]`), 2, v3{}, v3{100, 100, 300}},
		"instances":     {nodes(`[{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"TRANSLATION": 4}}}}]`), 2, v3{}, v3{600, 100, 0}},
		"a character":   {nodes(`[{"mesh": 0}, {"mesh": 0, "skin": 0}]`), 1, v3{}, square},
		"default scene": {document("scene", "1", "scenes", `[{"nodes": [0]}, {"nodes": [1]}]`, "nodes", `[{"mesh": 0, "scale": [9, 9, 9]}, {"mesh": 0}]`), 1, v3{}, square},
		"our own take":  {document("asset", `{"version": "2.0", "generator": "camtui"}`, "nodes", `[{"name": "player", "mesh": 0}, {"name": "level", "mesh": 0}]`), 1, v3{}, square},
		// A quarter turn about Y takes east to north.
		"nested": {nodes(`[{"children": [1], "translation": [0, 1, 0], "rotation": [0, 1, 0, 1]}, {"mesh": 0, "translation": [1, 0, 0], "scale": [3, 1, 1]}]`),
			3, v3{-100, 100, 100}, v3{0, 400, 100}},
	} {
		triangles, err := readLevel(c.text)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		upward, _ := measure(triangles)
		bounds := boundsOf(triangles)
		near(t, name+": the area", upward, c.upward, 1e-6)
		near(t, name+": the bounds' error", bounds.Min.Sub(c.min).Len()+bounds.Max.Sub(c.max).Len(), 0, 1e-6)
	}
}

func TestColliderShapes(t *testing.T) {
	const ball = 4 * math.Pi / 3
	for shape, want := range map[string]struct{ volume, top float64 }{
		`{"type": "box"}`: {1, 50},
		`{"type": "box", "box": {"size": [1, 2, 3]}}`:                                        {6, 100},
		`{"type": "box", "size": [1, 2, 3]}`:                                                 {6, 100},
		`{"type": "sphere", "sphere": {"radius": 2}}`:                                        {8 * ball, 200},
		`{"type": "capsule"}`:                                                                {math.Pi/4 + ball/8, 100},
		`{"type": "capsule", "radius": 1, "height": 5}`:                                      {3*math.Pi + ball, 250},
		`{"type": "capsule", "capsule": {"radius": 1, "height": 5}}`:                         {3*math.Pi + ball, 250},
		`{"type": "capsule", "capsule": {"radiusTop": 1, "radiusBottom": 1, "height": 5}}`:   {5*math.Pi + ball, 350},
		`{"type": "capsule", "capsule": {"radiusTop": 0, "radiusBottom": 1, "height": 2}}`:   {1.5 * math.Pi, 100},
		`{"type": "cylinder", "cylinder": {"radius": 1, "height": 5}}`:                       {5 * math.Pi, 250},
		`{"type": "cylinder", "cylinder": {"radiusTop": 0, "radiusBottom": 1, "height": 3}}`: {math.Pi, 150},
	} {
		triangles, err := readLevel(withShape(shape))
		if err != nil {
			t.Fatal(err)
		}
		_, volume := measure(triangles)
		near(t, shape+": the volume", volume, want.volume, 0.04*want.volume)
		near(t, shape+": the top", boundsOf(triangles).Max.Z(), want.top, 1e-9)
		if !world.NewLevel(nil, nil, triangles).Inside(v3{1, 2, 3}, 0) {
			t.Errorf("%s is not solid", shape)
		}
	}
}

func TestOnlyStaticCollidersAreTheLevel(t *testing.T) {
	const (
		shapes = `{"OMI_physics_shape": {"shapes": [{"type": "box"}, {"type": "trimesh", "trimesh": {"mesh": 0}}, {"type": ""}]},
			"OMI_collider": {"colliders": [{"type": "box"}, {"type": "box", "isTrigger": true}]}}`
		box, square = 12, 2
		newChild    = `{"OMI_physics_body": {"collider": {"shape": 0}}}`
		oldChild    = `{"OMI_collider": {"collider": 0}}`
	)
	for _, c := range []struct {
		body, child string
		want        int
	}{
		{`{}`, newChild, box},
		{`{"motion": {"type": "static"}}`, newChild, box},
		{`{"motion": {"type": "kinematic"}}`, newChild, square},
		{`{"motion": {"type": "dynamic"}}`, newChild, square},
		{`{"trigger": {}}`, newChild, square},
		{`{}`, `{"OMI_physics_body": {"trigger": {"shape": 0}}}`, square},
		{`{"collider": {"shape": 1}}`, newChild, square + box},
		{`{"collider": {}}`, newChild, box},
		{`{"collider": {"shape": 2}}`, newChild, square},
		{`{"type": "static"}`, `{"OMI_physics_shape": {"shape": 0}}`, box},
		{`{"type": "static"}`, oldChild, box},
		{`{"type": "static"}`, `{"OMI_collider": {"type": "box"}}`, box},
		{`{"type": "static"}`, `{"OMI_collider": {"collider": 1}}`, square},
		{`{"type": "character"}`, oldChild, square},
		{`{"type": "trigger"}`, oldChild, square},
	} {
		nodes := `[{"mesh": 0}, {"children": [2], "extensions": {"OMI_physics_body": ` + c.body + `}}, {"extensions": ` + c.child + `}]`
		triangles, err := readLevel(document("extensions", shapes, "nodes", nodes))
		if len(triangles) != c.want {
			t.Errorf("%s over %s gave %d triangles, want %d: %v", c.body, c.child, len(triangles), c.want, err)
		}
	}
}

func TestConvexHullsHoldTheirPointsAndNoMore(t *testing.T) {
	for seed := range uint64(50) {
		// Points on a lattice, so that many share a plane or a line, and then the cube's corners.
		r := rand.New(rand.NewPCG(seed, 1))
		point := func() v3 { return v3{float64(r.IntN(5)), float64(r.IntN(5)), float64(r.IntN(5))}.Mul(50) }
		var cloud []world.Triangle
		for range 20 {
			cloud = append(cloud, world.Triangle{point(), point(), point()})
		}
		cloud = append(cloud, world.Box{Max: v3{200, 200, 200}}.Triangles()...)
		hull, err := convexHull(cloud, new(0))
		if _, volume := measure(hull); err != nil || math.Abs(volume-8) > 1e-9 {
			t.Fatalf("seed %d: a volume of %v, %v", seed, volume, err)
		}
	}
	flat, err := readLevel(withShape(`{"type": "convex", "convex": {"mesh": 0}}`))
	if len(flat) != 2 {
		t.Errorf("a flat hull gave %v, %v", flat, err)
	}
}

func TestBadGLTF(t *testing.T) {
	var chain []string
	for k := range MaxNodeDepth + 1 {
		chain = append(chain, fmt.Sprintf(`{"children": [%d]}`, k+1))
	}
	instanced := `[{"mesh": 0, "extensions": {"EXT_mesh_gpu_instancing": {"attributes": {"SCALE": 5}}}}]`
	for _, c := range [][2]string{
		{"{\n  oops", "line 2, column 3"},
		{`{"name": "a package"}`, "not glTF"},
		{document("asset", `{"version": "1.0"}`, "nodes", `{}`), `glTF "1.0"`},
		{binaryFile(document())[:200], "cut short"},
		{document("nodes", `[{"scale": "big"}]`), "nodes.0.scale"},
		{document("nodes", `[{"mesh": 0.5}]`), "whole number"},
		{document("nodes", `[{"name": "Wall", "mesh": 7}]`), `"Wall": there is no mesh 7`},
		{document("nodes", `[{"mesh": 0, "rotation": [1]}]`), "rotation has 1 numbers"},
		{document("nodes", `[{"mesh": 0, "translation": [1e7, 0, 0]}]`), "mesh_scale"},
		{document("scenes", `[{"nodes": [0]}]`, "nodes", `[{"children": [0]}]`), "under itself"},
		{document("nodes", "["+strings.Join(chain, ",")+",{}]"), "1000 deep"},
		{document("nodes", instanced), "limit of 1000000 triangles"},
		{document("nodes", "["+strings.Repeat(",", MaxJSONValues)+"]"), "limit of 4000000 values"},
		{primitive(`"attributes": {"POSITION": 6}`), "limit of 1000000 triangles"},
		{primitive(`"attributes": {"POSITION": 7}`), "past the end"},
		{primitive(`"attributes": {"POSITION": 1}`), "VEC3 belongs"},
		{primitive(`"attributes": {"POSITION": 4}, "indices": 1`), "no vertex 2"},
		{primitive(`"attributes": {"POSITION": 0}, "mode": 1`), "no fixed surfaces"},
		{document("extensionsRequired", `["KHR_draco_mesh_compression"]`), "Draco; export without"},
		{document("extensionsRequired", `["EXT_meshopt_compression"]`), "meshopt; export without"},
		{document("extensionsRequired", `["ACME_voxels"]`), "ACME_voxels"},
		{withShape(`{"type": "torus"}`), "torus"},
		{withShape(`{"type": "sphere", "radius": -1}`), "below 0"},
		{withBuffer("missing.bin"), `"missing.bin": file does not exist`},
		{withBuffer("data:;base64,AAAA"), "3 of its 132 bytes"},
		{withBuffer("https://level.invalid/c.bin"), "not in the level's folder"},
		{withBuffer("//level.invalid/c.bin"), "not in the level's folder"},
		{withBuffer("/c.bin"), "not in the level's folder"},
		{withBuffer(`C:\c.bin`), "not in the level's folder"},
		{withBuffer("a/%2e%2e/..%2Fc.bin"), "not in the level's folder"},
		{withBuffer(`..\c.bin`), "not in the level's folder"},
	} {
		if _, err := readLevel(c[0]); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("got %v, want %s", err, c[1])
		}
	}
}

func FuzzGLTF(f *testing.F) {
	f.Add(binaryFile(document("buffers", `[{"byteLength": 132}]`)))
	f.Add(primitive(`"attributes": {"POSITION": 3}, "mode": 5`))
	f.Add(withShape(`{"type": "capsule", "capsule": {"radiusTop": 0.2, "height": 2}}`))
	f.Add(strings.Replace(withShape(`{"type": "convex", "mesh": 0}`), `"POSITION": 0`, `"POSITION": 3`, 1))
	f.Fuzz(func(t *testing.T, text string) {
		if triangles, err := readLevel(text); err == nil {
			exercise(t, world.NewLevel(nil, nil, triangles))
		}
	})
}

// The point is 3 m to the engine's right, 5 m ahead and 2 m up, as each exporter writes that.
func TestALevelFromAnEngineFacesAsItsTakesDo(t *testing.T) {
	for generator, written := range map[string]string{
		"Unity 6000.0.32f1 glTFast 6.10.1": "[-3, 2, 5]",
		"UnityGLTF":                        "[-3, 2, 5]",
		"Unreal Engine 5.4.4":              "[5, 2, 3]",
		"Godot Engine v4.4":                "[3, 2, -5]",
	} {
		triangles, err := readLevel(document("asset", fmt.Sprintf(`{"version": "2.0", "generator": %q}`, generator),
			"nodes", `[{"mesh": 0, "translation": `+written+`}]`))
		if err != nil {
			t.Fatal(err)
		}
		if upward, _ := measure(triangles); upward != 1 || triangles[0][0] != (v3{300, 500, 200}) {
			t.Errorf("%s: the floor starts at %v, and %v square metres face up", generator, triangles[0][0], upward)
		}
	}
}
