// Package format reads levels from files: text maps, height images and meshes. It has a file for
// each format, and [All] is the table of them.
package format

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"camtui/world"
)

// Limits on what the readers accept.
const (
	// MaxMapCells is the most cells, width times height, in a text map.
	MaxMapCells = 2049 * 2049
	// MaxPixels is the most pixels in a height image.
	MaxPixels = 2049 * 2049
	// MaxTriangles is the most triangles in a mesh, once its faces are split and its copies placed.
	MaxTriangles = 1_000_000
	// MaxVertices is the most vertices in an OBJ file.
	MaxVertices = 3 * MaxTriangles
	// MaxFaceCorners is the most corners of one OBJ face.
	MaxFaceCorners = 1024
	// MaxJSONValues is the most values in a glTF file's JSON: room for about 100,000 objects.
	MaxJSONValues = 4_000_000
	// MaxNodeDepth is how deep a glTF file's nodes may nest.
	MaxNodeDepth = 1000
	// MaxBufferBytes is the most bytes, in all, in the buffers that a glTF level's shapes lie in.
	MaxBufferBytes = 256 << 20
)

// Kind is what a file gives to a level.
type Kind uint8

// The kinds of level file.
const (
	Map Kind = iota
	Heights
	Mesh
)

// Axis says which way is up in a mesh file.
type Axis uint8

// The up axes. Both are right-handed.
const (
	YUp Axis = iota // the file's -Z is north
	ZUp             // the file's axes are the world's
)

func (up Axis) toWorld(p mgl64.Vec3) mgl64.Vec3 {
	if up == ZUp {
		return p
	}
	return mgl64.Vec3{p[0], 0 - p[2], p[1]} // subtracting, unlike negating, never gives -0
}

// Options turn a file's units into centimetres. Each format reads those of its kind.
type Options struct {
	Cell        float64 // the side of a map's character, or the distance between two pixels
	WallHeight  float64
	HeightScale float64 // the height of white
	MeshScale   float64 // the centimetres in one of a mesh's units
	Up          Axis
	View        View // of a text map
}

// File is a level file.
type File struct {
	Data []byte
	// ReadBeside returns a file that this one names, by a path with slashes that stays in its
	// folder. If it is nil, the file may name no other.
	ReadBeside func(path string) ([]byte, error)
}

// Geometry is what a file holds: terrain, or solids.
type Geometry struct {
	Terrain   *world.Terrain
	Boxes     []world.Box
	Triangles []world.Triangle
}

// Format is one way to store a level.
type Format struct {
	Kind       Kind
	Extensions []string
	read       func(File, Options) (Geometry, error)
}

// All lists the formats. The first of each kind reads a file whose name says nothing.
func All() []Format {
	return []Format{
		{Map, []string{".map", ".txt"}, readMap},
		{Heights, []string{".png"}, readHeights},
		{Mesh, []string{".obj"}, readOBJ},
		{Mesh, []string{".glb", ".gltf"}, readGLTF},
	}
}

// Extensions lists the endings of the names of level files.
func Extensions() (all []string) {
	for _, f := range All() {
		all = append(all, f.Extensions...)
	}
	return all
}

// ByName finds the format that a file's extension stands for.
func ByName(file string) (Format, bool) {
	extension := strings.ToLower(filepath.Ext(file))
	for _, f := range All() {
		if slices.Contains(f.Extensions, extension) {
			return f, true
		}
	}
	return Format{}, false
}

// OfKind is the format in which to read a file that must be of one kind.
func OfKind(kind Kind, file string) Format {
	named, known := ByName(file)
	if known && named.Kind == kind {
		return named
	}
	all := All()
	return all[slices.IndexFunc(all, func(f Format) bool { return f.Kind == kind })]
}

// Read reads a file in this format. A fault at a place in a text is a *LineError.
func (f Format) Read(file File, o Options) (Geometry, error) {
	geometry, err := f.read(file, o)
	if err != nil {
		return Geometry{}, cmp.Or(Identify(file.Data, f.Extensions...), err)
	}
	return geometry, nil
}

// LineError is a fault in the text given to a reader. Line and Column count from 1.
type LineError struct {
	Line, Column int
	Cause        string
}

func (e LineError) Error() string {
	return fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, e.Cause)
}

func errorAt(line, column int, format string, args ...any) error {
	return &LineError{line, column, fmt.Sprintf(format, args...)}
}

// checkLength refuses a setting that is not a number from least to world.MaxCoordinate.
func checkLength(name string, value, least float64) error {
	if value >= least && value <= world.MaxCoordinate {
		return nil
	}
	return fmt.Errorf("%s is %v; it must be from %v to %.0f cm", name, value, least, world.MaxCoordinate)
}

func checkScale(scale float64) error {
	if scale > 0 && scale <= world.MaxCoordinate {
		return nil
	}
	return fmt.Errorf("mesh_scale is %v; it must be above 0 and at most %.0f cm", scale, world.MaxCoordinate)
}

// decodeText returns a file's text as UTF-8, with no byte order mark.
func decodeText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}
