package modifier_test

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
	"camtui/world"
)

type (
	vec  = mgl64.Vec3
	turn = camera.Rotation
)

// trail is how far half a second of exponential damping stays behind 300 cm/s.
const trail = 300 * 0.5 / (2 * math.Ln10)

func atan(slope float64) float64 { return math.Atan(slope) * camera.Radian }

// made builds a modifier from words such as "orbit distance=400".
func made(t testing.TB, words string) camera.Describer {
	t.Helper()
	kind, settings, _ := strings.Cut(words, " ")
	m, err := modifier.New(kind)
	if kind == "tilt" {
		m, err = NewTilt(), nil
	}
	lab.Must(t, err)
	tune(t, m, settings)
	return m
}

// catalog is every built-in kind, and the one that the architecture page adds.
func catalog() []camera.Describer { return append(modifier.All(), NewTilt()) }

func kinds() []string {
	var names []string
	for _, m := range catalog() {
		names = append(names, m.Describe().Kind)
	}
	return names
}

func tune(t testing.TB, m camera.Describer, settings string) {
	t.Helper()
	for setting := range strings.FieldsSeq(settings) {
		key, value, _ := strings.Cut(setting, "=")
		lab.Set(t, m.Describe().Params, key, value)
	}
	lab.Must(t, camera.Validate(m))
}

// rigOf stacks modifiers on a square lens of 90 degrees, 10 m south of the player's root.
func rigOf(t testing.TB, name string, modifiers ...string) *camera.Rig {
	t.Helper()
	rig := lab.Post(name, vec{0, -1000, 90}, turn{}, 90)
	lab.Lens(rig).Aspect = 1
	for _, words := range modifiers {
		rig.Stack.Add(rig.Stack.End(), made(t, words))
	}
	return rig
}

func labOf(t testing.TB, modifiers ...string) *lab.Lab {
	t.Helper()
	return lab.New(rigOf(t, "rig", modifiers...))
}

// retune changes a modifier of the lab's first rig, or its lens.
func retune(t testing.TB, l *lab.Lab, kind, settings string) {
	t.Helper()
	entry, _ := l.Setup.Rigs[0].Stack.Find(kind)
	tune(t, entry.Modifier.(camera.Describer), settings)
}

// report is that of the first rig's last modifier.
func report(l *lab.Lab) camera.Report {
	effects := l.Effects(l.Setup.Rigs[0].Name)
	return effects[len(effects)-1].Report
}

// level is real geometry as a camera asks for it.
type level struct{ *world.Level }

func (l level) Ray(from, direction vec, reach float64) (float64, bool) {
	hit, found := l.Level.Ray(from, direction, reach)
	return hit.Distance, found
}

func boxes(all ...world.Box) level { return level{world.NewLevel(nil, all, nil)} }

// wall is a box from the ground to 4 m.
func wall(west, south, east, north float64) world.Box {
	return world.Box{Min: vec{west, south, 0}, Max: vec{east, north, 400}}
}
