// Package export carries a scene's rigs, or a take, to other tools. It reads the parameter
// declarations, and knows no modifier's fields.
package export

import (
	"io"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/cmd/camtui/internal/export/native"
	"camtui/cmd/camtui/internal/safejson"
	"camtui/internal/engine"
	"camtui/internal/wording"
	"camtui/model/scene"
)

// jsonFormat goes up when a key changes its meaning.
const jsonFormat = 1

type jsonScene struct {
	Format      int               `json:"format"`
	Name        string            `json:"name"`
	FPS         int               `json:"fps"`
	Conventions map[string]string `json:"conventions"`
	Rigs        []jsonRig         `json:"rigs"`
	Final       []jsonModifier    `json:"final"`
	Blend       jsonParams        `json:"blend"`
	BlendPairs  []jsonPair        `json:"blend_pairs"`
	Presets     []jsonPreset      `json:"presets"`
	Volumes     []jsonVolume      `json:"volumes"`
}

type jsonVolume struct {
	Name     string     `json:"name"`
	Min      [3]float64 `json:"min_cm"`
	Max      [3]float64 `json:"max_cm"`
	Rig      string     `json:"rig,omitempty"`
	Preset   string     `json:"preset,omitempty"`
	Priority float64    `json:"priority"`
	Rung     string     `json:"rung,omitempty"`
}

type jsonRig struct {
	Name      string         `json:"name"`
	Params    jsonParams     `json:"params"`
	Blend     jsonParams     `json:"blend"`
	Modifiers []jsonModifier `json:"modifiers"`
}

type jsonModifier struct {
	Name     string     `json:"name"`
	Kind     string     `json:"kind"`
	Position string     `json:"position"`
	Bypassed bool       `json:"bypassed"`
	Params   jsonParams `json:"params"`
}

type jsonPair struct {
	From  string     `json:"from,omitempty"`
	To    string     `json:"to,omitempty"`
	Blend jsonParams `json:"blend"`
}

type jsonPreset struct {
	Name          string             `json:"name"`
	Views         []string           `json:"views"`
	Priorities    map[string]float64 `json:"priorities"`
	Blend         jsonParams         `json:"blend"`
	Devices       map[string]string  `json:"devices,omitempty"`
	Idle          string             `json:"idle,omitempty"`
	IdleAfter     float64            `json:"idle_after_s"`
	States        map[string]string  `json:"states,omitempty"`
	LockOn        string             `json:"lock_on,omitempty"`
	LockRange     float64            `json:"lock_range_cm"`
	LockLostAfter float64            `json:"lock_lost_after_s"`
	UrgentStates  map[string]string  `json:"urgent_states,omitempty"`
	Cinematic     string             `json:"cinematic,omitempty"`
	ClearShot     []string           `json:"clear_shot,omitempty"`
	ClearShotHold float64            `json:"clear_shot_hold_s"`
}

type jsonParams map[string]jsonParam

// jsonValue is nil, a flag, a number, a word, or a list of words, numbers or lists of numbers.
type jsonValue any

type jsonParam struct {
	Value   jsonValue    `json:"value"`
	Unit    string       `json:"unit,omitempty"`
	Axes    []string     `json:"axes,omitempty"`
	Damping *jsonDamping `json:"damping,omitempty"`
}

type jsonDamping struct {
	Curve       string              `json:"curve"`
	Equivalents []engine.Equivalent `json:"equivalents"`
}

// frameRate is the one for which dampings are given in other tools' terms.
type frameRate int

// JSON writes a scene's rigs, blends, presets and volumes, with every value and its unit.
func JSON(w io.Writer, s *scene.Scene, framesPerSecond int) error {
	fps := frameRate(framesPerSecond)
	setup := s.Camera
	out := jsonScene{
		Format: jsonFormat, Name: s.Name, FPS: framesPerSecond, Volumes: volumesInJSON(s), Conventions: conventions(),
		Final: fps.modifiersInJSON(setup.Final), Blend: fps.paramsInJSON(setup.Blend.Params()), BlendPairs: []jsonPair{},
	}
	for _, rig := range setup.Rigs {
		params, blend := fps.paramsInJSON(rig.Params()), fps.paramsInJSON(blendOverrides(rig.Blend))
		out.Rigs = append(out.Rigs, jsonRig{rig.Name, params, blend, fps.modifiersInJSON(rig)})
	}
	for _, pair := range setup.Pairs {
		out.BlendPairs = append(out.BlendPairs, jsonPair{pair.From, pair.To, fps.paramsInJSON(blendOverrides(pair.Settings))})
	}
	for _, name := range setup.PresetNames() {
		out.Presets = append(out.Presets, fps.presetInJSON(setup.Preset(name)))
	}
	return safejson.Write(w, out)
}

