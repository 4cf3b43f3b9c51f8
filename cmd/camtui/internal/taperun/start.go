package taperun

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/keymap"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/sim"
)

// Start opens a tape's scene and outputs, and runs none of its steps yet.
func Start(ctx context.Context, t *tape.Tape, opts Options) (*Player, error) {
	opts.Hz, opts.MaxTime = cmp.Or(opts.Hz, t.Hz, sim.DefaultHz), cmp.Or(opts.MaxTime, tape.MaxLength)
	p := &Player{ctx: ctx, tape: t, opts: opts, result: Result{Notices: slices.Clone(t.Notices)}}
	p.trust = trust{write: opts.Write, saved: p.noteSave}
	var err error
	p.planned, err = t.Length(opts.Hz, opts.MaxTime)
	if err != nil {
		return nil, err
	}
	if err := p.openScene(); err != nil {
		return nil, err
	}
	if err := checkParameters(t, p.Model()); err != nil {
		return nil, err
	}
	if err := p.openFilm(); err != nil {
		return nil, err
	}
	p.stopListening = func() {}
	if opts.OnTick != nil || p.film.Moving() {
		p.stopListening = p.Model().Clock.OnTick(p.ticked)
	}
	p.ticked()
	return p, nil
}

func (p *Player) openScene() error {
	if p.tape.Take.Path != "" && p.opts.Take == nil {
		return problem(p.tape.Take.Pos, errors.New("this tape can read no files, so it cannot set a take"))
	}
	open := p.opts.Open
	if open == nil {
		open = func(name string) (model.Store, error) {
			return scenestore.Open(name, scenestore.Options{Recent: p.opts.Recent})
		}
	}
	store, err := open(cmp.Or(p.opts.Scene, p.tape.Scene.Path))
	if err != nil && p.opts.Scene == "" && p.tape.Scene.Path != "" {
		return problem(p.tape.Scene.Pos, err)
	} else if err != nil {
		return err
	}
	first, err := p.beforeRecording(store)
	if err != nil {
		return err
	}
	options := model.Options{Hz: p.opts.Hz}
	if p.opts.Take != nil {
		options.Take = p.opts.Take.Recording
	}
	if p.opts.KeepTake {
		options.HistoryBytes = KeptHistoryBytes
	}
	workspace, err := model.NewWorkspace(&guard{Store: first, trust: &p.trust}, options)
	if err != nil {
		return err
	}
	p.store = store
	p.result.Model = model.New(workspace, "", keymap.Default())
	p.result.Model.Jobs.Scripted = true
	p.result.Start = workspace.Document.Saved()
	p.result.session = workspace.Session
	p.noteInputs()
	if p.opts.Take != nil {
		p.result.Notices = append(p.result.Notices, sim.Review(p.opts.Take, p.result.Start, p.opts.Hz)...)
	}
	return p.readReloads()
}

// noteInputs keeps outputs off the files that have been read so far.
func (p *Player) noteInputs() {
	read := p.tape.Files
	if onDisk, hasFiles := p.store.(*scenestore.Files); hasFiles {
		read = slices.Concat(read, onDisk.Inputs())
	}
	p.result.Inputs = append(p.result.Inputs, read...)
	if p.opts.Files != nil {
		p.opts.Files.Protect(p.result.Inputs...)
	}
}
