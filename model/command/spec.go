package command

import (
	"fmt"
	"strings"

	"camtui/internal/wording"
)

// Spec declares a command. Its usage also gives the number of arguments and how each is completed:
// a word in brackets may be left out, and one that ends in ... may repeat.
type Spec struct {
	Name, Usage, Help string
}

// Def is a command and the function, of type F, that carries it out.
type Def[F any] struct {
	Spec
	Run F
}

// Define declares a command from its name and usage, such as "move RIG.NAME POSITION".
func Define[F any](synopsis, help string, run F) Def[F] {
	name, usage, _ := strings.Cut(synopsis, " ")
	return Def[F]{Spec{name, usage, help}, run}
}

// Specs returns the declarations in a table of commands.
func Specs[F any](defs []Def[F]) []Spec {
	specs := make([]Spec, len(defs))
	for i, def := range defs {
		specs[i] = def.Spec
	}
	return specs
}

// Lookup returns the function for a line, once its number of arguments is right.
func Lookup[F any](defs []Def[F], line Line) (run F, err error) {
	names := make([]string, len(defs))
	for i, def := range defs {
		if def.Name == line.Name {
			return def.Run, def.Check(line)
		}
		names[i] = def.Name
	}
	return run, wording.Unknown("command", line.Name, names)
}

// Check refuses a line with too few or too many arguments.
func (s Spec) Check(line Line) error {
	words := strings.Fields(s.Usage)
	needed := len(words) - strings.Count(s.Usage, "[")
	tooMany := len(line.Args) > len(words) && !strings.Contains(s.Usage, "...")
	if len(line.Args) < needed || tooMany {
		return fmt.Errorf("usage: %s", s)
	}
	return nil
}

// Placeholder returns the word of the usage that stands for an argument, without its brackets.
func (s Spec) Placeholder(i int) string {
	words := strings.Fields(s.Usage)
	if i >= len(words) {
		if !strings.Contains(s.Usage, "...") {
			return ""
		}
		i = len(words) - 1
	}
	return strings.Trim(words[i], "[].")
}

func (s Spec) String() string { return strings.TrimSpace(s.Name + " " + s.Usage) }
