package check

import (
	"fmt"
	"math"

	"camtui/internal/wording"
	"camtui/model/measure"
	"camtui/world/nav"
)

// The sentences that the commands print and the screen shows.

// Passes heads a report with no failure.
const Passes = "The camera meets its limits."

// Summary is the verdict in a line. The roam may be nil.
func (r *Report) Summary(roam *Roam) string {
	if failures := r.Limits.Failures(r.Scores); failures != nil {
		return measure.Misses(failures)
	}
	tried := len(r.Limits) - len(r.Limits.Untried(r.Scores))
	return wording.Count(tried, "limit") + " met" + roam.Unwalked() + r.Limits.NotTried(r.Scores)
}

// Gain says what the failure's edits did when they were tried.
func (f *Failure) Gain() string {
	return fmt.Sprintf("Where it is worst, that took away %.0f%% of it.", math.Floor(100*(1-f.Left)))
}

// CoveredShare is rounded down, so that it never says more than was tried.
func (r *Roam) CoveredShare() string {
	percent := 100 * r.Covered / r.Places
	if percent == 0 && r.Covered > 0 {
		return "under 1%"
	}
	return fmt.Sprintf("%d%%", percent)
}

// Unwalked is what a verdict adds if a roam missed a good part of the floor that looks playable.
// The roam may be nil.
func (r *Roam) Unwalked() string {
	const enough = 0.9
	if r == nil {
		return ""
	}
	whole := *r
	for _, region := range r.LeftOut {
		if region.Kind == nav.Playable {
			whole.Places += int(region.Area / SquareMetre)
		}
	}
	if float64(whole.Covered) >= enough*float64(whole.Places) {
		return ""
	}
	return ", on " + whole.CoveredShare() + " of the floor"
}

// Verdict says how an answer stands against the limits.
func (p *Problem) Verdict(a *Answer) string {
	skipped := p.Limits.NotTried(a.After)
	switch failures := p.Limits.Failures(a.After); {
	case failures != nil:
		return "nothing tried meets the limits; at best " + measure.Misses(failures)
	case len(a.Edits) == 0:
		return "the limits are met already; nothing to change" + skipped
	case p.More != nil:
		return "the limits are met, also on a roam that was not searched on" + skipped
	}
	return "the limits are met" + skipped
}

// NotSearched says of each value that was left out why it was.
func (p *Problem) NotSearched(a *Answer) (notes []string) {
	for i, why := range a.Inert {
		if why != "" {
			notes = append(notes, wording.Printable(p.Varied[i].Path+" was not searched: "+why))
		}
	}
	return notes
}

func (w Worsening) String() string {
	name := measure.Limit{Measure: w.Measure, Rig: w.Rig}.Name()
	before, after := measure.Brief(w.Before), measure.Brief(w.After)
	if before == after {
		before, after = fmt.Sprintf("%.7g", w.Before), fmt.Sprintf("%.7g", w.After)
	}
	return fmt.Sprintf("%s rose from %s to %s", wording.Printable(name), before, after)
}

// Verdict says how near the match comes.
func (m *Match) Verdict() string {
	near := fmt.Sprintf("%s cm from the game's camera on average, and %s cm at worst, at %.2f s", GapNumber(m.After.Mean), GapNumber(m.After.Worst), m.After.WorstAt)
	if len(m.Edits) == 0 {
		return "nothing tried comes nearer than the scene's own values: " + near
	}
	return near
}

// GapNumber writes a part of a [Gap], and leaves out what is only rounding.
func GapNumber(value float64) string {
	if value < 0.005 {
		return "0"
	}
	return measure.Brief(value)
}
