package taperun

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/internal/wording"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

// trust is what a tape may do to its stores.
type trust struct {
	write  bool
	person bool // someone has taken over the keys, and may do anything
	saved  func(label string, written bool)
}

// guard stands between a tape and a store. Every way to a file leads through it, whether by a
// command or by keys.
type guard struct {
	model.Store // nil for a built-in scene that a tape opened, until a person needs its store
	*trust
	builtIn string
	parent  *guard

	kept     *scene.Scene
	withheld []command.Line // edits of saves that were not written
}

func (g *guard) Label() string {
	if g.Store == nil {
		return g.builtIn
	}
	return g.Store.Label()
}

func (g *guard) Load() (_ *scene.Scene, err error) {
	var loaded *scene.Scene
	if g.Store == nil {
		var source scenestore.Source
		source, err = scenestore.BuiltIn(g.builtIn)
		loaded = source.Scene
	} else {
		loaded, err = g.Store.Load()
	}
	if err == nil && g.withheld != nil {
		loaded, err = loaded.Edit(g.withheld...)
	}
	if err == nil {
		g.kept = loaded
	}
	return loaded, err
}

// real returns the store that is guarded.
func (g *guard) real() (model.Store, error) {
	if g.Store == nil {
		opened, err := g.parent.Store.Open(g.builtIn)
		if err == nil {
			_, err = opened.Load()
		}
		if err != nil {
			return nil, err
		}
		g.Store = opened
	}
	return g.Store, nil
}

func (g *guard) Save(edits []command.Line, name string) (*scene.Scene, error) {
	if !g.write && !g.person {
		edited, err := g.kept.Edit(edits...)
		if err == nil {
			g.kept, g.withheld = edited, append(g.withheld, edits...)
			g.saved(cmp.Or(name, g.Label()), false)
		}
		return edited, err
	}
	if !g.person && name != "" {
		if err := checkSaveName(name); err != nil {
			return nil, err
		}
	}
	if !g.person && name == "" && g.Store == nil {
		return nil, model.ErrNeedsName
	}
	kept, err := g.real()
	if err != nil {
		return nil, err
	}
	saved, err := kept.Save(slices.Concat(g.withheld, edits), name)
	if err == nil {
		g.kept, g.withheld = saved, nil
		g.saved(kept.Label(), true)
	}
	return saved, err
}

// checkSaveName keeps a tape's new scene files beneath the working folder.
func checkSaveName(name string) error {
	refusal := fmt.Errorf("a tape saves only a .toml file beneath the working folder, and %s is not one", wording.Quote(name))
	isScene := filepath.Ext(name) == "" || filepath.Ext(name) == ".toml"
	isBeneath := filepath.IsLocal(name) && !strings.HasPrefix(name, "~")
	if !isScene || !isBeneath {
		return refusal
	}
	root, err := os.OpenRoot(".")
	if err != nil {
		return err
	}
	defer root.Close()
	folder, _ := filepath.Split(name) // not cleaned: link/.. is not where it seems
	if _, err := root.Stat(folder + "."); err != nil && !errors.Is(err, os.ErrNotExist) {
		return refusal
	}
	return nil
}

func (g *guard) Journal(work model.Work) error {
	if !g.person {
		return nil
	}
	kept, err := g.real()
	if err != nil {
		return err
	}
	if !work.Empty() {
		work.Live = slices.Concat(g.withheld, work.Live)
	}
	if work.Comparing && !work.Empty() {
		work.Pinned = slices.Concat(g.withheld, work.Pinned)
	}
	return kept.Journal(work)
}

func (g *guard) Recover() model.Work { return model.Work{} }

func (g *guard) Open(name string) (model.Store, error) {
	first := cmp.Or(g.parent, g)
	if g.person {
		return first.Store.Open(name)
	}
	if !slices.Contains(scene.BuiltInNames(), strings.ToLower(name)) {
		return nil, fmt.Errorf("a tape opens a file only with Set Scene: %w", wording.Unknown("built-in scene", name, scene.BuiltInNames()))
	}
	return &guard{trust: g.trust, builtIn: strings.ToLower(name), parent: first}, nil
}
