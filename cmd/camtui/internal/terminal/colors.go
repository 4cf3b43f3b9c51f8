package terminal

import (
	"slices"
	"strings"

	"github.com/charmbracelet/colorprofile"
)

// Profile returns the colours of a terminal with some environment.
func Profile(environ []string) colorprofile.Profile {
	return colorprofile.Env(ColorEnviron(environ))
}

// ColorEnviron returns an environment for colorprofile, which reads NO_COLOR as a boolean and lets
// CLICOLOR_FORCE outrank it in a pipe. By no-color.org, any value but an empty one means no colour.
func ColorEnviron(environ []string) []string {
	for _, variable := range environ {
		if value, found := strings.CutPrefix(variable, "NO_COLOR="); found && value != "" {
			return slices.Concat(environ, []string{"NO_COLOR=1", "CLICOLOR_FORCE=0"})
		}
	}
	return environ
}
