// Package tomlparam reads the tables of a TOML file into declared parameters, and collects all that
// is wrong with them, each with its line.
package tomlparam

import (
	"cmp"
	"fmt"

	"camtui/camera/param"
	"camtui/internal/tomltree"
	"camtui/internal/userfile"
)

// Node is a value in the file. Every method takes a nil one for a key that was left out.
type Node = tomltree.Node

// Reader reads one file.
type Reader struct {
	File     string
	Doc      *tomltree.Document
	Problems userfile.Problems
	// Accept, if set, is asked about each value once it has been read.
	Accept func(param.Param) error
}

// Full reports that there are problems enough, so that a hopeless file is refused quickly.
func (r *Reader) Full() bool { return len(r.Problems) > 4*userfile.MaxProblems }

// Failf records a problem on a node's line.
func (r *Reader) Failf(n *Node, format string, args ...any) {
	r.Problems = append(r.Problems, userfile.At(r.File, r.Doc.Line(n), fmt.Sprintf(format, args...)))
}

// OK records an error, if there is one, as a problem in some part of the file.
func (r *Reader) OK(n *Node, where string, err error) bool {
	switch {
	case err == nil:
	case where == "":
		r.Failf(n, "%v", err)
	default:
		r.Failf(n, "%s: %v", where, err)
	}
	return err == nil
}

// Is reports whether a node is there and of some kind. Another kind is a problem.
func (r *Reader) Is(n *Node, kind tomltree.Kind, example string) bool {
	if n == nil {
		return false
	}
	if n.Kind != kind {
		r.Failf(n, "%.64s is %s; write %s, as in %s", cmp.Or(n.Key, "this item"), n.Kind, kind, example)
	}
	return n.Kind == kind
}

// Table returns a node if it is a table, and otherwise nil.
func (r *Reader) Table(n *Node) *Node {
	if r.Is(n, tomltree.Table, "[name] or { key = value }") {
		return n
	}
	return nil
}

// Text returns a node's content if it is a string.
func (r *Reader) Text(n *Node) (string, bool) {
	if r.Is(n, tomltree.String, `"text"`) {
		return n.Text, true
	}
	return "", false
}

// Each visits the items of a list, of which there may be at most some number.
func (r *Reader) Each(list *Node, example string, most int, visit func(*Node)) {
	if !r.Is(list, tomltree.Array, example) {
		return
	}
	if len(list.Items) > most {
		r.Failf(list.Items[most], "%s has %d items; the limit is %d", list.Key, len(list.Items), most)
	}
	for _, item := range list.Items[:min(most, len(list.Items))] {
		if !r.Full() {
			visit(item)
		}
	}
}

// Tables visits the tables of a list such as [[rig]].
func (r *Reader) Tables(list *Node, header string, most int, visit func(*Node)) {
	r.Each(list, "[["+header+"]], with two brackets", most, func(item *Node) {
		if r.Table(item) != nil {
			visit(item)
		}
	})
}
