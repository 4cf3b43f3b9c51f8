package report

import (
	"fmt"

	"camtui/camera/param"
	"camtui/model/check"
)

// Tuning is a search and what came of it.
type Tuning struct {
	*check.Problem
	*check.Answer
	// Written and Unwritable say how an attempt to change the scene file went.
	Written, Unwritable bool
	// Strayed says that the answer met the limits on the tape's take, but not when the tape ran again.
	Strayed bool
}

// Met reports whether the answer meets every limit.
func (t *Tuning) Met() bool { return t.Limits.Failed(&t.After) == nil }

// Tune writes a search's report.
func (p *Page) Tune(s *Subject, t *Tuning) {
	switch {
	case s.Roam == nil:
		p.title(s, fmt.Sprintf("tuned on %s at %d Hz", param.Printable(s.Tape), s.Hz))
	case t.Sets == 1:
		p.title(s, fmt.Sprintf("tuned on a roam at %d Hz, seed %d", s.Hz, s.Seed))
	default:
		p.title(s, fmt.Sprintf("tuned at %d Hz, seed %d; each measure is the worst of %s", s.Hz, s.Seed, plural(t.Sets, "roam")))
	}
	p.line("")
	rows := [][]string{p.header("value", "before", "after", "range")}
	for i, v := range t.Varied {
		now := p.dim.Render(v.Was)
		if t.Values[i] != v.Was {
			now = p.heading.Render(t.Values[i])
		}
		rows = append(rows, []string{param.Printable(v.Path), v.Was, now, p.dim.Render(param.Format(v.Low) + ".." + param.Format(v.High))})
	}
	p.table("<>><", rows)
	p.line("")
	p.measures(t.Limits, []string{"before", "after"}, &t.Before, &t.After)
	p.line("")
	if t.Interrupted {
		p.line("%s", p.warm.Render("interrupted: this is the best so far"))
	}
	for _, id := range check.Defects() {
		if _, limited := t.Limits[id]; !limited && t.After[id] > t.Before[id] {
			p.line("%s", p.warm.Render(fmt.Sprintf("%v rose from %s to %s; give it a limit to prevent that", id, number(t.Before[id]), number(t.After[id]))))
		}
	}
	p.verdict(s, t)
}

func (p *Page) verdict(s *Subject, t *Tuning) {
	ok := p.good.Bold(true).Render("ok")
	switch {
	case t.Strayed:
		p.fail("the tape plays differently under the values found, and then " + misses(t.Limits, &t.After))
		p.line("      %s", p.dim.Render("use Sleep for its Waits, and let it set no value that is varied"))
		return
	case !t.Met():
		p.fail("nothing tried meets the limits; at best " + misses(t.Limits, &t.After))
		p.line("      %s", p.dim.Render("try other ranges, or vary what camtui check names as the cause"))
		return
	case len(t.Edits) == 0:
		p.line("%s  the limits are met already; nothing to change", ok)
		return
	case t.Fresh:
		p.line("%s  the limits are met, also on a roam that was not searched on", ok)
	default:
		p.line("%s  the limits are met", ok)
	}
	if t.Written {
		p.line("    wrote %s", param.Printable(s.Label))
		return
	}
	advice := "nothing was written; add --write, or type on the : line"
	if t.Unwritable {
		advice = "the file could not be written; to keep the values, type on the : line"
	}
	p.line("    %s", p.dim.Render(advice))
	for _, edit := range t.Edits {
		p.line("    %s", edit)
	}
}
