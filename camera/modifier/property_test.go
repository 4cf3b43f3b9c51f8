package modifier_test

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/camera/param"
	"camtui/internal/testsize"
	"camtui/internal/wording"
	"camtui/world"
	"camtui/world/move"
)

type dice struct{ *rand.Rand }

func roll(seed int) dice { return dice{rand.New(rand.NewPCG(uint64(seed), 1))} }

func (d dice) between(low, high float64) float64 { return low + (high-low)*d.Float64() }

func pick[T any](d dice, from ...T) T { return from[d.IntN(len(from))] }

// value is text for a parameter, from anywhere in its range and often from the very ends.
func (d dice) value(p param.Param) string {
	numbers := func(count int) string {
		texts := make([]string, count)
		for i := range texts {
			texts[i] = wording.Number(pick(d, p.Min, p.Max, max(p.Min, 0), max(p.Min, 1e-12), d.between(p.Min, p.Max), d.between(p.Low, p.High)))
		}
		return strings.Join(texts, ",")
	}
	switch p.Type {
	case param.FlagType, param.ChoiceType:
		return pick(d, p.Choices...)
	case param.EntityType:
		return pick(d, camera.Player, camera.Locked, "guard", "nobody")
	case param.EntitiesType:
		return pick(d, "player", "player,guard,locked", "nobody")
	case param.ListType:
		if len(p.Axes) == 1 {
			return numbers(d.IntN(4))
		}
		groups := make([]string, d.IntN(6))
		for i := range groups {
			groups[i] = numbers(len(p.Axes))
		}
		return strings.Join(groups, ";")
	}
	return numbers(max(1, len(p.Axes)))
}

// retune gives one parameter a random value, unless the modifier refuses it.
func (d dice) retune(t *testing.T, m camera.Modifier) {
	p := pick(d, camera.Describe(m).Params...)
	before := p.String()
	lab.Must(t, p.Set(d.value(p)))
	if camera.Validate(m) != nil {
		lab.Must(t, p.Set(before))
	}
}

// level is boxes of all sizes on the ground and in the air, clear of the origin.
func (d dice) level() level {
	var all []world.Box
	for len(all) < 60 {
		low := vec{d.between(-1500, 1500), d.between(-1500, 1500), pick(d, 0, 0, 0, 200.0)}
		size := vec{pick(d, 10, 80, 500.0), pick(d, 10, 80, 500.0), pick(d, 30, 120, 400.0)}
		if box := (world.Box{Min: low, Max: low.Add(size)}); !boxes(box).Inside(vec{0, 0, 110}, 105) {
			all = append(all, box)
		}
	}
	return boxes(all...)
}

func TestAnyStackWithAnyValuesGivesAValidPose(t *testing.T) {
	for seed := range testsize.Pick(300, 1500) {
		d := roll(seed)
		l := lab.New(camera.NewRig("a"), camera.NewRig("b"))
		var all []camera.Modifier
		for _, rig := range []*camera.Rig{l.Setup.Rigs[0], l.Setup.Rigs[1], l.Setup.Final} {
			for range d.IntN(4) {
				rig.Stack.Add(rig.Stack.End(), pick(d, catalog()...))
			}
			for _, entry := range rig.Stack.Entries() {
				for range d.IntN(12) {
					d.retune(t, entry.Modifier)
				}
				all = append(all, entry.Modifier)
			}
		}
		guard := l.Place("guard", pick(d, 0, 500.0), 0)
		l.Geometry, l.Setup.Blend.Path = boxes(wall(100, 100, 300, 300)), pick(d, camera.StraightPath, camera.OrbitPath)
		events := []func(){
			func() { d.retune(t, pick(d, all...)) },
			func() { l.SetView(l.NextView()) },
			func() { l.SetLook(d.between(-720, 720), pick(d, -90, 90, 10.0)) },
			func() { l.SetLockOn(pick(d, "", "guard")) },
			func() { l.Jolt(camera.Impulse{Strength: d.between(0, 100)}) },
			func() { l.Teleport(d.between(-1e5, 1e5)) },
			func() { l.Targets["guard"] = pick(d, guard, nil); l.Player.Airborne = !l.Player.Airborne },
			func() { l.Player.Velocity = vec{d.between(-900, 900), d.between(-900, 900), pick(d, 0, 500.0)} },
		}
		for step := range 40 {
			pick(d, events...)()
			pose := l.Step(pick(d, 0, 1e-10, 1e-4, 1.0/60, 1/d.between(1, 1000), 10))
			if !pose.Valid() || math.IsNaN(l.Look().Yaw) || l.Blend().Issues.Blocking() {
				t.Fatalf("seed %d, step %d: %+v, blend %v", seed, step, pose, l.Blend().Issues)
			}
		}
	}
}

