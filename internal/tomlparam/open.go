package tomlparam

import (
	"cmp"
	"slices"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"camtui/internal/tomltree"
	"camtui/internal/userfile"
)

// Open parses a file's TOML. An error is [userfile.Problems].
func Open(file string, data []byte) (*Reader, error) {
	text, err := Decode(data)
	if err != nil {
		return nil, userfile.Problems{userfile.At(file, 1, err.Error()+"; save the file as UTF-8")}
	}
	doc, faults := tomltree.Parse(text)
	var problems userfile.Problems
	for _, fault := range faults {
		problems = append(problems, userfile.At(file, fault.Line, fault.Cause))
	}
	if problems != nil {
		return nil, problems
	}
	return &Reader{File: file, Doc: doc}, nil
}

// Decode returns a file's text as UTF-8, with no byte order mark.
func Decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// Err returns the problems as an error, or nil. They are in order of place, those of the file itself
// first, without repeats.
func (r *Reader) Err() error {
	if r.Problems == nil {
		return nil
	}
	rank := func(problem userfile.Problem) string {
		if problem.File == r.File {
			return ""
		}
		return problem.File
	}
	problems := slices.Compact(slices.SortedStableFunc(slices.Values(r.Problems), func(a, b userfile.Problem) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(a.Line, b.Line))
	}))
	if len(problems) > userfile.MaxProblems {
		problems = problems[:userfile.MaxProblems+1]
		problems[userfile.MaxProblems].Message = "there are more problems; mend these first"
	}
	return userfile.Problems(problems)
}
