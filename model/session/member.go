package session

import (
	"errors"

	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/sim"
)

// Member is one person's place in a session. The driver walks the player, and is whom history
// records. The others are guests: they share every claim and edit, and look where they like.
type Member struct {
	Name     string
	Controls sim.Controls

	session *Session
	viewer  *sim.Viewer // a guest's
	recent  *Track
}

// Leave takes the member out of the session.
func (m *Member) Leave() { m.session.Members.remove(m) }

// Drives reports whether the member is the driver.
func (m *Member) Drives() bool { return m.session.Members.driver == m }

// Drive takes over the player. Everyone goes on looking where they were.
func (m *Member) Drive() {
	members := &m.session.Members
	before := members.driver
	if before == m {
		return
	}
	look := m.viewer.Look()
	m.detach()
	members.driver = m
	if before != nil {
		before.Controls.Stop()
		before.attach()
	}
	// This is refused only if the queue is full.
	_ = m.session.Do(command.New(sim.LookCommand, wording.Number(look.Yaw), wording.Number(look.Pitch)))
}

// attach gives a guest a copy of the driver's camera, with the guest's own look.
func (m *Member) attach() {
	r, old := m.session.Now(), m.viewer
	r.RemoveViewer(old)
	m.viewer = r.AddGuest()
	if old != nil {
		m.viewer.SetLook(old.Look().Yaw, old.Look().Pitch)
		m.viewer.Update(r, 0)
	} else {
		m.recent = newTrack(RecentSeconds * r.Hz)
	}
	m.recent.clear()
	m.recent.record(r, m.viewer)
}

func (m *Member) detach() {
	m.session.Now().RemoveViewer(m.viewer)
	m.viewer, m.recent = nil, nil
}

// Viewer returns the member's camera, to read.
func (m *Member) Viewer() *sim.Viewer {
	if m.viewer == nil {
		return &m.session.Now().Viewer
	}
	return m.viewer
}

// Tracks returns the samples for the member's trails and plots.
func (m *Member) Tracks() Tracks {
	tracks := m.session.tracks()
	if m.viewer != nil && m.session.loop == nil {
		tracks.B, tracks.Now = m.recent, m.recent.Len()-1
	}
	return tracks
}

// Sample returns the member's record of the tick on show.
func (m *Member) Sample() *sim.Sample {
	if m.viewer != nil {
		return m.recent.Last()
	}
	tracks := m.session.tracks()
	return tracks.B.At(tracks.Now)
}

// ErrNotDriver refuses a guest what belongs to the driver.
var ErrNotDriver = errors.New("only the driver can do that")

// Do gives the session an event. A guest's look is the guest's alone.
func (m *Member) Do(event command.Line) error {
	switch {
	case m.Drives():
	case sim.MovesWorld(event):
		return ErrNotDriver
	case event.Name == sim.LookCommand:
		return m.session.Now().ApplyTo(m.viewer, event)
	}
	return m.session.Do(event)
}
