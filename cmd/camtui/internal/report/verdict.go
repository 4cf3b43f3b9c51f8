package report

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/measure"
)

// failures leads a check's report with what is wrong, and what to do next.
func (p *Page) failures(s *Subject, r *check.Report) {
	var lastEdits, lastSearch string
	for _, f := range r.Failures {
		p.line("")
		p.fail(f.Says())
		where := f.Name()
		if len(f.Rigs) > 0 {
			where += ", in " + strings.Join(f.Rigs, ", ")
		}
		p.paragraph(verdictIndent, wording.Printable(where), p.dim)

		edits := editLines(s, &f)
		gain := f.Gain()
		switch {
		case edits == nil:
		case fmt.Sprint(edits) == lastEdits:
			p.step("Next, make the same edits. " + gain)
		default:
			p.step("Next, type this on the : line, and save. "+gain, edits...)
			lastEdits = fmt.Sprint(edits)
		}
		switch search := s.tuneCommand(f.Vary); {
		case search == "":
		case search == lastSearch:
			p.step("The same search covers this.")
		case edits != nil:
			p.step("If it still fails, search for better values:", search)
			lastSearch = search
		default:
			p.step("Next, search for better values:", search)
			lastSearch = search
		}
		if f.Hint != "" {
			p.step("Next, " + f.Hint + ".")
		}
	}
}

func editLines(s *Subject, f *check.Failure) []string {
	return command.Texts(s.Scene.Stepwise(f.Edits))
}

// step writes advice, and then commands, each whole on a line so that it can be pasted.
func (p *Page) step(advice string, commands ...string) {
	p.paragraph(verdictIndent, advice, p.plain)
	for _, text := range commands {
		p.line("%*s  %s", verdictIndent, "", p.heading.Render(wording.Printable(text)))
	}
}

// tuneCommand returns the shell command that searches some ranges on what was checked, or "" for none.
func (s *Subject) tuneCommand(ranges []string) string {
	if len(ranges) == 0 {
		return ""
	}
	words := slices.Concat([]string{"camtui", "tune"}, s.Args)
	for _, text := range ranges {
		words = append(words, "--vary", text)
	}
	plain := regexp.MustCompile(`^[\w./:,+-][\w./:,+=-]*$`)
	for i, word := range words {
		if !plain.MatchString(word) {
			words[i] = "'" + strings.ReplaceAll(word, "'", `'\''`) + "'"
		}
	}
	return strings.Join(words, " ")
}

// unlimited points out what would fail the default limits, and has none of its own.
func (p *Page) unlimited(limits measure.Limits, scores measure.Scores) {
	for _, f := range measure.DefaultLimits().Failures(scores) {
		limited := slices.ContainsFunc(limits, func(l measure.Limit) bool { return l.Measure == f.Measure && l.Rig == "" })
		if !limited {
			p.paragraph(0, fmt.Sprintf("%v is %s but has no limit: with any limit given, only those apply", f.Measure, measure.Brief(f.Value)), p.warm)
		}
	}
}
