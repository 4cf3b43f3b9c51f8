package modifier_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/internal/testsize"
	"camtui/world"
)

// verdict is what a player would make of a camera. Shares are of the ticks.
type verdict struct {
	lost, crowded, enemyLost float64
	jumps, inside            float64
	fastestTurn, yawTaken    float64
	distance                 float64
	casts, mostCasts         float64
}

func sees(pose *camera.State, body *camera.Target, in level) bool {
	return pose.Sees(body.Eye, in) || pose.Sees(body.Root, in) || pose.Sees(body.Eye.Add(body.Root).Mul(0.5), in)
}

func count(happened bool) float64 {
	if happened {
		return 1
	}
	return 0
}

// judge plays some visits. A jump is a change of speed by 20 cm a frame, at 60 frames a second.
func judge(visits []*visit, rig *camera.Rig, hz float64) (sum verdict) {
	ticks := 0.0
	for _, v := range visits {
		var before []camera.State
		v.play(rig, hz, func(pose *camera.State, steered float64) {
			ticks++
			sum.casts += float64(v.casts)
			sum.mostCasts = max(sum.mostCasts, float64(v.casts))
			fromAxis := pose.Location.Sub(v.player.Root)
			sum.distance += fromAxis.Len()
			fromAxis[2] -= max(-55, min(55, fromAxis[2]))
			sum.crowded += count(fromAxis.Len() < v.player.Radius+30)
			sum.lost += count(!sees(pose, &v.player, v.level))
			sum.enemyLost += count(pose.HasEnemy && !sees(pose, &v.enemy, v.level))
			sum.inside += count(v.Inside(pose.Location, pose.NearRadius()))
			sum.yawTaken += math.Abs(camera.Wrap(pose.Rotation.Yaw - steered))
			if len(before) == 2 {
				jolt := pose.Location.Sub(before[1].Location.Mul(2)).Add(before[0].Location)
				sum.jumps += count(jolt.Len() > 20*max(1, 60/hz))
				sum.fastestTurn = max(sum.fastestTurn, pose.Rotation.Sub(before[1].Rotation).Len()*hz)
				before = append(before[:0], before[1])
			}
			before = append(before, *pose)
		})
	}
	for _, mean := range []*float64{&sum.lost, &sum.crowded, &sum.enemyLost, &sum.yawTaken, &sum.distance, &sum.casts} {
		*mean /= ticks
	}
	return sum
}

func atMost(t *testing.T, what string, got, most float64) {
	t.Helper()
	if !(got <= most) {
		t.Errorf("%s = %.4g, want at most %.4g", what, got, most)
	}
}

func TestAvoidBeatsTheSpringArm(t *testing.T) {
	visits := []*visit{newVisit(0), newVisit(1), newVisit(2), newVisit(3)}
	cases := []struct {
		name, boom string
		hz         float64
	}{
		{"orbit", followOrbit, 60},
		{"at 24 Hz", followOrbit, 24},
		{"lock_on", "lock_on enemy=guard", 60},
		{"at 144 Hz", followOrbit, 144},
		{"damped", followOrbit + " forward_damping=0.4 lateral_damping=0.6", 60},
		{"shoulder", "orbit distance=220 height=55 boom_offset=50,0,0 vertical_damping=0.4", 60},
	}
	for _, c := range cases[:testsize.Pick(3, len(cases))] {
		t.Run(c.name, func(t *testing.T) {
			arm := judge(visits, widescreen(t, c.boom), c.hz)
			got := judge(visits, widescreen(t, c.boom, "avoid"), c.hz)
			// With the player's back to a wall, only a camera in their head shows the enemy too.
			atMost(t, "enemy lost", got.enemyLost, arm.enemyLost+arm.crowded)
			atMost(t, "ticks in a wall", got.inside, 0)
			atMost(t, "lost", got.lost, 0.01)
			timesLess := 20.0
			if c.hz < 30 { // it learns of a turn a long tick late
				timesLess = 10
			}
			atMost(t, "crowded", got.crowded, arm.crowded/timesLess)
			atMost(t, "jumps", got.jumps, arm.jumps/20)
			atMost(t, "fastest turn", got.fastestTurn, 300)
			atMost(t, "yaw taken", got.yawTaken, arm.yawTaken+7)
			atMost(t, "the arm's distance", arm.distance, got.distance)
			atMost(t, "casts a step", got.casts, 30*max(1, 60/c.hz))
			atMost(t, "casts in one step", got.mostCasts, 350)
		})
	}
}

