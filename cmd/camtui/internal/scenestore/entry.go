package scenestore

import (
	"fmt"
	"slices"

	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

// entry is one scene of a collection as it is written: a scene of the gallery, the edits that were
// saved, and the fields of a [model.Work]. Format 1 ends at Unsaved.
type entry struct {
	Origin    string   `json:"origin"`
	Saved     []string `json:"saved,omitempty"`
	Unsaved   []string `json:"unsaved,omitempty"`
	Waiting   []string `json:"waiting,omitempty"`
	Comparing bool     `json:"comparing,omitempty"`
	Pinned    []string `json:"pinned,omitempty"`
	Aside     []string `json:"aside,omitempty"`
}

func (e entry) lists() [][]string {
	return [][]string{e.Saved, e.Unsaved, e.Waiting, e.Pinned, e.Aside}
}

func (e entry) equal(other entry) bool {
	return e.Comparing == other.Comparing && slices.EqualFunc(e.lists(), other.lists(), slices.Equal)
}

func (e entry) bytes() (n int) {
	for _, line := range slices.Concat(e.lists()...) {
		n += len(line) + 1
	}
	return n
}

func (e entry) work() model.Work {
	return model.Work{
		Live:      parseLines(e.Unsaved),
		Waiting:   parseLines(e.Waiting),
		Comparing: e.Comparing,
		Pinned:    parseLines(e.Pinned),
		Aside:     parseLines(e.Aside),
	}
}

func parseLines(texts []string) (lines []command.Line) {
	for _, text := range texts {
		if line, err := command.Parse(text); err == nil {
			lines = append(lines, line)
		}
	}
	return lines
}

// named gives a scene the name that it is saved under, if that is not its origin's.
func (e entry) named(s *scene.Scene, name string) *scene.Scene {
	named := *s
	if name != e.Origin {
		named.Name = name
	}
	return &named
}

// version is an entry's edits, made on the scene as it is served now.
type version struct {
	entry        entry
	origin       Source
	saved, draft *scene.Scene
	unfit        []command.Line // saved edits that do not fit the origin
	work         model.Work     // the draft stands for its live edits
}

func (c *Collection) read(name string) (v version, err error) {
	v.entry = c.contents.Scenes[name]
	if v.entry.Origin == "" {
		v.entry.Origin = name
	}
	if !c.gallery.has(v.entry.Origin) {
		return v, fmt.Errorf("%q was made from the scene %q, which is not served now; its edits are kept", name, v.entry.Origin)
	}
	v.origin, err = c.gallery.sources[v.entry.Origin]()
	if err != nil {
		return v, err
	}
	v.saved, v.unfit = v.entry.named(v.origin.Scene, name).Merge(parseLines(v.entry.Saved))
	v.work = v.entry.work()
	var failed []command.Line
	v.draft, failed = v.saved.Merge(v.work.Live)
	v.work.Waiting = slices.Concat(v.work.Waiting, failed)
	return v, nil
}

func (v *version) toEntry() entry {
	work := v.work
	work.Live = scene.Diff(v.saved, v.draft).Lines()
	return entry{
		Origin:    v.entry.Origin,
		Saved:     v.entry.Saved,
		Unsaved:   command.Texts(work.Live),
		Waiting:   command.Texts(work.Waiting),
		Comparing: work.Comparing && !work.Empty(),
		Pinned:    command.Texts(work.Pinned),
		Aside:     command.Texts(work.Aside),
	}
}
