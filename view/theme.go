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
	ink := func(onDark, onLight uint8, attr canvas.Attr) canvas.Style {
		if host.Light {
			onDark = onLight
		}
		return canvas.Style{Fg: canvas.Indexed(onDark), Attr: attr}
	}
	orange := ink(214, 166, 0)
	if host.Profile == colorprofile.ANSI { // its nearest of 16 is the red of errors
		orange = ink(11, 3, 0)
	}
	return theme{
		strong:   canvas.Style{Attr: canvas.Bold},
		dim:      ink(246, 241, 0),
		border:   ink(241, 246, 0),
		accent:   ink(75, 26, 0),
		heading:  ink(75, 26, canvas.Bold),
		selected: ink(75, 26, canvas.Reverse),
		good:     ink(114, 28, 0),
		bad:      ink(203, 160, canvas.Bold),
		a:        ink(177, 127, 0),
		b:        orange,
	}
}

func bold(style canvas.Style) canvas.Style {
	style.Attr |= canvas.Bold
	return style
}
