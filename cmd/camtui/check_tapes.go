package main

import (
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"camtui/cmd/camtui/internal/files"
	"camtui/cmd/camtui/internal/report"
	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model/check"
	"camtui/model/take"
)

// writeTapes writes a tape for each moment, all or none, and returns their paths.
func (t *trial) writeTapes(dir string, found *check.Report) ([]string, error) {
	origin := report.Origin{Scene: t.Label}
	if t.store.Path() != "" {
		origin.Scene = files.PathFrom(dir, t.store.Path())
	}
	if _, isTake := take.FormatOf(t.Tape); isTake {
		origin.Take, origin.Axes = files.PathFrom(dir, t.Tape), t.played.opts.Axes.String()
	} else if t.played != nil {
		if err := t.played.canBeSourced(); err != nil {
			return nil, fmt.Errorf("--tapes wrote nothing: each of its tapes would source %s, which %w", wording.Printable(t.Tape), err)
		}
		origin.Source, origin.End = files.PathFrom(dir, t.Tape), t.played.End
		origin.Overridden = t.overridden
	}
	outputs := &files.Outputs{Dir: dir}
	defer outputs.Discard()
	outputs.Protect(t.store.Inputs()...)
	if t.played != nil {
		outputs.Protect(t.played.Inputs...)
	}
	for i := range found.Moments {
		moment, name := &found.Moments[i], report.TapeName(found, i)
		text, err := report.Tape(moment, t.runs[moment.Run].Take, origin)
		if err != nil {
			return nil, err
		}
		w, err := outputs.Beneath(name)
		if err != nil {
			return nil, err
		}
		if _, err := io.WriteString(w, text); err != nil {
			return nil, err
		}
	}
	return outputs.Commit()
}

// canBeSourced says why another tape could not play this one and then go on.
func (p *playedTape) canBeSourced() error {
	switch _, err := os.Stat(p.script.Name); {
	case err != nil || !strings.EqualFold(filepath.Ext(p.script.Name), ".tape"):
		return errors.New("is no .tape file")
	case p.Model.Done():
		return errors.New("quits")
	case p.stoppedAtWait():
		return errors.New("stops at a failed Wait")
	}
	return nil
}

func (p *playedTape) stoppedAtWait() bool {
	return len(p.failures) > 0 && slices.ContainsFunc(p.script.Steps, func(step tape.Step) bool {
		_, waits := step.Op.(tape.Wait)
		return waits && step.Pos == p.failures[len(p.failures)-1].Pos
	})
}
