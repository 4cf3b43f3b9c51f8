package check

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/measure"
	"camtui/model/scene"
)

// curable reports whether adding or switching on a modifier can help a measure.
func curable(id measure.ID) bool { return id != measure.ClaimFlips && id != measure.RateDrift }

// hint says what to do about a failure that no edit or range was found for.
func hint(id measure.ID) string {
	switch id {
	case measure.ClaimFlips:
		return "make the volumes deeper, hold the state for longer, or raise the preset's clear_shot_hold"
	case measure.RateDrift:
		return "bypass the modifier that its worst moment names, or measure on open ground: walls make any camera drift"
	default:
		return "play one of the worst moments, and bypass the modifier that it names"
	}
}

// remedies lists sets of edits that may help some rigs, likeliest first. Some may be empty.
func remedies(s *scene.Scene, rigs []string) [][]command.Line {
	var avoids, aims, collisions []command.Line
	for _, name := range rigs {
		rig := s.Camera.Rig(name)
		turns := false
		for _, entry := range rig.Stack.Entries()[1:] { // after the lens
			if entry.Bypassed {
				continue
			}
			described := camera.Describe(entry.Modifier)
			turns = turns || described.Sets&camera.RotationChannel != 0
			if described.Kind == "orbit" || described.Kind == "lock_on" {
				avoids = append(avoids, ensure(rig, "avoid", positionAfter(rig, endOfBoom(rig, entry))...)...)
			}
			if collision, err := param.Find(described.Params, "collision"); err == nil && collision.String() == "false" {
				collisions = append(collisions, command.New("set", name+"."+entry.Name+".collision", "true"))
			}
		}
		if !turns {
			aims = append(aims, ensure(rig, "fixed_point")...)
		}
	}
	return [][]command.Line{avoids, collisions, aims, ensure(s.Camera.Final, "keep_clear")}
}

// ensure returns the edit, if it needs one, that has a rig run a kind of modifier.
func ensure(rig *camera.Rig, kind string, position ...string) []command.Line {
	for _, entry := range rig.Stack.Entries() {
		if camera.Describe(entry.Modifier).Kind != kind {
			continue
		}
		if entry.Bypassed {
			return []command.Line{command.New("bypass", rig.Name+"."+entry.Name, "off")}
		}
		return nil
	}
	return []command.Line{command.New("add", slices.Concat([]string{rig.Name + "." + kind, kind}, position)...)}
}

// endOfBoom is the last of a boom and the leads and offsets that follow it. To plan before them would
// leave them to move the camera into walls.
func endOfBoom(rig *camera.Rig, boom camera.Entry) camera.Entry {
	last, isPast := boom, false
	for _, entry := range rig.Stack.Entries() {
		kind := camera.Describe(entry.Modifier).Kind
		if isPast && (kind == "look_ahead" || kind == "offset") {
			last = entry
		}
		isPast = isPast || entry.ID == boom.ID
	}
	return last
}

// positionAfter returns the argument that adds a modifier straight after another. The last needs none.
func positionAfter(rig *camera.Rig, entry camera.Entry) []string {
	entries := rig.Stack.Entries()
	if entries[len(entries)-1].ID == entry.ID {
		return nil
	}
	return []string{entry.Position.String()} // on a tie, the newer runs last
}

// lever is a key that bears on a measure, and the range to try, given its value now.
type lever struct {
	key  string
	kind string // of modifier; "" is any that has the key
	span func(now float64) (low, high float64)
}

