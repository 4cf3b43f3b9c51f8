package taperun

import (
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

// beforeRecording returns the store from which the tape starts. A recording that plays on another
// scene than its own copy would make twice those of its edits that have been saved there, so it
// starts without them.
func (p *Player) beforeRecording(store model.Store) (model.Store, error) {
	own := p.tape.Copy.Path
	onDisk, isOnDisk := store.(*scenestore.Files)
	if own == "" || !isOnDisk || onDisk.Path() == own {
		return store, nil
	}
	loaded, err := onDisk.Load()
	if err != nil {
		return nil, err
	}
	start, made := p.editsOnCopy()
	if start == nil {
		return store, nil
	}
	return &rewound{Files: onDisk, first: loaded.Before(start, made)}, nil
}

// editsOnCopy plays a recording on its own copy, as far as it goes. It returns that scene, or nil
// if it is gone, and every edit that was in force at some time.
func (p *Player) editsOnCopy() (start *scene.Scene, made []command.Line) {
	var last *scene.Scene
	var differ scene.Differ
	note := func(m *model.Model) error {
		now := m.Session().Scene()
		if start == nil {
			start = now
		}
		if now != last {
			last = now
			made = append(made, command.Without(differ.Diff(start, now).Lines(), made)...)
		}
		return nil
	}
	replay, _ := Run(p.ctx, p.tape, Options{Scene: p.tape.Copy.Path, Hz: p.opts.Hz, Take: p.opts.Take, OnTick: note})
	if replay.Model != nil {
		_ = note(replay.Model)
	}
	p.result.Inputs = append(p.result.Inputs, replay.Inputs...)
	return start, made
}

// rewound is a scene's file that is first loaded without some of its edits.
type rewound struct {
	*scenestore.Files
	first *scene.Scene // until it is loaded
	given *scene.Scene // until the file is read or written again
}

func (r *rewound) Load() (*scene.Scene, error) {
	r.given, r.first = r.first, nil
	if r.given != nil {
		return r.given, nil
	}
	return r.Files.Load()
}

func (r *rewound) Save(edits []command.Line, name string) (*scene.Scene, error) {
	if r.given != nil {
		wanted, err := r.given.Edit(edits...)
		if err != nil {
			return nil, err
		}
		edits = scene.Diff(r.Source().Scene, wanted).Lines()
	}
	saved, err := r.Files.Save(edits, name)
	if err == nil {
		r.given = nil
	}
	return saved, err
}
