// Package wording is how messages show a user's text, and the words for flags and numbers.
package wording

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Unknown is the error for a name that is not among the valid ones. It offers the nearest.
func Unknown(what, name string, valid []string) error {
	const listed = 8
	nearest, isClose := Nearest(name, valid)
	switch {
	case len(valid) == 0:
		return fmt.Errorf("unknown %s %s; there are none", what, Quote(name))
	case isClose:
		return fmt.Errorf("unknown %s %s; did you mean %q?", what, Quote(name), nearest)
	case len(valid) > listed:
		return fmt.Errorf("unknown %s %s; the nearest is %q", what, Quote(name), nearest)
	}
	return fmt.Errorf("unknown %s %s; use one of: %s", what, Quote(name), strings.Join(valid, ", "))
}

// Nearest returns the valid name that is fewest edits away, and whether it looks like a slip.
func Nearest(name string, valid []string) (nearest string, isClose bool) {
	name = strings.ToLower(shorten(name))
	fewest := 0
	for _, candidate := range valid {
		lower := strings.ToLower(candidate)
		edits := levenshtein.ComputeDistance(name, lower)
		if len(name) >= 3 && strings.Contains(lower, name) {
			edits = min(edits, 2)
		}
		if nearest == "" || edits < fewest {
			nearest, fewest = candidate, edits
		}
	}
	return nearest, nearest != "" && fewest <= max(2, len(name)/3) && fewest < len(name)
}

// Quote shows a user's text in a message: quoted, escaped and of bounded length.
func Quote(text string) string { return fmt.Sprintf("%q", shorten(text)) }

func shorten(text string) string {
	const longest = 64
	if utf8.RuneCountInString(text) <= longest {
		return text
	}
	return fmt.Sprintf("%.*s...", longest, text)
}

// Printable returns text with its control characters written as escapes.
func Printable(text string) string {
	var shown strings.Builder
	for _, c := range text {
		if strconv.IsGraphic(c) {
			shown.WriteRune(c)
		} else {
			shown.WriteString(strings.Trim(strconv.QuoteRune(c), "'"))
		}
	}
	return shown.String()
}

// ParseFlag reads true, false, on or off, in any letter case.
func ParseFlag(text string) (bool, error) {
	switch strings.ToLower(text) {
	case "true", "on":
		return true, nil
	case "false", "off":
		return false, nil
	}
	return false, fmt.Errorf("%s is not true or false (on or off)", Quote(text))
}

// Number writes a number in the fewest digits that read back exactly.
func Number(value float64) string {
	if size := math.Abs(value); size != 0 && (size < 1e-9 || size > 1e15) {
		return strconv.FormatFloat(value, 'g', -1, 64)
	}
	return strconv.FormatFloat(value+0, 'f', -1, 64) // adding zero turns -0 into 0
}

// Count writes how many there are of a noun whose plural ends in s, as in "1 take" or "2 takes".
func Count(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
