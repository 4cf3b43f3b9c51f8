package link

import (
	"sync/atomic"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/curve"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/model/take"
)

// play is one unbroken run of a game, which makes one take.
//
// Its camera runs on the same fixed ticks as the take's replay, so the two agree at any frame rate.
// It stays on the last tick that no later row can change, and each answer comes from a copy that is
// run on from there to the row's exact time.
type play struct {
	axes  take.Axes
	began time.Time

	// These are for other goroutines.
	published atomic.Pointer[take.Recording]
	ended     atomic.Bool
	cues      chan command.Line // camera commands from the screen, which join the next row

	recording take.Recording
	lastT     float64    // on the game's clock
	look      mgl64.Vec2 // of the last row
	bytes     int
	settled   run
	toldCuts  int // how many cuts the last answer knew of
}

// run is a simulation, and how often its camera has cut.
type run struct {
	*sim.Runtime
	cuts int
}

// shot is what a game is to show.
type shot struct {
	pose camera.State
	rig  string
	cut  bool
}

func newPlay(first *take.Row, axes take.Axes, tuning *scene.Scene, hz int) (*play, error) {
	p := &play{axes: axes, began: time.Now(), lastT: first.T, cues: make(chan command.Line, MaxRowCommands)}
	p.look[0] = tuning.Entities[0].Yaw
	if err := p.keep(first); err != nil {
		return nil, err
	}
	p.settled = run{sim.StartRuntime(tuning, hz, &p.recording), 1} // the first pose is a cut
	p.settled.Viewer.Explain = false
	return p, nil
}

// keep appends a row. One with no look gets the last, or a replay would steer toward a later row's.
func (p *play) keep(row *take.Row) error {
	if !row.HasLook {
		row.Look, row.HasLook = p.look, true
	}
	p.look = row.Look
	return p.recording.Append(row)
}

// leadsTo reports whether a time on the game's clock goes on from the play's last row.
func (p *play) leadsTo(t float64) bool {
	gap := t - p.lastT
	return gap >= 0 && gap <= MaxGapSeconds
}

// add keeps a row that the play leads to, unless the play is full. A game that is paused repeats
// its time, and such a row adds nothing.
func (p *play) add(row *take.Row) (fits bool) {
	if row.T-p.lastT < 2*curve.Moment {
		return true
	}
	for len(p.cues) > 0 {
		row.Commands = append(row.Commands, <-p.cues)
	}
	if p.bytes > MaxPlayBytes || p.keep(row) != nil {
		return false
	}
	p.lastT = row.T
	return true
}

// shoot returns the shot at the last row's time.
func (p *play) shoot(tuning *scene.Scene) shot {
	recording, hz := &p.recording, p.settled.Hz
	p.settled.runTo(recording.SettledTicks(hz), recording, tuning)

	ahead := run{p.settled.Clone(), p.settled.cuts}
	ahead.runTo(recording.Ticks(hz), recording, tuning)
	rest := max(0, recording.Seconds()-ahead.Time())
	if rest > curve.Moment || ahead.Scene != tuning {
		ahead.step(sim.Stretch{Recording: recording, From: ahead.Time(), Seconds: rest}, tuning)
	}
	cut := ahead.cuts > p.toldCuts
	p.toldCuts = ahead.cuts
	return shot{*ahead.Viewer.Pose(), ahead.Viewer.Shot().Name, cut}
}

func (r *run) runTo(tick int, recording *take.Recording, tuning *scene.Scene) {
	for r.Tick < tick {
		r.step(sim.TickOf(recording, r.Tick, r.Hz), tuning)
	}
}

func (r *run) step(stretch sim.Stretch, tuning *scene.Scene) {
	in := stretch.Input(tuning)
	r.Step(&in)
	if r.Viewer.Cut() || r.Player().Teleported {
		r.cuts++
	}
}

// publish lets the screen and the disk have the rows so far. One row alone is no take.
func (p *play) publish(server *Server) {
	if p.recording.Rows() < 2 {
		return
	}
	p.recording.MakeRoom()
	if before := p.published.Swap(p.recording.Snapshot()); before == nil {
		server.keeper.add(p)
		server.latest.Store(p)
	}
	server.keeper.wake()
}

// cue passes a camera command to the game's camera. With too many waiting, it is dropped.
func (p *play) cue(line command.Line) {
	select {
	case p.cues <- line:
	default:
	}
}
