package modifier_test

import (
	"math"
	"testing"

	"camtui/camera/internal/lab"
	"camtui/world"
)

func TestAGroupThatIsAllHiddenWaitsAndThenGoesRound(t *testing.T) {
	screen := wall(-150, -300, 250, -260)
	start := func() *lab.Lab {
		l := labOf(t, "group targets=player,guard padding=400")
		l.Place("guard", 100, 0)
		l.Step(0)
		l.Geometry = boxes(screen)
		return l
	}
	largestChange(start(), 0.3, nil).atMost(t, "hidden for a moment", change{1e-9, 1e-9, 1e-9})

	l := start()
	largestChange(l, 3, func(int) {
		at := l.Pose().Location
		lab.Equal(t, "in the open", l.Sweep(at, at.Add(vec{0, 0, 1}), 10), 1)
	}).atMost(t, "hidden for good", change{15.01, 0, 8})
	lab.Equal(t, "in sight", l.Pose().Sees(l.Player.Root, l), true)
}

func TestNoKindLosesAPlayerWhoTeleports(t *testing.T) {
	const both = " targets=guard,player"
	for _, stack := range append(framingStacks(), "group"+both, "group fit=fov"+both, "fixed_point"+both) {
		for _, east := range []float64{-3000, -800, 300, 1500} {
			l := stackLab(t, stack)
			l.Hz = 30
			l.Step(0)
			l.Teleport(east)
			watch(t, l, stack, 0.5, l.Player)
		}
	}
}

func TestAnUndampedRailGoesRoundAsItsTargetCrossesTheCentre(t *testing.T) {
	const square = " closed=true points=800,0,300;0,800,300;-800,0,300;0,-800,300"
	for _, settings := range []string{"damping=0", "damping=0 max_speed=0", "damping=0.1 max_speed=0"} {
		for _, aside := range []float64{0, 3, -40} {
			l := labOf(t, "rail "+settings+square)
			l.Player.Root = vec{-450, aside, 90}
			l.Step(0)
			l.Player.Velocity[0] = 300
			largestChange(l, 3, nil).atMost(t, settings, change{15.1, 5, 0})
			l.Player.Velocity[0] = 0
			lab.Near(t, settings+" ends abreast", l.Run(3).Location[0], 800, 15)
		}
	}
}

func TestABoomEasesInAlongAWallThatItGrazes(t *testing.T) {
	side := world.Box{Min: vec{-100, -3000, 0}, Max: vec{-35, 3000, 900}}
	for _, stack := range []string{"chase", "lock_on", "eye offset=400"} {
		l := labOf(t, stack)
		l.Geometry = boxes(side)
		l.Step(0)
		for range 8 {
			l.Steer(1, 0)
			l.Player.Yaw++
			// At most 15 cm of pulling in, and the 8 cm that a degree moves the end of the boom.
			largestChange(l, 0.5, func(int) {
				lab.Equal(t, stack+" clear of the wall", l.Pose().Location[0] >= -15, true)
			}).atMost(t, stack, change{23, 1.01, 0})
		}
		lab.Near(t, stack+" ends pulled in", l.Run(2).Location[1], -15/math.Tan(8*math.Pi/180), 1)
	}
}
