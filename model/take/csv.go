package take

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
)

// maxTitleLines is how far down the header may be.
const maxTitleLines = 100

// table is the header of a CSV file.
type table struct {
	separator byte
	cells     []*cell // nil for a column that means nothing
}

// split cuts a record into cells.
func (t *table) split(r *record) {
	line, cells := string(r.text), r.parts[:0]
	r.err = nil
	if strings.Contains(line, `"`) {
		quoted := csv.NewReader(strings.NewReader(line))
		quoted.Comma, quoted.LazyQuotes = rune(t.separator), true
		quoted.TrimLeadingSpace = t.separator != '\t'
		r.parts, r.err = quoted.Read()
		for i, text := range r.parts {
			r.parts[i] = trimmed(text)
		}
		return
	}
	start := 0
	for i := range len(line) { // cells are too short for a search to pay
		if line[i] == t.separator {
			cells = append(cells, trimmed(line[start:i]))
			start = i + 1
		}
	}
	cells = append(cells, trimmed(line[start:]))
	r.parts = cells
}

// trimmed is [strings.TrimSpace], but quick for a cell that begins and ends in plain characters.
func trimmed(text string) string {
	if text == "" || isPlain(text[0]) && isPlain(text[len(text)-1]) {
		return text
	}
	return strings.TrimSpace(text)
}

func isPlain(c byte) bool { return c > ' ' && c <= '~' }

// readHeader goes down to the line that names the columns.
func (r *reader) readHeader() (*table, error) {
	for tried := 0; tried < maxTitleLines && r.lines.skipBlank(); tried++ {
		line := strings.TrimLeft(r.lines.Text(), "# ")
		if strings.HasPrefix(line, `{"`) && strings.Contains(line, "player.x") {
			return nil, r.problem(r.lines.number, errors.New("this is JSON Lines; end the file's name in .jsonl"))
		}
		for _, separator := range []byte(",;\t| ") {
			t := &table{separator: separator}
			names := record{text: []byte(line)}
			t.split(&names)
			if countPlayerColumns(names.parts) > 1 { // a title may well speak of one
				return t, r.bindAll(t, names.parts)
			}
		}
	}
	return nil, r.problem(1, errors.New("there is no header; a take needs a line that names the columns "+neededColumns))
}

func countPlayerColumns(names []string) (count int) {
	for _, name := range names {
		if strings.HasPrefix(strings.ToLower(name), "player.") {
			count++
		}
	}
	return count
}

func (r *reader) bindAll(t *table, names []string) error {
	for names[len(names)-1] == "" {
		names = names[:len(names)-1]
	}
	if len(names) > MaxColumns {
		return r.problem(r.lines.number, errTooManyColumns)
	}
	for _, name := range names {
		found, err := r.bind(strings.TrimPrefix(name, "'"))
		if err != nil {
			return r.problem(r.lines.number, err)
		}
		t.cells = append(t.cells, found)
	}
	if missing := r.missing(); missing != "" {
		return r.problem(r.lines.number, fmt.Errorf("there is no column %s; a take needs %s", missing, neededColumns))
	}
	return nil
}

var errCutOff = errors.New("this row ends in the middle of its last cell")

func (r *reader) readCSV() error {
	t, err := r.readHeader()
	if err != nil {
		return err
	}
	var lastCells [2]string // in the last column: of the row before, and of the one before that
	whole := func() []byte { return r.wholeRecord(t) }
	return r.readRows(r.lines.records(whole, func() func(*record) { return t.split }), func(next *record) (mayBeCutOff bool, _ error) {
		cells, err := next.parts, next.err
		if err == nil && !slices.ContainsFunc(cells, func(text string) bool { return text != "" }) {
			return false, nil
		}
		var row *Row
		if err == nil {
			row, err = r.decodeRecord(t, cells)
		}
		endsEarly := r.Rows() > 0 && !next.ended && len(cells) == len(t.cells) && t.endsEarly(lastCells, err)
		switch {
		case endsEarly:
			return true, errCutOff
		case err != nil:
			return len(cells) < len(t.cells), err
		}
		lastCells = [2]string{cells[len(t.cells)-1], lastCells[0]}
		return false, r.add(row, next.line)
	})
}

// wholeRecord returns the line, and those after it for as long as a cell's quotes are open.
func (r *reader) wholeRecord(t *table) []byte {
	line, quote := r.lines.Bytes(), []byte{'"'}
	opens := bytes.Count(line, quote)%2 == 1
	if !opens || line[0] != '"' && !bytes.Contains(line, []byte{t.separator, '"'}) {
		return line
	}
	whole := slices.Clone(line)
	for opens && len(whole) < MaxLineBytes && r.lines.next() {
		line = r.lines.Bytes()
		whole = append(append(whole, '\n'), line...)
		opens = bytes.Count(line, quote)%2 == 0
	}
	return whole
}

func (r *reader) decodeRecord(t *table, record []string) (*Row, error) {
	filled := len(record)
	for filled > len(t.cells) && record[filled-1] == "" {
		filled--
	}
	switch {
	case filled > len(t.cells) && t.separator == ',':
		return nil, fmt.Errorf("this row has %d cells and the header %d; if its numbers have decimal commas, separate the cells with semicolons", filled, len(t.cells))
	case filled != len(t.cells):
		return nil, fmt.Errorf("this row has %d cells and the header %d", filled, len(t.cells))
	}
	for i, c := range t.cells {
		if c != nil {
			c.text = record[i]
		}
	}
	if r.t.text == r.t.name {
		return nil, errors.New("here is the header again, so a second recording seems to start; give each a file of its own")
	}
	return r.decode()
}

// endsEarly reports whether a row with no line end was cut off in its last cell: that is then
// shorter than the one above, and unreadable or out of keeping with the two above.
func (t *table) endsEarly(above [2]string, err error) bool {
	last := t.cells[len(t.cells)-1]
	if last == nil {
		return false
	}
	if err != nil {
		return strings.HasPrefix(err.Error(), last.name+" ")
	}
	value, _, notNumber := last.number()
	before, _, notBefore := (&cell{text: above[0]}).number()
	earlier, _, _ := (&cell{text: above[1]}).number()
	switch {
	case len(last.text) >= len(above[0]):
		return false
	case notNumber != nil || notBefore != nil:
		return strings.HasPrefix(above[0], last.text)
	}
	trend := before - earlier
	return math.Abs(value-before-trend) > math.Abs(trend)
}
