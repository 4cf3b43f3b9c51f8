package canvas

// The SGR codes that the colours of each layer are counted from.
const (
	foreground = 30
	background = 40
)

// appendStyleChange appends one SGR sequence that changes the pen.
func appendStyleChange(dst []byte, from, to Style) []byte {
	if to == (Style{}) {
		return append(dst, "\x1b[m"...)
	}
	dst = append(dst, "\x1b["...)
	keepsColor := (to.Fg != 0 && to.Fg == from.Fg) || (to.Bg != 0 && to.Bg == from.Bg)
	if from.Attr&^to.Attr != 0 && !keepsColor {
		dst, from = append(dst, "0;"...), Style{}
	}
	if from.Attr != to.Attr {
		dst = appendAttrChange(dst, from.Attr, to.Attr)
	}
	if from.Fg != to.Fg {
		dst = appendColor(dst, to.Fg, foreground)
	}
	if from.Bg != to.Bg {
		dst = appendColor(dst, to.Bg, background)
	}
	dst[len(dst)-1] = 'm' // in place of the last semicolon
	return dst
}

func appendAttrChange(dst []byte, from, to Attr) []byte {
	if from&^to&(Bold|Faint) != 0 { // one code ends both
		dst, from = append(dst, "22;"...), from&^(Bold|Faint)
	}
	for _, code := range [...]struct {
		attr    Attr
		on, off string
	}{{Bold, "1;", ""}, {Faint, "2;", ""}, {Underline, "4;", "24;"}, {Reverse, "7;", "27;"}} {
		switch {
		case to&^from&code.attr != 0:
			dst = append(dst, code.on...)
		case from&^to&code.attr != 0:
			dst = append(dst, code.off...)
		}
	}
	return dst
}

func appendColor(dst []byte, c Color, layer int) []byte {
	switch n, ok := c.Index(); {
	case !ok:
		dst = appendNumber(dst, layer+9)
	case n < 8:
		dst = appendNumber(dst, layer+int(n))
	case n < 16:
		dst = appendNumber(dst, layer+60+int(n-8))
	default:
		dst = appendNumber(append(appendNumber(dst, layer+8), ";5;"...), int(n))
	}
	return append(dst, ';')
}
