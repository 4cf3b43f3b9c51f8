package modifier_test

import (
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
	"camtui/camera/param"
)

func TestEveryParameterIsDeclaredOnceAndReadsBackItsDefault(t *testing.T) {
	for _, m := range append(catalog(), camera.NewLens()) {
		description, seen := m.Describe(), map[string]bool{}
		lab.Must(t, camera.Validate(m))
		for _, p := range description.Params {
			if seen[p.Key] || p.Help == "" {
				t.Errorf("%s.%s is repeated or has no help", description.Kind, p.Key)
			}
			seen[p.Key] = true
			before := p.String()
			lab.Must(t, p.Set(before))
			if !p.Derived {
				lab.Equal(t, description.Kind+"."+p.Key, p.String(), before)
			}
		}
	}
}

func TestACloneIsTunedOnItsOwn(t *testing.T) {
	rail := made(t, "rail points=1,2,3")
	tune(t, modifier.Clone(rail).(camera.Describer), "points=4,5,6")
	points, err := param.Find(rail.Describe().Params, "points")
	lab.Must(t, err)
	lab.Equal(t, "points", points.String(), "1,2,3")
}

func TestAnUnknownKindNamesTheNearest(t *testing.T) {
	if _, err := modifier.New("lockon"); err == nil || !strings.Contains(err.Error(), `"lock_on"`) {
		t.Errorf("got %v", err)
	}
}

// stroll adds modifiers to a boom that has no collision, and walks it past a pillar after a jolt.
func stroll(t *testing.T, added []string, each func(*lab.Lab)) {
	t.Helper()
	l := labOf(t, append([]string{"orbit distance=400 collision=false"}, added...)...)
	l.Geometry = boxes(wall(200, -420, 260, -300))
	l.Step(0)
	l.Jolt(camera.Impulse{Strength: 1})
	l.Player.Velocity[0] = 300
	for range 120 {
		l.Tick()
		each(l)
	}
}

func TestEveryKindButOffsetDoesSomethingVisibleWithItsDefaults(t *testing.T) {
	for _, kind := range kinds() {
		most := 0.0
		stroll(t, []string{kind}, func(l *lab.Lab) {
			boom, pose := l.Effects("rig")[1].After, l.Pose()
			moved := pose.Location.Sub(boom.Location).Len()
			turned := pose.Rotation.Sub(boom.Rotation).Len()
			most = max(most, moved, turned, math.Abs(pose.FOV-boom.FOV))
		})
		lab.Equal(t, kind+" shows", most > 2, kind != "offset" && kind != "confine")
	}
}

func TestAStepOfNoTimeMovesNoKind(t *testing.T) {
	for _, kind := range kinds() {
		stroll(t, []string{kind}, func(l *lab.Lab) {
			before, after := *l.Pose(), l.Step(0)
			lab.Near(t, kind+" moved", after.Location.Sub(before.Location).Len(), 0, 1e-9)
			lab.Near(t, kind+" turned", after.Rotation.Forward().Sub(before.Rotation.Forward()).Len(), 0, 1e-9)
			lab.Near(t, kind+" zoomed", after.FOV, before.FOV, 1e-9)
		})
	}
}

func TestEveryKindThatFollowsIsCarriedByATeleport(t *testing.T) {
	for _, kind := range kinds() {
		if kind == "rail" || kind == "confine" { // they belong to a place
			continue
		}
		l := labOf(t, "orbit", kind)
		before := l.Run(1).Location
		l.Teleport(10_000)
		lab.At(t, l.Step(0), before[0]+10_000, before[1], before[2])
	}
}

func TestEveryKindTakesAHandBuiltFrame(t *testing.T) {
	world := camera.OpenWorld{camera.Player: {Root: vec{0, 300, 90}, Height: 180}}
	for _, m := range catalog() {
		for _, frame := range []camera.Frame{{}, {DT: 0.1, Leads: true}, {World: world, DT: 0.1}} {
			stack := camera.NewStack(camera.NewLens())
			stack.Add(camera.At(1), m)
			want := *new(camera.Runner).Step(&stack, new(frame))

			var got camera.State
			camera.NewLens().Apply(&got, &frame)
			m.Apply(&got, new(frame))
			lab.Equal(t, m.Describe().Kind+" without a runner", got, want)

			m.Apply(&camera.State{}, new(frame))
			if guided, ok := m.(camera.Guided); ok {
				guided.Guide(new(frame))
			}
		}
	}
}

func TestNoKindTurnsTheLookUnlessItHoldsTheShot(t *testing.T) {
	for _, words := range append(kinds(), "orbit recentre=true recentre_wait=0 min_pitch=0") {
		l := labOf(t)
		l.Setup.Final.Stack.Add(camera.At(1), made(t, words))
		l.Place("guard", 500, 0)
		l.SetLockOn("guard")
		l.SetLook(-40, -30)
		l.Run(1)
		lab.Equal(t, words, [2]float64{l.Look().Yaw, l.Look().Pitch}, [2]float64{-40, -30})
	}
}
