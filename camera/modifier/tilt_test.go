package modifier_test

import (
	"os"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/param"
)

// The recipe for a new modifier is followed here: catalog lists the result, so every test of all
// kinds tries it too.
func TestTheArchitecturePagesModifierIsTheOneThatIsTested(t *testing.T) {
	read := func(path string) string {
		text, err := os.ReadFile(path)
		lab.Must(t, err)
		return strings.ReplaceAll(string(text), "\r\n", "\n")
	}
	_, section, _ := strings.Cut(read("../../docs/architecture.md"), "## Add a modifier")
	_, recipe, _ := strings.Cut(section, "```go\n")
	recipe, _, _ = strings.Cut(recipe, "```")
	if recipe == "" || !strings.HasSuffix(read("tilt_test.go"), recipe) {
		t.Errorf("this file must end with the page's code:\n%s", recipe)
	}
	lab.Facing(t, labOf(t, "tilt angle=15").Tick(), 0, 0, 15)
}

// Tilt rolls the camera by a fixed angle.
type Tilt struct{ Angle float64 }

// NewTilt returns a tilt that is easy to see.
func NewTilt() *Tilt { return &Tilt{Angle: 10} }

// Describe implements [camera.Describer].
func (t *Tilt) Describe() camera.Description {
	return camera.Description{Kind: "tilt", Help: "Rolls the camera", Params: []param.Param{
		param.Number("angle", &t.Angle, param.Angle(), "How far to roll"),
	}}
}

// Apply implements [camera.Modifier].
func (t *Tilt) Apply(s *camera.State, _ *camera.Frame) {
	s.Rotation = s.Rotation.Add(camera.Rotation{Roll: t.Angle})
}
