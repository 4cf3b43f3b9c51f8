package tomlparam

import (
	"fmt"
	"slices"
	"strings"

	"camtui/camera/param"
	"camtui/internal/engine"
	"camtui/internal/tomltree"
	"camtui/internal/wording"
)

// Params sets parameters from a table's fields, and refuses any field that is neither one of them
// nor one of the keys that the caller reads itself. It reports whether all went well.
func (r *Reader) Params(table *Node, where string, params []param.Param, own ...string) bool {
	if table == nil {
		return true
	}
	before := len(r.Problems)
	given := map[string]*Node{}
	var derived []func() // they depend on other values, so they come last
	for _, n := range table.Items {
		if r.Full() || slices.Contains(own, strings.ToLower(n.Key)) {
			continue
		}
		p, err := findParam(params, n.Key, own)
		if !r.OK(n, where, err) {
			continue
		}
		switch first := given[storedKey(p)]; {
		case first != nil:
			r.OK(n, where, fmt.Errorf("%s and %s, on line %d, set the same value; keep one of the two", n.Key, first.Key, r.Doc.Line(first)))
		case p.Derived:
			derived = append(derived, func() { r.Set(n, where, p) })
		default:
			r.Set(n, where, p)
		}
		given[storedKey(p)] = n
	}
	for _, set := range derived {
		set()
	}
	return len(r.Problems) == before
}

// The two keys for a lens's one field of view.
const (
	FOVKey         = "fov"
	VerticalFOVKey = "vertical_fov"
)

// storedKey is the key of the value that a parameter changes.
func storedKey(p param.Param) string {
	if p.Key == VerticalFOVKey {
		return FOVKey
	}
	whole, _, _ := strings.Cut(p.Key, ".")
	return whole
}

// findParam is param.Find with more keys to suggest.
func findParam(params []param.Param, key string, others []string) (param.Param, error) {
	find := param.Find
	if slices.Contains(others, "kind") { // a modifier's table
		find = engine.FindParam
	}
	p, err := find(params, key)
	if p.Key == "" || strings.Contains(key, ".") {
		return param.Param{}, wording.Unknown("key", key, slices.Concat(others, param.Keys(params)))
	}
	return p, err
}

// Set gives one parameter a node's value, and reports whether that went well.
func (r *Reader) Set(n *Node, where string, p param.Param) bool {
	if n.Kind == tomltree.Table && p.Type == param.VectorType {
		return r.Params(n, where+"."+p.Key, Axes(p))
	}
	text, err := valueText(n, p)
	if err == nil {
		err = p.Set(text)
	}
	if err == nil && r.Accept != nil {
		err = r.Accept(p)
	}
	return r.OK(n, where, err)
}

// Axes returns the parts of a vector, each under the name of its axis.
func Axes(p param.Param) []param.Param {
	parts := p.Parts()
	for i := range parts {
		parts[i].Key = p.Axes[i]
	}
	return parts
}
