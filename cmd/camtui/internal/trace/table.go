package trace

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"strconv"
	"strings"

	"camtui/internal/wording"
	"camtui/model/take"
)

// column reads a value of the row that is being written. One of its three functions is set.
type column struct {
	name   string
	number func() float64 // NaN is an empty cell
	flag   func() bool
	word   func() string
}

// table writes rows in one format.
type table struct {
	out    *bufio.Writer // keeps its first error
	format take.Format
	cells  []cell
	row    []byte
}

// cell is a column. Most values are the same as in the row before, so it keeps its last text.
type cell struct {
	column
	lead       string // what comes before the value
	lastNumber float64
	lastWord   string
	text       string
}

func newTable(format take.Format, w io.Writer) table {
	return table{out: bufio.NewWriterSize(w, 64<<10), format: format}
}

// begin lays out the columns, and writes the header if the format has one.
func (t *table) begin(columns []column) {
	var header []string
	for i, c := range columns {
		lead := ","
		if i == 0 {
			lead = ""
		}
		if t.format == take.JSONL {
			lead += t.quoted(c.name) + ":"
		}
		t.cells = append(t.cells, cell{column: c, lead: lead})
		header = append(header, t.quoted(c.name))
	}
	if t.format == take.CSV {
		fmt.Fprintln(t.out, strings.Join(header, ","))
	}
}

func (t *table) writeRow() error {
	start, end := "", "\n"
	if t.format == take.JSONL {
		start, end = "{", "}\n"
	}
	t.row = append(t.row[:0], start...)
	for i := range t.cells {
		c := &t.cells[i]
		t.update(c)
		t.row = append(append(t.row, c.lead...), c.text...)
	}
	t.row = append(t.row, end...)
	_, err := t.out.Write(t.row)
	return err
}

func (t *table) update(c *cell) {
	switch {
	case c.flag != nil:
		c.text = strconv.FormatBool(c.flag())
	case c.word != nil:
		if word := c.word(); word != c.lastWord || c.text == "" {
			c.lastWord, c.text = word, t.quoted(word)
		}
	default:
		if number := c.number(); number != c.lastNumber || c.text == "" {
			c.lastNumber, c.text = number, t.formatted(number)
		}
	}
}

func (t *table) formatted(number float64) string {
	switch isNumber := !math.IsNaN(number); {
	case t.format == take.JSONL && (!isNumber || math.IsInf(number, 0)):
		return "null"
	case !isNumber:
		return ""
	}
	return wording.Number(number)
}

func (t *table) quoted(word string) string {
	switch {
	case t.format == take.JSONL:
		quoted, _ := json.Marshal(word) // a string cannot fail
		return string(quoted)
	case word == "":
		return ""
	case strings.IndexAny(word, take.FormulaSigns) == 0:
		word = "'" + word
	}
	var quoted strings.Builder
	_ = csv.NewWriter(&quoted).WriteAll([][]string{{word}}) // nor can a strings.Builder
	return strings.TrimSuffix(quoted.String(), "\n")
}

// Flush writes what is buffered.
func (t *table) Flush() error { return t.out.Flush() }
