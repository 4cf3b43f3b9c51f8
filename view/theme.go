package view

import (
	"github.com/charmbracelet/colorprofile"

	"camtui/view/canvas"
)

// theme is the styles of the panels. None carries meaning that the text does not.
type theme struct {
	plain, strong, dim, border canvas.Style
	accent, heading, selected  canvas.Style
	good, bad, b, a            canvas.Style // b and a are the two tunings
}

func newTheme(host *Host) theme {
	ink := func(onDark, onLight uint8) canvas.Style {
		if host.Light {
			return canvas.Style{Fg: canvas.Indexed(onLight)}
		}
		return canvas.Style{Fg: canvas.Indexed(onDark)}
	}
	t := theme{
		strong: canvas.Style{Attr: canvas.Bold},
		dim:    ink(246, 241),
		border: ink(241, 246),
		accent: ink(75, 26),
		good:   ink(114, 28),
		bad:    ink(203, 160).Bold(),
		a:      ink(177, 127),
		b:      ink(214, 166),
	}
	// The nearest of 16 would make B the red of errors, and borders vanish on white, as yellow does.
	if host.Profile == colorprofile.ANSI {
		const (
			green        = 2
			blue         = 4
			grey         = 8
			brightGreen  = 10
			brightYellow = 11
			brightBlue   = 12
		)
		t.border = ink(grey, grey)
		t.accent = ink(brightBlue, blue)
		t.good = ink(brightGreen, green)
		t.b = ink(brightYellow, blue)
	}
	t.heading = t.accent.Bold()
	t.selected = canvas.Style{Fg: t.accent.Fg, Attr: canvas.Reverse}
	return t
}