func volumesInJSON(s *scene.Scene) []jsonVolume {
	rungs := s.Camera.Preset("").Rungs()
	volumes := []jsonVolume{}
	for _, v := range s.Volumes {
		volume := jsonVolume{Name: v.Name, Min: v.Box.Min, Max: v.Box.Max, Rig: v.Rig, Preset: v.Preset, Priority: v.Priority.Under(&rungs)}
		if rung, named := v.Priority.Rung(); named {
			volume.Rung = rung.String()
		}
		volumes = append(volumes, volume)
	}
	return volumes
}

func conventions() map[string]string {
	return map[string]string{
		"axes":     "x east, y north, z up",
		"rotation": "yaw, then pitch, then roll; yaw 0 faces north and 90 east, positive pitch looks up, positive roll lowers the right side",
		"fov":      "horizontal, at the lens's aspect",
		"screen":   "0 to 1 from the left and from the bottom; a zone's edges are margins from the screen's",
		"damping":  "seconds to close 99% of a gap; 0 follows exactly",
		"root":     "a target is followed at the middle of its body",
	}
}

// blendOverrides returns the blend parameters that some settings name.
func blendOverrides(settings param.Settings) []param.Param {
	all := param.Overrides(&settings, new(camera.DefaultBlend()).Params())
	return slices.DeleteFunc(all, isUnset)
}

func isUnset(p param.Param) bool { return p.Optional && p.String() == param.Unset }

func (fps frameRate) presetInJSON(p *camera.Preset) jsonPreset {
	priorities := map[string]float64{}
	for rung, number := range p.Rungs() {
		priorities[camera.Rung(rung).String()] = number
	}
	return jsonPreset{
		Name: p.Name, Views: p.Views, Priorities: priorities, Blend: fps.paramsInJSON(blendOverrides(p.Blend)),
		Devices: p.Devices, Idle: p.Idle, IdleAfter: p.IdleAfter, States: p.States, LockOn: p.LockOn, LockRange: p.LockRange,
		LockLostAfter: p.LockLostAfter, UrgentStates: p.UrgentStates, Cinematic: p.Cinematic, ClearShot: p.ClearShot, ClearShotHold: p.ClearShotHold,
	}
}

func (fps frameRate) modifiersInJSON(rig *camera.Rig) []jsonModifier {
	modifiers := []jsonModifier{}
	for _, entry := range rig.Stack.Entries() {
		described := camera.Describe(entry.Modifier)
		modifiers = append(modifiers, jsonModifier{entry.Name, described.Kind, entry.Position.String(), entry.Bypassed, fps.paramsInJSON(described.Params)})
	}
	return modifiers
}

func (fps frameRate) paramsInJSON(params []param.Param) jsonParams {
	out := jsonParams{}
	for _, p := range params {
		described := jsonParam{Value: valueInJSON(p), Unit: p.Unit.String(), Axes: p.Axes}
		if seconds, isSet := p.Float(); isSet && p.Unit == param.SettleSeconds {
			damping := engine.Damping{Curve: curveOf(p, params), Seconds: seconds}
			described.Damping = &jsonDamping{damping.Curve.Param().String(), damping.Equivalents(p.Key, int(fps))}
		}
		out[p.Key] = described
	}
	return out
}

// curveOf returns the curve of a settle time. A modifier's curve governs those that it calls a
// damping; any other, such as a recovery or a decay, is exponential.
func curveOf(settle param.Param, siblings []param.Param) camera.Curve {
	curve := camera.Exponential
	choice := curve.Param()
	for _, sibling := range siblings {
		if sibling.Key == choice.Key && strings.HasSuffix(settle.Key, "damping") {
			_ = choice.Set(sibling.String()) // it is the text of the same declaration
		}
	}
	return curve
}

func valueInJSON(p param.Param) jsonValue {
	switch {
	case isUnset(p):
		return nil
	case p.Type == param.NumberType:
		number, _ := p.Float()
		return number
	case p.Type == param.FlagType:
		on, _ := wording.ParseFlag(p.String())
		return on
	case p.Type == param.EntitiesType:
		return strings.Split(p.String(), ",")
	case p.Type == param.ListType && len(p.Axes) > 1:
		return slices.AppendSeq([][]float64{}, slices.Chunk(native.Numbers(p), len(p.Axes)))
	case p.Type == param.ListType || p.Type == param.VectorType:
		return native.Numbers(p)
	}
	return p.String()
}
