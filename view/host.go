package view

import (
	"github.com/charmbracelet/colorprofile"

	"camtui/model"
)

// Host is what the program that shows a model adds to the screen: its terminal's colours, and
// words of its own. The zero value is a dark terminal with 256 colours.
type Host struct {
	Light   bool
	Profile colorprofile.Profile

	Badge   string // for the header, such as the name of a room
	Caption string
	Pressed string       // the keys that a tape has just pressed
	Hints   []model.Hint // stand in for the footer's own, except under a dialog
}
