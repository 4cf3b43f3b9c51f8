package report

import (
	"fmt"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/measure"
)

// Tuning is a search and what came of it.
type Tuning struct {
	*check.Problem
	*check.Answer
	Saving
	// Strayed says that the answer met the limits on the tape's take, but not when the tape ran again.
	Strayed bool
}

// Saving says how an attempt to change the scene file went.
type Saving struct{ Written, Unwritable bool }

// Met reports whether the answer meets every limit.
func (t *Tuning) Met() bool { return t.Limits.Failures(t.After) == nil }

func (t *Tuning) worse() []check.Worsening { return t.Worse(t.Scene.Camera.RigNames()) }

// Tune writes a search's report.
func (p *Page) Tune(s *Subject, t *Tuning) {
	switch {
	case s.Roam == nil:
		p.title(s, fmt.Sprintf("tuned on %s at %d Hz", wording.Printable(s.Tape), s.Hz))
	case t.Sets == 1:
		p.title(s, fmt.Sprintf("tuned on a roam at %d Hz, seed %d", s.Hz, s.Seed))
	default:
		p.title(s, fmt.Sprintf("tuned at %d Hz, seed %d; each measure is the worst of %s", s.Hz, s.Seed, wording.Count(t.Sets, "roam")))
	}
	p.line("")
	p.values(t.Varied, t.Values)
	for _, note := range t.NotSearched(t.Answer) {
		p.paragraph(2, note, p.warm)
	}
	p.line("")
	if t.Quick && !t.Limits.Measures().HasAny(measure.RateDrift) {
		p.unmeasured = measure.SetOf(measure.RateDrift)
	}
	p.measures(t.Limits, []string{"before", "after"}, t.Before, t.After)
	p.worse(t)
	p.line("")
	if t.Interrupted {
		p.line("%s", p.warm.Render("interrupted: this is the best so far"))
	}
	p.verdict(s, t)
}

func (p *Page) values(varied []check.Vary, values []string) {
	rows := [][]string{p.header("value", "before", "after", "range")}
	for i, v := range varied {
		now := p.dim.Render(v.Was)
		if values[i] != v.Was {
			now = p.heading.Render(values[i])
		}
		span := wording.Number(v.Low) + ".." + wording.Number(v.High)
		rows = append(rows, []string{wording.Printable(v.Path), v.Was, now, p.dim.Render(span)})
	}
	p.table("<>><", rows)
}

func (p *Page) worse(t *Tuning) {
	worse := t.worse()
	if len(worse) == 0 {
		return
	}
	p.section("Made worse", "give one a limit to prevent that")
	for _, w := range worse {
		p.line("  %s", p.warm.Render(w.String()))
	}
}

func (p *Page) verdict(s *Subject, t *Tuning) {
	switch {
	case t.Strayed:
		p.fail("the tape plays differently under the values found, and then " + measure.Misses(t.Limits.Failures(t.After)))
		p.paragraph(verdictIndent, "use Sleep for its Waits, and let it set no value that is varied", p.dim)
	case !t.Met():
		p.fail(t.Verdict(t.Answer))
		p.paragraph(verdictIndent, "try other ranges, or first add any modifier that camtui check suggests", p.dim)
	case len(t.Edits) == 0:
		p.pass(t.Verdict(t.Answer))
	default:
		p.pass(t.Verdict(t.Answer))
		p.edits(s, t.Edits, t.Saving)
	}
}

func (p *Page) edits(s *Subject, edits []command.Line, saving Saving) {
	if saving.Written {
		p.line("    wrote %s", wording.Printable(s.Label))
		return
	}
	advice := "nothing was written; add --write, or type on the : line"
	if saving.Unwritable {
		advice = "the file could not be written; to keep the values, type on the : line"
	}
	p.line("    %s", p.dim.Render(advice))
	for _, edit := range s.Scene.Stepwise(edits) {
		p.line("    %s", edit)
	}
}
