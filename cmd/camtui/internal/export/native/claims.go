package native

import (
	"maps"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
)

// Claim gives a rig a priority while its source is on.
type Claim struct {
	Source, Rig string // a source is "idle", "lock_on", or "state", "device" or "volume" with a space and a name
	Priority    int
}

// Preset is the views and the claims under one preset.
type Preset struct {
	Name         string
	Views        []string
	ViewPriority int
	Claims       []Claim
}

// Volume is a source that is on while the player is in a box, given in metres along camtui's axes.
type Volume struct {
	Name, Source string
	Centre, Size mgl64.Vec3
	Preset       string // the one that it claims, if it claims no rig
	Priority     int    // of that claim
}

// Ladder returns the presets, the base first, and the volumes. Call it after [Cameras].
func (e *Export) Ladder() ([]Preset, []Volume) {
	setup := e.Scene.Camera
	whole := e.wholePriorities()
	var presets []Preset
	for _, name := range setup.PresetNames() {
		presets = append(presets, e.preset(setup.Preset(name), whole))
	}
	baseRungs := setup.Preset("").Rungs()
	var volumes []Volume
	for _, v := range e.Scene.Volumes {
		volumes = append(volumes, Volume{
			Name: v.Name, Source: "volume " + v.Name,
			Centre: v.Box.Min.Add(v.Box.Max).Mul(0.5 / Metre), Size: v.Box.Max.Sub(v.Box.Min).Mul(1.0 / Metre),
			Preset: v.Preset, Priority: whole[v.Priority.Under(&baseRungs)],
		})
	}
	return presets, volumes
}

func (e *Export) preset(p *camera.Preset, whole map[float64]int) Preset {
	rungs := p.Rungs()
	preset := Preset{Name: p.Name, ViewPriority: whole[rungs[camera.ViewMode]]}
	for _, view := range slices.Concat(p.ClearShot, p.Views) { // a clear shot stands in for the view
		if slices.Contains(e.rigs, view) && !slices.Contains(preset.Views, view) {
			preset.Views = append(preset.Views, view)
		}
	}
	claim := func(source, rig string, priority camera.Priority) {
		if slices.Contains(e.rigs, rig) {
			preset.Claims = append(preset.Claims, Claim{source, rig, whole[priority.Under(&rungs)]})
		}
	}
	for _, device := range slices.Sorted(maps.Keys(p.Devices)) {
		claim("device "+device, p.Devices[device], camera.InputDevice.Priority())
	}
	claim("idle", p.Idle, camera.Idle.Priority())
	for _, state := range e.Scene.Camera.StateNames() {
		rig, rung := p.ForState(state)
		claim("state "+state, rig, rung.Priority())
	}
	claim("lock_on", p.LockOn, camera.LockOn.Priority())
	for _, v := range e.Scene.Volumes {
		claim("volume "+v.Name, v.Rig, v.Priority)
	}
	if slices.Contains(e.rigs, p.Idle) {
		e.omit("preset %q: idle_after = %v s; the game says when it is idle", p.Name, p.IdleAfter)
	}
	if len(p.ClearShot) > 0 {
		e.omit("preset %q: clear_shot; its rigs are views, and the game picks one", p.Name)
	}
	return preset
}

// wholePriorities maps each priority in use to a whole number above 0, which is what a camera has
// when nothing claims it. If any is not such a number already, they count up in the same order.
func (e *Export) wholePriorities() map[float64]int {
	var used []float64
	for _, name := range e.Scene.Camera.PresetNames() {
		rungs := e.Scene.Camera.Preset(name).Rungs()
		used = append(used, rungs[camera.InputDevice:]...)
		for _, v := range e.Scene.Volumes {
			used = append(used, v.Priority.Under(&rungs))
		}
	}
	slices.Sort(used)
	used = slices.Compact(used)
	renumber := slices.ContainsFunc(used, func(p float64) bool { return p < 1 || p != math.Trunc(p) })
	if renumber {
		e.omit("the priorities: not all are whole and above 0, so they count up from 1 in the same order")
	}
	whole := map[float64]int{}
	for i, priority := range used {
		whole[priority] = int(priority)
		if renumber {
			whole[priority] = i + 1
		}
	}
	return whole
}
