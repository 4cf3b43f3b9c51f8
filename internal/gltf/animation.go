package gltf

// AnimationPointer is the extension that animates any property, such as a camera's field of view.
const AnimationPointer = "KHR_animation_pointer"

// Camera is a lens. Its type says which of the two sets of numbers it has.
type Camera struct {
	Type         string             `json:"type"`
	Perspective  map[string]float32 `json:"perspective,omitempty"`
	Orthographic map[string]float32 `json:"orthographic,omitempty"`
}

// Material is how a surface looks.
type Material struct {
	Name        string `json:"name"`
	Finish      Finish `json:"pbrMetallicRoughness"`
	DoubleSided bool   `json:"doubleSided,omitempty"`
}

// Finish is a material's colour and shine.
type Finish struct {
	Colour   [4]float32 `json:"baseColorFactor"`
	Metallic float32    `json:"metallicFactor"`
}

// Animation is properties that change together.
type Animation struct {
	Name     string    `json:"name"`
	Channels []Channel `json:"channels"`
	Samplers []Sampler `json:"samplers"`
}

// Channel joins keys to the property that they move.
type Channel struct {
	Sampler Int    `json:"sampler"`
	Target  Target `json:"target"`
}

// Target is a property of a node, or one that a [Pointer] names.
type Target struct {
	Node       *Int               `json:"node,omitempty"`
	Path       string             `json:"path"`
	Extensions map[string]Pointer `json:"extensions,omitempty"`
}

// Pointer names a property by its place in the JSON.
type Pointer struct {
	Pointer string `json:"pointer"`
}

// Sampler is keys: the accessors of their times and of their values.
type Sampler struct {
	Input         Int    `json:"input"`
	Output        Int    `json:"output"`
	Interpolation string `json:"interpolation"`
}
