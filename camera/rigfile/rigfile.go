// Package rigfile loads the cameras of a camtui scene file into a game: its rigs, final stack,
// presets and blends. It passes over the level, entities, volumes and limits, and opens no file that
// the scene names.
package rigfile

import (
	"fmt"
	"os"
	"reflect"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/tomlparam"
	"camtui/internal/wording"
)

// Limits on the cameras of one file.
const (
	MaxRigs      = 1000
	MaxModifiers = 256 // in one rig
	MaxPresets   = 64
	MaxPairs     = 256
)

// BlendName is the key of blend settings, which no rig or modifier may take as its name.
const BlendName = "blend"

// Options is what a game adds to the file's vocabulary. The zero value reads the built-in kinds of
// modifier, with any names for their targets.
type Options struct {
	// Kinds is the game's own modifiers, each a pointer to a struct that holds its defaults. A file
	// names one by the kind that it describes. It takes the place of a built-in kind of that name.
	Kinds []camera.Describer
	// Targets, unless it is nil, is all the names that the game's world answers to. A file that
	// writes any other but [camera.Locked] is refused.
	Targets []string
}

// Load reads the cameras of a scene file. The error for a faulty file has a line for each problem,
// as "FILE:LINE: message".
func Load(path string, options Options) (*camera.Setup, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return Parse(path, data, options)
}

// Parse is [Load] for a file that is already in memory. The name is only for messages.
func Parse(name string, data []byte, options Options) (*camera.Setup, error) {
	for _, kind := range options.Kinds {
		if value := reflect.ValueOf(kind); value.Kind() != reflect.Pointer || value.Elem().Kind() != reflect.Struct {
			return nil, fmt.Errorf("a kind of modifier must be a pointer to a struct, and this %T is not", kind)
		}
	}
	file, err := Open(name, data)
	if err != nil {
		return nil, err
	}
	setup := Read(file, options)
	if err := file.Err(); err != nil {
		return nil, err
	}
	return setup, nil
}

// Read is the second step of [Parse], which the simulator takes as it reads the rest of the file.
// It leaves what is wrong among the file's problems.
func Read(file *tomlparam.Reader, options Options) *camera.Setup {
	if options.Targets != nil {
		file.Accept = func(p param.Param) error { return CheckTargets(p, options.Targets) }
	}
	r := &reader{
		Reader: file, setup: camera.NewSetup(), kinds: map[string]camera.Describer{},
		rigNames: tomlparam.Names{}, blends: map[blendSite]*node{},
	}
	for _, kind := range options.Kinds {
		r.kinds[strings.ToLower(kind.Describe().Kind)] = kind
	}
	// Each table names only what came before it.
	root := file.Doc.Root
	r.rigs(root.Field("rig"))
	r.final(r.Table(root.Field(camera.FinalName)))
	r.presets(root.Field("preset"))
	r.blend(r.Table(root.Field(BlendName)))
	return r.setup
}

// CheckTargets refuses a parameter that names an entity other than those given and [camera.Locked].
func CheckTargets(p param.Param, entities []string) error {
	if p.Type != param.EntityType && p.Type != param.EntitiesType {
		return nil
	}
	for name := range strings.SplitSeq(p.String(), ",") {
		if name != camera.Locked && !slices.Contains(entities, name) {
			known := append(slices.Clip(entities), camera.Locked)
			return fmt.Errorf("%s: %w", p.Key, wording.Unknown("entity", name, known))
		}
	}
	return nil
}

type node = tomlparam.Node

// reader builds a setup. Its methods take a nil node for a key that was left out.
type reader struct {
	*tomlparam.Reader
	setup *camera.Setup

	kinds    map[string]camera.Describer // each with its defaults, by its name in lower case
	rigNames tomlparam.Names
	blends   map[blendSite]*node // the settings that have a min or a max
}
