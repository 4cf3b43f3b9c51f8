package report

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"camtui/camera/param"
	"camtui/model/check"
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
}

func (p *Page) title(s *Subject, what string) {
	p.line("%s  %s", p.heading.Render(param.Printable(s.Label)), what)
}

// Check writes a check's report. tapes are the files that show its moments, if any were written.
func (p *Page) Check(s *Subject, r *check.Report, tapes []string) {
	if s.Roam == nil {
		p.title(s, fmt.Sprintf("%s, %s s at %d Hz", param.Printable(s.Tape), number(r.Seconds), s.Hz))
	} else {
		p.title(s, fmt.Sprintf("roamed for %s s at %d Hz, in %s, seed %d", number(r.Seconds), s.Hz, plural(len(s.Roam.Runs), "take"), s.Seed))
		p.line("%s", p.dim.Render(fmt.Sprintf("covered %.0f%% of the %d square metres that can be reached",
			math.Floor(100*float64(s.Roam.Covered)/float64(s.Roam.Places)), s.Roam.Places)))
	}
	p.line("")
	p.measures(r.Limits, []string{"value"}, &r.Values)
	p.jumps(r.Jumps)
	p.rigs(r)
	p.heatMap(s.Scene.Level, r)
	p.moments(s, r, tapes)
	p.line("")
	for _, id := range check.Defects() {
		if _, limited := r.Limits[id]; !limited && r.Values[id] > 0 {
			p.line("%s", p.warm.Render(fmt.Sprintf("%v is %s but has no limit: with any limit given, only those apply", id, number(r.Values[id]))))
		}
	}
	if failed := misses(r.Limits, &r.Values); failed != "" {
		p.fail(failed)
	} else {
		p.line("%s  %s met", p.good.Bold(true).Render("ok"), plural(len(r.Limits), "limit"))
	}
}

func (p *Page) jumps(j check.Jumps) {
	var notes []string
	if j.PullIns > 0 {
		notes = append(notes, fmt.Sprintf("%s by collision, of up to %.0f cm", plural(j.PullIns, "pull-in"), j.DeepestPullIn))
	}
	if j.CutShort > 0 {
		notes = append(notes, plural(j.CutShort, "blend")+" cut short by a wall")
	}
	if notes != nil {
		p.line("\n  %s %s", p.dim.Render("jumps that are no pops:"), strings.Join(notes, "; "))
	}
}

// rigs lists the rigs that were shown, longest first and two to a row, and names the others.
func (p *Page) rigs(r *check.Report) {
	const barWidth = 12
	shown := slices.DeleteFunc(slices.Clone(r.Rigs), func(rig check.RigTime) bool { return rig.Seconds == 0 })
	slices.SortStableFunc(shown, func(a, b check.RigTime) int { return cmp.Compare(b.Seconds, a.Seconds) })
	p.section("Rigs", "seconds on show")
	rows := make([][]string, (len(shown)+1)/2)
	for i, rig := range shown {
		bar := strings.Repeat(p.glyph("━", "="), int(math.Ceil(barWidth*rig.Seconds/shown[0].Seconds)))
		rows[i%len(rows)] = append(rows[i%len(rows)], param.Printable(rig.Name), fmt.Sprintf("%.1f", rig.Seconds), p.dim.Render(bar))
	}
	p.table("<><<><", rows)
	if never := neverShown(r); len(never) > 0 {
		text := ansi.Wrap("never shown: "+param.Printable(strings.Join(never, ", ")), lineWidth, "")
		for line := range strings.Lines(text) {
			p.line("  %s", p.warm.Render(strings.TrimSpace(line)))
		}
	}
}

func neverShown(r *check.Report) []string {
	names := []string{}
	for _, rig := range r.Rigs {
		if rig.Seconds == 0 {
			names = append(names, rig.Name)
		}
	}
	return names
}

// letter is a moment's mark on the map. There are enough for three moments of every measure.
func letter(i int) string { return "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklm"[i : i+1] }

func (p *Page) momentMark(r *check.Report, i int) string {
	if slices.Contains(r.Failed(), r.Moments[i].Measure) {
		return p.bad.Reverse(true).Render(letter(i))
	}
	return p.heading.Reverse(true).Render(letter(i))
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
		p.line("  %s %-18v %s: %s", p.momentMark(r, i), m.Measure, param.Printable(m.What), p.heading.Render(param.Printable(m.Cause)))
		p.line("  %20s %s", "", p.dim.Render(fmt.Sprintf("%s, at %.0f,%.0f, in %s", when, m.Player[0], m.Player[1], param.Printable(cmp.Or(m.Rig, "no rig")))))
		if tapes != nil {
			p.line("  %20s %s", "", param.Printable(tapes[i]))
		}
	}
}
