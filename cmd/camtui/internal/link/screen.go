package link

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/app"
	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/session"
	"camtui/model/sim"
	"camtui/model/take"
)

// stallTime is how long a game's clock stands still before the header says so.
const stallTime = time.Second

// Screen is the simulator, following the game that linked last. It runs the play again for itself,
// so whatever it does with time means nothing to the game.
type Screen struct {
	*app.App
	server  *Server
	address string

	play     *play            // that is on show
	session  *session.Session // that shows it; opening a scene starts another
	rows     int
	rowsCame time.Time
}

// NewScreen joins a simulator to a server that listens at some address.
func NewScreen(simulator *app.App, server *Server, address string) *Screen {
	s := &Screen{App: simulator, server: server, address: address}
	s.OnCommand = s.passOn
	s.refresh()
	return s
}

// Update implements [app.Screen].
func (s *Screen) Update(msg tea.Msg) {
	s.App.Update(msg)
	s.refresh()
}

// Advance implements [app.Screen].
func (s *Screen) Advance(elapsed time.Duration) {
	if latest := s.server.latest.Load(); latest != nil && !s.Clock.Paused {
		s.follow(latest)
	}
	s.App.Advance(elapsed)
	s.refresh()
}

// follow shows the newest rows. Another play waits while the user is busy with the past of this one.
func (s *Screen) follow(latest *play) {
	current := s.Session()
	_, last := current.Span()
	busy := current.Looping() != nil || current.Now().Tick < last
	if current != s.session || latest != s.play && !busy {
		s.play, s.session = latest, current
		current.Link(latest.published.Load())
		s.Say("the game is linked: edits show in it at once, and %s loops the last ten seconds", s.Keymap.Label(keymap.Loop))
	}
	current.Extend(s.play.published.Load())
}

// passOn gives the game's camera the commands that change the shot, such as a hold on a rig.
func (s *Screen) passOn(line command.Line) {
	if latest := s.server.latest.Load(); latest != nil && sim.Replayable(line) && !sim.MovesWorld(line) {
		latest.cue(line)
	}
}

// refresh sends the tuning to the game, and brings its news to the screen.
func (s *Screen) refresh() {
	s.server.Use(s.Session().Scene())
	select {
	case news := <-s.server.News():
		s.Say("%s", news)
	default:
	}
	s.Host.Badge = s.status()
}

func (s *Screen) status() string {
	latest := s.server.latest.Load()
	switch {
	case latest == nil:
		return "no game on " + s.address
	case latest.ended.Load():
		return "game left"
	case s.hasStalled(latest.published.Load()):
		return "game stalled"
	}
	return "LINKED"
}

func (s *Screen) hasStalled(recording *take.Recording) bool {
	if recording.Rows() != s.rows {
		s.rows, s.rowsCame = recording.Rows(), time.Now()
	}
	return time.Since(s.rowsCame) > stallTime
}
