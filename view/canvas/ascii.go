package canvas

import "math/bits"

// foldToASCII returns the ASCII character that best stands in for r.
func foldToASCII(r rune) rune {
	const eighths = "_.,-=+*#" // ▁ to █
	const dots = " ..::**##"   // by the number of braille dots
	switch r {
	case '─', '━', '═', '┄', '┅', '┈', '┉', '╌', '╍', '╴', '╶', '╸', '╺', '–', '—', '−', '▔', '↔':
		return '-'
	case '│', '┃', '║', '┆', '┇', '┊', '┋', '╎', '╏', '╵', '╷', '╹', '╻', '▏', '▎', '▍', '▌', '▐', '▕', '↕', '‖', '⏸':
		return '|'
	case '╱', '↗', '↙':
		return '/'
	case '╲', '↖', '↘':
		return '\\'
	case '╳', '×', '✗', '✕', '✘':
		return 'x'
	case '←', '◀', '◂', '◄', '◁', '‹', '«', '≤', '⇐', '↵', '⏎':
		return '<'
	case '→', '▶', '▸', '►', '▷', '›', '»', '≥', '⇒', '❯':
		return '>'
	case '↑', '▲', '▴', '△', '⇧':
		return '^'
	case '↓', '▼', '▾', '▽':
		return 'v'
	case '●', '•', '◆', '◉', '★':
		return '*'
	case '○', '◦', '◇', '◎', '°':
		return 'o'
	case '·', '∙', '⋅', '░':
		return '.'
	case '▒':
		return ':'
	case '■', '▪':
		return '#'
	case '▀', '“', '”':
		return '"'
	case '‘', '’':
		return '\''
	case '…', '≈':
		return '~'
	case '±', '✓', '✔':
		return '+'
	case '\u00a0':
		return ' '
	}
	switch {
	case isPrintableASCII(r):
		return r
	case r >= '▁' && r <= '█':
		return rune(eighths[r-'▁'])
	case r >= '─' && r <= '╿':
		return '+'
	case r >= '▀' && r <= '▟':
		return '#'
	case IsBraille(r):
		return rune(dots[bits.OnesCount8(uint8(r))])
	}
	return '?'
}
