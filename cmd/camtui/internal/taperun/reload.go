package taperun

import (
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/keymap/tape"
	"camtui/model/scene"
)

// readReloads reads the scene of each ReloadScene before anything runs, so that a bad one is found
// early and no output can replace its files.
func (p *Player) readReloads() error {
	p.reloads = map[tape.Reload]*scene.Scene{}
	last := p.result.Start
	for _, step := range p.tape.Steps {
		path, isReload := step.Op.(tape.Reload)
		if !isReload || p.reloads[path] != nil {
			continue
		}
		store, err := scenestore.Open(string(path), scenestore.Options{})
		if err != nil {
			return problem(step.Pos, err)
		}
		loaded, err := store.Load()
		if err != nil {
			return err
		}
		last = loaded.Succeeding(last) // which keeps one copy of a level that has not changed
		p.reloads[path] = last
		p.result.Inputs = append(p.result.Inputs, store.Inputs()...)
		if p.opts.Files != nil {
			p.opts.Files.Protect(store.Inputs()...)
		}
	}
	return nil
}
