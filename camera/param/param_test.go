package param_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera/internal/lab"
	"camtui/camera/param"
)

func declared() []param.Param {
	return []param.Param{
		param.Number("distance", new(0.1), param.Length(100).By(0.2), ""),
		param.Number("lag", new(0.0), param.Damping(), ""),
		param.OptionalNumber("low", new(param.Maybe), param.Share(), ""),
		param.Shift("shift", new(mgl64.Vec3), ""),
		param.Flag("on", new(false), ""),
		param.Choice("side", new(uint8), []string{"left", "right"}, ""),
		param.Entities("targets", new([]string{"player"}), ""),
		param.List("points", new([]float64), []string{"x", "y"}, param.Offset(), ""),
	}
}

func TestValuesReadBackInTheirPlainForm(t *testing.T) {
	for _, c := range [][3]string{
		{"DISTANCE", " 2.50", "2.5"}, {"distance", "-0", "0"}, {"low", "Unset", "unset"}, {"low", ".5", "0.5"},
		{"shift", "[1, 2, 3]", "1,2,3"}, {"shift.up", "4", "4"}, {"on", "ON", "true"}, {"side", "Right", "right"},
		{"targets", "a, b", "a,b"}, {"points", "0,0; 100,5;", "0,0;100,5"}, {"points", "", ""},
	} {
		p, err := param.Find(declared(), c[0])
		lab.Must(t, err)
		lab.Must(t, p.Set(c[1]))
		lab.Equal(t, c[0], p.String(), c[2])
	}
}

func TestABadValueSaysWhyAndChangesNothing(t *testing.T) {
	for _, c := range [][3]string{
		{"distance", "nan", "not a finite number"}, {"distance", "-1", "use 0 to 10000000 cm"}, {"shift", "1,2", "needs 3 numbers"},
		{"shift", "1,2,x", "not a finite number"}, {"on", "maybe", "true or false"}, {"side", "lefy", `did you mean "left"`},
		{"targets", "a,,b", "1 to 16"}, {"points", "1,2;3", "needs 2 numbers"}, {"points", strings.Repeat("1,2;", 2000), "at most 1024"},
		{"targets", "a,b,c,d,e,f,g,h,i,j,k,l,m,n,o,p,q", "1 to 16"},
	} {
		p, err := param.Find(declared(), c[0])
		lab.Must(t, err)
		before := p.String()
		if err := p.Set(c[1]); err == nil || !strings.Contains(err.Error(), c[2]) || p.String() != before {
			t.Errorf("%s: got %v and the value %q", c[0], err, p)
		}
	}
}

func TestAWrongKeyNamesTheRightOne(t *testing.T) {
	if _, err := param.Find(declared(), "distnace"); err == nil || !strings.Contains(err.Error(), `"distance"`) {
		t.Errorf("got %v", err)
	}
}

func TestNudgingStepsWithinTheRange(t *testing.T) {
	for _, c := range []struct {
		key   string
		steps int
		want  string
	}{{"distance", 1, "0.3"}, {"distance", -1, "0"}, {"low", -1, "unset"}, {"low", 1, "0.01"}, {"on", 10, "true"}, {"side", -1, "right"}} {
		p, err := param.Find(declared(), c.key)
		lab.Must(t, err)
		got, _ := p.Nudged(c.steps)
		lab.Equal(t, c.key, got, c.want)
	}
}

func TestOverridesLeaveEarlierCopiesAlone(t *testing.T) {
	var settings param.Settings
	overrides := param.Overrides(&settings, declared())
	lab.Set(t, overrides, "distance", "7.0")
	earlier := settings
	lab.Set(t, overrides, "distance", param.Unset)
	lab.Equal(t, "settings left", len(settings), 0)

	params := declared()
	lab.Must(t, earlier.Apply(params))
	lab.Equal(t, "distance", params[0].String(), "7")
}
