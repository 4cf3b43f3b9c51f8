package tomltree

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/pelletier/go-toml/v2/unstable"
)

// Limits on a document.
const (
	MaxDepth  = 16
	MaxValues = 250_000
	maxFaults = 50
)

// Fault is a place where a text is not TOML.
type Fault struct {
	Line  int
	Cause string
}

func (f Fault) Error() string { return fmt.Sprintf("line %d: %s", f.Line, f.Cause) }

type builder struct {
	*Document
	base    int // where in the text the parser started
	section *Node
	values  int
	faults  []Fault
}

// Parse reads UTF-8 text. After a syntax error it looks for more from the next header on.
func Parse(text []byte) (*Document, []Fault) {
	root := &Node{form: headed}
	b := builder{Document: &Document{Root: root, text: text, lineStarts: []int{0}}, section: root}
	// The parser holds a whole list at once, so the longest are refused before it starts.
	if bytes.Count(text, []byte(",")) > MaxValues {
		return nil, []Fault{{1, tooMany()}}
	}
	for line := range bytes.Lines(text) {
		if line[len(line)-1] == '\n' {
			b.lineStarts = append(b.lineStarts, b.lineStarts[len(b.lineStarts)-1]+len(line))
		}
	}
	for b.base < len(text) && !b.stopped() {
		b.base = b.run()
	}
	return b.Document, b.faults
}

func tooMany() string {
	return fmt.Sprintf("the file holds more than the limit of %d values; split it", MaxValues)
}

func (b *builder) stopped() bool { return len(b.faults) >= maxFaults || b.values > MaxValues }

func (b *builder) fail(offset int, format string, args ...any) {
	if !b.stopped() {
		b.faults = append(b.faults, Fault{b.lineAt(offset), fmt.Sprintf(format, args...)})
	}
}

// run reads up to a syntax error, and returns where to go on.
func (b *builder) run() int {
	var parser unstable.Parser
	rest := b.text[b.base:]
	parser.Reset(rest)
	for !b.stopped() && parser.NextExpression() {
		switch expression := parser.Expression(); {
		case b.base > 0: // a tree with a hole in it would only give false faults
		case expression.Kind == unstable.KeyValue:
			b.pair(b.section, expression, 0)
		default:
			b.header(expression)
		}
	}
	syntax, failed := errors.AsType[*unstable.ParserError](parser.Error())
	if !failed {
		return len(b.text)
	}
	at := min(b.base+cap(rest)-cap(syntax.Highlight), len(b.text))
	b.fail(at, "%s; %s", syntax.Message, advice(b.text[b.lineStart(at):b.lineEnd(at)]))
	if next := bytes.Index(b.text[at:], []byte("\n[[")); next >= 0 {
		return at + next + 1
	}
	return len(b.text)
}

