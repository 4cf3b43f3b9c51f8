package model

import (
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// Completion is what could finish the word before the cursor.
type Completion struct {
	Usage      string // of the command being typed, with its help
	Candidates []string
	Chosen     int // the candidate that Tab last put in, or -1

	word string // what stands on the line now
}

// Completion returns the completion for the open : line.
func (m *Model) Completion() *Completion {
	p := m.Prompt
	if p.completion == nil {
		p.completion = new(m.complete(string(p.Text[:p.Cursor])))
	}
	return p.completion
}

// cycle puts the next candidate on the line.
func (p *Prompt) cycle(m *Model, steps int) {
	c := m.Completion()
	if len(c.Candidates) == 0 {
		return
	}
	if c.Chosen < 0 && steps < 0 {
		c.Chosen = 0
	}
	c.Chosen = (c.Chosen + steps + len(c.Candidates)) % len(c.Candidates)
	next := command.Word(c.Candidates[c.Chosen])
	p.replace(len([]rune(c.word)), next)
	c.word = next
	if len(c.Candidates) == 1 { // settled, so the next Tab goes on from here
		p.completion = nil
	}
}

// complete works out the completion for the text before the cursor.
func (m *Model) complete(text string) Completion {
	start := strings.LastIndex(text, " ") + 1
	c := Completion{Chosen: -1, word: text[start:]}
	var all []string
	line, noCommand := command.Parse(text[:start])
	for _, spec := range Commands() {
		switch {
		case noCommand != nil:
			all = append(all, spec.Name)
		case spec.Name == line.Name:
			c.Usage = spec.String() + ": " + spec.Help
			for placeholder := range strings.SplitSeq(spec.Placeholder(len(line.Args)), "|") {
				all = append(all, m.candidates(placeholder, line, c.word)...)
			}
		}
	}
	for _, candidate := range all {
		if strings.HasPrefix(strings.ToLower(candidate), strings.ToLower(c.word)) && !slices.Contains(c.Candidates, candidate) {
			c.Candidates = append(c.Candidates, candidate)
		}
	}
	return c
}

// candidates lists what may stand for a word of a command's usage.
func (m *Model) candidates(placeholder string, line command.Line, word string) []string {
	s, viewer := m.Session().Scene(), m.Session().Next().Viewer
	switch placeholder {
	case "PATH":
		return paths(s, word)
	case "RIG.NAME":
		return slots(s, word, line.Name != "add")
	case "VALUE":
		return values(s, line.Arg(0))
	case "KEY=VALUE", "POSITION":
		return settings(line)
	case "KIND":
		return modifier.Kinds()
	case "RIG":
		return s.Camera.RigNames()
	case "STACK":
		return stackNames(s)
	case "VIEW":
		return viewer.Preset().Views
	case "PRESET":
		return s.Camera.PresetNames()
	case "PRIORITY":
		return camera.RungNames()
	case "SOURCE":
		return sources(viewer, line.Name)
	case "STATE":
		return s.Camera.StateNames()
	case "DEVICE":
		return sim.Devices(s.Camera)
	case "ENTITY":
		return s.EntityNames()
	case "VOLUME":
		return s.VolumeNames()
	case "FIELD":
		return sim.FieldNames(s.EntityNames()...)
	case "OPTION":
		return trialOptions(line.Name)
	case "PANEL":
		return panelNames()
	case "SPEED":
		return speeds()
	case "SCENE":
		return m.files.names()
	case strings.ToUpper(placeholder):
		return nil // a number, or a new name
	}
	return []string{placeholder} // a word in small letters stands for itself
}

// paths completes one part of a path at a time.
func paths(s *scene.Scene, word string) []string {
	head, _, hasHead := strings.Cut(word, ".")
	if !hasHead {
		var heads []string
		for _, name := range slices.Concat(s.Camera.RigNames(), []string{camera.FinalName, scene.BlendName}, s.EntityNames()) {
			heads = append(heads, name+".")
		}
		return heads
	}
	var found []string
	for _, section := range slices.Concat(sections(s, head), sections(s, SceneStack)) {
		for _, group := range section.groups() {
			if !strings.HasPrefix(word, group.Path+".") {
				found = append(found, group.Path+".")
				continue
			}
			for _, p := range group.Params {
				found = append(found, group.Path+"."+p.Key)
			}
		}
	}
	return found
}

func slots(s *scene.Scene, word string, existing bool) []string {
	var found []string
	for _, rig := range s.Stacks() {
		if !existing || !strings.HasPrefix(word, rig.Name+".") {
			found = append(found, rig.Name+".")
			continue
		}
		for _, entry := range rig.Stack.Entries() {
			found = append(found, rig.Name+"."+entry.Name)
		}
	}
	return found
}

func values(s *scene.Scene, path string) []string {
	p, err := s.Param(path)
	switch {
	case err != nil:
		return nil
	case p.Type == param.EntityType || p.Type == param.EntitiesType:
		return s.TargetNames()
	case len(p.Choices) > 0:
		return p.Choices
	}
	return []string{p.String()}
}

func settings(line command.Line) []string {
	added, err := modifier.New(line.Arg(1))
	if err != nil {
		return nil
	}
	var keys []string
	for _, p := range added.Describe().Params {
		keys = append(keys, p.Key+"=")
	}
	return keys
}

func sources(viewer sim.Viewer, name string) []string {
	ladder, _ := viewer.RigLadder()
	if strings.HasSuffix(name, "-preset") {
		ladder, _ = viewer.PresetLadder()
	}
	var names []string
	for _, claim := range ladder.Claims() {
		names = append(names, claim.Source)
	}
	return names
}