func TestAvoidIsNotJoltedThroughALead(t *testing.T) {
	visits := []*visit{newVisit(0), newVisit(1)}
	arm := judge(visits, widescreen(t, followOrbit, "look_ahead"), 60)
	got := judge(visits, widescreen(t, followOrbit, "look_ahead", "avoid"), 60)
	atMost(t, "ticks in a wall", got.inside, 0)
	atMost(t, "jumps", got.jumps, arm.jumps/20)
}

func TestAvoidAllocatesNothing(t *testing.T) {
	v, rig := newVisit(1), widescreen(t, followOrbit, "avoid")
	var runner camera.Runner
	frame := &camera.Frame{World: v, DT: 1.0 / 60}
	lab.Equal(t, "allocations", testing.AllocsPerRun(3, func() {
		for tick := range v.bodies {
			frame.Look.Yaw = v.seek(float64(tick))
			runner.Step(&rig.Stack, frame)
		}
	}), 0)
}

func TestAvoidChangesNothingOnOpenGround(t *testing.T) {
	for seed, boom := range []string{
		followOrbit, followOrbit + " lateral_damping=1 recentre=true", "orbit distance=60",
		"orbit distance=400 base_pitch=40", "orbit base_pitch=60 boom_offset=50,0,0", "lock_on enemy=guard", "fixed_angle",
	} {
		var poses []camera.State
		plain, avoiding := labOf(t, boom), labOf(t, boom, "avoid")
		plain.Place("guard", 300, 300)
		avoiding.Place("guard", 300, 300)
		roam(roll(seed), plain, boxes(), func(pose *camera.State) { poses = append(poses, *pose) })
		roam(roll(seed), avoiding, boxes(), func(pose *camera.State) {
			if *pose != poses[0] {
				t.Fatalf("%s, %d ticks from the end:\n%+v, not\n%+v", boom, len(poses), *pose, poses[0])
			}
			poses = poses[1:]
		})
	}
}

func TestAvoidPassesAPillarSmoothlyAndLetsGo(t *testing.T) {
	pillar := boxes(wall(500, -240, 560, -180))
	l := labOf(t, "orbit distance=400", "avoid")
	l.Geometry = pillar
	l.Step(0)
	l.Player.Velocity[0] = 300
	for range 300 {
		lab.Near(t, "step", film(t, l, pillar, 1/l.Hz), 0, 20)
		lab.Equal(t, "in sight", l.Pose().Sees(l.Player.Eye, pillar), true)
	}
	lab.At(t, l.Run(2), 2100, -400, 130)
	lab.Equal(t, "pushback", l.Pose().Pushback, vec{})
}

func TestAvoidGoesUpWhenSqueezedAndStartsThere(t *testing.T) {
	l := labOf(t, "orbit distance=400", "avoid max_angle=0")
	l.Geometry = boxes(wall(1000, -100, 9000, -40))
	l.Run(1)
	l.Teleport(4000)
	start := l.Step(0)
	const overhead = 88 / camera.Radian
	lab.At(t, start, 4000, -400*math.Cos(overhead), 130+400*math.Sin(overhead))
	lab.Facing(t, start, 0, -88, 0)
	lab.At(t, l.Run(2), start.Location[0], start.Location[1], start.Location[2])
}

