package modifier_test

import (
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/world"
)

// Every stack here that makes a choice has the edge of that choice along y = 0.
func TestNoKindChangesItsMindAsItsTargetDithers(t *testing.T) {
	const overhead = "fixed_angle distance=600 rotation_offset=0,-90,0+confine "
	for _, stack := range everyKind(
		"rail"+hairpin, "rail damping=0 max_speed=0"+hairpin,
		"rail closed=true points=-1000,-600,300;-400,0,300;-1000,600,300;-1600,0,300",
		overhead+"polygon=-3000,-900;900,-900;900,900;-3000,900;-3000,300;0,300;0,-300;-3000,-300",
		overhead+"keep=view rooms=-3000,-2000,0,1000,0,1000;-3000,0,0,1000,2000,1000",
	) {
		l := stackLab(t, stack)
		l.Hz = 30
		l.Player.Root, l.Player.Eye = vec{-1000, -15, 90}, vec{-1000, -15, 170}
		start := l.Step(0)
		for range 4 {
			for _, north := range []float64{60, -60} {
				away := l.Walk(0, north, 0.5).Location.Sub(start.Location).Len()
				lab.Near(t, stack+" from where it began", away, 0, 60)
			}
		}
	}
}

func TestNoKindLosesTheClearShotToAPassingPole(t *testing.T) {
	for _, stack := range everyKind() {
		if strings.HasSuffix(stack, "+eye") {
			continue
		}
		l := lab.New(rigOf(t, "tried", strings.Split(stack, "+")...), rigOf(t, "other", "fixed_point"))
		lab.Lens(l.Setup.Rigs[1]).Location = vec{0, 3000, 90}
		l.Setup.Presets = []camera.Preset{{Name: "clear", ClearShot: []string{"tried", "other"}, ClearShotHold: 0.1}}
		l.Use(l.Setup)
		l.Geometry = boxes(world.Box{Min: vec{130, -80, 0}, Max: vec{170, -60, 2000}})
		l.Hz = 30
		l.Step(0)
		l.Player.Velocity[0] = 200
		largestChange(l, 1.5, func(int) { lab.Equal(t, stack+" has the shot", l.Shot().Name, "tried") })
	}
}

func TestNoKindJumpsAtADegreeOfTurnBesideAWall(t *testing.T) {
	for _, stack := range everyKind("orbit boom_offset=60,0,0", "orbit position_offset=60,0,0", "eye offset=300", "lock_on") {
		for _, side := range []float64{1, -1} {
			l := stackLab(t, stack)
			l.SetLockOn("")
			l.Geometry = boxes(wall(min(45*side, 90*side), -3000, max(45*side, 90*side), 3000))
			l.SetLook(4*side, 0)
			l.Step(0)
			largestChange(l, 1, func(tick int) {
				if tick%12 == 0 {
					l.Steer(-side, 0)
				}
			}).atMost(t, stack, change{20, 1.5, 1})
		}
	}
}

func TestNoKindJumpsInABlendBetweenProjections(t *testing.T) {
	for _, stack := range everyKind() {
		if strings.HasSuffix(stack, "+eye") {
			continue
		}
		modifiers := strings.Split(stack, "+")
		l := lab.New(rigOf(t, "perspective", modifiers...), rigOf(t, "orthographic", modifiers...))
		tune(t, lab.Lens(l.Setup.Rigs[1]), "projection=orthographic ortho_width=1000")
		l.Setup.Blend.Default = 1
		point := vec{100, 50, 150}
		l.Step(0)
		for range 2 {
			l.SetView(l.NextView())
			for range 70 {
				before := l.Screen(point)
				l.Tick()
				lab.Near(t, stack+": a point's move on screen", l.Screen(point).Sub(before).Len(), 0, 0.02)
			}
		}
	}
}
