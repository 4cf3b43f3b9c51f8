package take

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"camtui/internal/wording"
	"camtui/model/command"
)

// cell is a column that means something, and its text in the row that is being read.
type cell struct {
	name string // as the file spells it; "" until the file has such a column
	text string
}

// given reports whether the row has a value here. A trace writes NaN for an entity that is not there.
func (c *cell) given() bool { return c.text != "" && c.text != "NaN" }

func (c *cell) fault(format string, args ...any) error {
	return fmt.Errorf("%s is %s, %s", c.name, wording.Quote(c.text), fmt.Sprintf(format, args...))
}

// number reads a finite number, with a decimal point or a decimal comma. mark says which, if either.
func (c *cell) number() (value float64, mark byte, err error) {
	text := c.text
	if strings.IndexByte(text, '.') >= 0 {
		mark = '.'
	} else if strings.IndexByte(text, ',') >= 0 {
		text, mark = strings.Replace(text, ",", ".", 1), ','
	}
	value, err = strconv.ParseFloat(text, 64)
	if err != nil { // some languages have a minus sign of their own
		value, err = strconv.ParseFloat(strings.ReplaceAll(text, "\u2212", "-"), 64)
	}
	switch {
	case c.text == "":
		return 0, 0, fmt.Errorf("%s has no value", c.name)
	case err != nil && mark == '.' && strings.Contains(text, ","):
		return 0, 0, c.fault("which has a separator of thousands; save the file without those")
	case err != nil || math.IsNaN(value) || math.IsInf(value, 0):
		return 0, 0, c.fault("which is not a number")
	}
	return value, mark, nil
}

// flag reads true or false as games and spreadsheets write them. An empty cell is false.
func (c *cell) flag() (bool, error) {
	switch strings.ToLower(c.text) {
	case "true", "1", "on", "yes", "wahr", "vrai", "verdadero", "vero", "verdadeiro":
		return true, nil
	case "", "false", "0", "off", "no", "falsch", "faux", "falso":
		return false, nil
	}
	if value, _, err := c.number(); err == nil && (value == 0 || value == 1) {
		return value == 1, nil
	}
	return false, c.fault("which is not true or false")
}

// word reads a name, without the mark that keeps a spreadsheet from taking it for a formula.
func (c *cell) word() string {
	if rest, marked := strings.CutPrefix(c.text, "'"); marked && strings.IndexAny(rest, FormulaSigns) == 0 {
		return rest
	}
	return c.text
}

// FormulaSigns are the first characters of a cell that a spreadsheet would run.
const FormulaSigns = "=+-@\t\r"

// commands reads what [JoinCommands] writes.
func (c *cell) commands() (lines []command.Line, _ error) {
	for rest := c.text; rest != ""; {
		end := commandEnd(rest)
		if text := strings.TrimSpace(rest[:end]); text != "" {
			line, err := command.Parse(strings.Clone(text))
			if err != nil {
				return nil, errors.New(c.name + ": " + err.Error())
			}
			lines = append(lines, line)
		}
		rest = rest[min(end+1, len(rest)):]
	}
	return lines, nil
}

// commandEnd finds the first semicolon that is not in quotes.
func commandEnd(text string) int {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && quoted:
			i++
		case c == '"':
			quoted = !quoted
		case c == ';' && !quoted:
			return i
		}
	}
	return len(text)
}

// JoinCommands returns some commands as the text of one cell.
func JoinCommands(lines []command.Line) string {
	texts := make([]string, len(lines))
	for i, line := range lines {
		texts[i] = line.Name
		for _, arg := range line.Args {
			word := command.Word(arg)
			if word == arg && strings.Contains(arg, ";") {
				word = strconv.Quote(arg)
			}
			texts[i] += " " + word
		}
	}
	return strings.Join(texts, "; ")
}
