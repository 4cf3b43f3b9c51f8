package tomlparam

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// MaxNameLength is the most characters in a name.
const MaxNameLength = 64

// Names is the tables of one list, by name.
type Names map[string]*Node

// UniqueName reads a table's name, which must differ from those seen so far. With no fallback it is required.
func (r *Reader) UniqueName(table *Node, what, fallback string, seen Names, reserved ...string) string {
	name, at := fallback, table
	if n := table.Field("name"); n != nil {
		if _, isText := r.Text(n); !isText {
			return n.Text
		}
		name, at = n.Text, n
	} else if fallback == "" {
		r.Failf(table, `this %s has no name; add name = "..."`, what)
		return what
	}
	if !r.OK(at, what, CheckName(name, reserved...)) {
		return fmt.Sprintf("%.*s", MaxNameLength, name)
	}
	if first := seen[name]; first != nil {
		r.Failf(at, "the %s on line %d is also named %q; give this one another name", what, r.Doc.Line(first), name)
	} else {
		seen[name] = table
	}
	return name
}

// CheckName refuses a name that a command could not address, or that is one of the reserved ones.
func CheckName(name string, reserved ...string) error {
	switch {
	case name == "" || name != strings.TrimSpace(name):
		return errors.New("a name must not be empty, or start or end with a space")
	case utf8.RuneCountInString(name) > MaxNameLength || !utf8.ValidString(name):
		return fmt.Errorf("a name is text of at most %d characters", MaxNameLength)
	case strings.ContainsAny(name, ".,"):
		return fmt.Errorf("the name %q must not hold a dot or a comma", name)
	case slices.Contains(reserved, name):
		return fmt.Errorf("the name %q is reserved; choose another", name)
	}
	return nil
}
