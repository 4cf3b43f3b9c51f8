package scene

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/tomltree"
	"camtui/internal/userfile"
)

type node = tomltree.Node

// reader builds a scene from a document and collects its problems. Its methods take a nil node
// for a key that was left out.
type reader struct {
	*Scene
	file     string
	read     ReadFile
	doc      *tomltree.Document
	problems userfile.Problems

	kinds    map[string]camera.Describer // each kind of modifier with its defaults
	rigNames map[string]*node
	blends   map[blendSite]*node
}

// full reports that there are problems enough, so that a hopeless file is refused quickly.
func (r *reader) full() bool { return len(r.problems) > 4*userfile.MaxProblems }

func (r *reader) failf(n *node, format string, args ...any) {
	r.problems = append(r.problems, userfile.At(r.file, r.doc.Line(n), fmt.Sprintf(format, args...)))
}

// ok records an error, if there is one, as a problem in some part of the scene.
func (r *reader) ok(n *node, where string, err error) bool {
	switch {
	case err == nil:
	case where == "":
		r.failf(n, "%v", err)
	default:
		r.failf(n, "%s: %v", where, err)
	}
	return err == nil
}

func (r *reader) is(n *node, kind tomltree.Kind, example string) bool {
	if n != nil && n.Kind != kind {
		what := n.Key
		if what == "" {
			what = "this item"
		}
		r.failf(n, "%.64s is %s; write %s, as in %s", what, n.Kind, kind, example)
	}
	return n != nil && n.Kind == kind
}

func (r *reader) table(n *node) *node {
	if r.is(n, tomltree.Table, "[name] or { key = value }") {
		return n
	}
	return nil
}

func (r *reader) text(n *node) (string, bool) {
	if r.is(n, tomltree.String, `"text"`) {
		return n.Text, true
	}
	return "", false
}

// each visits the items of a list, of which there may be at most some number.
func (r *reader) each(list *node, example string, most int, visit func(*node)) {
	if !r.is(list, tomltree.Array, example) {
		return
	}
	if len(list.Items) > most {
		r.failf(list.Items[most], "%s has %d items; the limit is %d", list.Key, len(list.Items), most)
	}
	for _, item := range list.Items[:min(most, len(list.Items))] {
		if !r.full() {
			visit(item)
		}
	}
}

// tables visits the tables of a list such as [[rig]].
func (r *reader) tables(list *node, header string, most int, visit func(*node)) {
	r.each(list, "[["+header+"]], with two brackets", most, func(item *node) {
		if r.table(item) != nil {
			visit(item)
		}
	})
}

// name reads a table's name, which must differ from those seen so far.
func (r *reader) name(table *node, what, fallback string, seen map[string]*node, reserved ...string) string {
	name, at := fallback, table
	if n := table.Field("name"); n != nil {
		if _, isText := r.text(n); !isText {
			return n.Text
		}
		name, at = n.Text, n
	} else if fallback == "" {
		r.failf(table, `this %s has no name; add name = "..."`, what)
		return what
	}
	if !r.ok(at, what, CheckName(name, reserved...)) {
		return fmt.Sprintf("%.*s", MaxNameLength, name)
	}
	if first := seen[name]; first != nil {
		r.failf(at, "the %s on line %d is also named %q; give this one another name", what, r.doc.Line(first), name)
	} else {
		seen[name] = table
	}
	return name
}

// check sets parameters from a table's fields, and refuses any field that is neither one of them
// nor one of the keys that the caller reads itself. It reports whether all went well.
func (r *reader) check(table *node, where string, params []param.Param, own ...string) bool {
	if table == nil {
		return true
	}
	before, given := len(r.problems), map[string]*node{}
	var derived []func()
	for _, n := range table.Items {
		if r.full() || slices.Contains(own, strings.ToLower(n.Key)) {
			continue
		}
		p, err := findParam(params, n.Key, own)
		switch first := given[storedKey(p)]; {
		case !r.ok(n, where, err):
			continue
		case first != nil:
			r.ok(n, where, fmt.Errorf("%s and %s, on line %d, set the same value; keep one of the two", n.Key, first.Key, r.doc.Line(first)))
		case p.Derived:
			derived = append(derived, func() { r.set(n, where, p) })
		default:
			r.set(n, where, p)
		}
		given[storedKey(p)] = n
	}
	for _, set := range derived {
		set()
	}
	return len(r.problems) == before
}

const fovKey, verticalFOVKey = "fov", "vertical_fov"

// storedKey is the key of the value that a parameter changes.
func storedKey(p param.Param) string {
	if p.Key == verticalFOVKey {
		return fovKey
	}
	whole, _, _ := strings.Cut(p.Key, ".")
	return whole
}

// findParam is param.Find with more keys to suggest.
func findParam(params []param.Param, key string, others []string) (param.Param, error) {
	p, err := param.Find(params, key)
	if p.Key == "" || strings.Contains(key, ".") {
		return param.Param{}, param.Unknown("key", key, slices.Concat(others, param.Keys(params)))
	}
	return p, err
}

func (r *reader) set(n *node, where string, p param.Param) bool {
	if n.Kind == tomltree.Table && p.Type == param.VectorType {
		return r.check(n, where+"."+p.Key, axes(p))
	}
	text, err := valueText(n, p)
	if err == nil {
		err = p.Set(text)
	}
	if err == nil {
		err = r.CheckTargets(p)
	}
	return r.ok(n, where, err)
}

// axes returns the parts of a vector, each under the name of its axis.
func axes(p param.Param) []param.Param {
	parts := p.Parts()
	for i := range parts {
		parts[i].Key, parts[i].Verse = p.Axes[i], ""
	}
	return parts
}

// valueText returns a value as its parameter's Set takes it.
func valueText(n *node, p param.Param) (string, error) {
	depth := 0
	switch p.Type {
	case param.VectorType, param.EntitiesType:
		depth = 1
	case param.ListType:
		depth = min(2, len(p.Axes))
	}
	text, err := joined(n, depth)
	if err != nil {
		return "", fmt.Errorf("%s: %w; write it as in %s = %s", p.Key, err, p.Key, literal(p))
	}
	return text, nil
}

func joined(n *node, depth int) (string, error) {
	if n.Kind == tomltree.Table || n.Kind == tomltree.Array && depth == 0 {
		return "", errors.New(n.Kind.String() + " does not fit here")
	}
	if n.Kind != tomltree.Array {
		return n.Text, nil
	}
	texts, between := make([]string, len(n.Items)), ","
	for i, item := range n.Items {
		var err error
		if texts[i], err = joined(item, depth-1); err != nil {
			return "", err
		}
		if item.Kind == tomltree.Array {
			between = ";"
		}
	}
	return strings.Join(texts, between), nil
}

// literal returns a parameter's value as TOML.
func literal(p param.Param) string {
	text := p.String()
	list := func(items []string) string { return "[" + strings.Join(items, ", ") + "]" }
	switch {
	case p.Optional && text == param.Unset, p.Type == param.ChoiceType, p.Type == param.EntityType:
		return tomltree.Quote(text)
	case p.Type == param.NumberType, p.Type == param.FlagType:
		return text
	case text == "":
		return list(nil)
	case p.Type == param.ListType && len(p.Axes) > 1:
		return "[[" + strings.NewReplacer(",", ", ", ";", "], [").Replace(text) + "]]"
	}
	items := strings.Split(text, ",")
	if p.Type == param.EntitiesType {
		for i := range items {
			items[i] = tomltree.Quote(items[i])
		}
	}
	return list(items)
}
