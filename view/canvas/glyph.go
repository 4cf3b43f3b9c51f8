package canvas

import (
	"math"
	"unicode"
	"unicode/utf8"

	"github.com/clipperhouse/displaywidth"
)

// maxClusterBytes is room for the longest emoji, but not for a tower of accents
// that would spill over other rows.
const maxClusterBytes = 40

// Width returns the number of columns that Text gives s.
func Width(s string) int {
	columns := 0
	for s != "" {
		size := loneASCII(s)
		width := size
		if size == 0 {
			_, size, width = firstGlyph(s)
		}
		columns, s = columns+width, s[size:]
	}
	return columns
}

// Truncate returns s if it fits in w columns, and otherwise as much of it as
// fits before an ellipsis.
func Truncate(s string, w int) string {
	if w <= 0 {
		return ""
	}
	if Width(s) <= w {
		return s
	}
	for end := 0; ; {
		_, size, width := firstGlyph(s[end:])
		w -= width
		if w < 1 {
			return s[:end] + "…"
		}
		end += size
	}
}

// firstGlyph returns the Rune, the bytes and the columns of what s starts with.
func firstGlyph(s string) (char rune, size, width int) {
	char, size = utf8.DecodeRuneInString(s)
	if next, _ := utf8.DecodeRuneInString(s[size:]); isSimple(char) && (size == len(s) || isSimple(next)) {
		return char, size, 1
	}
	if shown := visible(char); shown != char || char == utf8.RuneError {
		return shown, size, 1
	}
	clusters := displaywidth.StringGraphemes(s)
	clusters.Next()
	cluster := clusters.Value()
	if len(cluster) == size || len(cluster) > maxClusterBytes || !utf8.ValidString(cluster) {
		return char, len(cluster), displaywidth.Rune(char)
	}
	// Spacing marks can make a cluster wider than any cell. What does not fit is the next glyph.
	for displaywidth.String(cluster) > 2 {
		_, last := utf8.DecodeLastRuneInString(cluster)
		cluster = cluster[:len(cluster)-last]
	}
	if len(cluster) == size {
		return char, size, displaywidth.Rune(char)
	}
	width = max(displaywidth.String(cluster), 1)
	return clusterRune(cluster, width), len(cluster), width
}

// clusterRune names a cluster by its FNV-1a hash, so that the same text gives
// equal cells in every frame. The low bit marks it wide, and the next is clear
// to keep it apart from Continuation.
func clusterRune(cluster string, width int) rune {
	hash := uint32(2166136261)
	for i := range len(cluster) {
		hash = (hash ^ uint32(cluster[i])) * 16777619
	}
	return math.MinInt32 | rune(hash<<2) | rune(width-1)
}

// visible returns r, or a symbol for it if a terminal would obey it, hide it or
// join it to its neighbour.
func visible(r rune) rune {
	switch {
	case isSimple(r):
		return r
	case r >= 0 && r < ' ':
		return '␀' + r
	case r == 0x7f:
		return '␡'
	case !utf8.ValidRune(r), displaywidth.Rune(r) == 0, joinsALetter(r),
		unicode.In(r, unicode.Cc, unicode.Cf, unicode.M, unicode.Zl, unicode.Zp):
		return utf8.RuneError
	}
	return r
}

// joinsALetter reports whether r makes one cluster with a letter before it, as a skin tone does.
func joinsALetter(r rune) bool {
	clusters := displaywidth.StringGraphemes("a" + string(r))
	return clusters.Next() && clusters.Value() != "a"
}

func isWide(r rune) bool {
	if r < 0 {
		return r&3 == 1
	}
	return !isSimple(r) && displaywidth.Rune(r) == 2 && visible(r) == r
}

// isSimple picks out what most of a frame is made of: characters that are one
// column wide and never join the character before them.
func isSimple(r rune) bool {
	if r < 0x2010 {
		return isPrintableASCII(r) || (r >= '®' && r < 0x300)
	}
	return (r >= '─' && r <= '◼') || r <= '‧' || (r >= '←' && r <= '⋿') || IsBraille(r)
}

func isPrintableASCII(r rune) bool { return r >= ' ' && r <= '~' }

// loneASCII counts the bytes at the start of s that are each a whole glyph.
func loneASCII(s string) int {
	for i := range len(s) {
		switch {
		case s[i] >= utf8.RuneSelf: // it may join the one before
			return max(0, i-1)
		case !isPrintableASCII(rune(s[i])):
			return i
		}
	}
	return len(s)
}
