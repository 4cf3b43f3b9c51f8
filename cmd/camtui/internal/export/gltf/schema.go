// Package gltf writes a take as a glTF 2.0 scene: metres, Y up, and a camera that looks down -Z.
package gltf

// The parts of the format that a take needs. Indices that may be absent are pointers, since 0 is one.

const (
	floatComponent   = 5126
	vertexBuffer     = 34962
	animationPointer = "KHR_animation_pointer"
)

type root struct {
	Asset          asset        `json:"asset"`
	ExtensionsUsed []string     `json:"extensionsUsed,omitempty"`
	Scene          int          `json:"scene"`
	Scenes         [1]nodeList  `json:"scenes"`
	Nodes          []node       `json:"nodes"`
	Cameras        []lens       `json:"cameras"`
	Meshes         []mesh       `json:"meshes"`
	Materials      []material   `json:"materials"`
	Animations     [1]animation `json:"animations"`
	Accessors      []accessor   `json:"accessors"`
	BufferViews    []bufferView `json:"bufferViews"`
}

type asset struct {
	Version   string `json:"version"`
	Generator string `json:"generator"`
}

type nodeList struct {
	Name  string `json:"name,omitempty"`
	Nodes []int  `json:"nodes"`
}

type node struct {
	Name        string    `json:"name"`
	Mesh        *int      `json:"mesh,omitempty"`
	Camera      *int      `json:"camera,omitempty"`
	Children    []int     `json:"children,omitempty"`
	Translation []float32 `json:"translation,omitempty"`
	Rotation    []float32 `json:"rotation,omitempty"`
	Scale       []float32 `json:"scale,omitempty"`
	Extras      *shotList `json:"extras,omitempty"`
}

// shotList says what the format cannot: which rig, and which of two cameras, is live.
type shotList struct {
	Shots []shot `json:"shots"`
}

type shot struct {
	Time       float64 `json:"time"`
	Rig        string  `json:"rig"`
	Projection string  `json:"projection"`
	Cut        bool    `json:"cut"`
}

type lens struct {
	Type         string             `json:"type"`
	Perspective  map[string]float32 `json:"perspective,omitempty"`
	Orthographic map[string]float32 `json:"orthographic,omitempty"`
}

type mesh struct {
	Name       string      `json:"name"`
	Primitives []primitive `json:"primitives"`
}

type primitive struct {
	Attributes map[string]int `json:"attributes"`
	Material   int            `json:"material"`
}

type material struct {
	Name        string `json:"name"`
	Finish      finish `json:"pbrMetallicRoughness"`
	DoubleSided bool   `json:"doubleSided,omitempty"`
}

type finish struct {
	Colour   [4]float32 `json:"baseColorFactor"`
	Metallic float32    `json:"metallicFactor"`
}

type animation struct {
	Name     string    `json:"name"`
	Channels []channel `json:"channels"`
	Samplers []sampler `json:"samplers"`
}

type channel struct {
	Sampler int    `json:"sampler"`
	Target  target `json:"target"`
}

type target struct {
	Node       *int               `json:"node,omitempty"`
	Path       string             `json:"path"`
	Extensions map[string]pointer `json:"extensions,omitempty"`
}

type pointer struct {
	Pointer string `json:"pointer"`
}

type sampler struct {
	Input         int    `json:"input"`
	Output        int    `json:"output"`
	Interpolation string `json:"interpolation"`
}

type accessor struct {
	BufferView    int       `json:"bufferView"`
	ComponentType int       `json:"componentType"`
	Count         int       `json:"count"`
	Type          string    `json:"type"`
	Min           []float32 `json:"min"`
	Max           []float32 `json:"max"`
}

type bufferView struct {
	Buffer     int `json:"buffer"`
	ByteOffset int `json:"byteOffset"`
	ByteLength int `json:"byteLength"`
	Target     int `json:"target,omitempty"`
}
