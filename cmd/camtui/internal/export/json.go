// Package export carries a scene's rigs, or a take, to other tools. It reads the parameter
// declarations, and knows no modifier's fields.
package export

import (
	"io"
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/cmd/camtui/internal/export/jsontext"
	"camtui/internal/engine"
	"camtui/model/scene"
)

// jsonFormat goes up when a key changes its meaning.
const jsonFormat = 1

type jsonScene struct {
	Format      int               `json:"format"`
	Name        string            `json:"name"`
	Conventions map[string]string `json:"conventions"`
	Rigs        []jsonRig         `json:"rigs"`
	Final       []jsonModifier    `json:"final"`
	Blend       jsonParams        `json:"blend"`
	BlendPairs  []jsonPair        `json:"blend_pairs"`
	Presets     []jsonPreset      `json:"presets"`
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

// JSON writes a scene's rigs, blends and presets, with every value and its unit.
func JSON(w io.Writer, s *scene.Scene) error {
	setup := s.Camera
	out := jsonScene{
		Format: jsonFormat, Name: s.Name, Conventions: conventions(),
		Final: modifiersInJSON(setup.Final), Blend: paramsInJSON(setup.Blend.Params()), BlendPairs: []jsonPair{},
	}
	for _, rig := range setup.Rigs {
		out.Rigs = append(out.Rigs, jsonRig{rig.Name, paramsInJSON(rig.Params()), paramsInJSON(blendOverrides(rig.Blend)), modifiersInJSON(rig)})
	}
	for _, pair := range setup.Pairs {
		out.BlendPairs = append(out.BlendPairs, jsonPair{pair.From, pair.To, paramsInJSON(blendOverrides(pair.Settings))})
	}
	for _, name := range setup.PresetNames() {
		out.Presets = append(out.Presets, presetInJSON(setup.Preset(name)))
	}
	return jsontext.Write(w, out)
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

func presetInJSON(p *camera.Preset) jsonPreset {
	priorities := map[string]float64{}
	for rung, number := range p.Rungs() {
		priorities[camera.Rung(rung).String()] = number
	}
	return jsonPreset{
		Name: p.Name, Views: p.Views, Priorities: priorities, Blend: paramsInJSON(blendOverrides(p.Blend)),
		Devices: p.Devices, Idle: p.Idle, IdleAfter: p.IdleAfter, States: p.States, LockOn: p.LockOn, LockRange: p.LockRange,
		UrgentStates: p.UrgentStates, Cinematic: p.Cinematic, ClearShot: p.ClearShot, ClearShotHold: p.ClearShotHold,
	}
}

func modifiersInJSON(rig *camera.Rig) []jsonModifier {
	modifiers := []jsonModifier{}
	for _, entry := range rig.Stack.Entries() {
		described := camera.Describe(entry.Modifier)
		modifiers = append(modifiers, jsonModifier{entry.Name, described.Kind, entry.Position.String(), entry.Bypassed, paramsInJSON(described.Params)})
	}
	return modifiers
}

func paramsInJSON(params []param.Param) jsonParams {
	out := jsonParams{}
	for _, p := range params {
		described := jsonParam{Value: valueInJSON(p), Unit: p.Unit.String(), Axes: p.Axes}
		if seconds, isSet := p.Float(); isSet && p.Unit == param.SettleSeconds {
			curve := curveOf(p, params)
			described.Damping = &jsonDamping{curve.Param().String(), engine.Equivalents(curve, seconds)}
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
		on, _ := param.ParseFlag(p.String())
		return on
	case p.Type == param.EntitiesType:
		return strings.Split(p.String(), ",")
	case p.Type == param.ListType && len(p.Axes) > 1:
		return slices.AppendSeq([][]float64{}, slices.Chunk(numbersOf(p), len(p.Axes)))
	case p.Type == param.ListType || p.Type == param.VectorType:
		return numbersOf(p)
	}
	return p.String()
}

// numbersOf returns the numbers of a vector or a list, end to end.
func numbersOf(p param.Param) []float64 {
	numbers := []float64{}
	for text := range strings.FieldsFuncSeq(p.String(), func(c rune) bool { return c == ',' || c == ';' }) {
		number, _ := strconv.ParseFloat(text, 64) // a parameter's own text always reads back
		numbers = append(numbers, number)
	}
	return numbers
}
