package camera_test

import (
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

func position(t *testing.T, text string) camera.Position {
	t.Helper()
	p, err := camera.ParsePosition(text)
	lab.Must(t, err)
	return p
}

func TestModifiersRunInAscendingOrderWithTheNewestLastOnATie(t *testing.T) {
	var order strings.Builder
	stack := camera.NewStack(camera.NewLens())
	for _, m := range [][2]string{{"e", "2"}, {"c", "1/3"}, {"a", "-1e50"}, {"d", "2/6"}, {"b", "0.33333333333333333333"}, {"f", "2.0"}} {
		stack.Add(position(t, m[1]), modifierFunc(func(*camera.State, *camera.Frame) { order.WriteString(m[0]) }))
	}
	new(camera.Runner).Step(&stack, &camera.Frame{})
	lab.Equal(t, "order", order.String(), "abcdef")
	lab.Equal(t, "first entry", stack.Entries()[0].Name, camera.LensName)
	lab.Equal(t, "its position", stack.Entries()[0].Position.IsFirst(), true)
}

func TestPositionsAreExactAndBounded(t *testing.T) {
	for text, want := range map[string]string{"1.5": "3/2", "010/4": "5/2", "2/2": "1", "-.25": "-1/4", "1e2": "100"} {
		lab.Equal(t, text, position(t, text).String(), want)
	}
	for _, text := range []string{"", "1/0", "nan", "1e999999999", "1/2/3", "0x10", strings.Repeat("9", 201)} {
		if _, err := camera.ParsePosition(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
	lab.Equal(t, "between 1 and 2", camera.Between(camera.At(1), camera.At(2)).String(), "3/2")
	lab.Equal(t, "between 1 and 5", camera.Between(camera.At(1), camera.At(5)).String(), "2")
	lab.Equal(t, "before 1", camera.Between(camera.FirstPosition(), camera.At(1)).String(), "0")
	lab.Equal(t, "after 3/2", camera.Ratio(3, 2).Next().String(), "2")
}

func TestStackEditsShowFromTheNextEvaluation(t *testing.T) {
	l := studio()
	stack := &l.Setup.Rigs[0].Stack
	first := stack.Add(camera.Ratio(3, 2), lift(50))
	lab.At(t, *l.Pose(), 0, -400, 130)
	lab.At(t, l.Tick(), 0, -400, 180)

	stack.Move(first.ID, camera.Ratio(1, 2))
	lab.At(t, l.Tick(), 0, -400, 130)
	lab.Equal(t, "what the overwritten offset changed", l.Effects("follow")[1].Changed(), camera.LocationChannel)

	late := stack.Add(camera.Ratio(2, 2), lift(20))
	lab.At(t, l.Tick(), 0, -400, 150)
	stack.Bypass(late.ID, true)
	lab.At(t, l.Tick(), 0, -400, 130)
	stack.Bypass(late.ID, false)
	stack.Replace(late.ID, lift(30))
	lab.At(t, l.Tick(), 0, -400, 160)
}

func TestCancellingTwiceRemovesOneModifier(t *testing.T) {
	l := studio()
	stack := &l.Setup.Rigs[0].Stack
	handle := stack.Add(camera.At(2), lift(50))
	handle.Cancel()
	stack.Add(camera.At(2), lift(7))
	handle.Cancel()
	camera.Handle{}.Cancel()
	lab.At(t, l.Tick(), 0, -400, 137)
}

func TestAnEditFromInsideAModifierWaitsForTheNextEvaluation(t *testing.T) {
	l := studio()
	stack := &l.Setup.Rigs[0].Stack
	later := stack.Add(camera.At(3), lift(50))
	stack.Add(camera.At(2), modifierFunc(func(*camera.State, *camera.Frame) { later.Cancel() }))
	lab.At(t, l.Tick(), 0, -400, 180)
	lab.At(t, l.Tick(), 0, -400, 130)
}

func TestRetuningRebuildingAndReloadingKeepDamping(t *testing.T) {
	follow := orbit(400)
	follow.Damping.Forward = 0.5
	l := lab.New(camera.NewRig("follow", follow))
	trail := 300 * 0.5 / math.Log(100)
	lab.At(t, l.Walk(0, 300, 2), 0, 200-trail, 130)

	lab.Set(t, follow.Describe().Params, "distance", "250")
	lab.At(t, l.Step(0), 0, 350-trail, 130)
	l.Setup.Rigs[0].Stack.Add(camera.At(0), lift(1))
	lab.At(t, l.Step(0), 0, 350-trail, 130)

	reloaded := camera.NewRig("follow", lift(1), lift(1), new(*follow))
	reloaded.Stack.Succeed(&l.Setup.Rigs[0].Stack)
	l.Use(camera.NewSetup(reloaded))
	lab.At(t, l.Step(0), 0, 350-trail, 130)
	lab.Equal(t, "the player", l.Player.Root, vec{0, 600, 90})
}

func TestTheClosingCastGivesTheTargetDistance(t *testing.T) {
	pose := studio().Pose()
	lab.Near(t, "to a wall", pose.TargetDistance(wallAt(600)), 1000, 1e-9)
	lab.Near(t, "with nothing ahead", pose.TargetDistance(camera.OpenWorld{}), 400, 1e-9)
	lab.Near(t, "with a wall out of reach", pose.TargetDistance(wallAt(camera.CastReach)), 400, 1e-9)
}

func TestTheLensIsTheCameraType(t *testing.T) {
	rig := lab.Post("post", vec{}, turn{}, 90)
	l, params := lab.New(rig), lab.Lens(rig).Describe().Params
	lab.Set(t, params, "aspect", "2")
	pose := l.Tick()
	lab.Near(t, "vertical FOV", pose.VerticalFOV(), 2*math.Atan(0.5)*camera.Radian, 1e-9)
	lab.Near(t, "near radius", pose.NearRadius(), 15, 1e-9)
	lab.Near(t, "perspective x", l.Screen(vec{250, 500, 0})[0], 0.75, 1e-9)
	lab.Near(t, "perspective y", l.Screen(vec{0, 500, 125})[1], 0.75, 1e-9)
	lab.Equal(t, "behind is in frame", pose.InFrame(vec{0, -500, 0}), false)
	lab.Equal(t, "seen through a wall", pose.Sees(vec{0, 500, 0}, wallAt(400)), false)
	lab.Equal(t, "seen before a wall", pose.Sees(vec{0, 500, 0}, wallAt(600)), true)

	lab.Set(t, params, "vertical_fov", "90")
	lab.Near(t, "FOV", l.Tick().FOV, 2*math.Atan(2)*camera.Radian, 1e-9)
	lab.Set(t, params, "projection", "orthographic")
	lab.Set(t, params, "ortho_width", "1000")
	l.Tick()
	lab.Near(t, "orthographic x", l.Screen(vec{250, 9000, 0})[0], 0.75, 1e-9)
}

func TestPositiveRollTipsTheTopToTheRight(t *testing.T) {
	lab.Near(t, "up's distance from east", turn{Roll: 90}.Basis().Up.Sub(vec{1, 0, 0}).Len(), 0, 1e-9)
	lab.Equal(t, "half a turn", camera.Wrap(-180), 180)
}
