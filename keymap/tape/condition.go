package tape

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"camtui/internal/wording"
)

// DefaultTolerance is how near two numbers are to be equal, unless a condition says.
const DefaultTolerance = 1e-6

// Screen is the Field of a condition whose Value is a pattern to find on the screen.
const Screen = "Screen"

// Condition is something that is true or false of a run.
type Condition struct {
	Field, Operator, Value string
	Within                 float64
}

func (c Condition) String() string {
	if c.Field == Screen {
		return Screen + " /" + c.Value + "/"
	}
	text := c.Field + " " + c.Operator + " " + cmp.Or(c.Value, `""`)
	if c.Within != DefaultTolerance {
		text += " within " + wording.Number(c.Within)
	}
	return text
}

// Regexp compiles the pattern of a condition on the screen. ^ and $ match at each row's ends.
func (c Condition) Regexp() (*regexp.Regexp, error) { return regexp.Compile("(?m)" + c.Value) }

// Orders reports whether the condition asks which of two numbers is greater.
func (c Condition) Orders() bool { return strings.ContainsAny(c.Operator, "<>") }

// Numeric reports whether the value is one number.
func (c Condition) Numeric() bool { return len(numbers(c.Value)) == 1 }

// Holds compares a field's value with the condition's. Numbers within the tolerance are equal, and
// so are vectors whose every part is.
func (c Condition) Holds(actual string) bool {
	have, want := numbers(actual), numbers(c.Value)
	equal := actual == c.Value
	if have != nil && want != nil {
		equal = slices.EqualFunc(have, want, func(a, b float64) bool { return math.Abs(a-b) <= c.Within })
	} else if actual == "true" || actual == "false" {
		flag, err := wording.ParseFlag(c.Value)
		equal = err == nil && strconv.FormatBool(flag) == actual
	}
	switch {
	case !c.Orders():
		return equal == (c.Operator == "==")
	case len(have) != 1 || len(want) != 1:
		return false
	case equal:
		return strings.HasSuffix(c.Operator, "=")
	}
	return (have[0] < want[0]) == (c.Operator[0] == '<')
}

// numbers returns the parts of a finite number or vector, or nil for any other text.
func numbers(text string) []float64 {
	var values []float64
	for part := range strings.SplitSeq(strings.Trim(text, "[]"), ",") {
		value, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
			return nil
		}
		values = append(values, value)
	}
	return values
}

func (p *parser) condition() (c Condition, err error) {
	if _, onScreen := p.accept("screen"); onScreen {
		pattern, err := p.pattern()
		return Condition{Field: Screen, Value: pattern}, err
	}
	const signs = "=!<>"
	c.Field = p.word(signs)
	if c.Field == "" || c.Field[0] == '/' {
		return c, errors.New("a condition is missing, such as camera.yaw == 45 or Screen /orbit/")
	}
	field := p.token
	p.peek()
	c.Operator = p.until(func(c rune) bool { return !strings.ContainsRune(signs, c) })
	if operators := []string{"==", "!=", "<", "<=", ">", ">="}; !slices.Contains(operators, c.Operator) {
		return c, fmt.Errorf("one of %s must follow %s", strings.Join(operators, " "), wording.Quote(c.Field))
	}
	c.Value, err = p.text("a value to compare with")
	if err != nil {
		return c, err
	}
	if c.Orders() && !c.Numeric() {
		return c, fmt.Errorf("%s needs a number, not %s", c.Operator, wording.Quote(c.Value))
	}
	c.Within = DefaultTolerance
	if _, given := p.accept("within"); given {
		c.Within, err = p.number(0, 1e9)
		if err != nil {
			return c, err
		}
	}
	p.token = field
	return c, p.host.CheckCondition(c)
}

func (p *parser) expect() error {
	c, err := p.condition()
	return p.add(Expect{c}, err)
}

// wait reads Wait[+Screen|+Line][@timeout] and a pattern or a condition. The screen has no line
// with a cursor on it, so both scopes are the whole screen.
func (p *parser) wait() (err error) {
	w := Wait{Field: Screen, Value: p.waitPattern}
	w.Timeout, err = p.speed(p.waitTimeout)
	if err != nil {
		return err
	}
	switch next := p.peek(); {
	case next == '/':
		w.Value, err = p.pattern()
	case next != '\n' || p.waitPattern == "":
		w.Condition, err = p.condition()
	}
	return p.add(w, err)
}
