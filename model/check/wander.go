package check

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/wording"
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
	plan     *plan
	places   []place // where to walk
	coverage *coverage
	random   *rand.Rand
	body     *move.Body

	inputs []sim.Input
	events []command.Line // for the next tick

	// The ticks at which each of these next does something new.
	walkAt, lookAt, jumpAt, cueAt int
	restUntil                     int

	stops    []mgl64.Vec3
	cornered bool       // it is on its way into a corner
	outward  float64    // the yaw that faces out of that
	look     mgl64.Vec2 // degrees a tick
	looked   mgl64.Vec2 // where that has pointed the look, but for recentring
	held     *cue
}

func newWanderer(s *scene.Scene, g *ground, p *plan, hz int, random *rand.Rand) *wanderer {
	places := g.places(p.tile, p.keep)
	if len(places) == 0 {
		places = []place{{Feet: g.start}}
	}
	return &wanderer{
		Runtime: sim.NewRuntime(s, hz), plan: p, places: places, coverage: newCoverage(g),
		random: random, body: &s.Entities[0].Body,
	}
}

func (w *wanderer) wander() *sim.Take {
	w.arrive()
	for end := w.after(longestTake); w.Tick < end; w.step() {
		if w.Tick < w.restUntil {
			continue
		}
		if w.finished() {
			break
		}
		if w.Tick >= w.cueAt {
			w.changeCue()
		}
		if w.Tick < w.restUntil {
			end += w.restUntil - w.Tick
			continue
		}
		atStop := w.Errand == nil && w.stops != nil
		if atStop || w.Tick >= w.walkAt {
			w.walk()
		}
		if w.Tick >= w.lookAt {
			w.swingLook()
		}
		if w.Tick >= w.jumpAt {
			w.do("jump")
			w.jumpAt = w.within(4, 14)
		}
	}
	return sim.NewTake(w.Scene, w.Hz, w.inputs)
}

// finished is asked once a second. A take that holds one cue does not have to cover its tile.
func (w *wanderer) finished() bool {
	if w.Time() < shortestTake || w.Tick%w.Hz != 0 {
		return false
	}
	return w.plan.cue != anyCue || len(w.unpassed()) == 0
}

func (w *wanderer) unpassed() []place {
	return slices.DeleteFunc(slices.Clone(w.places), w.coverage.hasPassed)
}

func (w *wanderer) step() {
	const passesPerSecond = 8
	w.inputs = append(w.inputs, sim.Input{Scene: w.Scene, Look: w.look, Events: w.events})
	w.events = nil
	w.looked = w.looked.Add(w.look)
	w.Move(&w.inputs[len(w.inputs)-1])
	if w.Tick%max(1, w.Hz/passesPerSecond) == 0 {
		w.coverage.pass(w.Player().Position)
	}
}

func (w *wanderer) do(name string, args ...string) {
	w.events = append(w.events, command.New(name, args...))
}

func (w *wanderer) after(seconds float64) int { return w.Tick + max(1, int(seconds*float64(w.Hz))) }

func (w *wanderer) within(least, most float64) int {
	return w.after(least + w.random.Float64()*(most-least))
}

// Rounded is the place that a command names for some feet: in whole centimetres, and a little above
// them, so that rounding on a slope does not put it under its floor.
func Rounded(feet mgl64.Vec3) mgl64.Vec3 {
	return mgl64.Vec3{math.Round(feet[0]) + 0, math.Round(feet[1]) + 0, math.Ceil(feet[2]-nav.Touch) + 0} // -0 + 0 is 0
}

func placeText(feet mgl64.Vec3) string {
	p := Rounded(feet)
	return wording.Number(p[0]) + "," + wording.Number(p[1]) + "," + wording.Number(p[2])
}

// arrive starts the take somewhere in its tile.
func (w *wanderer) arrive() {
	w.do("patrol", "off")
	for _, i := range w.random.Perm(len(w.places)) {
		feet := w.places[i].Feet
		if w.body.CanRest(w.Scene.Level, w.Scene.Gravity, nav.On(Rounded(feet))) {
			w.do("teleport", w.Scene.Entities[0].Name, placeText(feet))
			break
		}
	}
	if w.plan.preset != "" {
		w.do("claim-preset", roamSource, w.plan.preset, camera.Manual.Priority().String())
	}
	w.looked[0] = float64(w.random.IntN(360) - 179)
	w.do(sim.LookCommand, wording.Number(w.looked[0]), "0")
	w.restUntil = w.after(1)
	w.jumpAt = w.within(2, 10)
	w.cueAt = w.restUntil
	if w.plan.cue == anyCue {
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
	w.held = &cues[w.random.IntN(len(cues))]
	if w.plan.cue != anyCue {
		w.held = &cues[w.plan.cue%len(cues)]
	}
	w.events = append(w.events, w.held.on...)
	w.cueAt = w.within(2, 5)
	if w.held.locks {
		w.lockOn(preset.LockRange)
	}
	if w.held.rests > 0 && w.plan.cue != anyCue {
		w.do("patrol", "off") // which drops the errand
		w.look, w.stops = mgl64.Vec2{}, nil
		w.restUntil = w.after(w.held.rests)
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
		w.do(sim.LockOnCommand, nearest)
	}
}

// swingLook holds a look key for a while, or lets go of it for long enough that a camera recentres.
func (w *wanderer) swingLook() {
	const lowest, highest = -45, 30
	switch {
	case w.look != (mgl64.Vec2{}):
		w.look, w.lookAt = mgl64.Vec2{}, w.within(0.2, 3)
	case w.random.IntN(3) == 0:
		w.turn(1, lowest+w.random.Float64()*(highest-lowest)-w.looked[1])
	default:
		w.turn(0, 540*(w.random.Float64()-0.5))
	}
}

func (w *wanderer) turn(axis int, degrees float64) {
	w.look = mgl64.Vec2{}
	w.look[axis] = math.Copysign(w.body.TurnSpeed*(1/float64(w.Hz)), degrees)
	w.lookAt = w.after(math.Abs(degrees) / max(1, w.body.TurnSpeed))
}
