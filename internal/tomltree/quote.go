package tomltree

import (
	"fmt"
	"strconv"
	"strings"
)

// Quote returns text as a TOML string, with no control characters in it.
func Quote(text string) string {
	var quoted strings.Builder
	for _, c := range text {
		switch {
		case c == '"' || c == '\\':
			quoted.WriteString(`\` + string(c))
		case strconv.IsGraphic(c):
			quoted.WriteRune(c)
		case c <= 0xFFFF:
			fmt.Fprintf(&quoted, `\u%04X`, c)
		default:
			fmt.Fprintf(&quoted, `\U%08X`, c)
		}
	}
	return `"` + quoted.String() + `"`
}
