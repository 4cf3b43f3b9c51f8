// Package picture draws a simulation three ways: from above, through the lens, and from the side.
//
// Each picture is a pure function of its arguments and fills the whole of its region.
package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/session"
	"camtui/model/sim"
	"camtui/world"
)

// Subject is what is drawn. It is only read.
type Subject struct {
	Runtime *sim.Runtime
	Viewer  *sim.Viewer
	Tracks  session.Tracks
	Readout int  // the sample of Tracks.B that figures are read from, so that all of them agree
	Looping bool // Tracks is a whole take
	// AgainstGame says that A is a game's recorded camera.
	AgainstGame bool
	Editing     string // the rig being edited; its zones are shown while it is awake
}

func (s *Subject) level() *world.Level { return s.Runtime.Scene.Level }

// isSideOn reports whether the player is best seen from the side.
func (s *Subject) isSideOn() bool { return s.Runtime.Scene.Entities[0].Body.Traits().SideOn }

// onMap is the two axes of a point that the map shows.
func onMap(point mgl64.Vec3, sideOn bool) mgl64.Vec2 {
	if sideOn {
		return mgl64.Vec2{point[0], point[2]}
	}
	return point.Vec2()
}

// stance is the heights of the player's feet and head if it stood on the ground, which stay the same
// through a jump or a crouch.
func (s *Subject) stance() (feet, head float64) {
	position := s.Runtime.Player().Position
	feet = s.level().Ground(position)
	if feet == world.Abyss {
		feet = position[2]
	}
	return feet, feet + s.Runtime.Scene.Entities[0].Body.Height
}

// boom runs from its pivot to the camera, and would have gone on to wanted but for collision.
type boom struct {
	pivot, camera, wanted mgl64.Vec3
	held                  bool // false for a camera on no boom
}

func (s *Subject) boom() boom {
	pose := s.Viewer.Pose()
	b := boom{camera: pose.Location, wanted: pose.Location.Sub(pose.Pushback)}
	effects := s.Viewer.Effects(s.Viewer.Shot().Name)
	for i := range effects {
		if effects[i].HasPivot {
			b.pivot, b.held = pose.Target, true
		}
	}
	return b
}

// BoomLength is the field camera.boom, as every panel gives it.
func (s *Subject) BoomLength() float64 {
	if s.Tracks.B.Len() == 0 {
		return s.Viewer.Pose().Boom()
	}
	return s.Tracks.B.At(s.Readout).Pose.Boom()
}

// framing returns the zones to overlay, or nil.
func (s *Subject) framing() *camera.Framing {
	effects := s.Viewer.Effects(s.Editing)
	if len(effects) == 0 {
		effects = s.Viewer.Effects(s.Viewer.Shot().Name)
	}
	for i := len(effects) - 1; i >= 0; i-- {
		if effects[i].HasFraming {
			return &effects[i].Framing
		}
	}
	return nil
}
