package param

import "camtui/internal/wording"

// Unknown is the error for a name that is not among the valid ones. It offers the nearest.
func Unknown(what, name string, valid []string) error { return wording.Unknown(what, name, valid) }

// Nearest returns the valid name that is fewest edits away, and whether it looks like a slip.
func Nearest(name string, valid []string) (nearest string, isClose bool) {
	return wording.Nearest(name, valid)
}

// Quote shows a user's text in a message: quoted, escaped and of bounded length.
func Quote(text string) string { return wording.Quote(text) }

// Printable returns text with its control characters written as escapes.
func Printable(text string) string { return wording.Printable(text) }

// ParseFlag reads true, false, on or off, in any letter case.
func ParseFlag(text string) (bool, error) { return wording.ParseFlag(text) }

// Format writes a number in the fewest digits that read back exactly.
func Format(value float64) string { return wording.Number(value) }
