package format

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	"camtui/internal/gltf"
)

// gltfReader turns a glTF document into triangles. It reads only what the level needs, so a missing
// texture, or a missing buffer of animations, is no fault.
type gltfReader struct {
	gltf.Geometry
	buffers   buffers
	accessors map[gltf.Int]*accessor
	hullWork  int // the steps spent on convex colliders so far
}

func readGLTF(file File, o Options) (Geometry, error) {
	if err := checkScale(o.MeshScale); err != nil {
		return Geometry{}, err
	}
	text, chunk, err := splitContainer(file.Data)
	if err != nil {
		return Geometry{}, err
	}
	r := gltfReader{accessors: map[gltf.Int]*accessor{}}
	if err := decodeJSON(text, &r.Geometry); err != nil {
		return Geometry{}, err
	}
	if err := r.checkSupport(); err != nil {
		return Geometry{}, err
	}
	r.buffers = buffers{list: r.Buffers, chunk: chunk, readBeside: file.ReadBeside, loaded: map[gltf.Int][]byte{}}
	placements, err := r.placements()
	if err != nil {
		return Geometry{}, err
	}
	triangles, err := r.build(placements, o)
	return Geometry{Triangles: triangles}, err
}

// splitContainer returns the JSON of a .gltf or .glb file, and the binary chunk if there is one.
func splitContainer(data []byte) (text, chunk []byte, err error) {
	const headerSize, chunkHeaderSize = 12, 8
	if !bytes.HasPrefix(data, []byte("glTF")) {
		text, err = decodeText(data)
		return text, nil, err
	}
	cutShort := errors.New("the file is cut short; export or copy it again")
	if len(data) < headerSize {
		return nil, nil, cutShort
	}
	if version := binary.LittleEndian.Uint32(data[4:]); version != 2 {
		return nil, nil, fmt.Errorf("the file is glTF %d; export it as glTF 2.0", version)
	}
	// Godot overstates the length of a file with no binary chunk, so the chunks' own sizes decide.
	length := min(int64(binary.LittleEndian.Uint32(data[8:])), int64(len(data)))
	if length < headerSize {
		return nil, nil, cutShort
	}
	for rest := data[headerSize:length]; len(rest) >= chunkHeaderSize; {
		size := int64(binary.LittleEndian.Uint32(rest))
		kind := string(rest[4:chunkHeaderSize])
		rest = rest[chunkHeaderSize:]
		switch {
		case size > int64(len(rest)):
			return nil, nil, cutShort
		case kind == "JSON" && text == nil:
			text = bytes.TrimRight(rest[:size], "\x00") // some exporters pad with zeros, not spaces
		case kind == "BIN\x00" && chunk == nil:
			chunk = rest[:size]
		}
		rest = rest[size:]
	}
	if text == nil {
		return nil, nil, errors.New("the file has no JSON chunk; export it again")
	}
	return text, chunk, nil
}

func decodeJSON(text []byte, into *gltf.Geometry) error {
	if bytes.Count(text, []byte(",")) > MaxJSONValues {
		return fmt.Errorf("the file's JSON has more than the limit of %d values; export a smaller part of the level", MaxJSONValues)
	}
	// The version comes first: that of a glTF 1 file explains why the rest does not fit.
	err := json.Unmarshal(text, into)
	if version := into.Asset.Version; version != "" && !strings.HasPrefix(version, "2.") {
		return fmt.Errorf("the file is glTF %.20q; export it as glTF 2.0", version)
	}
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := text[:max(syntax.Offset-1, 0)]
		line := bytes.Count(before, []byte("\n")) + 1
		column := len(before) - bytes.LastIndexByte(before, '\n')
		return errorAt(line, column, "the glTF is not valid JSON: %v", syntax)
	}
	if mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mismatch.Field != "" {
		return fmt.Errorf("the glTF's %.80q may not be a JSON %.40s", mismatch.Field, mismatch.Value)
	}
	if into.Asset.Version == "" && (err == nil || !bytes.Contains(text, []byte(`"asset"`))) {
		return errors.New("the file is JSON but not glTF, which has an asset.version; export the level as glTF 2.0")
	}
	return err
}

// checkSupport refuses a file whose shapes cannot be read without an extension that camtui lacks.
func (r *gltfReader) checkSupport() error {
	if err := checkCompression(r.ExtensionsRequired); err != nil {
		return err
	}
	understood := []string{"KHR_mesh_quantization", "EXT_mesh_gpu_instancing", "OMI_physics_body", "OMI_physics_shape", "OMI_collider", "GODOT_single_root"}
	for _, name := range r.ExtensionsRequired {
		if !slices.Contains(understood, name) && !leavesShapesAlone(name) {
			return fmt.Errorf("the file requires the extension %.60q, which may change its shapes; export it without that", name)
		}
	}
	return nil
}

// leavesShapesAlone goes by an extension's name, since new ones for looks and sound appear every year.
func leavesShapesAlone(extension string) bool {
	topics := []string{
		"material", "texture", "image", "light", "shader", "technique", "blend", "environment", "sky", "visibility",
		"lod", "animation", "audio", "xmp", "interactivity", "selectability", "hoverability",
		"outline", "backdrop", "metadata", "mesh_features",
	}
	name := strings.ToLower(extension)
	return slices.ContainsFunc(topics, func(topic string) bool { return strings.Contains(name, topic) })
}

func checkCompression(extensions []string) error {
	const unpack = "or unpack it with: npx @gltf-transform/cli copy IN.glb OUT.glb"
	for _, name := range extensions {
		switch name {
		case "KHR_draco_mesh_compression":
			return errors.New("the meshes are compressed with Draco; export without compression (in Blender, untick Data > Compression), " + unpack)
		case "EXT_meshopt_compression", "KHR_meshopt_compression":
			return errors.New("the meshes are compressed with meshopt; export without compression (run gltfpack without -c or -cc), " + unpack)
		}
	}
	return nil
}

// pick returns an item of one of the document's lists.
func pick[T any](list []T, index gltf.Int, what string) (*T, error) {
	if index < 0 || int(index) >= len(list) {
		return nil, fmt.Errorf("there is no %s %d; the file has %d", what, index, len(list))
	}
	return &list[index], nil
}
