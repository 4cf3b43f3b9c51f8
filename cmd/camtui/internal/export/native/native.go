// Package native is what the exports to an engine's own cameras share: it walks a scene through the
// engine's table, works out priorities and blends, and lists all that the table left behind.
package native

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/model/scene"
)

// Metre is the engines' unit, in camtui's.
const Metre = 100

// Table maps a kind of modifier to what sets up its counterpart on an engine's camera. That reports
// false, and changes nothing, if the camera as it is so far cannot have one.
type Table[C any] map[string]func(C, *Values) bool

// Export is one scene on its way to an engine.
type Export struct {
	Scene *scene.Scene
	FPS   int
	// Omissions says, a line each, what has no counterpart or behaves otherwise. Users' names in it
	// are quoted, so that it is safe in a line comment and on a terminal.
	Omissions []string

	rigs []string // those that are carried over
}

func (e *Export) omit(format string, args ...any) {
	e.Omissions = append(e.Omissions, fmt.Sprintf(format, args...))
}

// omitRest lists what a table did not take of some values.
func (e *Export) omitRest(place string, v *Values) {
	if left := v.left(); len(left) > 0 {
		e.omit("%s: %s", place, strings.Join(left, ", "))
	}
	for _, note := range v.notes {
		e.omit("%s: %s", place, note)
	}
}

// Cameras builds a camera for each rig. A rig that nothing in the table can place is left out with
// its claims, because it would show the world's origin.
func (e *Export) Cameras[C any](table Table[C], start func(*camera.Rig) C) []C {
	var cameras []C
	for _, rig := range e.Scene.Camera.Rigs {
		c := start(rig)
		before := len(e.Omissions)
		if unplaced := e.mapStack(table, rig, c); unplaced != "" {
			e.Omissions = e.Omissions[:before]
			e.omit("rig %q, with its claims, since its %s is not carried over", rig.Name, unplaced)
			continue
		}
		flags := newValues(rig.Params(), camera.NewRig("").Params())
		flags.Skip("accepts_input")
		e.omitRest(fmt.Sprintf("rig %q", rig.Name), flags)
		cameras = append(cameras, c)
		e.rigs = append(e.rigs, rig.Name)
	}
	for _, entry := range e.Scene.Camera.Final.Stack.Entries() {
		if !entry.Bypassed {
			e.omit("the final stack: all of %s", title(entry))
		}
	}
	return cameras
}

// mapStack gives a rig's modifiers to the table. If none that places the camera has a counterpart,
// it returns the title of one.
func (e *Export) mapStack[C any](table Table[C], rig *camera.Rig, c C) (unplaced string) {
	placed := false
	mapped := map[string]bool{} // an engine's camera has room for one of a kind
	for _, entry := range rig.Stack.Entries() {
		if entry.Bypassed {
			continue
		}
		described := camera.Describe(entry.Modifier)
		places := described.Kind != camera.LensName && described.Sets&camera.LocationChannel != 0
		values := newValues(described.Params, described.Params)
		if fresh, err := modifier.New(described.Kind); err == nil {
			values.defaults = fresh.Describe().Params
		}
		counterpart := table[described.Kind]
		if counterpart == nil || mapped[described.Kind] || !counterpart(c, values) {
			e.omit("rig %q: all of %s", rig.Name, title(entry))
			if places {
				unplaced = title(entry)
			}
			continue
		}
		mapped[described.Kind] = true
		placed = placed || places
		e.omitRest(fmt.Sprintf("rig %q, %s", rig.Name, title(entry)), values)
	}
	if placed {
		return ""
	}
	return unplaced
}

func title(entry camera.Entry) string {
	kind := camera.Describe(entry.Modifier).Kind
	if entry.Name == kind {
		return kind
	}
	return fmt.Sprintf("%s %q", kind, entry.Name)
}

// OmissionList returns the omissions as lines that start with some mark, such as a comment's.
func (e *Export) OmissionList(mark string) string {
	if len(e.Omissions) == 0 {
		return mark + "Every value has a counterpart.\n"
	}
	var list strings.Builder
	fmt.Fprintf(&list, "%sNot carried over, or different here:\n", mark)
	for _, omission := range e.Omissions {
		fmt.Fprintf(&list, "%s- %s\n", mark, omission)
	}
	return list.String()
}

// Body is the size of a character, in metres from its feet.
type Body struct{ Root, Eye float64 }

// Body returns an entity's size. One that the scene does not have, such as "locked", has the player's.
func (e *Export) Body(entity string) Body {
	body := e.Scene.Entities[max(0, e.Scene.EntityIndex(entity))].Body
	return Body{Root: body.Height / 2 / Metre, Eye: body.EyeLevel() / Metre}
}

// Decimal writes a number as short as an engine's 32 bits allow, without the dust of a sine.
func Decimal(value float64) string {
	const places = 1e7
	rounded := math.Round(value*places) / places
	if rounded == 0 { // and not -0
		return "0"
	}
	return strconv.FormatFloat(rounded, 'f', -1, 32)
}
