package modifier_test

import (
	"fmt"
	"math"
	"testing"

	"camtui/camera"
	"camtui/world"
	"camtui/world/move"
	"camtui/world/nav"
)

const (
	roomSide  = 700
	roomCount = 6
)

func block(west, south, east, north, bottom, top float64) world.Box {
	return world.Box{Min: vec{west, south, bottom}, Max: vec{east, north, top}}
}

// rooms is a row of rooms with a door of 1 m between each two. They hold a pillar, stairs up and
// down, or a low ceiling, in turn.
func (d dice) rooms(roofed bool) (all []world.Box) {
	const (
		length = roomSide * roomCount
		thick  = 50
		high   = 320
	)
	all = append(all, block(0, -thick, length, 0, 0, high), block(0, roomSide, length, roomSide+thick, 0, high))
	all = append(all, block(-thick, 0, 0, roomSide, 0, high))
	if roofed {
		all = append(all, block(-thick, -thick, length+thick, roomSide+thick, high, high+thick))
	}
	for room := range roomCount {
		west := float64(room * roomSide)
		east := west + roomSide
		door := d.between(50, roomSide-150)
		all = append(all, block(east-thick, 0, east+thick, door, 0, high), block(east-thick, door+100, east+thick, roomSide, 0, high))
		switch room % 3 {
		case 0:
			y := d.between(150, 450)
			all = append(all, block(west+300, y, west+380, y+80, 0, high))
		case 1:
			for step := 1.0; step <= 4; step++ {
				all = append(all, block(west+130+40*step, 0, east-130-40*step, roomSide, 0, 15*step))
			}
		case 2:
			all = append(all, block(west+200, 0, east-200, roomSide, 215, high))
		}
	}
	return all
}

// askew makes a mesh of some boxes, turned so that no wall runs along an axis.
func askew(all []world.Box) level {
	var triangles []world.Triangle
	for _, box := range append(all, block(-2000, -2000, 6000, 3000, -50, 0)) {
		corner := func(bits int) (p vec) {
			for axis := range p {
				p[axis] = [2]vec{box.Min, box.Max}[bits>>axis&1][axis]
			}
			return turnedAskew(p)
		}
		for _, face := range [6][4]int{{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}} {
			a, c := corner(face[0]), corner(face[2])
			triangles = append(triangles, world.Triangle{a, corner(face[1]), c}, world.Triangle{a, c, corner(face[3])})
		}
	}
	return level{world.NewLevel(nil, nil, triangles)}
}

func turnedAskew(p vec) vec { return vec{0.8*p[0] - 0.6*p[1], 0.6*p[0] + 0.8*p[1], p[2]} }

// visit is a recorded walk through the rooms at 60 Hz, and a [camera.World] that plays it and counts casts.
type visit struct {
	level
	bodies []camera.Target
	yaws   []float64
	player camera.Target
	enemy  camera.Target // is where the player will be in a while
	casts  int
}

// newVisit walks there and back, with jumps, and swings the look half of the time. Odd seeds have a
// roof, and every other pair of seeds is a mesh.
func newVisit(seed int) *visit {
	d := roll(seed)
	all := d.rooms(seed%2 == 1)
	v := &visit{level: boxes(all...)}
	place := func(p vec) vec { return p }
	if seed/2%2 == 1 {
		v.level, place = askew(all), turnedAskew
	}
	var route []nav.Place
	for n := range 2*roomCount - 1 {
		room := min(n, 2*roomCount-2-n)
		route = append(route, nav.On(place(vec{float64(room*roomSide) + pick(d, 110, 590.0), d.between(40, roomSide-40), 1})))
	}
	body, walker := move.DefaultBody(), move.NewEntity(place(vec{110, 350, 0}), 0)
	var yaw, steering float64
	for tick := range 3600 {
		if tick%50 == 0 {
			steering = pick(d, -2, 0, 0, 2.0)
		}
		yaw += steering
		intent := move.Intent{Route: route, Jump: d.IntN(400) == 0}
		if walker.Step(move.Tick{Level: v.Level, Body: &body, Gravity: 980, Dt: 1.0 / 60}, intent).Arrived {
			break
		}
		v.yaws = append(v.yaws, yaw)
		v.bodies = append(v.bodies, camera.Target{
			Root: walker.Root(&body), Eye: walker.Eye(&body), Velocity: walker.Velocity,
			Height: body.Height, Radius: body.Radius, Airborne: walker.Airborne,
		})
	}
	return v
}

func (v *visit) Target(name string) *camera.Target {
	if name == camera.Player {
		return &v.player
	}
	return &v.enemy
}

func (v *visit) Sweep(from, to vec, radius float64) float64 {
	v.casts++
	return v.level.Sweep(from, to, radius)
}

func (v *visit) Ray(from, direction vec, reach float64) (float64, bool) {
	v.casts++
	return v.level.Ray(from, direction, reach)
}

// seek goes to a recorded tick or between two, and returns the look's yaw there.
func (v *visit) seek(tick float64) float64 {
	const enemyLead = 120
	whole, part := math.Modf(tick)
	last := len(v.bodies) - 1
	now, next := int(whole), min(int(whole)+1, last)
	v.player, v.enemy = v.bodies[now], v.bodies[min(now+enemyLead, last)]
	on := v.bodies[next].Root.Sub(v.player.Root).Mul(part)
	v.player.Root, v.player.Eye = v.player.Root.Add(on), v.player.Eye.Add(on)
	return v.yaws[now] + (v.yaws[next]-v.yaws[now])*part
}

// play runs a rig through the visit at some rate, and shows watch each pose and the yaw that was steered.
func (v *visit) play(rig *camera.Rig, hz float64, watch func(pose *camera.State, steered float64)) {
	var runner camera.Runner
	frame := &camera.Frame{World: v, DT: 1 / hz}
	for n := 0.0; n*60/hz < float64(len(v.bodies)); n++ {
		frame.Look.Yaw = camera.Wrap(v.seek(n * 60 / hz))
		v.casts = 0
		watch(runner.Step(&rig.Stack, frame), frame.Look.Yaw)
	}
}

// widescreen is a rig with the default lens.
func widescreen(t testing.TB, modifiers ...string) *camera.Rig {
	t.Helper()
	rig := camera.NewRig("rig")
	for _, words := range modifiers {
		rig.Stack.Add(rig.Stack.End(), made(t, words))
	}
	return rig
}

const followOrbit = "orbit distance=380 height=60 base_pitch=-18 vertical_damping=0.4"

// BenchmarkAvoid is a step of a lens, an orbit and avoid in tight rooms.
func BenchmarkAvoid(b *testing.B) {
	for seed, name := range []string{"boxes", "boxes,roofed", "mesh", "mesh,roofed"} {
		b.Run(fmt.Sprint("level=", name), func(b *testing.B) {
			v, rig := newVisit(seed), widescreen(b, followOrbit, "avoid")
			var runner camera.Runner
			var steps, casts, most int
			frame := &camera.Frame{World: v, DT: 1.0 / 60}
			b.ReportAllocs()
			for ; b.Loop(); steps++ {
				frame.Look.Yaw = v.seek(float64(steps % len(v.bodies)))
				v.player.Teleports, v.casts = steps/len(v.bodies), 0
				runner.Step(&rig.Stack, frame)
				casts, most = casts+v.casts, max(most, v.casts)
			}
			b.ReportMetric(float64(casts)/float64(steps), "casts/op")
			b.ReportMetric(float64(most), "most-casts")
		})
	}
}
