package take

import (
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
	record    []string
}

// split cuts a line into cells. The list is valid until the next call.
func (t *table) split(line string) ([]string, error) {
	t.record = t.record[:0]
	if !strings.Contains(line, `"`) {
		start := 0
		for i := range len(line) { // cells are too short for a search to pay
			if line[i] == t.separator {
				t.record = append(t.record, trimmed(line[start:i]))
				start = i + 1
			}
		}
		t.record = append(t.record, trimmed(line[start:]))
		return t.record, nil
	}
	quoted := csv.NewReader(strings.NewReader(line))
	quoted.Comma, quoted.LazyQuotes = rune(t.separator), true
	quoted.TrimLeadingSpace = t.separator != '\t'
	record, err := quoted.Read()
	for _, text := range record {
		t.record = append(t.record, strings.TrimSpace(text))
	}
	return t.record, err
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
			names, _ := t.split(line)
			if countPlayerColumns(names) > 1 { // a title may well speak of one
				return t, r.bindAll(t, names)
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

func (r *reader) readCSV() error {
	t, err := r.readHeader()
	if err != nil {
		return err
	}
	var lastCells [2]string // in the last column: of the row before, and of the one before that
	for r.lines.next() {
		number := r.lines.number
		record, err := t.split(r.wholeRecord(t))
		if err == nil && !slices.ContainsFunc(record, func(text string) bool { return text != "" }) {
			continue
		}
		var row *Row
		if err == nil {
			row, err = r.decodeRecord(t, record)
		}
		if r.Rows() > 0 && r.isCutOff(t, len(record), lastCells, err) {
			r.noteCutOff(number)
			return nil
		}
		if err == nil {
			err = r.add(row, number)
		}
		if err != nil {
			return r.problem(number, err)
		}
		lastCells = [2]string{record[len(t.cells)-1], lastCells[0]}
	}
	return nil
}

// isCutOff reports whether a row of some cells is the last one, and was not written whole.
func (r *reader) isCutOff(t *table, cells int, above [2]string, err error) bool {
	if cells < len(t.cells) {
		return !r.lines.skipBlank()
	}
	return !r.lines.ended && cells == len(t.cells) && t.endsEarly(above, err)
}

// wholeRecord returns the line, and those after it for as long as a cell's quotes are open.
func (r *reader) wholeRecord(t *table) string {
	line := r.lines.Text()
	opens := strings.Count(line, `"`)%2 == 1
	if !opens || !strings.Contains(string(t.separator)+line, string(t.separator)+`"`) {
		return line
	}
	var record strings.Builder
	record.WriteString(line)
	for opens && record.Len() < MaxLineBytes && r.lines.next() {
		line = r.lines.Text()
		record.WriteString("\n" + line)
		opens = strings.Count(line, `"`)%2 == 0
	}
	return record.String()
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
