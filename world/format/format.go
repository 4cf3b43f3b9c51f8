// Package format reads levels from files: text maps, height images and meshes. It has a file for
// each format, and [All] is the table of them.
package format

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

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
	// MaxVertices is the most vertices in an OBJ file, or in one part of a glTF mesh.
	MaxVertices = 3 * MaxTriangles
	// MaxFaceCorners is the most corners of one OBJ face.
	MaxFaceCorners = 1024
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

// Options turn a file's units into centimetres. Each format reads those of its kind.
type Options struct {
	Cell        float64 // the side of a map's character, or the distance between two pixels
	WallHeight  float64
	HeightScale float64 // the height of white
	MeshScale   float64 // the centimetres in one of a mesh's units
	Up          Axis
}

// File is a level file.
type File struct {
	Data []byte
	// ReadBeside returns a file that this one names, by a path with slashes that stays in its
	// folder. If it is nil, the file may name no other.
	ReadBeside func(path string) ([]byte, error)
}

// Geometry is what a file holds: terrain or triangles.
type Geometry struct {
	Terrain   *world.Terrain
	Triangles []world.Triangle
}

// Format is one way to store a level.
type Format struct {
	Name       string
	Kind       Kind
	Extensions []string
	read       func(File, Options) (Geometry, error)
}

// All lists the formats. The first of each kind reads a file whose name says nothing.
func All() []Format {
	return []Format{
		{"a text map", Map, []string{".map", ".txt"}, readMap},
		{"a PNG height image", Heights, []string{".png"}, readHeights},
		{"an OBJ mesh", Mesh, []string{".obj"}, readOBJ},
	}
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
func (f Format) Read(file File, o Options) (Geometry, error) { return f.read(file, o) }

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

// decodeText returns a file's text as UTF-8, with no byte order mark.
func decodeText(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}