func advice(line []byte) string {
	switch {
	case !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0:
		return "save the file as UTF-8"
	case bytes.ContainsAny(line, "“”‘’"):
		return `use straight quotes, as in name = "follow"`
	case bytes.ContainsRune(line, '\u00a0'):
		return "the line holds a no-break space; type an ordinary one"
	case bytes.ContainsRune(bytes.TrimRight(line, "\r\n"), '\r'):
		return "save the file with LF or CRLF line ends"
	case bytes.Contains(line, []byte(`\`)):
		return "write a path with / or within single quotes"
	}
	return `a line of TOML is a [table], a [[list item]], or key = 1.5, key = "text" or key = [1, 2]`
}

func spanOf(r unstable.Range) span {
	return span{int(r.Offset), int(r.Offset + r.Length)}
}

func (b *builder) count(n *Node) *Node {
	if b.values == MaxValues {
		b.fail(n.whole.start, "%s", tooMany())
	}
	b.values++
	return n
}

// walk follows all but the last part of a key from a table, making tables of a form on the way.
// It returns the table reached and a node for the last part, or a table that is in no tree.
func (b *builder) walk(table *Node, key unstable.Iterator, made form) (*Node, *Node) {
	for depth := 1; ; depth++ {
		key.Next()
		at := spanOf(key.Node().Raw)
		part := b.count(&Node{Key: string(key.Node().Data), form: made, key: at, whole: at})
		if key.IsLast() {
			return table, part
		}
		next := table.Field(part.Key)
		switch {
		case depth == MaxDepth:
			b.fail(at.start, "a key has at most %d parts", MaxDepth)
			return &Node{}, part
		case next == nil:
			next = table.add(part)
		case made == implied && next.Kind == Array && next.form == headed:
			next = next.Items[len(next.Items)-1]
		case next.form == inline || made == dotted && next.form != dotted:
			b.twice(part, next)
			return &Node{}, part
		}
		table = next
	}
}

func (b *builder) twice(again, first *Node) {
	b.fail(again.key.start, "%.64q is already given on line %d; keep one of the two", again.Key, b.Line(first))
}

func (b *builder) header(expression *unstable.Node) {
	table, n := b.walk(b.Root, expression.Key(), implied)
	start := b.lineStart(n.key.start)
	n.form, n.whole.start = headed, start+bytes.IndexByte(b.text[start:], '[')
	n.whole.end = b.skip(n.key.end) + 1
	b.section = n
	old := table.Field(n.Key)
	if expression.Kind == unstable.ArrayTable {
		n.whole.end++
		if old == nil {
			old = table.add(&Node{Kind: Array, Key: n.Key, form: headed, whole: n.whole})
		}
		if old.Kind == Array && old.form == headed {
			n.Key = ""
			old.add(n)
			return
		}
	}
	switch {
	case old == nil:
		table.add(n)
	case old.form == implied && expression.Kind == unstable.Table:
		old.form, old.whole = headed, n.whole
		b.section = old
	case old.form == implied:
		b.fail(n.whole.start, "line %d adds to a [[%.64s]] before there is one; move it below this line", b.Line(old), n.Key)
	default:
		b.twice(n, old)
	}
}

func (b *builder) pair(host *Node, expression *unstable.Node, depth int) int {
	table, n := b.walk(host, expression.Key(), dotted)
	n.form, n.whole = inline, spanOf(expression.Raw)
	b.read(n, expression.Value(), n.key.end, depth)
	if old := table.Field(n.Key); old != nil {
		b.twice(n, old)
	} else {
		host.written = append(host.written, table.add(n))
	}
	return n.whole.end
}

// read fills a node from the value that is next after an offset. The parser gives no range for
// brackets, so they are found by stepping over what lies between the values.
func (b *builder) read(n *Node, value *unstable.Node, after, depth int) {
	if value.Kind != unstable.Array && value.Kind != unstable.InlineTable {
		n.value = spanOf(value.Raw)
		n.Kind, n.Text = scalar(value)
		return
	}
	n.value.start = b.skip(after)
	if depth == MaxDepth {
		b.fail(n.value.start, "lists and tables nest at most %d deep", MaxDepth)
		b.values = MaxValues + 1
	}
	if value.Kind == unstable.Array {
		n.Kind = Array
	}
	at := n.value.start + 1
	for children := value.Children(); !b.stopped() && children.Next(); {
		if n.Kind == Table {
			at = b.pair(n, children.Node(), depth+1)
			continue
		}
		item := b.count(&Node{whole: span{start: at}})
		b.read(item, children.Node(), at, depth+1)
		item.whole, at = item.value, item.value.end
		n.Items, item.parent = append(n.Items, item), n
	}
	if n.Kind == Array {
		n.written = slices.Clip(n.Items)
	}
	n.value.end = b.skip(at) + 1
}

// skip returns the offset of the next bracket, key or value.
func (d *Document) skip(at int) int { return d.skipOver(at, " \t\r\n,=") }

// skipOver steps over comments and some characters.
func (d *Document) skipOver(at int, characters string) int {
	for {
		at = len(d.text) - len(bytes.TrimLeft(d.text[at:], characters))
		if at == len(d.text) || d.text[at] != '#' {
			return at
		}
		at = d.lineEnd(at)
	}
}

func scalar(value *unstable.Node) (Kind, string) {
	text := string(value.Data)
	switch value.Kind {
	case unstable.String:
		return String, text
	case unstable.Bool:
		return Bool, text
	case unstable.Integer, unstable.Float:
		if whole, err := strconv.ParseInt(text, 0, 64); err == nil {
			return Number, strconv.FormatInt(whole, 10)
		}
		return Number, strings.ReplaceAll(text, "_", "")
	default:
		return Date, text
	}
}
