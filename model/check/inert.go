package check

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// noEffect is the reason for a value that changes nothing, and that no switch would wake.
const noEffect = "it changes nothing in this play"

// whyInert says why a varied value cannot move the camera, or returns "". It finds that out by
// playing, so it needs no list of which switch governs what.
func (p *Problem) whyInert(ctx context.Context, index int) string {
	v := &p.Varied[index]
	// One value may wake another, as a damping does the limits of that damping.
	var othersMoved []command.Line
	for i := range p.Varied {
		if other := &p.Varied[i]; i != index {
			othersMoved = append(othersMoved, other.set(other.middle()))
		}
	}
	if p.hasEffect(ctx, v, nil) || othersMoved != nil && p.hasEffect(ctx, v, othersMoved) {
		return ""
	}
	for _, toggle := range switchesBeside(p.Scene, v.Path) {
		for _, choice := range toggle.Choices {
			flipped := []command.Line{command.New("set", toggle.Key, choice)}
			if choice != toggle.String() && choice != param.Unset && p.hasEffect(ctx, v, flipped) {
				return fmt.Sprintf("it has no effect while %s is %s", toggle.Key, toggle)
			}
		}
	}
	return noEffect
}

// switchesBeside lists the flags and choices that belong with a value, each keyed by its whole path.
func switchesBeside(s *scene.Scene, path string) (switches []param.Param) {
	head, name := ownerOf(path)
	prefix := head + "." + name + "."
	var params []param.Param
	switch rig, _ := s.Stack(head); {
	case head == scene.BlendName:
		prefix, params = head+".", new(s.Camera.Blend).Params()
	case name == scene.BlendName:
		config, _ := s.Camera.Blend.With(rig.Blend)
		params = config.Params()
	default:
		entry, _ := rig.Stack.Find(name)
		params = camera.Describe(entry.Modifier).Params
	}
	for _, p := range params {
		if len(p.Choices) > 0 {
			p.Key = prefix + p.Key
			switches = append(switches, p)
		}
	}
	return switches
}

// ownerOf returns the first two parts of a path: a rig and its modifier, or a blend.
func ownerOf(path string) (head, name string) {
	head, rest, _ := strings.Cut(path, ".")
	name, _, _ = strings.Cut(rest, ".")
	return head, name
}

// hasEffect reports whether the ends and the middle of a value's range ever show different pictures,
// after some other edits. When it cannot tell, it says that they do.
func (p *Problem) hasEffect(ctx context.Context, v *Vary, others []command.Line) bool {
	var variants []*retuning
	for _, value := range []float64{v.Low, v.middle(), v.High} {
		variant, err := newRetuning(p.Scene, func(s *scene.Scene) (*scene.Scene, error) {
			if !v.holds(s) {
				return s.Edit(others...)
			}
			return s.Edit(append(slices.Clip(others), v.set(value))...)
		})
		if err != nil {
			return true
		}
		variants = append(variants, variant)
	}
	return slices.ContainsFunc(p.Runs, func(run Run) bool { return ended(ctx) || playsDifferently(run, variants) })
}

func playsDifferently(run Run, variants []*retuning) bool {
	takes := make([]*sim.Take, len(variants))
	runtimes := make([]*sim.Runtime, len(variants))
	for i, variant := range variants {
		retuned := variant.of(run)
		takes[i] = retuned.Take
		runtimes[i] = retuned.Take.Begin(retuned.tuning)
	}
	for range run.ticks() {
		for i, r := range runtimes {
			r.Step(takes[i].Input(r.Tick))
			if picture(r) != picture(runtimes[0]) {
				return true
			}
		}
	}
	return false
}

// picture returns a pose without the part of the lens that its projection does not use.
func picture(r *sim.Runtime) camera.State {
	pose := *r.Viewer.Pose()
	if pose.Projection == camera.Orthographic {
		pose.FOV = 0
	} else {
		pose.OrthoWidth = 0
	}
	return pose
}
