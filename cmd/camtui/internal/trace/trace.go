// Package trace streams every field of every tick as CSV or JSON Lines.
package trace

import (
	"bufio"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"strings"

	"camtui/camera/param"
	"camtui/model/sim"
)

// Stdout is the name that stands for CSV on standard output.
const Stdout = "-"

// Format is a kind of trace, named by its file extension.
type Format string

// The formats.
const (
	CSV   Format = ".csv"
	JSONL Format = ".jsonl"
)

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	switch format := Format(strings.ToLower(filepath.Ext(path))); {
	case path == Stdout:
		return CSV, nil
	case format == CSV || format == JSONL:
		return format, nil
	}
	return "", fmt.Errorf("cannot trace to %q: the name must end in .csv or .jsonl, or be - for standard output", path)
}

// Writer writes a row for each sample.
type Writer struct {
	out    *bufio.Writer // keeps its first error
	format Format
	cells  []cell
	row    []byte
}

// cell is a column. Most values are the same as on the tick before, so it keeps its last text.
type cell struct {
	sim.Field
	lead   string // what comes before the value
	number float64
	word   string
	text   string
}

// New returns a writer. Its columns are those of the entities in the first sample.
func New(format Format, w io.Writer) *Writer {
	return &Writer{out: bufio.NewWriterSize(w, 64<<10), format: format}
}

// begin lays out the columns, and writes the header if the format has one.
func (t *Writer) begin(entities []string) {
	var header []string
	for i, field := range sim.Fields(entities...) {
		c := cell{Field: field, lead: ","}
		if i == 0 {
			c.lead = ""
		}
		if t.format == JSONL {
			c.lead += t.quoted(field.Name) + ":"
		}
		t.cells = append(t.cells, c)
		header = append(header, t.quoted(field.Name))
	}
	if t.format == CSV {
		fmt.Fprintln(t.out, strings.Join(header, ","))
	}
}

// Row writes a sample.
func (t *Writer) Row(s *sim.Sample) error {
	if t.cells == nil {
		t.begin(s.EntityNames())
	}
	start, end := "", "\n"
	if t.format == JSONL {
		start, end = "{", "}\n"
	}
	t.row = append(t.row[:0], start...)
	for i := range t.cells {
		c := &t.cells[i]
		t.update(c, s)
		t.row = append(append(t.row, c.lead...), c.text...)
	}
	t.row = append(t.row, end...)
	_, err := t.out.Write(t.row)
	return err
}

func (t *Writer) update(c *cell, s *sim.Sample) {
	switch {
	case c.Flag != nil:
		c.text = c.Text(s)
	case c.Word != nil:
		if word := c.Word(s); word != c.word || c.text == "" {
			c.word, c.text = word, t.quoted(word)
		}
	default:
		if number := c.Number(s); number != c.number || c.text == "" {
			c.number, c.text = number, t.formatted(number)
		}
	}
}

func (t *Writer) formatted(number float64) string {
	if t.format == JSONL && (math.IsNaN(number) || math.IsInf(number, 0)) {
		return "null"
	}
	return param.Format(number)
}

func (t *Writer) quoted(word string) string {
	if t.format == JSONL {
		quoted, _ := json.Marshal(word) // a string cannot fail
		return string(quoted)
	}
	if strings.IndexAny(word, "=+-@\t\r") == 0 { // a spreadsheet would run it as a formula
		word = "'" + word
	}
	var quoted strings.Builder
	_ = csv.NewWriter(&quoted).WriteAll([][]string{{word}}) // nor can a strings.Builder
	return strings.TrimSuffix(quoted.String(), "\n")
}

// Flush writes what is buffered.
func (t *Writer) Flush() error { return t.out.Flush() }
