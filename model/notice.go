package model

import (
	"fmt"
	"slices"

	"camtui/model/session"
)

// Notice is the answer to the last thing done.
type Notice struct {
	Text  string
	Bad   bool
	until int           // in the workspace's ticks
	after session.Entry // the room's latest edit at the time
}

// Notice returns the answer to the last thing done, while it is fresh.
func (m *Model) Notice() Notice {
	if m.Clock.Ticks > m.notice.until {
		return Notice{}
	}
	// A paused room has no ticks to age a notice, which would hide what the others do from then on.
	news := m.roomEdit()
	byAnother := news.Who != m.Member.Name && news.Who != ""
	if news != m.notice.after && byAnother && !m.notice.Bad {
		return Notice{}
	}
	return m.notice
}

// roomEdit returns the latest edit in a room's log, if there is one.
func (m *Model) roomEdit() session.Entry {
	if m.Workspace.Shared() {
		for _, entry := range slices.Backward(m.Session().Log.Entries()) {
			if entry.Kind == session.EditEntry {
				return entry
			}
		}
	}
	return session.Entry{}
}

// Say shows a notice for a few seconds.
func (m *Model) Say(format string, args ...any) {
	const seconds = 5
	m.notice = Notice{Text: fmt.Sprintf(format, args...), until: m.Clock.Ticks + seconds*m.Clock.Hz, after: m.roomEdit()}
}

func (m *Model) report(err error) {
	if err != nil {
		m.Say("%v", err)
		m.notice.Bad = true
	}
}

// note writes in the session's log what this person has done.
func (m *Model) note(deed string) { m.Session().Note(m.Member.Name, deed, false) }
