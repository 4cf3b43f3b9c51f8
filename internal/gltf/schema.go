// Package gltf declares the parts of glTF 2.0 that camtui reads in a level and writes for a take.
// The format has metres, Y up, and cameras that look down -Z.
//
// An index that may be absent is a pointer, since 0 is an index.
package gltf

import (
	"encoding/json"
	"fmt"
	"math"
	"strconv"
)

// What marks camtui's own files.
const (
	Generator = "camtui"
	LevelNode = "level" // the name of the node that holds the level
)

// The types of an accessor's components.
const (
	Byte          = 5120
	UnsignedByte  = 5121
	Short         = 5122
	UnsignedShort = 5123
	UnsignedInt   = 5125
	Float         = 5126
)

// The modes of a primitive that make surfaces. The others are points and lines.
const (
	Triangles     = 4
	TriangleStrip = 5
	TriangleFan   = 6
)

// VertexBuffer is the target of a buffer view that holds vertices.
const VertexBuffer = 34962

// Int is a whole number, which a file may also spell as 24.0 or 2.4e1.
type Int int

// UnmarshalJSON implements [json.Unmarshaler].
func (n *Int) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	value, err := strconv.ParseFloat(string(text), 64)
	if err != nil || value != math.Trunc(value) || math.Abs(value) > math.MaxInt32 {
		return fmt.Errorf("%.20q stands where a whole number up to %d belongs", text, math.MaxInt32)
	}
	*n = Int(value)
	return nil
}

// Document is the JSON of a file.
type Document struct {
	Geometry
	Cameras    []Camera    `json:"cameras,omitempty"`
	Materials  []Material  `json:"materials,omitempty"`
	Animations []Animation `json:"animations,omitempty"`
}

// Geometry is the part of a document that says what shapes there are, and where.
type Geometry struct {
	Asset              Asset          `json:"asset"`
	ExtensionsUsed     []string       `json:"extensionsUsed,omitempty"`
	ExtensionsRequired []string       `json:"extensionsRequired,omitempty"`
	Extensions         RootExtensions `json:"extensions,omitzero"`
	Scene              Int            `json:"scene"`
	Scenes             []Scene        `json:"scenes"`
	Nodes              []Node         `json:"nodes"`
	Meshes             []Mesh         `json:"meshes"`
	Accessors          []Accessor     `json:"accessors"`
	BufferViews        []BufferView   `json:"bufferViews"`
	Buffers            []Buffer       `json:"buffers,omitempty"`
}

// Asset names the version of the format, and the program that wrote the file.
type Asset struct {
	Version   string `json:"version"`
	Generator string `json:"generator"`
}

// Scene lists nodes that have no parent.
type Scene struct {
	Name  string `json:"name,omitempty"`
	Nodes []Int  `json:"nodes"`
}

// Node places a mesh, a camera or a collider. It has a matrix, or else any of translation, rotation
// and scale.
type Node struct {
	Name        string          `json:"name"`
	Mesh        *Int            `json:"mesh,omitempty"`
	Camera      *Int            `json:"camera,omitempty"`
	Skin        *Int            `json:"skin,omitempty"`
	Children    []Int           `json:"children,omitempty"`
	Matrix      []float64       `json:"matrix,omitempty"` // by columns
	Translation []float64       `json:"translation,omitempty"`
	Rotation    []float64       `json:"rotation,omitempty"` // a quaternion: x, y, z, w
	Scale       []float64       `json:"scale,omitempty"`
	Extensions  NodeExtensions  `json:"extensions,omitzero"`
	Extras      json.RawMessage `json:"extras,omitempty"`
}

// Mesh is a shape in parts.
type Mesh struct {
	Name       string      `json:"name"`
	Primitives []Primitive `json:"primitives"`
}

// Primitive is the part of a mesh that has one material.
type Primitive struct {
	Attributes map[string]Int `json:"attributes"`
	Indices    *Int           `json:"indices,omitempty"`
	Mode       *Int           `json:"mode,omitempty"` // Triangles, if absent
	Material   Int            `json:"material"`
}

// Accessor is a list of numbers or vectors. With no buffer view they are zeros.
type Accessor struct {
	BufferView    *Int      `json:"bufferView,omitempty"`
	ByteOffset    Int       `json:"byteOffset,omitempty"`
	ComponentType Int       `json:"componentType"`
	Normalized    bool      `json:"normalized,omitempty"`
	Count         Int       `json:"count"`
	Type          string    `json:"type"`
	Min           []float64 `json:"min"`
	Max           []float64 `json:"max"`
	Sparse        *Sparse   `json:"sparse,omitempty"`
}

// Sparse replaces some of an accessor's elements.
type Sparse struct {
	Count   Int        `json:"count"`
	Indices SparsePart `json:"indices"`
	Values  SparsePart `json:"values"`
}

// SparsePart says where the indices or the values of a [Sparse] are.
type SparsePart struct {
	BufferView    Int `json:"bufferView"`
	ByteOffset    Int `json:"byteOffset,omitempty"`
	ComponentType Int `json:"componentType,omitempty"` // of indices only
}

// BufferView is a stretch of a buffer.
type BufferView struct {
	Buffer     Int `json:"buffer"`
	ByteOffset Int `json:"byteOffset"`
	ByteLength Int `json:"byteLength"`
	ByteStride Int `json:"byteStride,omitempty"`
	Target     Int `json:"target,omitempty"`
}

// Buffer is bytes. With no URI, they are the binary chunk of a .glb file.
type Buffer struct {
	ByteLength Int    `json:"byteLength"`
	URI        string `json:"uri,omitempty"`
}
