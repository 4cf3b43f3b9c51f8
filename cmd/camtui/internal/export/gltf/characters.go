package gltf

import (
	"slices"

	"camtui/camera"
	spec "camtui/internal/gltf"
	"camtui/model/sim"
)

// character is all that one entity did. While it is not in the scene, its scale is 0.
type character struct {
	motion
	name      string
	scale     track
	present   bool
	teleports int
}

// characters is every entity of a take, in order of appearance.
type characters struct {
	all         []*character
	known       map[string]bool
	lastSeconds float64 // of the tick before
}

// record adds a tick.
func (c *characters) record(seconds float64, r *sim.Runtime) {
	for i := range r.Scene.Entities {
		if name := r.Scene.Entities[i].Name; !c.known[name] {
			c.known[name] = true
			newcomer := &character{name: name}
			if seconds > 0 {
				newcomer.scale.record(0, false, 0, 0, 0)
			}
			if c.lastSeconds > 0 {
				newcomer.scale.record(c.lastSeconds, false, 0, 0, 0)
			}
			c.all = append(c.all, newcomer)
		}
	}
	for i, who := range c.all {
		if i >= len(r.Actors) || r.Scene.Entities[i].Name != who.name {
			i = r.Scene.EntityIndex(who.name)
		}
		if i < 0 {
			who.scale.record(seconds, true, 0, 0, 0)
			who.present = false
			continue
		}
		actor, body := &r.Actors[i], &r.Scene.Entities[i].Body
		jump := actor.Teleports != who.teleports
		who.record(seconds, jump, actor.Position, camera.Rotation{Yaw: actor.Yaw})
		if actor.Gone {
			who.scale.record(seconds, true, 0, 0, 0)
		} else {
			who.scale.record(seconds, !who.present, metres(body.Radius), metres(body.Height*actor.HeightFactor), metres(body.Radius))
		}
		who.present, who.teleports = !actor.Gone, actor.Teleports
	}
	c.lastSeconds = seconds
}

func (c *characters) bytes() (total int) {
	for _, who := range c.all {
		total += who.bytes() + who.scale.bytes()
	}
	return total
}

// nodeName keeps an entity's node apart from the camera's and the level's: loaders find nodes by name.
func (c *characters) nodeName(name string) string {
	if slices.Contains([]string{cameraNode, cameraNode + "_" + perspective, cameraNode + "_" + orthographic, spec.LevelNode}, name) {
		name += "_entity"
		for c.known[name] {
			name += "_"
		}
	}
	return name
}

func (d *Document) addCharacters(c *characters) {
	var body spec.Int
	for i, who := range c.all {
		switch i {
		case 0:
			body = d.addBody(matte(camera.Player, 0.9, 0.6, 0.05))
		case 1:
			body = d.addBody(matte("others", 0.7, 0.1, 0.1))
		}
		index := d.addMoving(spec.Node{Name: c.nodeName(who.name), Mesh: new(body), Scale: doubles(who.scale.key(0))}, &who.motion)
		if who.scale.changes() {
			d.addChannel(&who.scale, spec.Target{Node: &index, Path: "scale"})
		}
	}
}
