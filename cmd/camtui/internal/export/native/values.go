package native

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/engine"
)

// Values hands some parameters to an engine's table, and remembers which it took. The rest are what
// has no counterpart, so a parameter that is added later is listed without anyone thinking of it.
// Asking for a key that is not declared is a mistake in the table, and panics.
type Values struct {
	params, defaults []param.Param
	taken            map[string]bool
	notes            []string
}

func newValues(params, defaults []param.Param) *Values {
	return &Values{params: params, defaults: defaults, taken: map[string]bool{}}
}

func (v *Values) take(key string) param.Param {
	i := slices.IndexFunc(v.params, func(p param.Param) bool { return p.Key == key })
	if i < 0 {
		panic("no parameter " + key)
	}
	v.taken[key] = true
	return v.params[i]
}

// Skip takes values that have no effect in this setup.
func (v *Values) Skip(keys ...string) {
	for _, key := range keys {
		v.take(key)
	}
}

// Leave gives back values that turned out to have no counterpart.
func (v *Values) Leave(keys ...string) {
	for _, key := range keys {
		delete(v.taken, key)
	}
}

// Always takes a switch if it stands as the counterpart always has it.
func (v *Values) Always(key string, on bool) {
	if v.Flag(key) != on {
		v.Leave(key)
	}
}

// Differs notes how the engine's counterpart behaves otherwise.
func (v *Values) Differs(note string) {
	if !slices.Contains(v.notes, note) {
		v.notes = append(v.notes, note)
	}
}

// Text returns a choice, or an entity's name.
func (v *Values) Text(key string) string { return v.take(key).String() }

// Names returns a list of entities.
func (v *Values) Names(key string) []string { return strings.Split(v.Text(key), ",") }

// Flag returns a switch.
func (v *Values) Flag(key string) bool { return v.Text(key) == "true" }

// Number returns a number in camtui's unit.
func (v *Values) Number(key string) float64 {
	number, _ := v.take(key).Float()
	return number
}

// Metres returns a length.
func (v *Values) Metres(key string) float64 { return v.Number(key) / Metre }

// Vector returns a place or an offset in metres, along camtui's axes.
func (v *Values) Vector(key string) mgl64.Vec3 {
	return mgl64.Vec3(Numbers(v.take(key))).Mul(1.0 / Metre)
}

// Rotation returns a yaw, a pitch and a roll.
func (v *Values) Rotation(key string) camera.Rotation {
	angles := Numbers(v.take(key))
	return camera.Rotation{Yaw: angles[0], Pitch: angles[1], Roll: angles[2]}
}

// List returns the numbers of a list, end to end.
func (v *Values) List(key string) []float64 { return Numbers(v.take(key)) }

// Damping returns a damping with its curve.
func (v *Values) Damping(key string) engine.Damping {
	d := engine.Damping{Seconds: v.Number(key)}
	_ = d.Curve.Param().Set(v.Text("curve")) // it is the text of the same declaration
	return d
}

// DampingAs is [Values.Damping] for a counterpart that has only one curve.
func (v *Values) DampingAs(key string, theirs camera.Curve) engine.Damping {
	d := v.Damping(key)
	if d.Seconds > 0 && d.Curve != theirs {
		v.Differs(fmt.Sprintf("curve = %s becomes %s, which trails as far but starts and stops differently", d.Curve.Param(), theirs.Param()))
	}
	return d
}

// left lists the values that were not taken and that matter: those that are not the default, and
// switches that are on.
func (v *Values) left() []string {
	var settings []string
	for i, p := range v.params {
		changed := p.String() != v.defaults[i].String()
		isOn := p.Type == param.FlagType && p.String() == "true"
		if !v.taken[p.Key] && !p.Derived && (changed || isOn) {
			settings = append(settings, setting(p))
		}
	}
	return settings
}

// setting returns a parameter as a list shows it: distance = 180 cm.
func setting(p param.Param) string {
	const longest = 60
	text := p.String()
	switch {
	case p.Type == param.EntityType || p.Type == param.EntitiesType:
		return p.Key + " = " + strconv.Quote(text)
	case len(text) > longest:
		return p.Key + " = " + text[:longest] + "..."
	}
	return strings.TrimSpace(fmt.Sprintf("%s = %s %s", p.Key, text, p.Unit))
}

// Numbers returns the numbers of a vector or a list, end to end.
func Numbers(p param.Param) []float64 {
	numbers := []float64{}
	for text := range strings.FieldsFuncSeq(p.String(), func(c rune) bool { return c == ',' || c == ';' }) {
		number, _ := strconv.ParseFloat(text, 64) // a parameter's own text always reads back
		numbers = append(numbers, number)
	}
	return numbers
}
