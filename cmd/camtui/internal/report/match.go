package report

import (
	"fmt"
	"io"

	"camtui/cmd/camtui/internal/safejson"
	"camtui/internal/wording"
	"camtui/model/check"
)

// Matching is a fit to a game's camera, and what became of its values.
type Matching struct {
	*check.Match
	Saving
}

const noEffect = "it makes no difference to the camera in this take"

// Match writes a fit's report.
func (p *Page) Match(s *Subject, m *Matching) {
	p.title(s, fmt.Sprintf("matched to the game's camera in %s at %d Hz", wording.Printable(s.Tape), s.Hz))
	p.line("")
	p.values(m.Varied, m.Values)
	for i, v := range m.Varied {
		atEnd := m.Values[i] == wording.Number(v.Low) || m.Values[i] == wording.Number(v.High)
		switch path := wording.Printable(v.Path); {
		case m.Inert[i]:
			p.paragraph(2, path+" was not fitted: "+noEffect, p.warm)
		case atEnd && m.Values[i] != v.Was && m.After.Mean >= 1:
			p.paragraph(2, path+" is at the end of its range; a wider one may come nearer", p.warm)
		}
	}
	p.line("")
	p.gaps(&m.Before, &m.After)
	p.line("")
	if m.Interrupted {
		p.line("%s", p.warm.Render("interrupted: this is the best so far"))
	}
	p.pass(m.Verdict())
	if len(m.Edits) > 0 {
		p.edits(s, m.Edits, m.Saving)
	}
}

func (p *Page) gaps(before, after *check.Gap) {
	rows := [][]string{p.header("from the game's camera", "before", "after", "")}
	add := func(title, unit string, was, now *float64) {
		if was != nil {
			rows = append(rows, []string{title, check.GapNumber(*was), check.GapNumber(*now), p.dim.Render(unit)})
		}
	}
	add("distance, on average", "cm", &before.Mean, &after.Mean)
	add("  for 95% of the time", "cm", &before.Usual, &after.Usual)
	add("  at worst", "cm", &before.Worst, &after.Worst)
	add("direction, on average", "deg", before.Angle, after.Angle)
	add("fov, on average", "deg", before.FOV, after.FOV)
	p.table("<>><", rows)
}

type matchJSON struct {
	Scene       string      `json:"scene"`
	Take        string      `json:"tape"`
	Hz          int         `json:"hz"`
	Seed        uint64      `json:"seed"`
	Values      []valueJSON `json:"values"`
	Before      check.Gap   `json:"before"`
	After       check.Gap   `json:"after"`
	Interrupted bool        `json:"interrupted"`
	Written     bool        `json:"written"`
}

// MatchJSON is [Page.Match] for programs.
func MatchJSON(w io.Writer, s *Subject, m *Matching) error {
	out := matchJSON{s.Label, s.Tape, s.Hz, s.Seed, nil, m.Before, m.After, m.Interrupted, m.Written}
	for i, v := range m.Varied {
		why := ""
		if m.Inert[i] {
			why = noEffect
		}
		out.Values = append(out.Values, newValueJSON(v, m.Values[i], why))
	}
	return safejson.Write(w, out)
}
