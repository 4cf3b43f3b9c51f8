package view

import (
	"cmp"
	"slices"

	"camtui/camera"
	"camtui/model/sim"
	"camtui/view/canvas"
)

// ladderRow is a claim, or a rung that nobody asks at.
type ladderRow struct {
	number float64
	rung   string
	claim  camera.Claim
	holds  bool
}

// ladderRows returns the rig ladder from the top. Where height is short, empty rungs go first,
// from the bottom, and then the lowest claims.
func ladderRows(viewer *sim.Viewer, height int) []ladderRow {
	ladder, rungs := viewer.RigLadder()
	rows := make([]ladderRow, 0, len(rungs)+len(ladder.Claims()))
	for _, claim := range ladder.Claims() {
		row := ladderRow{number: claim.Priority.Under(rungs), claim: claim, holds: claim.Source == ladder.Holder()}
		if i := slices.Index(rungs[:], row.number); i >= 0 {
			row.rung = camera.Rung(i).String()
		}
		rows = append(rows, row)
	}
	for i := len(rungs) - 1; i >= 0 && len(rows) < height; i-- {
		if name := camera.Rung(i).String(); !slices.ContainsFunc(rows, func(r ladderRow) bool { return r.rung == name }) {
			rows = append(rows, ladderRow{number: rungs[i], rung: name})
		}
	}
	slices.SortStableFunc(rows, func(a, b ladderRow) int {
		switch {
		case a.holds == b.holds || a.number != b.number:
			return cmp.Compare(b.number, a.number)
		case a.holds:
			return -1
		}
		return 1
	})
	return rows[:min(len(rows), max(0, height))]
}

// ladderHeight is the rows that the rig ladder may take, above the reason and the presets.
func ladderHeight(height int) int { return height - 3 }

func (s *screen) drawClaims(f frame) {
	f.title("Claims", "")
	viewer := s.subject.Viewer
	rows := ladderRows(viewer, ladderHeight(f.inner.H))
	for y, row := range rows {
		s.drawRung(at(f.inner, 0, y), row)
	}
	reason := "nobody asks: the last pose is held"
	if shot := viewer.Shot(); shot.Name != "" {
		why := viewer.Reason()
		if reason = shot.Name + " holds: " + why; canvas.Width(reason) >= f.inner.W {
			reason = shot.Name + ": " + why
		}
	}
	y := len(rows)
	if f.inner.H-y > 4 {
		y++
	}
	lines := wrap(reason, f.inner.W-1)
	for _, line := range lines[:min(2, len(lines))] {
		f.inner.Text(1, y, line, s.good)
		y++
	}
	s.drawPresets(f, max(y, min(len(rows)+3, f.inner.H-1)))
}

func (s *screen) drawRung(p *pen, row ladderRow) {
	const rungWidth = 13
	number, rung, rig := s.border, s.border, s.plain
	switch {
	case row.holds:
		number, rung, rig = bold(s.good), bold(s.good), bold(s.good)
		p.r.Set(0, p.y, '▶', rung)
	case row.claim.Name != "":
		number, rung = s.plain, s.plain
	}
	p.skip(1).right(brief(row.number), 4, number).skip(1)
	switch source := row.claim.Source; {
	case row.rung != "" && (source == row.claim.Name || ownSource(source)):
		p.column(row.rung, rungWidth, rung)
	case row.rung == "" || p.left() < rungWidth+canvas.Width(source+" → "+row.claim.Name):
		p.column(source, rungWidth-1, rung).skip(1) // who asks matters more than the rung's name
	default:
		p.column(row.rung, rungWidth, rung).text(source, s.dim).text(" → ", s.dim)
	}
	p.fit(row.claim.Name, rig)
}

// ownSource reports whether a source says no more than the name of the rung that it claims at.
func ownSource(source string) bool {
	return slices.Contains([]string{camera.ManualSource, camera.DeviceSource, camera.ViewSource, camera.IdleSource, camera.LockOnSource}, source)
}

// drawPresets shows the second ladder on one row, and its reason below if there is room.
func (s *screen) drawPresets(f frame, y int) {
	viewer := s.subject.Viewer
	ladder, rungs := viewer.PresetLadder()
	p := at(f.inner, 1, y).text("presets ", s.dim).text("▶ ", s.good).text(viewer.Preset().Name, bold(s.good))
	if len(ladder.Claims()) == 0 {
		p.fit(" (the base)", s.dim)
		return
	}
	if winner, found := ladder.Find(ladder.Holder()); found {
		p.skip(1).text(brief(winner.Priority.Under(rungs)), s.good)
	}
	for _, claim := range slices.Backward(ladder.Claims()) {
		if claim.Source != ladder.Holder() && p.left() > 0 {
			p.text(", ", s.dim).text(claim.Name, s.plain).skip(1).text(brief(claim.Priority.Under(rungs)), s.dim)
		}
	}
	p.fit(", "+s.subject.Runtime.Scene.Camera.PresetNames()[0], s.dim)
	if reason := ladder.Holder() + ": " + ladder.Reason(rungs); y+1 < f.inner.H {
		at(f.inner, 1, y+1).fit(reason, s.dim)
	} else {
		f.footnote(reason)
	}
}
