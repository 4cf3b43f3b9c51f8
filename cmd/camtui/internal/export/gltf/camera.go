package gltf

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"

	"camtui/camera"
	spec "camtui/internal/gltf"
)

// cameraTracks is all that the camera did.
type cameraTracks struct {
	motion
	yfov, aspect, xmag, ymag, near, far track
	shots                               []shot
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

const (
	perspective  = "perspective"
	orthographic = "orthographic"
)

func (c *cameraTracks) record(seconds float64, jump bool, mode *camera.Mode) {
	pose := unblended(mode.State)
	c.motion.record(seconds, jump, pose.Location, pose.Rotation)
	c.yfov.record(seconds, jump, float32(pose.VerticalFOV()/camera.Radian))
	c.aspect.record(seconds, jump, float32(pose.Aspect))
	c.xmag.record(seconds, jump, metres(pose.OrthoWidth/2))
	c.ymag.record(seconds, jump, metres(pose.OrthoWidth/2/pose.Aspect))
	near := metres(pose.Near)
	c.near.record(seconds, jump, near)
	c.far.record(seconds, jump, max(metres(pose.Far), math.Nextafter32(near, math.MaxFloat32))) // rounding must not join the planes

	now := shot{seconds, mode.ID, perspective, jump}
	if pose.Projection == camera.Orthographic {
		now.Projection = orthographic
	}
	if n := len(c.shots); n == 0 || c.shots[n-1].Rig != now.Rig || c.shots[n-1].Projection != now.Projection {
		c.shots = append(c.shots, now)
	}
}

// unblended stands in for a pose that is part way between the projections, which the format cannot
// hold. Both its lenses show the subject at its true size, so the change of camera does not move it.
func unblended(pose camera.State) camera.State {
	depth := pose.Target.Sub(pose.Location).Dot(pose.Rotation.Forward())
	if pose.Flatness == 0 || !pose.HasTarget || depth <= pose.Near {
		return pose
	}
	pose.OrthoWidth = pose.BlendedWidthAt(depth)
	pose.FOV = camera.ClampFOV(2 * camera.Radian * math.Atan2(pose.OrthoWidth/2, depth))
	return pose
}

// addCamera adds the camera's node. A glTF camera cannot change its type, so a take that has both
// projections gets the second as a child in the same place.
func (d *Document) addCamera(c *cameraTracks) {
	first := c.shots[0].Projection
	extras, _ := json.Marshal(shotList{c.shots}) // times, names and flags always encode
	n := spec.Node{Name: cameraNode, Camera: new(d.addLens(c, first)), Extras: extras}
	index := d.addMoving(n, &c.motion)
	if i := slices.IndexFunc(c.shots, func(s shot) bool { return s.Projection != first }); i >= 0 {
		second := c.shots[i].Projection
		child := add(&d.root.Nodes, spec.Node{Name: cameraNode + "_" + second, Camera: new(d.addLens(c, second))})
		d.root.Nodes[index].Children = []spec.Int{child}
	}
}

func (d *Document) addLens(c *cameraTracks, projection string) spec.Int {
	type property struct {
		name string
		*track
	}
	start := map[string]float32{}
	l, shape := spec.Camera{Type: projection, Perspective: start}, []property{{"yfov", &c.yfov}, {"aspectRatio", &c.aspect}}
	if projection == orthographic {
		l, shape = spec.Camera{Type: projection, Orthographic: start}, []property{{"xmag", &c.xmag}, {"ymag", &c.ymag}}
	}
	index := add(&d.root.Cameras, l)
	for _, p := range append(shape, property{"znear", &c.near}, property{"zfar", &c.far}) {
		start[p.name] = p.values[0]
		if p.changes() {
			path := spec.Pointer{Pointer: fmt.Sprintf("/cameras/%d/%s/%s", index, projection, p.name)}
			d.addChannel(p.track, spec.Target{Path: "pointer", Extensions: map[string]spec.Pointer{spec.AnimationPointer: path}})
			d.root.ExtensionsUsed = []string{spec.AnimationPointer}
		}
	}
	return index
}
