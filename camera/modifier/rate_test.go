package modifier_test

import (
	"math"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

const (
	plainBoom = "orbit distance=400 base_pitch=-15"
	softZone  = " soft_zone_left=0.3 soft_zone_right=0.3 soft_zone_top=0.3 soft_zone_bottom=0.3"
	smallZone = " dead_zone_left=0.45 dead_zone_right=0.45 dead_zone_top=0.45 dead_zone_bottom=0.45"
	hairpin   = " points=-2000,-400,250;600,-400,250;1000,0,250;600,400,250;-2000,400,250"
	lShape    = " polygon=-2000,-2000;2000,-2000;2000,-200;-200,-200;-200,2000;-2000,2000"
)

// everyKind is each kind with its defaults after a boom, and then some stacks, with + between modifiers.
func everyKind(more ...string) []string {
	var stacks []string
	for _, kind := range kinds() {
		stacks = append(stacks, plainBoom+"+"+kind)
	}
	return append(stacks, more...)
}

// stackLab has a wide lens, as games do, and a guard who is locked on to.
func stackLab(t *testing.T, stack string) *lab.Lab {
	t.Helper()
	l := labOf(t, strings.Split(stack, "+")...)
	retune(t, l, "lens", "aspect=16:9 fov=80")
	l.Place("guard", 300, 600)
	l.SetLockOn("guard")
	return l
}

// wander walks, turns, steers and jumps, and returns the pose at every sixth of a second. It does the
// same at any rate that is a multiple of six.
func wander(d dice, l *lab.Lab) (poses []camera.State) {
	const (
		turnSpeed = 720
		jumpSpeed = 490
		gravity   = 980
	)
	dt, player := 1/l.Hz, l.Player
	var course, speed, steering, aloft float64
	l.Step(0)
	for sixth := range 48 {
		if sixth%4 == 0 {
			course, speed = d.between(-180, 180), pick(d, 0, 300, 300, 600.0)
			steering = pick(d, 0, 0, 0, 0, 90, -120.0)
			if d.IntN(5) == 0 && !player.Airborne {
				player.Airborne, aloft = true, 0
			}
		}
		for range int(l.Hz) / 6 {
			sin, cos := math.Sincos(course / camera.Radian)
			player.Velocity = vec{speed * sin, speed * cos, 0}
			if player.Airborne {
				player.Velocity[2] = jumpSpeed - gravity*(aloft+dt/2)
				aloft += dt
				player.Airborne = aloft < 1-1e-9
			}
			if speed > 0 {
				player.Yaw = camera.Wrap(player.Yaw + max(-turnSpeed*dt, min(turnSpeed*dt, camera.Wrap(course-player.Yaw))))
			}
			l.Steer(steering*dt, 0)
			l.Tick()
		}
		poses = append(poses, *l.Pose())
	}
	return poses
}

func TestOnOpenGroundEveryKindAgreesAcrossTickRates(t *testing.T) {
	for _, stack := range everyKind(
		plainBoom+" recentre=true recentre_wait=0.25",
		plainBoom+" recentre=true recentre_wait=0 recentre_damping=1 curve=spring forward_damping=0.3 lateral_damping=1",
		plainBoom+" recentre=true recentre_wait=0.4 min_yaw=-100 max_yaw=120",
		plainBoom+" forward_damping=3 lateral_damping=3 vertical_damping=3 boom_max_forward=0.2",
		"fixed_angle forward_damping=1 lateral_damping=2+look_ahead vertical=true",
		"rail"+hairpin, "rail max_speed=400 curve=exponential"+hairpin, "rail"+ring(), "rail mode=time face=path"+ring(),
		"frame", "frame ignore_jumps=true lateral_damping=2 vertical_damping=2"+smallZone+softZone,
		"frame curve=spring lateral_damping=2 forward_damping=1"+smallZone+softZone, "frame+dolly_zoom width=800",
		"fixed_point reframe_damping=2 anticipation=0.3"+smallZone+softZone+"+offset position_offset=0,-300,0",
		"fixed_point reframe_damping=1 low_reframe_damping=3 reengage=0.5 curve=spring"+smallZone+"+offset position_offset=0,-300,0",
		"fixed_angle rotation_offset=0,-90,0+confine"+lShape, "fixed_angle rotation_offset=0,-90,0 distance=500+confine keep=view"+lShape,
	) {
		worst := 0.0
		for seed := range 2 {
			var finest []camera.State
			for _, hz := range []float64{144, 60, 30} {
				l := stackLab(t, stack)
				l.Hz, l.Explain = hz, false
				lab.Lens(l.Setup.Rigs[0]).Location = vec{0, -3000, 400}
				poses := wander(roll(seed), l)
				if finest == nil {
					finest = poses
				}
				for i := range poses {
					worst = max(worst, poses[i].Location.Sub(finest[i].Location).Len())
				}
			}
		}
		lab.Near(t, stack, worst, 0, 1)
	}
}

func TestABoomComesOffTheGroundAlikeAtAnyRate(t *testing.T) {
	after := func(hz float64) vec {
		l := labOf(t, "orbit distance=400")
		l.Geometry, l.Hz = boxes(), hz
		l.SetLook(0, 60)
		l.Step(0)
		for range int(hz * 2 / 3) {
			l.Steer(0, -60/hz)
			l.Tick()
		}
		return l.Pose().Location
	}
	lab.Near(t, "drift", after(30).Sub(after(144)).Len(), 0, 1)
}

func TestARigThatWakesRecentresAlikeAtAnyRate(t *testing.T) {
	for _, hz := range []float64{30, 144} {
		l := labOf(t, "orbit recentre=true recentre_wait=0 recentre_damping=1")
		l.Hz, l.Player.Yaw = hz, 100
		for range int(hz / 2) {
			l.Tick()
		}
		lab.Facing(t, *l.Pose(), 100*(1-springLeft(0.5)), 0, 0)
	}
}

func TestEveryKindWakesOnAMovingTargetAlikeAtAnyRate(t *testing.T) {
	for _, stack := range everyKind(
		"orbit distance=400 forward_damping=2 lateral_damping=2", "fixed_angle lateral_damping=2 curve=spring",
		"frame lateral_damping=2", "rail damping=2"+hairpin, "rail mode=time"+hairpin,
	) {
		after := func(hz float64) vec {
			l := stackLab(t, stack)
			l.Player.Velocity[0] = 600
			for range int(hz / 6) {
				l.Step(1 / hz)
			}
			return l.Pose().Location
		}
		lab.Near(t, stack, after(30).Sub(after(144)).Len(), 0, 0.5)
	}
}

func TestNoKindAllocatesInASteadyStep(t *testing.T) {
	for _, stack := range everyKind("frame+confine keep=view"+lShape+"+dolly_zoom", "rail"+hairpin) {
		l := stackLab(t, stack)
		l.Player.Velocity[0] = 300
		l.Run(0.1)
		lab.Equal(t, stack, testing.AllocsPerRun(20, func() { l.Tick() }), 0)
	}
}
