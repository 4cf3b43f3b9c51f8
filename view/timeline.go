package view

import (
	"fmt"

	"camtui/model/session"
	"camtui/view/canvas"
)

// timeScale maps ticks to the timeline's columns.
type timeScale struct {
	x, columns   int
	first, ticks int
}

func newTimeScale(sess *session.Session, width int) timeScale {
	const margin, shortestSeconds = 8, 30
	first, last := sess.Span()
	scale := timeScale{x: margin, columns: width - 2*margin, first: first, ticks: last - first}
	if sess.Looping() == nil { // it doubles when full, so that the marks stand still meanwhile
		for scale.ticks = shortestSeconds * sess.Now().Hz; scale.ticks < last-first; {
			scale.ticks *= 2
		}
	}
	return scale
}

func (t timeScale) column(tick int) int {
	return t.x + max(0, min(t.columns-1, ((tick-t.first)*(t.columns-1)+t.ticks/2)/t.ticks))
}

func (t timeScale) tick(column int) int {
	return t.first + max(0, min(t.columns-1, column-t.x))*t.ticks/(t.columns-1)
}

func (s *screen) drawTimeline(r canvas.Region) {
	sess, now := s.Session(), s.subject.Runtime.Tick
	scale, hz := newTimeScale(sess, r.W), s.Clock.Hz
	first, last := sess.Span()
	here, end := scale.column(now), scale.column(last)
	at(r, 0, 0).right(clockTime(first/hz), scale.x-1, s.dim).skip(1).
		repeat('━', here-scale.x, s.accent).repeat('─', end-here+1, s.dim).repeat('·', scale.x+scale.columns-1-end, s.border).
		skip(1).text(clockTime((first+scale.ticks)/hz), s.dim)

	for _, mark := range sess.Log.Marks() {
		if mark.Tick > first && mark.Tick <= last {
			r.Set(scale.column(mark.Tick), 0, '┃', s.b)
		}
	}
	if tick, marking := s.Marked(); marking {
		r.Set(scale.column(tick), 0, '[', s.strong)
	}
	if s.subject.Looping {
		r.Set(scale.x-1, 0, '[', s.strong)
		r.Set(scale.x+scale.columns, 0, ']', s.strong)
	}
	r.Set(here, 0, '●', s.heading)
}

func clockTime(seconds int) string { return fmt.Sprintf("%d:%02d", seconds/60, seconds%60) }
