package view

import (
	"strconv"

	"camtui/keymap"
	"camtui/view/canvas"
)

func (s *screen) drawHeader(r canvas.Region) {
	p := at(r, 0, 0).text(" camtui ", s.selected.Bold()).skip(1)
	p.text(canvas.Truncate(s.Session().Scene().Name, r.W/5), s.strong)
	unsaved := len(s.Document.Unsaved()) > 0
	if unsaved {
		p.text("*", s.b.Bold())
	}
	p.skip(2).right(fixed(s.subject.Runtime.Time(), 2), 6, s.plain).text(" s", s.dim)
	p.skip(2).text(s.clock())
	if s.Clock.Slowed > 0 {
		p.skip(1).text(s.Clock.Speed(), s.b).text("×", s.b)
	}
	s.drawBadges(p)
	walking := s.walking()
	if s.Member.Controls.Relative {
		walking += ", by camera"
	}
	if p.left() >= len(walking)+len("    ? help") {
		p.skip(2).text(walking, s.dim)
	}
	s.drawHeaderKeys(p, unsaved)
}

// drawBadges names each unusual state that is on.
func (s *screen) drawBadges(p *pen) {
	if s.Recorder != nil && s.Recorder.Recording() {
		p.skip(2).text("REC", s.bad)
	}
	if s.Badge != "" {
		p.skip(2).text(s.Badge, s.bad)
	}
	if s.Workspace.Shared() {
		s.drawMembers(p)
	}
	comparison := &s.Session().Comparison
	if comparison.Pinned() != nil {
		p.skip(2).text("A", s.a.Bold()).text("/", s.dim).text("B", s.b.Bold())
	}
	if comparison.AgainstGame() {
		p.skip(2).text("A game", s.a.Bold()).text("/", s.dim).text("B", s.b.Bold())
	}
	if comparison.Swapped() {
		p.text(" swapped", s.b)
	}
	if n := len(s.Document.Waiting()); n > 0 {
		p.skip(2).text(strconv.Itoa(n)+" waiting", s.b)
	}
}

// drawHeaderKeys fills the rest of the header from the right.
func (s *screen) drawHeaderKeys(p *pen, unsaved bool) {
	x := p.r.W + 1
	for _, action := range []keymap.Action{keymap.Help, keymap.Save, keymap.Quit, keymap.Command} {
		key := s.Keymap.Label(action)
		needless := action == keymap.Save && !unsaved
		if key == "" || needless {
			continue
		}
		x -= canvas.Width(key) + len(action) + 3
		if x > p.x+1 {
			at(p.r, x, 0).text(key, s.heading).skip(1).text(string(action), s.dim)
		}
	}
}

func (s *screen) clock() (string, canvas.Style) {
	_, last := s.Session().Span()
	switch {
	case s.Clock.Paused:
		return "paused", s.b.Bold()
	case s.subject.Looping:
		return "looping", s.accent.Bold()
	case s.subject.Runtime.Tick < last:
		return "replaying", s.accent.Bold()
	}
	return "playing", s.good
}

func (s *screen) walking() string {
	switch next := s.Session().Next(); {
	case s.subject.Looping, next.Last.Recorded.Recording != nil:
		return "on the take"
	case s.subject.Runtime.Scene != s.Session().Scene() && s.Clock.Paused:
		return "showing an earlier tuning"
	case next.Patrolling:
		return "patrol on"
	case next.Errand != nil:
		return "walking there"
	case s.Latched():
		return "walk latched"
	}
	return "patrol off"
}

// drawMembers says who drives, then who else is in the room.
func (s *screen) drawMembers(p *pen) {
	const longestName = 16
	driver := s.Session().Members.Driver()
	p.skip(2).text(canvas.Truncate(driver.Name, longestName), s.heading).text(" drives", s.dim)
	others := len(s.Session().Members.All()) - 1
	for _, member := range s.Session().Members.All() {
		if member == driver {
			continue
		}
		name := canvas.Truncate(member.Name, longestName)
		if p.left() < canvas.Width(name)+len(", ")+len(" +99") {
			p.text(" +"+strconv.Itoa(others), s.dim)
			return
		}
		p.text(", ", s.dim).text(name, s.plain)
		others--
	}
}