// levers lists what to vary for a measure, likeliest first.
func levers(id measure.ID) []lever {
	around := func(key string, below, above float64) lever {
		return lever{key: key, span: func(now float64) (float64, float64) { return now - below, now + above }}
	}
	quicker := func(key string) lever {
		return lever{key: key, span: func(now float64) (float64, float64) { return 0, now }}
	}
	slower := func(key string) lever {
		return lever{key: key, span: func(now float64) (float64, float64) { return now, max(3, 3*now) }}
	}
	distance := lever{key: "distance", span: func(now float64) (float64, float64) { return min(now, 100), max(2*now, 400) }}
	steeper := around("rotation_offset.pitch", 45, 0)
	steeper.kind = "fixed_angle" // on the others it only turns the view
	placing := []lever{
		distance, around("base_pitch", 60, 10), around("pitch", 60, 10), steeper,
		around("height", 80, 160), around("side", 40, 40), around("padding", 0, 300),
	}
	framing := []lever{
		quicker("lateral_damping"), quicker("forward_damping"), quicker("reframe_damping"), quicker("damping"), around("fov", 0, 30),
	}
	easing := []lever{
		slower("damping"), slower("reframe_damping"), slower("recentre_damping"), slower("collision_recovery"),
		slower(scene.BlendName), slower("lateral_damping"), slower("forward_damping"),
	}
	switch id {
	case measure.OffscreenShare:
		return slices.Concat(framing, placing)
	case measure.LostShare, measure.EnemyLostShare:
		return slices.Concat(placing[:1], framing[:3], placing[1:], framing[3:])
	case measure.InsideTicks:
		return slices.Concat([]lever{around("collision_radius", 0, 40)}, placing, []lever{around("near", 9, 0)})
	case measure.BoomReversals:
		return slices.Concat([]lever{slower("collision_hold"), slower("collision_recovery")}, placing)
	case measure.Pops, measure.PeakTurnRate, measure.PeakAcceleration, measure.RateDrift:
		return slices.Concat(easing, placing)
	case measure.ClaimFlips:
		return nil
	default:
		return placing
	}
}

// suggestion is a range to vary.
type suggestion struct {
	rig, owner string // the owner is a modifier's name, or the blend's
	text       string
}

// answersTo reports whether a moment names the value's modifier, or a blend to its rig, as its cause.
func (s suggestion) answersTo(m Moment) bool {
	if s.owner == scene.BlendName {
		return strings.HasPrefix(m.Cause, "blend from ") && m.Rig == s.rig
	}
	return m.Cause == s.rig+"."+s.owner
}

// suggestions lists the ranges of a rig that bear on a measure, likeliest first.
func suggestions(s *scene.Scene, rigName string, id measure.ID) (found []suggestion) {
	add := func(l lever, owner, path string, p param.Param) {
		now, isNumber := p.Float()
		low, high := l.span(now)
		tidy := func(value float64) float64 { return math.Round(max(p.Min, min(p.Max, value))*1000) / 1000 }
		if isNumber && tidy(low) < tidy(high) {
			found = append(found, suggestion{rigName, owner, fmt.Sprintf("%s=%s..%s", path, wording.Number(tidy(low)), wording.Number(tidy(high)))})
		}
	}
	rig := s.Camera.Rig(rigName)
	for _, l := range levers(id) {
		if l.key == scene.BlendName {
			config, _ := s.Camera.Blend.With(rig.Blend)
			seconds, _ := param.Find(config.Params(), "default")
			add(l, scene.BlendName, rigName+"."+scene.BlendName, seconds)
			continue
		}
		for _, entry := range rig.Stack.Entries() {
			described := camera.Describe(entry.Modifier)
			p, err := param.Find(described.Params, l.key)
			applies := err == nil && (l.kind == "" || l.kind == described.Kind)
			if applies && !entry.Bypassed && !switchedOff(described.Params, l.key) {
				add(l, entry.Name, rigName+"."+entry.Name+"."+l.key, p)
			}
		}
	}
	return found
}

// switchedOff reports whether a key such as recentre_damping has a flag, recentre, that is off.
func switchedOff(params []param.Param, key string) bool {
	first, _, _ := strings.Cut(key, "_")
	flag, err := param.Find(params, first)
	return err == nil && flag.Type == param.FlagType && flag.String() == "false"
}
