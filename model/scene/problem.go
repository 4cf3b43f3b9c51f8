package scene

import (
	"cmp"
	"slices"

	"camtui/internal/userfile"
)

// sortProblems orders problems by place, those of the scene itself first, and drops repeats.
func sortProblems(p userfile.Problems, scene string) userfile.Problems {
	rank := func(problem userfile.Problem) string {
		if problem.File == scene {
			return ""
		}
		return problem.File
	}
	slices.SortStableFunc(p, func(a, b userfile.Problem) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Line, b.Line))
	})
	p = slices.Compact(p)
	if len(p) > userfile.MaxProblems {
		p = p[:userfile.MaxProblems+1]
		p[userfile.MaxProblems].Message = "there are more problems; mend these first"
	}
	return p
}
