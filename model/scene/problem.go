package scene

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camtui/camera/param"
)

// MaxProblems is the most problems that are reported for one file.
const MaxProblems = 50

// Problem is one thing wrong with a scene file, or with a file that it names.
type Problem struct {
	File    string
	Line    int
	Message string
}

// String returns "FILE:LINE: message", safe to show on a terminal.
func (p Problem) String() string {
	return param.Printable(fmt.Sprintf("%s:%d: %s", p.File, p.Line, p.Message))
}

// Problems is the error for a bad file: a line for each problem, those of the scene itself first.
type Problems []Problem

func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.String()
	}
	return strings.Join(lines, "\n")
}

func (p Problems) sorted(scene string) Problems {
	rank := func(problem Problem) string {
		if problem.File == scene {
			return ""
		}
		return problem.File
	}
	slices.SortStableFunc(p, func(a, b Problem) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Line, b.Line))
	})
	if p = slices.Compact(p); len(p) > MaxProblems {
		p = p[:MaxProblems+1]
		p[MaxProblems].Message = "there are more problems; mend these first"
	}
	return p
}
