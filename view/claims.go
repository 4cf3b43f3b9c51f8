package view

import (
	"cmp"
	"slices"

	"camtui/camera"
	"camtui/model/session"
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

// ladderRows returns the rig ladder from the top, for a panel of some height. Where that is short,
// the empty rungs fold away, and then the lowest claims.
func ladderRows(viewer *sim.Viewer, height int) []ladderRow {
	ladder, rungs := viewer.RigLadder()
	rows := make([]ladderRow, 0, len(rungs)+len(ladder.Claims()))
	var claimed [camera.RungCount]bool
	for _, claim := range ladder.Claims() {
		row := ladderRow{number: claim.Priority.Under(rungs), claim: claim, holds: claim.Source == ladder.Holder()}
		if i := slices.Index(rungs[:], row.number); i >= 0 {
			row.rung = camera.Rung(i).String()
			claimed[i] = true
		}
		rows = append(rows, row)
	}
	claims := len(rows)
	for i, number := range slices.Backward(rungs[:]) {
		if !claimed[i] {
			rows = append(rows, ladderRow{number: number, rung: camera.Rung(i).String()})
		}
	}
	room := max(0, height-1) // the last row says why
	if len(rows) > room {
		rows = rows[:claims]
	}
	slices.SortStableFunc(rows, compareRows)
	return rows[:min(len(rows), room)]
}

// compareRows puts the highest first, and the holder ahead of those that it ties with.
func compareRows(a, b ladderRow) int {
	switch {
	case a.number != b.number || a.holds == b.holds:
		return cmp.Compare(b.number, a.number)
	case a.holds:
		return -1
	}
	return 1
}

func (s *screen) drawClaims(f frame) {
	f.title("Claims", "").fit("the highest wins ", s.dim)
	viewer := s.subject.Viewer
	rows := ladderRows(viewer, f.inner.H)
	for y, row := range rows {
		s.drawRung(at(f.inner, 0, y), row)
	}

	lines, style := s.whoHasTheShot(f.inner.W-1, f.inner.H-len(rows))
	y := len(rows)
	if spare := f.inner.H - y - len(lines); spare >= 2 {
		y++
	}
	for _, line := range lines {
		f.inner.Text(1, y, line, style)
		y++
	}
	s.drawPresets(f, y)
}

// whoHasTheShot says who and why, on one line if that fits. With one row to spare it says only why.
func (s *screen) whoHasTheShot(width, rows int) ([]string, canvas.Style) {
	viewer := s.subject.Viewer
	if viewer.Shot().Name == "" {
		return wrap("nobody asks for a rig, so the last pose stays", width), s.b
	}
	who := viewer.Shot().Name + " has the shot:"
	why := session.ShotCause(s.subject.Runtime.Scene, viewer)
	switch {
	case canvas.Width(who)+1+canvas.Width(why) <= width:
		return []string{who + " " + why}, s.good
	case rows < 2:
		return []string{canvas.Truncate(why, width)}, s.good
	}
	return append([]string{canvas.Truncate(who, width)}, wrap(why, width)...), s.good
}

func (t *theme) drawRung(p *pen, row ladderRow) {
	const rungWidth = 13
	style := t.border
	switch {
	case row.holds:
		style = t.good.Bold()
		p.r.Set(0, p.y, '▶', style)
	case row.claim.Name != "":
		style = t.plain
	}
	p.skip(1).right(brief(row.number), 4, style).skip(1)

	source := row.claim.Source
	rungSaysAll := row.rung != "" && (source == row.claim.Name || ownSource(source))
	bothFit := row.rung != "" && p.left() >= rungWidth+canvas.Width(source+" → "+row.claim.Name)
	switch {
	case rungSaysAll:
		p.column(row.rung, rungWidth, style)
	case bothFit:
		p.column(row.rung, rungWidth, style).text(source, t.dim).text(" → ", t.dim)
	default: // who asks matters more than the rung's name
		p.column(source, rungWidth-1, style).skip(1)
	}
	p.fit(row.claim.Name, style)
}

// ownSource reports whether a source says no more than the name of the rung that it claims at.
func ownSource(source string) bool {
	switch source {
	case camera.ManualSource, camera.DeviceSource, camera.ViewSource, camera.IdleSource, camera.LockOnSource:
		return true
	}
	return false
}

// drawPresets names the preset in force, if the scene has a choice of them, and says why. It uses
// the rows from y down, or else the border.
func (s *screen) drawPresets(f frame, y int) {
	scene, viewer := s.subject.Runtime.Scene, s.subject.Viewer
	if len(scene.Camera.PresetNames()) < 2 {
		return
	}
	ladder, _ := viewer.PresetLadder()
	text := "preset " + viewer.Preset().Name
	if y >= f.inner.H || len(ladder.Claims()) == 0 {
		f.footnote(text)
		return
	}
	text += ": " + session.PresetCause(scene, viewer)
	for _, claim := range slices.Backward(ladder.Claims()) {
		if claim.Source != ladder.Holder() {
			text += "; " + claim.Source + " asks for " + claim.Name
		}
	}
	lines := wrap(text, f.inner.W-1)
	if y+len(lines) > f.inner.H {
		lines = lines[:f.inner.H-y]
		lines[len(lines)-1] = canvas.Truncate(lines[len(lines)-1]+"…", f.inner.W-1)
	}
	for i, line := range lines {
		f.inner.Text(1, f.inner.H-len(lines)+i, line, s.dim)
	}
}
