package sim

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/model/command"
)

// Seat is one person's place in a session. The driver's walks the player and is what history
// records. The others are guests: they share every claim and edit, and look where they like.
type Seat struct {
	Name     string
	Controls Controls

	session *Session
	viewer  *Viewer // a guest's
	recent  *Track
}

// Join adds a seat. The first to come drives.
func (s *Session) Join(name string) *Seat {
	seat := &Seat{Name: name, session: s}
	s.seats = append(s.seats, seat)
	if s.driver == nil {
		s.driver = seat
	} else {
		seat.sit()
	}
	return seat
}

// Seats returns everyone, in the order they came, to read.
func (s *Session) Seats() []*Seat { return s.seats }

// Driver returns the seat that drives, or nil if the session is empty.
func (s *Session) Driver() *Seat { return s.driver }

// Leave gives up the seat. If it drove, whoever has been there longest takes over.
func (seat *Seat) Leave() {
	s := seat.session
	s.seats = slices.DeleteFunc(s.seats, func(other *Seat) bool { return other == seat })
	seat.stand()
	if seat.Drives() {
		if s.driver = nil; len(s.seats) > 0 {
			s.seats[0].Drive()
		}
	}
}

// Drives reports whether this is the driver's seat.
func (seat *Seat) Drives() bool { return seat.session.driver == seat }

// Drive takes over the player. Everyone goes on looking where they were.
func (seat *Seat) Drive() {
	s, before := seat.session, seat.session.driver
	if before == seat {
		return
	}
	look := seat.viewer.Look()
	seat.stand()
	if s.driver = seat; before != nil {
		before.Controls.Stop()
		before.sit()
	}
	_ = s.Do(command.New(lookCommand, param.Format(look.Yaw), param.Format(look.Pitch))) // refused only if the queue is full
}

// sit gives a guest a copy of the driver's camera, with the guest's own look.
func (seat *Seat) sit() {
	r, old := seat.session.Now(), seat.viewer
	seat.viewer = &Viewer{Director: r.Viewer.Clone(), tuning: r.Viewer.tuning, guest: true}
	seat.viewer.Explain = true
	if old != nil {
		seat.viewer.SetLook(old.Look().Yaw, old.Look().Pitch)
		seat.viewer.Update(r, 0)
	} else {
		seat.recent = newTrack(RecentSeconds * r.Hz)
	}
	r.others = append(r.others, seat.viewer)
	seat.recent.clear()
	seat.recent.record(r, seat.viewer)
}

func (seat *Seat) stand() {
	r := seat.session.Now()
	r.others = slices.DeleteFunc(r.others, func(v *Viewer) bool { return v == seat.viewer })
	seat.viewer, seat.recent = nil, nil
}

// seatGuests moves the guests to the runtime that is now on show.
func (s *Session) seatGuests() {
	r := s.Now()
	r.others = slices.DeleteFunc(r.others, func(v *Viewer) bool { return v.guest })
	for _, seat := range s.seats {
		if seat != s.driver {
			seat.sit()
		}
	}
}

func (s *Session) recordGuests() {
	for _, seat := range s.seats {
		if seat != s.driver {
			seat.recent.record(s.Now(), seat.viewer)
		}
	}
}

// Viewer returns the seat's camera, to read.
func (seat *Seat) Viewer() *Viewer {
	if seat.viewer == nil {
		return &seat.session.Now().Viewer
	}
	return seat.viewer
}

// Tracks returns the samples for the seat's trails and plots.
func (seat *Seat) Tracks() Tracks {
	tracks := seat.session.tracks()
	if seat.viewer != nil && seat.session.loop == nil {
		tracks.B, tracks.Now = seat.recent, seat.recent.Len()-1
	}
	return tracks
}

// Sample returns the seat's record of the tick on show.
func (seat *Seat) Sample() *Sample {
	if seat.viewer != nil {
		return seat.recent.Last()
	}
	tracks := seat.session.tracks()
	return tracks.B.At(tracks.Now)
}

// ErrNotDriver refuses a guest what belongs to the driver.
var ErrNotDriver = errors.New("only the driver can do that")

// Do gives the session an event. A guest's look is the guest's alone.
func (seat *Seat) Do(event command.Line) error {
	switch {
	case seat.Drives():
	case MovesWorld(event):
		return ErrNotDriver
	case event.Name == lookCommand:
		run, err := command.Lookup(cameraEvents(), event)
		if err != nil {
			return err
		}
		return run(seat.session.Now(), seat.viewer.Director, event)
	}
	return seat.session.Do(event)
}

// drain turns the seat's keys into one tick of world-space walking and of looking.
func (seat *Seat) drain() (velocity, look mgl64.Vec2) {
	s := seat.session
	return seat.Controls.drain(&s.tuning.Entities[0].Body, seat.Viewer().Pose().Rotation.Yaw, s.now.Hz)
}

// LockCandidate returns the character to lock on to: of those in range, the nearest to the middle
// of the view, with those in sight before the hidden.
func (seat *Seat) LockCandidate() (name string, found bool) {
	r, v := seat.session.Next(), seat.Viewer()
	pose, best := v.Pose(), math.Inf(1)
	for i := 1; i < len(r.Actors); i++ {
		root := r.Actors[i].Target.Root
		if r.Actors[i].Gone || root.Sub(r.Player().Target.Root).Len() > v.Preset().LockRange {
			continue
		}
		to := root.Sub(pose.Location)
		score := math.Abs(camera.Wrap(math.Atan2(to[0], to[1])*camera.Radian - pose.Rotation.Yaw))
		if pose.Hidden(root, r) {
			score += 180
		}
		if score < best {
			name, best = r.Scene.Entities[i].Name, score
		}
	}
	return name, name != ""
}
