package camera_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/modifier"
	"camtui/camera/param"
)

func TestABlendWithAChannelOffStartsWithACut(t *testing.T) {
	for _, channel := range []string{"location", "rotation", "fov"} {
		l := studio()
		l.Setup.Rig("a").Blend = param.Settings{channel: "false"}
		blendTo(t, l, "a", 1)
		l.Tick()
		lab.Equal(t, channel+" cuts", l.Cut(), true)
		l.Tick()
		lab.Equal(t, channel+" cuts again", l.Cut(), false)
	}
}

func TestWithNoTargetAnOrbitBlendSwingsRoundWhatIsAhead(t *testing.T) {
	l := lab.New(lab.Post("left", vec{-400, -400, 90}, turn{Yaw: 45}, 80), lab.Post("right", vec{400, -400, 90}, turn{Yaw: -45}, 80))
	delete(l.Targets, camera.Player)
	l.Geometry, l.Setup.Blend.Path = wallAt(0), camera.OrbitPath
	l.Step(0)
	blendTo(t, l, "right", 1)
	lab.At(t, l.Run(0.5), 0, -400*math.Sqrt2, 90)
}

func TestABlendMovesThePointThatTheShotIsAbout(t *testing.T) {
	onGuard := orbit(400)
	onGuard.Target = "guard"
	l := lab.New(camera.NewRig("follow", orbit(400)), camera.NewRig("guard", onGuard))
	l.Place("guard", 1000, 0)
	l.Step(0)
	blendTo(t, l, "guard", 1)
	lab.Near(t, "x", l.Run(0.25).Target[0], 250, 1e-6)
}

func TestAnInterruptedBlendZoomsAlongWithItsSource(t *testing.T) {
	l := studio()
	cutTo(t, l, "a")
	blendTo(t, l, "b", 1)
	l.Run(0.25) // from 75 toward 35, at 65
	blendTo(t, l, "follow", 1)
	l.Step(0)
	lab.Lens(l.Setup.Rig("a")).FOV += 10
	lab.Near(t, "FOV", l.Run(0.5).FOV, (65+10+80)/2.0, 1e-6)
}

func TestOnlyTheHolderTimesTheBlendBack(t *testing.T) {
	l := studio()
	for source, priority := range map[string]float64{"waiting": 20, "bystander": 10} {
		lab.Must(t, l.Claim(source, "a", camera.Number(priority), camera.Timing{Seconds: 3}))
	}
	lab.Must(t, l.Claim("holder", "b", camera.Number(30), camera.Timing{Cut: true}))
	l.Tick()
	lab.Must(t, l.Release("holder", camera.Timing{Seconds: 1}))
	lab.Must(t, l.Release("bystander", camera.Timing{Seconds: 2}))
	l.Tick()
	lab.Equal(t, "duration", l.Blend().Duration, 1)
}

func TestWhenTheHolderLetsGoATieKeepsTheRigOnShow(t *testing.T) {
	l := studio()
	claim := func(source, rig string) {
		lab.Must(t, l.Claim(source, rig, camera.Number(10), camera.Timing{}))
		l.Tick()
	}
	claim("holder", "a")
	claim("older", "b")
	claim("newer", "a")
	lab.Must(t, l.Release("holder", camera.Timing{}))
	l.Tick()
	lab.Equal(t, "source", l.Shot().Source, "newer")
}

func TestAStepInWhichTheViewerSteersIsNoRest(t *testing.T) {
	l := studio()
	l.Steer(5, 0)
	l.Step(0.5)
	l.Step(0.25)
	lab.Equal(t, "rested", l.Look().Rested, 0.25)
}

func TestAModifierThatWasBypassedStartsSettled(t *testing.T) {
	follow := orbit(400)
	follow.Damping.Lateral = 3
	l := lab.New(camera.NewRig("follow", follow))
	stack := &l.Setup.Rigs[0].Stack
	id := stack.Entries()[1].ID
	l.Walk(300, 0, 1)
	stack.Bypass(id, true)
	l.Tick()
	stack.Bypass(id, false)
	lab.At(t, l.Tick(), 300, -400, 130)
}

// pole is a post of 10 cm radius on the Z axis, which only level rays meet.
type pole struct{ camera.OpenWorld }

func (pole) Ray(from, direction vec, reach float64) (float64, bool) {
	along := -from.Vec2().Dot(direction.Vec2())
	return along, along >= 0 && along <= reach && from.Add(direction.Mul(along)).Vec2().Len() < 10
}

func TestOrthographicLinesOfSightAreParallel(t *testing.T) {
	pose := camera.State{Location: vec{-100, -100, 0}, Optics: camera.NewLens().Optics}
	for _, projection := range []camera.Projection{camera.Perspective, camera.Orthographic} {
		pose.Projection = projection
		lab.Equal(t, "in line with the camera", pose.Hidden(vec{100, 100, 0}, pole{}), projection == camera.Perspective)
		lab.Equal(t, "in line with the view", pose.Hidden(vec{0, 100, 0}, pole{}), projection == camera.Orthographic)
	}
}

func TestATargetThatIsGoneHasNoSpeed(t *testing.T) {
	l := lab.New(camera.NewRig("rig", modifier.NewSpeedFOV()))
	l.Player.Velocity[0] = 600
	lab.Equal(t, "FOV", l.Tick().FOV, 100)
	delete(l.Targets, camera.Player)
	lab.Near(t, "FOV", l.Run(4).FOV, 80, 1e-3)
}

func TestByDefaultABlendSwingsRoundOnlyATargetThatALineWouldLose(t *testing.T) {
	for _, c := range []struct {
		path      camera.BlendPath
		yaw, boom float64
	}{
		{camera.AutoPath, 60, 500 * math.Cos(30/camera.Radian)},
		{camera.AutoPath, 170, 500},
		{camera.StraightPath, 170, 500 * math.Cos(85/camera.Radian)},
	} {
		rig := func(name string, yaw float64) *camera.Rig {
			boom := modifier.NewFixedAngle()
			boom.Distance, boom.RotationOffset = 500, turn{Yaw: yaw}
			return camera.NewRig(name, boom)
		}
		l := lab.New(rig("a", 0), rig("b", c.yaw))
		l.Setup.Blend.Path = c.path
		l.Step(0)
		blendTo(t, l, "b", 1)
		halfWay := l.Run(0.5)
		lab.Near(t, "boom", halfWay.Boom(), c.boom, 1e-6)
	}
}
