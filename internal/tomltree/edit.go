package tomltree

import (
	"bytes"
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// Pair is a key and its value as TOML.
type Pair struct{ Key, Value string }

type splice struct {
	span
	text string
}

// Edit is a batch of changes to a document. They must not touch each other, and one batch must not
// both add to and remove from the same brackets. No change drops a comment.
type Edit struct {
	*Document
	splices []splice
	added   map[*Node][]string // what goes at the end of some brackets
	removed map[*Node]bool
	changed []*Node // the brackets in which either happens
}

// Edit returns the document after the changes that a function makes.
func (d *Document) Edit(change func(*Edit)) (*Document, error) {
	e := &Edit{Document: d, added: map[*Node][]string{}, removed: map[*Node]bool{}}
	change(e)
	done := map[*Node]bool{}
	for _, brackets := range e.changed {
		if !done[brackets] {
			e.addWithin(brackets)
			e.removeWithin(brackets)
		}
		done[brackets] = true
	}
	if len(e.splices) == 0 {
		return d, nil
	}
	edited, faults := Parse(e.spliced())
	if faults != nil {
		return nil, fmt.Errorf("the edited text would not be TOML: %w", faults[0])
	}
	return edited, nil
}

func (e *Edit) spliced() []byte {
	slices.SortStableFunc(e.splices, func(a, b splice) int { return cmp.Or(a.start-b.start, a.end-b.end) })
	text, at := make([]byte, 0, len(e.text)+1024), 0
	for _, s := range e.splices {
		text = append(append(text, e.text[at:max(at, s.start)]...), s.text...)
		at = max(at, s.end)
	}
	return append(text, e.text[at:]...)
}

// replace writes new text, with the document's own line ends.
func (e *Edit) replace(at span, text string) {
	if bytes.HasSuffix(e.text[:e.lineEnd(0)], []byte("\r\n")) {
		text = strings.ReplaceAll(text, "\n", "\r\n")
	}
	e.splices = append(e.splices, splice{at, text})
}

func (e *Edit) insert(at int, text string) { e.replace(span{at, at}, text) }

// Set changes a value that follows an =.
func (e *Edit) Set(n *Node, value string) {
	e.replace(n.value, value)
	if comments := e.comments(n); len(comments) > 0 {
		start := e.lineStart(n.whole.start)
		for _, comment := range comments {
			e.insert(start, e.indent(start)+comment+"\n")
		}
	}
}

// Rename changes the last part of a field's key.
func (e *Edit) Rename(n *Node, key string) { e.replace(n.key, key) }

// Add gives a table some more fields.
func (e *Edit) Add(table *Node, pairs ...Pair) {
	if len(pairs) == 0 {
		return
	}
	if table.form == implied {
		at := e.block(table).start
		e.insert(at, section("["+table.path()+"]", pairs, e.indent(table.whole.start))+"\n\n")
		return
	}
	host, prefix := table, ""
	for ; host.form == dotted; host = host.parent {
		prefix = host.Key + "." + prefix
	}
	for _, pair := range pairs {
		text := prefix + pair.Key + " = " + pair.Value
		if host.form == inline {
			e.added[host], e.changed = append(e.added[host], text), append(e.changed, host)
		} else {
			last := host.last()
			e.insert(e.contentEnd(last.end), "\n"+e.indent(last.start)+text)
		}
	}
}

// AddTable writes a table that the root lacks, at the end.
func (e *Edit) AddTable(key string, pairs ...Pair) {
	if len(pairs) > 0 {
		e.insert(e.documentEnd(), "\n\n"+section("["+key+"]", pairs, ""))
	}
}

// Append adds tables to the end of a list, which it makes if need be. The key may be dotted if the
// table that it goes through is missing too.
func (e *Edit) Append(owner *Node, key string, tables ...[]Pair) {
	list, host := owner.Field(key), owner
	for host.form == dotted {
		host = host.parent
	}
	var items []string
	for _, pairs := range tables {
		items = append(items, InlineTable(pairs))
	}
	switch {
	case len(tables) == 0:
	case list != nil && list.form == inline:
		e.added[list], e.changed = append(e.added[list], items...), append(e.changed, list)
	case list == nil && host.form == inline:
		e.Add(owner, Pair{key, "[" + strings.Join(items, ", ") + "]"})
	default:
		at, indent := e.documentEnd(), ""
		if after := cmp.Or(list, owner); after != e.Root && after.form != dotted {
			last := slices.MaxFunc(after.sections(), func(a, b *Node) int { return a.whole.start - b.whole.start })
			at, indent = e.contentEnd(last.last().end), e.indent(cmp.Or(list, owner).whole.start)
		}
		for _, pairs := range tables {
			e.insert(at, "\n\n"+section("[["+strings.TrimPrefix(owner.path()+"."+key, ".")+"]]", pairs, indent))
		}
	}
}

// InlineTable returns some pairs within braces.
func InlineTable(pairs []Pair) string {
	texts := make([]string, len(pairs))
	for i, pair := range pairs {
		texts[i] = pair.Key + " = " + pair.Value
	}
	return "{ " + strings.Join(texts, ", ") + " }"
}

func section(header string, pairs []Pair, indent string) string {
	text := indent + header
	for _, pair := range pairs {
		text += "\n" + indent + pair.Key + " = " + pair.Value
	}
	return text
}

// addWithin follows the layout of the brackets: on one line, or an item to a line.
func (e *Edit) addWithin(brackets *Node) {
	items, closing := e.added[brackets], brackets.value.end-1
	if len(items) == 0 {
		return
	}
	if len(brackets.written) == 0 {
		text := strings.Join(items, ", ")
		if brackets.Kind == Table && closing == brackets.value.start+1 {
			text = " " + text + " "
		}
		e.insert(closing, text)
		return
	}
	last := brackets.last()
	if !e.startsLine(closing) {
		e.insert(last.end, ", "+strings.Join(items, ", "))
		return
	}
	indent, end := e.indent(last.start), ",\n"
	if e.commaAfter(last.end) < 0 {
		e.insert(last.end, ",")
		end = "\n"
	}
	e.insert(e.lineStart(closing), indent+strings.Join(items, ",\n"+indent)+end)
}
