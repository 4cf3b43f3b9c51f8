package camera

import (
	"errors"
	"fmt"
	"slices"

	"camtui/camera/param"
)

// FinalName is the name of the stack that runs after the blend.
const FinalName = "final"

// Rig is a named camera: a stack, and what the game should know while it holds the shot.
type Rig struct {
	Name         string
	Stack        Stack
	Blend        param.Settings // overrides the keys of [BlendConfig] for blends to this rig
	AcceptsInput bool
	Cinematic    bool
	BlocksLower  bool
}

// NewRig returns a rig with a default lens and some modifiers at positions 1, 2 and so on.
func NewRig(name string, modifiers ...Modifier) *Rig {
	rig := &Rig{Name: name, Stack: NewStack(NewLens()), AcceptsInput: true}
	for _, m := range modifiers {
		rig.Stack.Add(rig.Stack.End(), m)
	}
	return rig
}

// Params declares the rig's flags.
func (r *Rig) Params() []param.Param {
	return []param.Param{
		param.Flag("accepts_input", &r.AcceptsInput, "The look keys work while this rig holds the shot"),
		param.Flag("cinematic", &r.Cinematic, "Tells the game, through the exported mode, that this is a cutscene"),
		param.Flag("blocks_lower", &r.BlocksLower, "Tells the game, through the exported mode, to hold back lower modes"),
	}
}

// BlendParams declares the rig's own blend settings, each of which may be unset.
func (r *Rig) BlendParams() []param.Param { return BlendOverrides(&r.Blend) }

// BlendOverrides declares settings that override the keys of [BlendConfig].
func BlendOverrides(settings *param.Settings) []param.Param {
	return param.Overrides(settings, new(DefaultBlend()).Params())
}

// BlendPair overrides blend settings between two rigs. An empty name stands for any rig.
type BlendPair struct {
	From, To string
	Settings param.Settings
}

// Setup is all the parameters of a camera system. It holds no running state.
type Setup struct {
	Rigs    []*Rig
	Presets []Preset // the first is the base; with none, every rig is a view
	Blend   BlendConfig
	Pairs   []BlendPair
	Final   *Rig // its stack has no lens, and runs once after the blend; may be nil
}

// NewSetup returns a setup with the default blend and an empty final stack.
func NewSetup(rigs ...*Rig) *Setup {
	return &Setup{Rigs: rigs, Blend: DefaultBlend(), Final: &Rig{Name: FinalName}}
}

// Rig returns the rig with a name, or nil.
func (s *Setup) Rig(name string) *Rig {
	if i := s.rigIndex(name); i >= 0 {
		return s.Rigs[i]
	}
	return nil
}

func (s *Setup) rigIndex(name string) int {
	return slices.IndexFunc(s.Rigs, func(r *Rig) bool { return r.Name == name })
}

// RigNames lists the rigs.
func (s *Setup) RigNames() []string {
	names := make([]string, len(s.Rigs))
	for i, rig := range s.Rigs {
		names[i] = rig.Name
	}
	return names
}

// BlendBetween returns the config for a change of shot. From weakest to strongest it takes the
// setup's, the preset's, the target rig's, pairs that name one end, and pairs that name both.
func (s *Setup) BlendBetween(preset *Preset, from, to string) (BlendConfig, error) {
	overrides := append(make([]param.Settings, 0, 6), preset.Blend)
	if rig := s.Rig(to); rig != nil {
		overrides = append(overrides, rig.Blend)
	}
	for _, ends := range [][2]string{{"", ""}, {from, ""}, {"", to}, {from, to}} {
		for _, pair := range s.Pairs {
			if ends == [2]string{pair.From, pair.To} {
				overrides = append(overrides, pair.Settings)
			}
		}
	}
	return s.Blend.With(overrides...)
}

// Validate reports every modifier whose parameters clash, every preset whose priorities break the
// ladder's order, and a blend config that cannot be used.
func (s *Setup) Validate() error {
	if len(s.Rigs) == 0 {
		return errors.New("a setup needs at least one rig")
	}
	problems := []error{s.Blend.Validate()}
	for _, rig := range append(slices.Clip(s.Rigs), s.Final) {
		if rig == nil {
			continue
		}
		for _, entry := range rig.Stack.Entries() {
			if err := Validate(entry.Modifier); err != nil {
				problems = append(problems, fmt.Errorf("%s.%s: %w", rig.Name, entry.Name, err))
			}
		}
	}
	for _, name := range s.PresetNames() {
		if err := new(s.Preset(name).Rungs()).Validate(); err != nil {
			problems = append(problems, fmt.Errorf("preset %s: %w", name, err))
		}
	}
	return errors.Join(problems...)
}
