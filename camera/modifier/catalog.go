// Package modifier holds the built-in camera behaviours, a file each.
package modifier

import (
	"reflect"
	"strings"

	"camtui/camera"
	"camtui/internal/wording"
)

// All returns one of every kind that can be added to a stack, with its defaults.
func All() []camera.Describer {
	return []camera.Describer{
		NewOrbit(),
		NewChase(),
		NewFixedAngle(),
		NewFixedPoint(),
		NewEye(),
		NewLookAhead(),
		NewOffset(),
		NewFrame(),
		NewGroup(),
		NewLockOn(),
		NewRail(),
		NewConfine(),
		NewDollyZoom(),
		NewSpeedFOV(),
		NewShake(),
		NewImpulse(),
		NewAvoid(),
		NewKeepClear(),
	}
}

// Kinds lists the names of the kinds in [All].
func Kinds() []string {
	var kinds []string
	for _, m := range All() {
		kinds = append(kinds, m.Describe().Kind)
	}
	return kinds
}

// New returns a modifier of a kind, the lens included, with its defaults.
func New(kind string) (camera.Describer, error) {
	for _, m := range append(All(), camera.NewLens()) {
		if strings.EqualFold(m.Describe().Kind, kind) {
			return m, nil
		}
	}
	return nil, wording.Unknown("kind", kind, Kinds())
}

// Clone returns a copy of a modifier, which must be a pointer to a struct, to tune on its own.
func Clone(m camera.Modifier) camera.Modifier {
	original := reflect.ValueOf(m).Elem()
	clone := reflect.New(original.Type())
	clone.Elem().Set(original)
	return clone.Interface().(camera.Modifier)
}
