package check

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/world/move"
	"camtui/world/nav"
)

// The length of a roam's take, in seconds. Between the two, it ends once its tile is covered.
const (
	shortestTake = 8
	longestTake  = 30
)

// wanderer makes up one take as it plays it. It uses only commands and held look keys, so that a
// tape can do the same.
type wanderer struct {
	*sim.Runtime
	ground *ground
	plan   *plan
	random *rand.Rand
	body   *move.Body

	inputs []sim.Input
	events []command.Line // for the next tick
	passed map[int]bool

	// Legs, eyes and cues each do something new at a tick of their own.
	legsAt, eyesAt, jumpAt, cueAt, restUntil int

	stops    []mgl64.Vec3
	cornered bool       // it is on its way into a corner
	outward  float64    // the yaw that faces out of that
	look     mgl64.Vec2 // degrees a tick
	swung    mgl64.Vec2 // where that has pointed the look, but for recentring
	held     *cue
}

func newWanderer(s *scene.Scene, g *ground, p *plan, hz int, random *rand.Rand) *wanderer {
	return &wanderer{Runtime: sim.NewRuntime(s, hz), ground: g, plan: p, random: random, body: &s.Entities[0].Body, passed: map[int]bool{}}
}

func (w *wanderer) wander() *sim.Take {
	w.arrive()
	unpassed := func(i int) bool { return !w.passed[i] }
	for end := w.after(longestTake); w.Tick < end; w.step() {
		if w.Tick < w.restUntil {
			continue
		}
		if w.Time() >= shortestTake && w.Tick%w.Hz == 0 && (w.plan.cue != anyCue || !slices.ContainsFunc(w.plan.places, unpassed)) {
			break
		}
		if w.Tick >= w.cueAt {
			if w.changeCue(); w.Tick < w.restUntil {
				end += w.restUntil - w.Tick
				continue
			}
		}
		if w.Tick >= w.legsAt || w.Errand == nil && w.stops != nil {
			w.walk()
		}
		if w.Tick >= w.eyesAt {
			w.swing()
		}
		if w.Tick >= w.jumpAt {
			w.do("jump")
			w.jumpAt = w.within(4, 14)
		}
	}
	return sim.NewTake(w.Scene, w.Hz, w.inputs)
}

func (w *wanderer) step() {
	const every = 8 // ticks between looks at what has been passed
	w.inputs = append(w.inputs, sim.Input{Scene: w.Scene, Look: w.look, Events: w.events})
	w.events, w.swung = nil, w.swung.Add(w.look)
	w.Move(&w.inputs[len(w.inputs)-1])
	if w.Tick%max(1, w.Hz/every) == 0 {
		w.ground.pass(w.Player().Position, w.passed)
	}
}

func (w *wanderer) do(name string, args ...string) {
	w.events = append(w.events, command.New(name, args...))
}

func (w *wanderer) after(seconds float64) int { return w.Tick + max(1, int(seconds*float64(w.Hz))) }

func (w *wanderer) within(least, most float64) int {
	return w.after(least + w.random.Float64()*(most-least))
}

func placeText(p mgl64.Vec3) string {
	return param.Format(math.Round(p[0])) + "," + param.Format(math.Round(p[1]))
}

// arrive starts the take somewhere in its tile, if a teleport can land on that floor.
func (w *wanderer) arrive() {
	w.do("patrol", "off")
	for _, i := range w.random.Perm(len(w.plan.places)) {
		p := w.ground.places[w.plan.places[i]]
		if feet, fits := w.body.Stand(w.Scene.Level, nav.At(math.Round(p[0]), math.Round(p[1]))); fits && math.Abs(feet[2]-p[2]) < nav.StepHeight {
			w.do("teleport", w.Scene.Entities[0].Name, placeText(p))
			break
		}
	}
	if w.plan.preset != "" {
		w.do("claim-preset", roamSource, w.plan.preset, camera.Manual.Priority().String())
	}
	w.swung[0] = float64(w.random.IntN(360) - 179)
	w.do("look", param.Format(w.swung[0]), "0")
	w.restUntil, w.jumpAt = w.after(1), w.within(2, 10)
	if w.cueAt = w.restUntil; w.plan.cue == anyCue {
		w.cueAt = w.within(1, 5)
	}
}

// changeCue ends the situation that is on, or else starts one.
func (w *wanderer) changeCue() {
	w.Viewer.Update(w, 0) // decides the preset
	preset := w.Viewer.Preset()
	if w.held != nil {
		// The player may have walked into another preset since, which would refuse the view.
		w.events = append(w.events, slices.DeleteFunc(slices.Clone(w.held.off), func(line command.Line) bool {
			return line.Name == "view" && !slices.Contains(preset.Views, line.Arg(0))
		})...)
		w.held, w.cueAt = nil, w.within(0.8, 4)
		return
	}
	cues := cuesOf(w.Scene, preset)
	if w.held = &cues[w.random.IntN(len(cues))]; w.plan.cue != anyCue {
		w.held = &cues[w.plan.cue%len(cues)]
	}
	w.events, w.cueAt = append(w.events, w.held.on...), w.within(2, 5)
	if w.held.locks {
		w.lockOn(preset.LockRange)
	}
	if w.held.rests > 0 && w.plan.cue != anyCue {
		w.do("patrol", "off") // which drops the errand
		w.look, w.stops, w.restUntil = mgl64.Vec2{}, nil, w.after(w.held.rests)
	}
}

