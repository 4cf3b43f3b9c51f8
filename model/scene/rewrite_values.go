package scene

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/internal/engine"
	"camtui/internal/tomlparam"
	"camtui/internal/tomltree"
	"camtui/internal/wording"
)

// writeValues changes the fields of a table whose parameters differ, under whatever key they were
// written, and returns the ones that the table lacks.
func writeValues(e *tomltree.Edit, table *node, from, to []param.Param) (missing []tomltree.Pair) {
	for i, p := range to {
		if p.Derived || p.String() == from[i].String() {
			continue
		}
		switch n := fieldFor(table, p); {
		case n == nil:
			missing = append(missing, tomltree.Pair{Key: p.Key, Value: tomlparam.Literal(p)})
		case n.Kind == tomltree.Table:
			e.Add(n, writeValues(e, n, tomlparam.Axes(from[i]), tomlparam.Axes(p))...)
		case p.Type == param.VectorType && n.Kind == tomltree.Array:
			writeParts(e, n, from[i].Parts(), p.Parts())
		case n.Kind == tomltree.Number && p.Type == param.VectorType && len(slices.Compact(strings.Split(p.String(), ","))) == 1:
			e.Set(n, p.Parts()[0].String())
		default:
			e.Set(n, tomlparam.Literal(p))
		}
	}
	return missing
}

func fieldFor(table *node, p param.Param) *node {
	if n := table.Field(p.Key); n != nil {
		return n
	}
	if name := engine.VerseNames()[p.Key]; name != "" {
		return table.Field(name)
	}
	return nil
}

func writeParts(e *tomltree.Edit, list *node, from, to []param.Param) {
	if len(list.Items) != len(to) { // one number that stands for all
		texts := make([]string, len(to))
		for i, part := range to {
			texts[i] = part.String()
		}
		e.Set(list, "["+strings.Join(texts, ", ")+"]")
		return
	}
	for i, part := range to {
		if part.String() != from[i].String() {
			e.Set(list.Items[i], part.String())
		}
	}
}

func writeModifiers(s stackEdit) {
	var highest camera.Position
	for _, n := range s.modifiers().List() {
		entry, _ := s.to.Stack.Find(nameOf(n))
		before, found := s.from.Stack.Find(entry.Name)
		if !found || kind(before) != kind(entry) {
			before = camera.Entry{}
			before.Modifier, _ = modifier.New(kind(entry))
		}
		missing := writePosition(s.Edit, n, entry.Position, highest.Next())
		if entry.Position.Compare(highest) > 0 {
			highest = entry.Position
		}
		if before.Modifier != entry.Modifier {
			missing = append(missing, writeValues(s.Edit, n, camera.Describe(before.Modifier).Params, camera.Describe(entry.Modifier).Params)...)
		}
		bypass := func(e *camera.Entry) []param.Param { return []param.Param{param.Flag("bypass", &e.Bypassed, "")} }
		s.Add(n, append(missing, writeValues(s.Edit, n, bypass(&before), bypass(&entry))...)...)
	}
}

// writePosition leaves a position out for as long as it is the one that the file implies.
func writePosition(e *tomltree.Edit, table *node, position, implied camera.Position) (missing []tomltree.Pair) {
	text := position.String()
	if _, err := strconv.ParseInt(text, 10, 64); err != nil {
		text = tomltree.Quote(text)
	}
	if n := table.Field("position"); n != nil {
		if written, _ := camera.ParsePosition(n.Text); written.Compare(position) != 0 {
			e.Set(n, text)
		}
	} else if position.Compare(implied) != 0 {
		return []tomltree.Pair{{Key: "position", Value: text}}
	}
	return nil
}

func writeRig(s stackEdit) {
	if s.to.Name != camera.FinalName {
		s.Add(s.table, slices.Concat(writeLens(s), writeOwnBlend(s), writeValues(s.Edit, s.table, s.from.Params(), s.to.Params()))...)
	}
}

