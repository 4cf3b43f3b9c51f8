package taperun

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/film"
	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// host tells the language what camtui has, so that mistakes are found before anything runs.
type host struct {
	canSource bool
	commands  func() []command.Def[struct{}]
}

func newHost(canSource bool) host {
	return host{canSource, sync.OnceValue(func() (defs []command.Def[struct{}]) {
		for _, spec := range model.Commands() {
			defs = append(defs, command.Def[struct{}]{Spec: spec})
		}
		return defs
	})}
}

func (host) Ranges() tape.Ranges {
	return tape.Ranges{
		DefaultHz: sim.DefaultHz, MaxHz: sim.MaxHz,
		MaxColumns: app.MaxWidth, MaxRows: app.MaxHeight, MaxFramerate: app.MaxFPS,
	}
}

func (h host) Read(path string) ([]byte, error) {
	if !h.canSource {
		return nil, errors.New("no other tape can be sourced here; put its lines in this one")
	}
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() { // a pipe would never end
		return nil, fmt.Errorf("%s is not an ordinary file", path)
	}
	return readFile(path)
}

func (h host) CheckReload(path string) error {
	switch {
	case !h.canSource:
		return errors.New("no scene file can be read here")
	case !isFile(path):
		return fmt.Errorf("there is no scene file %s", wording.Quote(path))
	}
	return nil
}

func (h host) CheckCommand(text string) error {
	line, err := command.Parse(text)
	if err == nil {
		_, err = command.Lookup(h.commands(), line)
	}
	return err
}

func (host) CheckCondition(c tape.Condition) error {
	entity, _, _ := strings.Cut(c.Field, ".") // whether the scene has it shows when the tape runs
	field, err := sim.FindField(c.Field, entity)
	if err != nil {
		if mayBeParameter(c.Field) {
			return nil
		}
		return err
	}
	_, notFlag := wording.ParseFlag(c.Value)
	switch {
	case field.Number != nil && !c.Numeric():
		return fmt.Errorf("%s is a number, and %s is not", field.Name, wording.Quote(c.Value))
	case field.Number == nil && c.Orders():
		return fmt.Errorf("%s is not a number; compare it with == or !=", field.Name)
	case field.Flag != nil && notFlag != nil:
		return notFlag
	}
	return nil
}

// mayBeParameter reports whether some scene could have a parameter at a path.
func mayBeParameter(path string) bool {
	_, key, _ := strings.Cut(path, ".")
	if key == scene.BlendName || strings.Contains(key, ".") {
		return true
	}
	blend := camera.DefaultBlend()
	_, err := param.Find(slices.Concat(blend.Params(), new(camera.Rig).Params(), new(scene.Entity).Params()), key)
	return err == nil
}

func (host) CheckOutput(path string) error {
	if !filepath.IsLocal(path) {
		return fmt.Errorf("%s is outside the output folder; give a name within it, and choose the folder with --out-dir", wording.Quote(path))
	}
	_, err := film.FormatOf(path)
	return err
}

func (h host) CheckScreenshot(path string) error {
	if format, err := film.FormatOf(path); err != nil || format.FPS(0) != 0 {
		return fmt.Errorf("a screenshot's name ends in .png or .txt, and %s does not", wording.Quote(path))
	}
	return h.CheckOutput(path)
}

// checkParameters finds the conditions on parameters that the scene lacks, as far as the first
// step that might add some.
func checkParameters(t *tape.Tape, m *model.Model) error {
	var problems userfile.Problems
	for _, step := range t.Steps {
		var c tape.Condition
		switch op := step.Op.(type) {
		case tape.Expect:
			c = op.Condition
		case tape.Wait:
			c = op.Condition
		}
		if mayAddParameters(step.Op) || len(problems) == userfile.MaxProblems {
			break
		}
		if c.Field != "" && c.Field != tape.Screen {
			if _, err := m.Value(c.Field); err != nil {
				problems = append(problems, problem(step.Pos, err))
			}
		}
	}
	if problems == nil {
		return nil
	}
	return problems
}

func mayAddParameters(op tape.Op) bool {
	switch op := op.(type) {
	case tape.Do:
		line, _ := command.Parse(string(op))
		return slices.Contains([]string{"add", "add-rig", "copy-rig", "open", "reload"}, line.Name)
	case tape.Reload:
		return true
	case tape.Keys:
		return slices.Contains(op.Keys, "enter")
	case tape.Stroke:
		return op.Key == "enter"
	}
	return false
}

func problem(at userfile.Pos, err error) userfile.Problem {
	return userfile.Problem{Pos: at, Message: wording.Printable(err.Error())}
}
