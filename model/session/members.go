package session

import (
	"slices"

	"camtui/model/sim"
)

// Members is everyone in a session, and which of them drives.
type Members struct {
	session *Session
	all     []*Member
	driver  *Member
}

// Join adds a member. The first to come drives.
func (ms *Members) Join(name string) *Member {
	member := &Member{Name: name, session: ms.session}
	ms.all = append(ms.all, member)
	if ms.driver == nil {
		ms.driver = member
	} else {
		member.attach()
	}
	return member
}

// All returns everyone, in the order they came, to read.
func (ms *Members) All() []*Member { return ms.all }

// Driver returns the member who drives, or nil if the session is empty.
func (ms *Members) Driver() *Member { return ms.driver }

// remove takes a member out. If they drove, whoever has been there longest takes over.
func (ms *Members) remove(member *Member) {
	ms.all = slices.DeleteFunc(ms.all, func(other *Member) bool { return other == member })
	member.detach()
	if member != ms.driver {
		return
	}
	ms.driver = nil
	if len(ms.all) > 0 {
		ms.all[0].Drive()
	}
}

// steer reads everyone's keys for one tick. It turns the guests' cameras, and fills in the driver's input.
func (ms *Members) steer(in *sim.Input) {
	s := ms.session
	for _, member := range ms.all {
		if member.Controls.AtRest() {
			continue
		}
		bearings := s.Now().Bearings(member.Viewer())
		walked, looked := member.Controls.Drain(&s.tuning.Entities[0].Body, bearings, s.present.Hz)
		if member == ms.driver {
			in.Velocity, in.Look = walked, looked
		} else {
			member.viewer.Steer(looked[0], looked[1])
		}
	}
}

func (ms *Members) forgetTaps() {
	for _, member := range ms.all {
		member.Controls.ForgetTaps()
	}
}

// attachGuests moves the guests' cameras to the runtime that is now on show.
func (ms *Members) attachGuests() {
	for _, member := range ms.all {
		if member != ms.driver {
			member.attach()
		}
	}
}

func (ms *Members) record() {
	for _, member := range ms.all {
		if member != ms.driver {
			member.recent.record(ms.session.Now(), member.viewer)
		}
	}
}