// roam has a real character blunder about a level for ten seconds, and calls watch after each tick.
func roam(d dice, l *lab.Lab, in level, watch func(pose *camera.State)) {
	body, walker := move.DefaultBody(), move.NewEntity(vec{}, 0)
	var intent move.Intent
	var yaw, pitch float64
	l.Geometry = in
	for tick := range 600 {
		if tick%40 == 0 {
			sin, cos := math.Sincos(d.between(0, 7))
			intent = move.Intent{Velocity: [2]float64{300 * sin, 300 * cos}, Jump: d.IntN(4) == 0, Crouch: d.IntN(4) == 0}
			yaw, pitch = d.between(-2, 2), d.between(-1, 1)
		}
		walker.Step(move.Tick{Level: in.Level, Body: &body, Gravity: 980, Dt: 1 / l.Hz}, intent)
		*l.Player = camera.Target{
			Root: walker.Root(&body), Eye: walker.Eye(&body), Velocity: walker.Velocity, Yaw: walker.Yaw,
			Height: body.Height * walker.HeightFactor, Radius: body.Radius, Airborne: walker.Airborne,
		}
		l.Steer(yaw, pitch)
		watch(l.Update(l, 1/l.Hz))
	}
}

func TestACollidingCameraIsNeverInsideGeometry(t *testing.T) {
	const orbit = "orbit distance=400 lateral_damping=0.5 vertical_damping=1 "
	stacks := [][]string{
		{orbit}, {orbit + "boom_offset=75,0,30 height=150"}, {orbit + "position_offset=-60,0,0 collision_radius=0"},
		{orbit, "look_ahead", "speed_fov", "shake strength=10"}, {orbit, "avoid", "dolly_zoom"},
		{"fixed_angle"}, {"lock_on enemy=guard"}, {"frame"}, {"group targets=player,guard"},
	}
	for seed := range testsize.Pick(6, 20) * len(stacks) {
		d, stack := roll(seed), stacks[seed%len(stacks)]
		l, in := labOf(t, stack...), d.level()
		l.Place("guard", 300, 300)
		roam(d, l, in, func(pose *camera.State) {
			if in.Inside(pose.Location, pose.NearRadius()) {
				t.Fatalf("seed %d, %v: the camera is at %.2f, the player at %.2f", seed, stack, pose.Location, l.Player.Root)
			}
		})
	}
}

func TestUnderKeepClearNoBlendEntersOrCrossesGeometry(t *testing.T) {
	for seed := range 100 {
		d := roll(seed)
		in := d.level()
		l := lab.New(rigOf(t, "follow", "orbit distance=400"), rigOf(t, "aim", "orbit distance=120 boom_offset=50,0,0"),
			rigOf(t, "top", "fixed_angle"), rigOf(t, "eye", "eye"), rigOf(t, "post", "fixed_point"))
		lab.Lens(l.Setup.Rig("aim")).FOV = 50
		l.Setup.Blend.Path = pick(d, camera.StraightPath, camera.OrbitPath)
		l.Setup.Final.Stack.Add(camera.At(1), made(t, "keep_clear margin=1"))
		var before vec
		roam(d, l, in, func(pose *camera.State) {
			if in.Inside(pose.Location, pose.NearRadius()) || l.Blend().Active && in.Sweep(before, pose.Location, 1) < 1 {
				t.Fatalf("seed %d: from %.2f to %.2f in %+v", seed, before, pose.Location, *l.Blend())
			}
			before = pose.Location
			if d.IntN(50) == 0 {
				l.SetView(pick(d, l.Setup.RigNames()...))
			}
		})
	}
}
