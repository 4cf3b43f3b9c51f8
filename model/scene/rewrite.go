package scene

import (
	"cmp"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/rigfile"
	"camtui/internal/tomltree"
)

// Rewrite takes the file that gave one scene and returns it with the tuning of another. It changes
// only what differs: comments, order, spelling, encoding and line ends stay.
func Rewrite(data []byte, from, to *Scene) ([]byte, error) {
	w := writer{from: from, to: to, old: from.stacksByName(), new: to.stacksByName()}
	// Each step sees the text as the one before left it.
	return editText(data,
		w.addRigs, w.removeRigs, w.orderRigs, w.addPlayer,
		w.eachStack(removeModifiers), w.eachStack(addModifiers), w.eachStack(orderTies),
		w.eachStack(writeModifiers), w.eachStack(writeRig), w.eachStack(removeBlendKeys), w.writeScene)
}

// Relocate returns a scene file with another name for each file that it names.
func Relocate(data []byte, rename func(name string) string) ([]byte, error) {
	return editText(data, func(e *tomltree.Edit) {
		for _, key := range []string{mapFileKey, heightFileKey, meshFileKey} {
			if n := e.Root.Field("world").Field(key); n != nil && rename(n.Text) != n.Text {
				e.Set(n, tomltree.Quote(rename(n.Text)))
			}
		}
	})
}

func editText(data []byte, steps ...func(*tomltree.Edit)) ([]byte, error) {
	file, err := rigfile.Open("scene", data)
	if err != nil {
		return nil, err
	}
	doc := file.Doc
	for _, step := range steps {
		doc, err = doc.Edit(step)
		if err != nil {
			return nil, err
		}
	}
	return encodeLike(data, doc.Text())
}

type writer struct {
	from, to *Scene
	old, new map[string]*camera.Rig
}

// nameOf returns the name of a rig, an entity or a modifier in a file that has been read without fault.
func nameOf(n *node) string {
	if name := n.Field("name"); name != nil {
		return name.Text
	}
	if kind := n.Field("kind"); kind != nil {
		return strings.ToLower(kind.Text)
	}
	return camera.Player
}

func byName(list *node) map[string]*node {
	nodes := map[string]*node{}
	for _, n := range list.List() {
		nodes[nameOf(n)] = n
	}
	return nodes
}

func textPair(key, text string) tomltree.Pair {
	return tomltree.Pair{Key: key, Value: tomltree.Quote(text)}
}

func (w *writer) addRigs(e *tomltree.Edit) {
	var added [][]tomltree.Pair
	for _, rig := range w.to.Camera.Rigs {
		if w.old[rig.Name] == nil {
			added = append(added, []tomltree.Pair{textPair("name", rig.Name)})
		}
	}
	e.Append(e.Root, "rig", added...)
}

func (w *writer) removeRigs(e *tomltree.Edit) {
	for _, n := range e.Root.Field("rig").List() {
		if w.new[nameOf(n)] == nil {
			e.Remove(n)
		}
	}
}

func (w *writer) orderRigs(e *tomltree.Edit) {
	list := e.Root.Field("rig")
	nodes := byName(list)
	var wanted []*node
	for _, rig := range w.to.Camera.Rigs {
		wanted = append(wanted, nodes[rig.Name])
	}
	e.Reorder(list.List(), wanted)
}

// addPlayer writes the player that a file left out, once it has been retuned.
func (w *writer) addPlayer(e *tomltree.Edit) {
	if playerTable(e.Root.Field("entity")) == nil && w.from.Entities[0].Body != w.to.Entities[0].Body {
		e.Append(e.Root, "entity", []tomltree.Pair{textPair("name", camera.Player)})
	}
}

// stackEdit is a rig, or the final stack, as it was and as it should be.
type stackEdit struct {
	*tomltree.Edit
	table    *node // nil for a final stack that the file lacks
	from, to *camera.Rig
}

func (w *writer) eachStack(step func(stackEdit)) func(*tomltree.Edit) {
	return func(e *tomltree.Edit) {
		tables := byName(e.Root.Field("rig"))
		tables[camera.FinalName] = e.Root.Field(camera.FinalName)
		for _, rig := range w.to.Stacks() {
			switch before := w.old[rig.Name]; before {
			case rig:
			case nil:
				step(stackEdit{e, tables[rig.Name], camera.NewRig(rig.Name), rig})
			default:
				step(stackEdit{e, tables[rig.Name], before, rig})
			}
		}
	}
}

func (s stackEdit) modifiers() *node { return s.table.Field("modifier") }

func removeModifiers(s stackEdit) {
	for _, n := range s.modifiers().List() {
		if entry, found := s.to.Stack.Find(nameOf(n)); !found || !strings.EqualFold(kind(entry), n.Field("kind").Text) {
			s.Remove(n)
		}
	}
}

func addModifiers(s stackEdit) {
	present := byName(s.modifiers())
	var added [][]tomltree.Pair
	for _, entry := range s.to.Stack.Entries() {
		if entry.Position.IsFirst() || present[entry.Name] != nil {
			continue
		}
		pairs := []tomltree.Pair{textPair("kind", kind(entry))}
		if entry.Name != kind(entry) {
			pairs = append(pairs, textPair("name", entry.Name))
		}
		added = append(added, pairs)
	}
	if s.table == nil {
		s.Append(s.Root, camera.FinalName+".modifier", added...)
	} else {
		s.Append(s.table, "modifier", added...)
	}
}

// orderTies moves modifiers only within the places that those of the same position hold, because
// only there does the order of the file decide anything.
func orderTies(s stackEdit) {
	nodes, ties := byName(s.modifiers()), map[string][]*node{}
	for _, entry := range s.to.Stack.Entries() {
		if n := nodes[entry.Name]; n != nil {
			ties[entry.Position.String()] = append(ties[entry.Position.String()], n)
		}
	}
	written := s.modifiers().List()
	for _, wanted := range ties {
		s.Reorder(slices.SortedFunc(slices.Values(wanted), func(a, b *node) int {
			return cmp.Compare(slices.Index(written, a), slices.Index(written, b))
		}), wanted)
	}
}
