package report

import (
	"cmp"
	"fmt"
	"strings"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/model/measure"
	"camtui/model/scene"
)

// Subject is what was measured: a tape, or else a roam.
type Subject struct {
	Label string // the scene's
	Scene *scene.Scene
	Hz    int
	Tape  string
	Seed  uint64
	Roam  *check.Roam
	// Recorded says that it was the game's own camera in a take, and not the scene's.
	Recorded bool
	Args     []string // the words of a command line that measures the same, against the same limits
}

func (p *Page) title(s *Subject, what string) {
	p.line("%s  %s", p.heading.Render(wording.Printable(s.Label)), what)
}

// Check writes a check's report. tapes are the files that show its moments, if any were written.
func (p *Page) Check(s *Subject, r *check.Report, tapes []string) {
	seconds := measure.Brief(r.Seconds(measure.Scope{}))
	switch {
	case s.Recorded:
		p.title(s, fmt.Sprintf("the game's camera in %s, %s s at %d Hz", wording.Printable(s.Tape), seconds, s.Hz))
		p.unmeasured = measure.SetOf(measure.RateDrift)
	case s.Roam == nil:
		p.title(s, fmt.Sprintf("%s, %s s at %d Hz", wording.Printable(s.Tape), seconds, s.Hz))
	default:
		p.title(s, fmt.Sprintf("roamed for %s s at %d Hz, in %s, seed %d", seconds, s.Hz, wording.Count(len(s.Roam.Runs), "take"), s.Seed))
		p.coverage(s)
	}
	failures := r.Limits.Failures(r.Scores)
	if failures == nil {
		p.line("\n%s", p.good.Render(check.Passes))
	}
	p.failures(s, r)
	p.line("")
	p.measures(r.Limits, []string{"value"}, r.Scores)
	p.line("")
	p.jumps(r)
	p.drift(s, r)
	p.byRig(r)
	p.heatMap(s.Scene.Level, r)
	p.moments(s, r, tapes)
	p.line("")
	p.unlimited(r.Limits, r.Scores)
	if failures != nil {
		p.fail(r.Summary(s.Roam))
		return
	}
	p.pass(r.Summary(s.Roam))
}

func (p *Page) jumps(r *check.Report) {
	var notes []string
	if r.PullIns > 0 {
		notes = append(notes, fmt.Sprintf("%s by collision, of up to %.0f cm", wording.Count(r.PullIns, "pull-in"), r.DeepestPullIn))
	}
	if r.BlendsCutShort > 0 {
		notes = append(notes, wording.Count(r.BlendsCutShort, "blend")+" cut short by a wall")
	}
	if notes != nil {
		p.paragraph(2, strings.Join(notes, "; "), p.plain)
	}
}

func (p *Page) drift(s *Subject, r *check.Report) {
	if s.Recorded {
		p.paragraph(2, "rate_drift is not measured: a recording has only one frame rate", p.plain)
		return
	}
	text := fmt.Sprintf("rate_drift is typically %s cm, and at worst %s", measure.Brief(r.TypicalDrift()), measure.Brief(r.Scores.Overall()[measure.RateDrift]))
	if cause := driftCause(r); cause != "" {
		text += ", from " + wording.Printable(cause)
	}
	if s.Roam != nil && r.DriftRuns < len(s.Roam.Runs) {
		text += fmt.Sprintf("; it was measured on %d of the takes", r.DriftRuns)
	}
	p.paragraph(2, text, p.plain)
}

// driftCause returns what is responsible for the worst drift, or "" if that is slight.
func driftCause(r *check.Report) string {
	for _, m := range r.Moments {
		if m.Measure == measure.RateDrift {
			return m.Cause
		}
	}
	return ""
}

// momentMark is a moment's letter, on the map and in the list.
func (p *Page) momentMark(r *check.Report, i int) string {
	letters := [check.MaxMoments]byte([]byte("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"))
	style := p.heading
	if r.Moments[i].Fails {
		style = p.bad
	}
	return style.Reverse(true).Render(string(letters[i]))
}

func (p *Page) moments(s *Subject, r *check.Report, tapes []string) {
	if len(r.Moments) == 0 {
		return
	}
	aside := "--tapes DIR writes each as a tape to play"
	if tapes != nil {
		aside = "camtui play shows each"
	}
	p.section("Worst moments", aside)
	for i, m := range r.Moments {
		when := fmt.Sprintf("%.2f s", m.Time)
		if s.Roam != nil {
			when += fmt.Sprintf(" into take %d", m.Run+1)
		}
		where := fmt.Sprintf("at %.0f,%.0f, in %s", m.Player[0], m.Player[1], wording.Printable(cmp.Or(m.Rig, "no rig")))
		p.line("  %s %-18v %s: %s", p.momentMark(r, i), m.Measure, wording.Printable(m.What), p.heading.Render(wording.Printable(m.Cause)))
		p.line("  %20s %s", "", p.dim.Render(when+", "+where))
		if tapes != nil {
			p.line("  %20s %s", "", wording.Printable(tapes[i]))
		}
	}
}