func (w *wanderer) lockOn(reach float64) {
	nearest := ""
	for i := 1; i < len(w.Actors); i++ {
		if distance := w.Actors[i].Position.Sub(w.Player().Position).Len(); distance <= reach {
			nearest, reach = w.Scene.Entities[i].Name, distance
		}
	}
	if nearest != "" {
		w.do("lock-on", nearest)
	}
}

// walk heads for the next stop. In a corner, it first stays a while and turns its back to the walls.
func (w *wanderer) walk() {
	if len(w.stops) == 0 && w.cornered {
		w.stops, w.cornered = nil, false
		w.turn(0, camera.Wrap(w.outward-w.swung[0]))
		w.legsAt = min(w.eyesAt, w.after(1.5))
		return
	}
	if len(w.stops) == 0 {
		w.chooseStops()
	}
	const detour, spare = 3, 1 // a way may be so many times the straight line, and some seconds more
	stop := w.stops[0]
	w.do("walk-to", placeText(stop))
	w.stops, w.legsAt = w.stops[1:], w.after(min(longestTake, spare+detour*stop.Sub(w.Player().Position).Len()/max(1, w.body.Speed[1])))
}

// chooseStops picks a place that has not been passed, and with it any corner or pillar that is near.
func (w *wanderer) chooseStops() {
	places := slices.DeleteFunc(slices.Clone(w.plan.places), func(i int) bool { return w.passed[i] })
	if len(places) == 0 {
		places = w.plan.places
	}
	place := w.ground.places[places[w.random.IntN(len(places))]]
	if w.plan.cue == anyCue && w.random.IntN(5) == 0 { // over the tile's edge, where a door may be
		beyond := place.Add(heading(360 * w.random.Float64()).Mul(tileSide / 2))
		if there := w.ground.byMetre[squareOf(beyond, 100)]; there != nil {
			place = w.ground.places[there[0]]
		}
	}
	w.stops = []mgl64.Vec3{place}
	toWalls, walls := w.feel(place)
	if walls == 0 || toWalls.Len() < 0.1 || w.random.IntN(2) == 0 {
		return
	}
	toWalls = toWalls.Normalize()
	if ring := w.ringRound(place.Add(toWalls.Mul(100))); ring != nil {
		w.stops = ring
		return
	}
	for step := 100.0; step > 0; step -= 20 {
		if feet, fits := w.standNear(place.Add(toWalls.Mul(step))); fits && w.Sweep(w.rootAt(place), w.rootAt(feet), 1) >= 1 {
			w.stops[0] = feet
			break
		}
	}
	w.cornered, w.outward = true, math.Atan2(-toWalls[0], -toWalls[1])*camera.Radian
}

func heading(yaw float64) mgl64.Vec3 { return camera.Rotation{Yaw: yaw}.Forward() }

func (w *wanderer) rootAt(feet mgl64.Vec3) mgl64.Vec3 {
	return feet.Add(mgl64.Vec3{0, 0, w.body.Height / 2})
}

func (w *wanderer) standNear(p mgl64.Vec3) (mgl64.Vec3, bool) {
	feet, fits := w.body.Stand(w.Scene.Level, nav.At(p[0], p[1]))
	return feet, fits && math.Abs(feet[2]-p[2]) < w.body.Height/2
}

// feel sums the directions in which a wall is near, and counts them.
func (w *wanderer) feel(feet mgl64.Vec3) (toWalls mgl64.Vec3, walls int) {
	const rays, reach = 16, 150
	for i := range rays {
		direction := heading(float64(i) * 360 / rays)
		if _, hit := w.Ray(w.rootAt(feet), direction, reach); hit {
			toWalls, walls = toWalls.Add(direction), walls+1
		}
	}
	return toWalls, walls
}

// ringRound returns a walk round a point, or nil if it cannot be circled as a pillar can.
func (w *wanderer) ringRound(centre mgl64.Vec3) (ring []mgl64.Vec3) {
	const corners, radius = 5, 170
	start, turn := 360*w.random.Float64(), float64(2*w.random.IntN(2)-1)*360/corners
	for i := range corners + 1 {
		feet, fits := w.standNear(centre.Add(heading(start + float64(i)*turn).Mul(radius)))
		if !fits || i > 0 && w.Sweep(w.rootAt(ring[i-1]), w.rootAt(feet), 1) < 1 {
			return nil
		}
		ring = append(ring, feet)
	}
	return ring
}

// swing holds a look key for a while, or lets go of it for long enough that a camera recentres.
func (w *wanderer) swing() {
	const lowest, highest = -45, 30
	switch {
	case w.look != (mgl64.Vec2{}):
		w.look, w.eyesAt = mgl64.Vec2{}, w.within(0.2, 3)
	case w.random.IntN(3) == 0:
		w.turn(1, lowest+w.random.Float64()*(highest-lowest)-w.swung[1])
	default:
		w.turn(0, 540*(w.random.Float64()-0.5))
	}
}

func (w *wanderer) turn(axis int, degrees float64) {
	w.look = mgl64.Vec2{}
	w.look[axis] = math.Copysign(w.body.TurnSpeed*(1/float64(w.Hz)), degrees)
	w.eyesAt = w.after(math.Abs(degrees) / max(1, w.body.TurnSpeed))
}
