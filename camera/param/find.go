package param

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// Find returns the parameter with a key, in any letter case. It also finds one component of a
// vector ("position_offset.up"), and a Verse name where unit and axes are the same as ours.
func Find(params []Param, key string) (Param, error) {
	whole, _, isPart := strings.Cut(key, ".")
	for _, p := range params {
		switch {
		case strings.EqualFold(p.Key, key):
			return p, nil
		case isPart && p.Type == VectorType && strings.EqualFold(p.Key, whole):
			return Find(p.Parts(), key)
		case p.Verse != "" && strings.EqualFold(p.Verse, key):
			return p, p.verseMismatch()
		}
	}
	return Param{}, Unknown("key", key, Keys(params))
}

func (p Param) verseMismatch() error {
	switch {
	case p.Unit == SettleSeconds:
		return fmt.Errorf("%s has another unit here; use %s, in seconds to close 99%% of a gap", p.Verse, p.Key)
	case p.Type == VectorType:
		return fmt.Errorf("%s has other axes here; use %s, as [%s] in %s", p.Verse, p.Key, strings.Join(p.Axes, ", "), p.Unit)
	}
	return nil
}

// Keys lists the keys of some parameters.
func Keys(params []Param) []string {
	keys := make([]string, len(params))
	for i, p := range params {
		keys[i] = p.Key
	}
	return keys
}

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
