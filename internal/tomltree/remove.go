package tomltree

import (
	"slices"
	"strings"
)

// Remove takes out a field that follows an =, or an item of a list. Its comments stay.
func (e *Edit) Remove(n *Node) {
	host := n.parent
	for host.form == dotted {
		host = host.parent
	}
	switch {
	case host.form == inline:
		e.removed[n], e.changed = true, append(e.changed, host)
	case n.form == inline:
		e.cut(n.whole, e.comments(n))
	default:
		for _, s := range n.sections() {
			e.cutBlankAbove(s)
			e.cut(s.whole, nil)
			for _, pair := range s.written {
				e.cut(pair.whole, e.comments(pair))
			}
		}
	}
}

// cutBlankAbove takes the blank line that set a section apart, unless a comment will stay below it.
func (e *Edit) cutBlankAbove(section *Node) {
	start := e.lineStart(section.whole.start)
	if start > 0 && e.endsLine(e.lineStart(start-1)) && !strings.Contains(e.slice(span{start, e.lineEnd(section.last().end)}), "#") {
		e.replace(span{e.lineStart(start - 1), start}, "")
	}
}

// cut removes some text and the space after it, or its whole lines if nothing else is on them.
func (e *Edit) cut(at span, comments []string) {
	indent, kept := e.indent(at.start), ""
	at.end = e.skipSpace(at.end)
	if e.startsLine(at.start) && e.endsLine(at.end) {
		for _, comment := range comments {
			kept += indent + comment + "\n"
		}
		e.replace(span{e.lineStart(at.start), e.lineEnd(at.end)}, kept)
		return
	}
	for _, comment := range comments {
		kept += comment + "\n" + indent
	}
	e.replace(at, kept)
}

func (e *Edit) removeWithin(brackets *Node) {
	items := brackets.written
	kept := len(items) // those from here on are all removed
	for kept > 0 && e.removed[items[kept-1]] {
		kept--
	}
	// With no comma after the last item, the one after the item that is now last has to go too.
	if kept > 0 && kept < len(items) && e.commaAfter(brackets.last().end) < 0 {
		tail := span{items[kept-1].whole.end, brackets.last().end}
		if e.lineAt(tail.start) == e.lineAt(tail.end) {
			e.replace(tail, "")
			items = items[:kept]
		} else {
			comma := e.commaAfter(tail.start)
			e.replace(span{comma, comma + 1}, "")
		}
	}
	for _, item := range items {
		if !e.removed[item] {
			continue
		}
		at := item.whole
		if comma := e.commaAfter(at.end); comma == e.skipSpace(at.end) {
			at.end = comma + 1
		} else if comma >= 0 {
			e.replace(span{comma, comma + 1}, "")
		}
		e.cut(at, e.comments(item))
	}
}

// Reorder gives some items of a list, which are in the document's order, another order. Each takes
// along the comments that are directly above it and at the end of its line.
func (e *Edit) Reorder(items, wanted []*Node) {
	if slices.Equal(items, wanted) {
		return
	}
	if items[0].form == inline {
		e.reorderWithin(items, wanted)
		return
	}
	for i, item := range items {
		if item == wanted[i] {
			continue
		}
		for k, s := range item.sections() {
			if k == 0 {
				e.splices = append(e.splices, splice{e.block(s), e.gathered(wanted[i])})
			} else {
				e.replace(span{e.contentEnd(e.lastContent(e.block(s).start)), e.block(s).end}, "")
			}
		}
	}
}

// gathered returns the sections of a table one after another, each with the blank lines before it.
func (e *Edit) gathered(table *Node) string {
	var text strings.Builder
	for k, s := range table.sections() {
		at := e.block(s)
		if k > 0 {
			at.start = e.contentEnd(e.lastContent(at.start))
		}
		text.WriteString(e.slice(at))
	}
	return text.String()
}

func (e *Edit) reorderWithin(items, wanted []*Node) {
	byLine := !slices.ContainsFunc(items, func(n *Node) bool { return !e.ownsLines(n) })
	for i, item := range items {
		moved := wanted[i]
		if item == moved {
			continue
		}
		if byLine {
			lead := func(n *Node) span { return span{e.block(n).start, n.whole.start} }
			e.splices = append(e.splices, splice{lead(item), e.slice(lead(moved))}, splice{e.trailer(item), e.slice(e.trailer(moved))})
		}
		e.splices = append(e.splices, splice{item.whole, e.slice(moved.whole)})
	}
}