func TestAvoidMovesInWhereItMayNotBend(t *testing.T) {
	in := boxes(wall(500, -9000, 9000, -230))
	l := labOf(t, "orbit distance=400", "avoid max_angle=0 max_lift=0")
	l.Geometry, l.Player.Velocity[0] = in, 300
	l.Step(0)
	lab.Near(t, "longest step", film(t, l, in, 5), 0, 17)
	lab.Near(t, "y", l.Pose().Location[1], -230+20, 0.5)
}

func TestAvoidDucksIntoALowTunnel(t *testing.T) {
	in := boxes(block(-100, 500, 100, 9000, 200, 400), wall(-200, 500, -100, 9000), wall(100, 500, 200, 9000))
	l := labOf(t, followOrbit, "avoid")
	l.Geometry, l.Player.Velocity[1] = in, 300
	l.Step(0)
	lab.Near(t, "longest step", film(t, l, in, 6), 0, 20)
	lab.Near(t, "distance", l.Pose().Location.Sub(l.Pose().Target).Len(), 380, 30)
}

func TestAvoidKeepsAnEnemyInFrame(t *testing.T) {
	behind := func(gap float64) world.Box { return wall(-9000, -gap-100, 9000, -gap) }
	for name, in := range map[string]level{
		"near a wall":      boxes(behind(250)),
		"against a wall":   boxes(behind(35)),
		"deep in a recess": boxes(behind(35), wall(-200, -100, -60, 100), wall(60, -100, 200, 100)),
	} {
		for _, distance := range []float64{300, 800, 2000} {
			l := lab.New(widescreen(t, "lock_on enemy=guard", "avoid"))
			l.Geometry = in
			guard := l.Place("guard", 0, distance)
			pose := l.Run(2)
			if !sees(&pose, guard, in) || !sees(&pose, l.Player, in) {
				t.Errorf("%s, with the enemy %v cm off, one of them is lost: %+v", name, distance, pose)
			}
			atMost(t, "field of view", pose.FOV, 120)
			l.Geometry = boxes()
			lab.Equal(t, "field of view in the open", l.Run(6).FOV, camera.NewLens().FOV)
		}
	}
}

func TestAvoidNeverDampsSteering(t *testing.T) {
	l := labOf(t, followOrbit, "avoid")
	l.Geometry = boxes(block(-9000, -9000, 9000, 9000, 200, 400))
	before := l.Run(3).Location
	l.Steer(30, 0)
	sin, cos := math.Sincos(30 / camera.Radian)
	lab.At(t, l.Step(0), before[1]*sin, before[1]*cos, before[2])
	lab.Near(t, "yaw", l.Pose().Rotation.Yaw, 30, 1e-9)
}

func TestAvoidTakesTheSamePathAtAnyTickRate(t *testing.T) {
	path := func(hz float64) (places []vec) {
		l := labOf(t, followOrbit, "avoid")
		l.Geometry, l.Hz = boxes(wall(500, -300, 1100, -100)), hz
		l.Step(0)
		l.Player.Velocity[0] = 300
		for range 12 {
			places = append(places, l.Run(0.5).Location)
		}
		return places
	}
	usual := path(60)
	for _, hz := range []float64{30, 144, 240} {
		for i, place := range path(hz) {
			lab.Near(t, "gap", place.Sub(usual[i]).Len(), 0, 300/30) // the player's walk in one of the longest ticks
		}
	}
}

func TestAvoidCutsToATargetThatItCannotFollow(t *testing.T) {
	roof := block(-9000, -9000, 9000, 9000, 400, 500)
	for name, shut := range map[string]world.Box{
		"behind a door":       wall(-9000, -250, 9000, -200),
		"buried in new walls": wall(-9000, -500, 9000, -200),
	} {
		l := labOf(t, "orbit distance=400", "avoid")
		l.Run(1)
		in := boxes(shut, roof)
		l.Geometry = in
		lab.Equal(t, name, l.Run(2.5).Location[1] > -200, true)
	}
}
