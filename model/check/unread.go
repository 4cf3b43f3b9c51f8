package check

import (
	"context"
	"fmt"

	"camtui/camera"
	"camtui/internal/wording"
	"camtui/model/scene"
	"camtui/model/sim"
)

// refuseUnread is the error for the first value that the camera never reads in some runs, if any.
func refuseUnread(ctx context.Context, varied []Vary, runs []Run) error {
	for _, v := range varied {
		if why := v.whyUnread(ctx, runs); why != "" {
			return fmt.Errorf("cannot vary %s: it never ran, because %s", wording.Printable(v.Path), why)
		}
	}
	return nil
}

// whyUnread says why the camera never reads the value in some runs, or "" if it does. When ctx
// ends, it takes the value to be read.
func (v *Vary) whyUnread(ctx context.Context, runs []Run) string {
	head, name := ownerOf(v.Path)
	why := "its rig was never shown"
	if head == scene.BlendName || name == scene.BlendName {
		why = "there was no blend that uses it"
	}
	for _, run := range runs {
		if ended(ctx) {
			return ""
		}
		var seen *scene.Scene
		var holds, bypassed bool
		for r := range run.Take.Play(nil) {
			if r.Scene != seen {
				seen = r.Scene
				holds, bypassed = v.holds(seen), isBypassed(seen, head, name)
			}
			switch {
			case r.Tick == 0 || !reads(r, head, name):
			case bypassed:
				why = "its modifier is bypassed"
			case !holds:
				why = "the tape sets it first"
			default:
				return ""
			}
		}
	}
	return why
}

func isBypassed(s *scene.Scene, rigName, name string) bool {
	rig, err := s.Stack(rigName)
	if err != nil {
		return false
	}
	entry, _ := rig.Stack.Find(name)
	return entry.Bypassed
}

// reads reports whether a tick used the values under the first two parts of a path.
func reads(r *sim.Runtime, head, name string) bool {
	switch blend := r.Viewer.Blend(); {
	case head == scene.BlendName:
		return blend.To != ""
	case name == scene.BlendName:
		return blend.To == head
	}
	return head == camera.FinalName || head == r.Viewer.Shot().Name || head == r.Viewer.BlendSource()
}
