package report

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"strings"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/model/measure"
)

// Complaint says what a player would notice of a measure at some value.
func Complaint(id measure.ID, value float64) string {
	format := [measure.Count]string{
		measure.LostShare:        "The player cannot be seen for %s of the time",
		measure.CrowdedShare:     "The camera is against the player's body for %s of the time",
		measure.JumpsPerMinute:   "The camera jumps %s times a minute",
		measure.InsideTicks:      "The camera is in a wall on %s of its ticks",
		measure.Pops:             "The camera jumps with no wall to blame, %s in all",
		measure.EnemyLostShare:   "A target cannot be seen for %s of lock-on and group shots",
		measure.HiddenShare:      "Geometry hides the player for %s of the time",
		measure.OffscreenShare:   "The player is out of frame for %s of the time",
		measure.LongestHidden:    "The player stays hidden for up to %s",
		measure.PeakTurnRate:     "The camera turns by itself at up to %s",
		measure.PeakAcceleration: "The camera lurches at up to %s",
		measure.BoomReversals:    "The boom pumps in and out, %s in all",
		measure.ClaimFlips:       "The shot flips straight back to the rig it left, %s in all",
		measure.RateDrift:        "The frame rate moves the camera by up to %s",
	}[id]
	return fmt.Sprintf(format, amount(id, value))
}

// amount writes a measure's value for a sentence.
func amount(id measure.ID, value float64) string {
	if id.Kind() == measure.Share {
		return number(100*value) + "%"
	}
	return strings.TrimSpace(number(value) + " " + measure.All()[id].Unit)
}

// failures leads a check's report with what is wrong, and what to do next.
func (p *Page) failures(s *Subject, r *check.Report) {
	var lastEdits, lastSearch string
	for _, f := range r.Failures {
		p.line("")
		p.fail(fmt.Sprintf("%s; the limit is %s.", Complaint(f.Measure, f.Value), amount(f.Measure, f.Most)))
		where := f.Name()
		if len(f.Rigs) > 0 {
			where += ", in " + strings.Join(f.Rigs, ", ")
		}
		p.paragraph(verdictIndent, wording.Printable(where), p.dim)

		edits := editLines(&f)
		gain := fmt.Sprintf("Where it is worst, that took away %.0f%% of it.", math.Floor(100*(1-f.Left)))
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

func editLines(f *check.Failure) (lines []string) {
	for _, edit := range f.Edits {
		lines = append(lines, edit.String())
	}
	return lines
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

// misses says which limits fail, and by how much.
func misses(failures []measure.Failure) string {
	var parts []string
	for _, f := range failures {
		over := strings.TrimSpace(number(f.Value-f.Most) + " " + measure.All()[f.Measure].Unit)
		parts = append(parts, wording.Printable(f.Name())+" is over by "+over)
	}
	return strings.Join(parts, ", ")
}

// unlimited points out what would fail the default limits, and has none of its own.
func (p *Page) unlimited(limits measure.Limits, scores measure.Scores) {
	for _, f := range measure.DefaultLimits().Failures(scores) {
		limited := slices.ContainsFunc(limits, func(l measure.Limit) bool { return l.Measure == f.Measure && l.Rig == "" })
		if !limited {
			p.paragraph(0, fmt.Sprintf("%v is %s but has no limit: with any limit given, only those apply", f.Measure, number(f.Value)), p.warm)
		}
	}
}

// untried returns what a passing verdict has to add about limits on rigs that were never shown.
func untried(limits measure.Limits, scores measure.Scores) string {
	names := limitNames(limits.Untried(scores))
	if len(names) == 0 {
		return ""
	}
	return "; not tried, as the rig was never shown: " + wording.Printable(strings.Join(names, ", "))
}

func limitNames(limits measure.Limits) []string {
	names := []string{}
	for _, limit := range limits {
		names = append(names, limit.Name())
	}
	return names
}
