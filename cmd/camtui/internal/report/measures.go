package report

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/model/measure"
)

// measures writes the table of measures, with a column for each set of scores. The last is judged.
// A limit on part of a run gets a row of its own.
func (p *Page) measures(limits measure.Limits, titles []string, columns ...measure.Scores) {
	rows := [][]string{p.header(slices.Concat([]string{"measure"}, titles, []string{"limit", "", ""})...)}
	judged := columns[len(columns)-1]
	gameplay, overall := judged[measure.Scope{Gameplay: true}], judged.Overall()
	gameplay[measure.LongestHidden] = overall[measure.LongestHidden] // which also counts a hiding across two rigs
	hasCinematics := gameplay != overall
	for id := range measure.Count {
		if p.unmeasured.HasAny(id) {
			continue
		}
		whole := p.measureRow(id.String(), measure.Limit{Measure: id}, false, columns)
		var parts [][]string
		for _, limit := range limits {
			switch {
			case limit.Measure != id:
			case limit.Rig != "":
				parts = append(parts, p.measureRow(wording.Printable(limit.Name()), limit, true, columns))
			case limit.Gameplay && hasCinematics:
				parts = append(parts, p.measureRow("  outside cinematics", limit, true, columns))
			default:
				whole = p.measureRow(id.String(), limit, true, columns)
			}
		}
		rows = append(append(rows, whole), parts...)
	}
	p.table("<"+strings.Repeat(">", len(columns)+1)+"<<", rows)
}

func (p *Page) measureRow(title string, limit measure.Limit, limited bool, columns []measure.Scores) []string {
	row := []string{title}
	for _, scores := range columns {
		value := scores[limit.Scope][limit.Measure]
		text := measure.Brief(value)
		if limited && !limit.Allows(value) {
			text = p.bad.Render(text)
		}
		row = append(row, text)
	}
	unit := measure.All()[limit.Measure].Unit
	if unit != "" {
		unit = p.dim.Render(strings.ReplaceAll(unit, "s2", p.glyph("s²", "s2")))
	}
	if !limited {
		return append(row, p.dim.Render("-"), unit, "")
	}
	verdict := p.good.Render("ok")
	switch values, tried := columns[len(columns)-1][limit.Scope]; {
	case !tried:
		verdict = p.warm.Render("not tried")
	case !limit.Allows(values[limit.Measure]):
		verdict = p.bad.Render("FAIL") + " by " + measure.Brief(values[limit.Measure]-limit.Most)
	}
	return append(row, strconv.FormatFloat(limit.Most, 'f', -1, 64), unit, verdict)
}

// byRig gives the measures of the rigs that were shown, longest first, and names the others.
func (p *Page) byRig(r *check.Report) {
	shown := slices.DeleteFunc(slices.Clone(r.Rigs), func(rig check.RigTime) bool { return rig.Seconds == 0 })
	slices.SortStableFunc(shown, func(a, b check.RigTime) int { return cmp.Compare(b.Seconds, a.Seconds) })
	p.section("By rig", "measures that are 0 are left out")
	for len(shown) > 0 {
		count := rigsThatFit(shown)
		p.rigTable(r, shown[:count])
		shown = shown[count:]
		if len(shown) > 0 {
			p.line("")
		}
	}
	if never := neverShown(r); len(never) > 0 {
		p.paragraph(2, "never shown: "+wording.Printable(strings.Join(never, ", ")), p.warm)
	}
}

// rigsThatFit returns how many rigs have room for a column each.
func rigsThatFit(rigs []check.RigTime) int {
	const (
		titleWidth  = 19
		numberWidth = 8
		gap         = 2
	)
	width := titleWidth
	for i, rig := range rigs {
		width += gap + max(numberWidth, ansi.StringWidth(wording.Printable(rig.Name)))
		if width > pageWidth && i > 0 {
			return i
		}
	}
	return len(rigs)
}

func (p *Page) rigTable(r *check.Report, rigs []check.RigTime) {
	names, seconds := []string{""}, []string{"seconds on show"}
	for _, rig := range rigs {
		names = append(names, wording.Printable(rig.Name))
		seconds = append(seconds, measure.Brief(rig.Seconds))
	}
	rows := [][]string{p.header(names...), seconds}
	for id := range measure.Count {
		row := []string{id.String()}
		allZero := true
		for _, rig := range rigs {
			value := r.Scores[measure.Scope{Rig: rig.Name}][id]
			text := measure.Brief(value)
			allZero = allZero && text == "0"
			if slices.ContainsFunc(r.Failures, func(f check.Failure) bool { return f.Measure == id && slices.Contains(f.Rigs, rig.Name) }) {
				text = p.bad.Render(text)
			}
			row = append(row, text)
		}
		if !allZero {
			rows = append(rows, row)
		}
	}
	p.table("<"+strings.Repeat(">", len(rigs)), rows)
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
