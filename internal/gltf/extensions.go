package gltf

// The physics extensions have had three forms, and Godot has written each:
//
//   - 4.0 to 4.2: OMI_collider, with a shape's numbers beside its type, and a body that has a type.
//   - Between the two, drafts of OMI_physics_shape that a node names directly.
//   - From 4.3: OMI_physics_shape, with the numbers in an object named after the type, and a body
//     that has a motion, a collider or a trigger.

// RootExtensions holds the lists of shapes that nodes refer to.
type RootExtensions struct {
	Shapes struct {
		List []Shape `json:"shapes"`
	} `json:"OMI_physics_shape,omitzero"`
	OldColliders struct {
		List []Shape `json:"colliders"`
	} `json:"OMI_collider,omitzero"`
}

// NodeExtensions is the extensions of a node that bear on geometry.
type NodeExtensions struct {
	Body        *Body        `json:"OMI_physics_body,omitempty"`
	Shape       *ShapeRef    `json:"OMI_physics_shape,omitempty"`
	OldCollider *OldCollider `json:"OMI_collider,omitempty"`
	Instancing  *Instancing  `json:"EXT_mesh_gpu_instancing,omitempty"`
}

// Body says how a node and those under it take part in physics.
type Body struct {
	Type     string    `json:"type,omitempty"` // the old place for the motion's type, or "trigger"
	Motion   *Motion   `json:"motion,omitempty"`
	Collider *ShapeRef `json:"collider,omitempty"`
	Trigger  *ShapeRef `json:"trigger,omitempty"`
}

// Motion says whether a body is "static", "kinematic" or "dynamic".
type Motion struct {
	Type string `json:"type"`
}

// ShapeRef names one of the document's shapes. Absent or -1, it names none.
type ShapeRef struct {
	Shape *Int `json:"shape,omitempty"`
}

// OldCollider names one of the document's old colliders, or else is a shape itself.
type OldCollider struct {
	Collider *Int `json:"collider,omitempty"`
	Shape
}

// Shape is a collider's geometry, centred on its node and upright along Y.
type Shape struct {
	Type      string `json:"type"`
	IsTrigger bool   `json:"isTrigger,omitempty"`
	Dimensions

	Box      *Dimensions `json:"box,omitempty"`
	Sphere   *Dimensions `json:"sphere,omitempty"`
	Capsule  *Dimensions `json:"capsule,omitempty"`
	Cylinder *Dimensions `json:"cylinder,omitempty"`
	Convex   *Dimensions `json:"convex,omitempty"`
	Trimesh  *Dimensions `json:"trimesh,omitempty"`
}

// Dimensions is the numbers of a shape. A capsule's height takes in its caps if it has one Radius,
// and leaves them out if it has RadiusTop and RadiusBottom.
type Dimensions struct {
	Size         []float64 `json:"size,omitempty"`
	Extents      []float64 `json:"extents,omitempty"` // half the size, in the first drafts
	Radius       *float64  `json:"radius,omitempty"`
	RadiusTop    *float64  `json:"radiusTop,omitempty"`
	RadiusBottom *float64  `json:"radiusBottom,omitempty"`
	Height       *float64  `json:"height,omitempty"`
	Mesh         *Int      `json:"mesh,omitempty"`
}

// Instancing repeats a node's mesh. Its attributes are accessors: TRANSLATION, ROTATION and SCALE.
type Instancing struct {
	Attributes map[string]Int `json:"attributes"`
}
