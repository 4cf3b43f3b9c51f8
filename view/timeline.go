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
		scale.ticks = shortestSeconds * sess.Now().Hz
		for scale.ticks < last-first {
			scale.ticks *= 2
		}
	}
	return scale
}

func (t timeScale) column(tick int) int {
	last := t.columns - 1
	nearest := ((tick-t.first)*last + t.ticks/2) / t.ticks
	return t.x + clamp(nearest, 0, last)
}

func (t timeScale) tick(column int) int {
	last := t.columns - 1
	return t.first + clamp(column-t.x, 0, last)*t.ticks/last
}

func (s *screen) drawTimeline(r canvas.Region) {
	sess, now := s.Session(), s.subject.Runtime.Tick
	scale, hz := newTimeScale(sess, r.W), s.Clock.Hz
	first, last := sess.Span()
	here, end := scale.column(now), scale.column(last)
	p := at(r, 0, 0).right(clockTime(first/hz), scale.x-1, s.dim).skip(1)
	p.repeat('━', here-scale.x, s.accent)                // the past
	p.repeat('─', end-here+1, s.dim)                     // what a rewind left to replay
	p.repeat('·', scale.x+scale.columns-1-end, s.border) // the future
	p.skip(1).text(clockTime((first+scale.ticks)/hz), s.dim)

	for _, mark := range sess.Log.Marks() {
		if mark > first && mark <= last {
			r.Set(scale.column(mark), 0, '┃', s.b)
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