func writeLens(s stackEdit) (missing []tomltree.Pair) {
	table := s.table.Field(camera.LensName)
	from, to := *s.from.Stack.Entries()[0].Modifier.(*camera.Lens), s.to.Stack.Entries()[0].Modifier.(*camera.Lens)
	if n := table.Field(tomlparam.VerticalFOVKey); n != nil && (from.FOV != to.FOV || from.Aspect != to.Aspect) {
		writeVerticalFOV(s.Edit, n, to.Optics)
		from.FOV = to.FOV
	}
	pairs := writeValues(s.Edit, table, from.Describe().Params, to.Describe().Params)
	if table == nil && len(pairs) > 0 {
		return []tomltree.Pair{{Key: camera.LensName, Value: tomltree.InlineTable(pairs)}}
	}
	s.Add(table, pairs...)
	return nil
}

// writeVerticalFOV keeps the key if a short number gives the lens exactly, and else changes it to fov.
func writeVerticalFOV(e *tomltree.Edit, n *node, optics camera.Optics) {
	vertical, err := param.FieldOfView().Parse(strconv.FormatFloat(optics.VerticalFOV(), 'f', 6, 64))
	trial := optics
	if trial.SetVerticalFOV(vertical); err == nil && trial.FOV == optics.FOV {
		e.Set(n, wording.Number(vertical))
		return
	}
	e.Rename(n, tomlparam.FOVKey)
	e.Set(n, wording.Number(optics.FOV))
}

func writeOwnBlend(s stackEdit) (missing []tomltree.Pair) {
	n := s.table.Field(BlendName)
	from := s.from.BlendParams()
	to := s.to.BlendParams()
	if n != nil && n.Kind == tomltree.Table {
		for i, p := range to {
			if p.String() == param.Unset {
				from[i] = p // removeBlendKeys takes it out
			}
		}
		s.Add(n, writeValues(s.Edit, n, from, to)...)
		return nil
	}
	if len(s.to.Blend) == 0 || maps.Equal(s.from.Blend, s.to.Blend) {
		return nil
	}
	value := tomltree.InlineTable(writeValues(s.Edit, nil, camera.BlendOverrides(new(param.Settings)), to))
	if seconds := s.to.Blend["default"]; len(s.to.Blend) == 1 && seconds != "" {
		value = seconds
	} else if len(s.to.Blend) == 1 && s.to.Blend["function"] == camera.Cut.String() {
		value = tomltree.Quote(camera.Cut.String())
	}
	if n == nil {
		return []tomltree.Pair{{Key: BlendName, Value: value}}
	}
	s.Set(n, value)
	return nil
}

// removeBlendKeys takes out those of a rig's own blend settings that have been unset.
func removeBlendKeys(s stackEdit) {
	n := s.table.Field(BlendName)
	switch {
	case n == nil || maps.Equal(s.from.Blend, s.to.Blend):
	case n.Kind == tomltree.Table:
		for _, field := range n.Items {
			if s.to.Blend[strings.ToLower(field.Key)] == "" {
				s.Remove(field)
			}
		}
	case len(s.to.Blend) == 0:
		s.Remove(n)
	}
}

func (w *writer) writeScene(e *tomltree.Edit) {
	tables := byName(e.Root.Field("entity"))
	tables[camera.Player] = playerTable(e.Root.Field("entity"))
	for i := range w.to.Entities {
		if from, to := &w.from.Entities[i], &w.to.Entities[i]; from.Body != to.Body {
			e.Add(tables[to.Name], writeValues(e, tables[to.Name], from.Params(), to.Params())...)
		}
	}
	table := e.Root.Field(BlendName)
	if missing := writeValues(e, table, w.from.Camera.Blend.Params(), w.to.Camera.Blend.Params()); table == nil {
		e.AddTable(BlendName, missing...)
	} else {
		e.Add(table, missing...)
	}
}
