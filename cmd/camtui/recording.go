package main

import (
	"context"
	"os"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/scene"
)

// A recording replays on its own copy of the scene. But check and tune are about the camera that
// the user has now, so they play it on the file that it was made from.

// originalOf returns that file, or "" for another tape or if the file is gone.
func (f *trialFlags) originalOf(script *tape.Tape) string {
	path := script.Original.Path
	if _, err := os.Stat(path); path != "" && err != nil {
		f.notice("%s is not there, so this uses the recording's own copy of it; to name another, give --scene", wording.Printable(path))
		return ""
	}
	return path
}

// beforeRecording returns a scene without those of a recording's own edits that were saved in it.
// If the copy is gone or does not play, there is no telling which those are.
func beforeRecording(ctx context.Context, s *scene.Scene, script *tape.Tape, opts taperun.Options) *scene.Scene {
	opts.Scene, opts.OnProgress = "", nil
	replay, err := playTape(ctx, script, opts)
	if err != nil {
		return s
	}
	return s.Before(replay.Start, replay.End)
}

// opening returns a [taperun.Options.Open] that gives a scene in place of what its file holds.
func opening(s *scene.Scene) func(string) (model.Store, error) {
	return func(name string) (model.Store, error) {
		store, err := scenestore.Open(name, scenestore.Options{})
		return retuned{store, s}, err
	}
}

type retuned struct {
	*scenestore.Files
	scene *scene.Scene
}

func (r retuned) Load() (*scene.Scene, error) { return r.scene, nil }
