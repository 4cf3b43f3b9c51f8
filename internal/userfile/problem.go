// Package userfile is what the readers of scenes and tapes share: problems that name their place,
// and the paths that one file gives for another.
package userfile

import (
	"fmt"
	"strings"

	"camtui/internal/wording"
)

// MaxProblems is the most problems that are reported for one file.
const MaxProblems = 50

// Pos is a place in a file. Lines and columns count from 1, and a column of 0 is the whole line.
type Pos struct {
	File         string
	Line, Column int
}

// String returns "FILE:LINE" or "FILE:LINE:COLUMN", safe to show on a terminal.
func (p Pos) String() string {
	if p.Column == 0 {
		return fmt.Sprintf("%s:%d", wording.Printable(p.File), p.Line)
	}
	return fmt.Sprintf("%s:%d:%d", wording.Printable(p.File), p.Line, p.Column)
}

// Problem is something to be said about a place in a file.
type Problem struct {
	Pos
	Message string
}

// At returns a problem with a whole line.
func At(file string, line int, message string) Problem {
	return Pos{File: file, Line: line}.Problem(message)
}

// Problem returns a problem at this place.
func (p Pos) Problem(message string) Problem { return Problem{p, message} }

func (p Problem) Error() string { return p.String() + ": " + wording.Printable(p.Message) }

// Problems is the error for a bad file: a line for each problem.
type Problems []Problem

func (p Problems) Error() string {
	lines := make([]string, len(p))
	for i, problem := range p {
		lines[i] = problem.Error()
	}
	return strings.Join(lines, "\n")
}
