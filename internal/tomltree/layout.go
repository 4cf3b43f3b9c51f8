package tomltree

import (
	"bytes"
	"slices"
	"strings"
)

// path returns the dotted key that a header would use for a table.
func (n *Node) path() string {
	if n.parent == nil {
		return ""
	}
	return strings.Trim(n.parent.path()+"."+n.Key, ".")
}

// last returns the last thing written directly in a table or a list, or else its header.
func (n *Node) last() span {
	if len(n.written) == 0 {
		return n.whole
	}
	return n.written[len(n.written)-1].whole
}

// sections lists the tables with a header at or under a node, in the order of the text.
func (n *Node) sections() []*Node {
	var found []*Node
	var visit func(*Node)
	visit = func(n *Node) {
		if n.Kind == Table && n.form == headed {
			found = append(found, n)
		}
		for _, item := range n.Items {
			if item.form != inline {
				visit(item)
			}
		}
	}
	visit(n)
	slices.SortFunc(found, func(a, b *Node) int { return a.whole.start - b.whole.start })
	return found
}

func (d *Document) slice(at span) string { return string(d.text[at.start:at.end]) }

func (d *Document) skipSpace(at int) int {
	return len(d.text) - len(bytes.TrimLeft(d.text[at:], " \t"))
}

// indent returns the space at the start of the line that holds an offset.
func (d *Document) indent(at int) string {
	start := d.lineStart(at)
	return d.slice(span{start, d.skipSpace(start)})
}

func (d *Document) startsLine(at int) bool { return d.skipSpace(d.lineStart(at)) >= at }

func (d *Document) endsLine(at int) bool { return d.skipSpace(at) >= d.contentEnd(at) }

// contentEnd returns the end of the line that holds an offset, short of its line end.
func (d *Document) contentEnd(at int) int {
	start := d.lineStart(at)
	return start + len(bytes.TrimRight(d.text[start:d.lineEnd(at)], "\r\n"))
}

// lastContent returns the end of the last thing before an offset that is not blank.
func (d *Document) lastContent(before int) int {
	return len(bytes.TrimRight(d.text[:before], " \t\r\n"))
}

func (d *Document) documentEnd() int { return d.contentEnd(d.lastContent(len(d.text))) }

// block returns the lines of a section or an item, and the comment lines directly above them.
// Comments that open the document are about all of it, and belong to no block.
func (d *Document) block(n *Node) span {
	own := d.lineStart(n.whole.start)
	start := own
	for start > 0 && d.isComment(d.lineStart(start-1)) {
		start = d.lineStart(start - 1)
	}
	if start == 0 {
		start = own
	}
	return span{start, d.contentEnd(n.last().end)}
}

// isComment tells a comment from the last line of a long string, such as a map, that starts with #.
func (d *Document) isComment(lineStart int) bool {
	line := d.slice(span{d.skipSpace(lineStart), d.lineEnd(lineStart)})
	return strings.HasPrefix(line, "#") && !strings.Contains(line, `"""`) && !strings.Contains(line, "'''")
}

// commaAfter returns the offset of the comma that follows an item, or -1.
func (d *Document) commaAfter(at int) int {
	at = d.skipOver(at, " \t\r\n")
	if at < len(d.text) && d.text[at] == ',' {
		return at
	}
	return -1
}

// trailer returns the rest of an item's line, after its comma.
func (d *Document) trailer(item *Node) span {
	at := item.whole.end
	if next := d.skipSpace(at); d.text[next] == ',' {
		at = next + 1
	}
	return span{at, d.contentEnd(at)}
}

// ownsLines reports whether an item shares its lines with nothing but a comma and comments.
func (d *Document) ownsLines(item *Node) bool {
	rest := d.trailer(item).start
	return d.startsLine(item.whole.start) && (d.endsLine(rest) || d.text[d.skipSpace(rest)] == '#')
}

// comments lists the comments within a value's brackets.
func (d *Document) comments(n *Node) []string {
	if n.Kind != Table && n.Kind != Array {
		return nil
	}
	var found []string
	gap := func(at span) {
		for line := range strings.Lines(d.slice(at)) {
			if i := strings.IndexByte(line, '#'); i >= 0 {
				found = append(found, strings.TrimRight(line[i:], "\r\n"))
			}
		}
	}
	at := n.value.start
	for _, item := range n.written {
		gap(span{at, item.whole.start})
		found, at = append(found, d.comments(item)...), item.whole.end
	}
	gap(span{at, n.value.end})
	return found
}
