package picture

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/sim"
)

// verdict is what the measures would count against a pose.
type verdict struct {
	inside      bool // geometry holds the camera
	crowded     bool
	sight       measure.Sight
	firstPerson bool // then the player is neither drawn nor missed
}

// firstPersonRigs knows which rigs of a setup are first person. Finding that out runs the rig.
type firstPersonRigs struct {
	setup  *camera.Setup
	locked bool
	known  map[string]bool
}

func (f *firstPersonRigs) has(s *Subject, name string) bool {
	setup, locked := s.Viewer.Setup(), s.Viewer.LockedOn() != ""
	if setup != f.setup || locked != f.locked {
		*f = firstPersonRigs{setup, locked, map[string]bool{}}
	}
	answer, known := f.known[name]
	if !known {
		rig := setup.Rig(name)
		answer = rig != nil && measure.IntentOf(rig, &s.Runtime.Player().Target, locked).FirstPerson
		f.known[name] = answer
	}
	return answer
}

func (d *Renderer) judge(s *Subject, pose *camera.State) verdict {
	geometry, player := sim.Geometry{Level: s.level()}, s.Runtime.Player()
	v := verdict{inside: measure.InGeometry(pose, geometry), sight: measure.Sight{Visible: true}}
	v.firstPerson = measure.InFirstPerson(s.Viewer.Director, &player.Target, func(rig string) bool {
		return d.firstPerson.has(s, rig)
	})
	if !player.Gone && !v.firstPerson {
		v.crowded = measure.Crowds(pose, &player.Target)
		v.sight = measure.See(pose, &player.Target, geometry)
	}
	return v
}

// warn names the worst fault of the shot, if it has any.
func (o *overlay) warn(s *Subject, v verdict) {
	root := s.Runtime.Player().Target.Root
	offMap := s.level().OffMap(o.pose.Location[0], o.pose.Location[1])
	switch {
	case v.inside:
		o.notice(o.W/2, o.H/2, "camera inside geometry", "inside")
	case v.crowded:
		o.notice(o.W/2, o.H/2, "too close to the player", "too close")
	case v.sight.Visible:
	case v.sight.Hidden && offMap:
		o.notice(o.W/2, o.H/2, "camera behind the outer wall", "walled out")
	case v.sight.Offscreen:
		o.warnOffscreen(root)
	default:
		o.warnAt(root, "hidden")
	}
}

func (o *overlay) warnOffscreen(root mgl64.Vec3) {
	if _, depth := o.pose.Project(root); depth > 0 && o.holds(o.project(root).cell()) {
		o.warnAt(root, "clipped")
		return
	}
	way := o.pointAt(root, glyphPlayer, o.pens.bad)
	row := way.y - 2*way.dy
	if way.dy == 0 {
		row = o.nextRow(way.y)
	}
	o.notice(way.x, row, "out of frame", "")
}

// warnAt marks the player's place in the picture, with a word beside it.
func (o *overlay) warnAt(root mgl64.Vec3, word string) {
	x, y := o.project(root).cell()
	x, y = clamp(x, 0, o.W-1), clamp(y, 0, o.H-1)
	o.notice(x, o.nextRow(y), word, "")
	o.put(x, y, glyphPlayer, plate(o.pens.bad))
}

// nextRow is the row under a row, or over the last one.
func (o *overlay) nextRow(y int) int {
	if y == o.H-1 {
		return y - 1
	}
	return y + 1
}

// notice writes a warning as near to centred on a cell as fits, in its short form if need be.
func (o *overlay) notice(x, y int, text, short string) {
	if len(text)+2 > o.W {
		text = short
	}
	if text == "" {
		return
	}
	style := plate(o.pens.bad)
	x = clamp(x-len(text)/2-1, 0, o.W-len(text)-2)
	o.Set(x, y, ' ', style)
	o.Set(o.Text(x+1, y, text, style), y, ' ', style)
}
