package terminal

import (
	"context"

	tea "charm.land/bubbletea/v2"
)

// platformOptions has nothing to add: a console gives whole events, and has no job control.
func platformOptions(context.Context) []tea.ProgramOption { return nil }
