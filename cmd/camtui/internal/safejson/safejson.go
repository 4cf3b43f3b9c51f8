// Package safejson writes JSON that is safe to print on a terminal.
package safejson

import (
	"encoding/json"
	"fmt"
	"io"
	"regexp"
)

// Compact returns a value on one line.
func Compact(value any) (string, error) {
	text, err := json.Marshal(value)
	return escaped(text), err
}

// Write writes a value with indents.
func Write(w io.Writer, value any) error {
	text, err := json.MarshalIndent(value, "", "  ")
	if err == nil {
		_, err = fmt.Fprintln(w, escaped(text))
	}
	return err
}

// escaped escapes the control characters that JSON allows in a string. Some terminals obey them.
func escaped(text []byte) string {
	return regexp.MustCompile(`[\x7f-\x9f]`).ReplaceAllStringFunc(string(text), func(c string) string {
		return fmt.Sprintf(`\u%04x`, []rune(c)[0])
	})
}
