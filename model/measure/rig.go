package measure

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/modifier"
)

// Intent is what a rig sets out to do, which decides what it can be blamed for.
type Intent struct {
	FirstPerson bool     // it stands in the player's head by design, and not because of a wall
	FollowsLook bool     // the viewer's steering turns it
	Targets     []string // whom its lock-on and group modifiers keep in frame
}

// IntentOf finds a rig's intent by running it on open ground, with or without a lock on an enemy.
func IntentOf(rig *camera.Rig, player *camera.Target, locked bool) Intent {
	ground := newOpenGround(player)
	poseAt := func(look camera.Look) *camera.State {
		frame := camera.Frame{World: ground, Look: look}
		if locked {
			frame.LockOn = camera.Locked
		}
		return new(camera.Runner).Step(&rig.Stack, &frame)
	}
	level := poseAt(camera.Look{})
	turned := poseAt(camera.Look{Yaw: 20, Pitch: -10})
	return Intent{
		FirstPerson: level.Location.Sub(ground.player.Eye).Len() <= player.Radius,
		FollowsLook: level.Rotation != turned.Rotation,
		Targets:     framedBy(rig),
	}
}

// InFirstPerson reports whether a director's pose is not meant to show the player, given which rigs
// are first person. A blend out of the player's head cannot help starting there.
func InFirstPerson(d *camera.Director, player *camera.Target, isFirstPerson func(rig string) bool) bool {
	if isFirstPerson(d.Shot().Name) {
		return true
	}
	blend := d.Blend()
	leavesHead := blend.Active && (isFirstPerson(blend.From) || isFirstPerson(d.BlendSource()))
	return leavesHead && Crowds(d.Pose(), player)
}

func framedBy(rig *camera.Rig) (names []string) {
	for _, entry := range rig.Stack.Entries() {
		if entry.Bypassed {
			continue
		}
		switch m := entry.Modifier.(type) {
		case *modifier.LockOn:
			names = append(names, m.Target, m.Enemy)
		case *modifier.Group:
			for i, name := range m.Targets {
				if i >= len(m.Weights) || m.Weights[i] > 0 {
					names = append(names, name)
				}
			}
		}
	}
	return names
}

// openGround has the player, and one stranger who answers to every other name.
type openGround struct {
	camera.OpenWorld
	player, stranger camera.Target
}

func newOpenGround(body *camera.Target) *openGround {
	standingAt := func(root mgl64.Vec3) camera.Target {
		return camera.Target{Root: root, Eye: root.Add(body.Eye.Sub(body.Root)), Height: body.Height, Radius: body.Radius}
	}
	// Far from any level, so that no fixed camera is in the player's head by chance.
	const far = 1e6
	return &openGround{player: standingAt(mgl64.Vec3{far, far, 0}), stranger: standingAt(mgl64.Vec3{far, far + 500, 0})}
}

func (g *openGround) Target(name string) *camera.Target {
	switch name {
	case "":
		return nil
	case camera.Player:
		return &g.player
	}
	return &g.stranger
}
