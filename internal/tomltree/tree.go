// Package tomltree reads TOML into a tree that remembers where each part was written, and edits
// the text in place. Keys match in any letter case.
package tomltree

import (
	"sort"
	"strings"
)

// Kind is the type of a value.
type Kind uint8

// The kinds of value.
const (
	Table Kind = iota
	Array
	String
	Number
	Bool
	Date
)

func (k Kind) String() string {
	return [...]string{"a table", "a list", "text", "a number", "true or false", "a date"}[k]
}

// form is how a value is written.
type form uint8

const (
	inline  form = iota // after an =, or within brackets
	headed              // under a [header] or [[headers]]; also the root
	dotted              // a table made by a dotted key
	implied             // a table made by a longer header
)

// span is a range of bytes.
type span struct{ start, end int }

// Node is a value. A nil Node is one that the document lacks.
type Node struct {
	Kind  Kind
	Key   string  // as it was written; "" in a list
	Text  string  // a string's content, or a number's exact digits in decimal
	Items []*Node // the fields of a table or the items of a list, in order

	form    form
	parent  *Node
	fields  map[string]*Node
	whole   span    // from its key to the end of its value, or its header
	key     span    // the last part of its key
	value   span    // an inline value
	written []*Node // the pairs or items directly within its brackets or under its header
}

// Field returns a table's field, or nil.
func (n *Node) Field(key string) *Node {
	if n == nil {
		return nil
	}
	return n.fields[strings.ToLower(key)]
}

// List returns the items of a list, and none for anything else.
func (n *Node) List() []*Node {
	if n == nil || n.Kind != Array {
		return nil
	}
	return n.Items
}

func (n *Node) add(child *Node) *Node {
	child.parent, n.Items = n, append(n.Items, child)
	if n.Kind == Table {
		if n.fields == nil {
			n.fields = map[string]*Node{}
		}
		n.fields[strings.ToLower(child.Key)] = child
	}
	return child
}

// Document is a TOML text and its tree.
type Document struct {
	Root *Node

	text       []byte
	lineStarts []int
}

// Text returns the text that the tree was read from.
func (d *Document) Text() []byte { return d.text }

// Line returns the line, from 1, on which a node starts.
func (d *Document) Line(n *Node) int { return d.lineAt(n.whole.start) }

// LineWithin returns the line that holds some line, from 1, of a string's content.
func (d *Document) LineWithin(n *Node, line int) int {
	first, last := d.lineAt(n.value.start), d.lineAt(n.value.end)
	if opening := strings.TrimSpace(string(d.text[n.value.start:d.lineEnd(n.value.start)])); len(opening) == len(`"""`) {
		first++ // TOML drops a line end that follows the opening quotes
	}
	return min(first+line-1, last)
}

func (d *Document) lineAt(offset int) int { return sort.SearchInts(d.lineStarts, offset+1) }

func (d *Document) lineStart(offset int) int { return d.lineStarts[d.lineAt(offset)-1] }

// lineEnd returns the start of the next line, or the end of the text.
func (d *Document) lineEnd(offset int) int {
	if line := d.lineAt(offset); line < len(d.lineStarts) {
		return d.lineStarts[line]
	}
	return len(d.text)
}
