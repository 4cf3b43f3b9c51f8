package taperun

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"camtui/cmd/camtui/internal/film"
	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/keymap"
	"camtui/keymap/tape"
	"camtui/model"
	"camtui/model/scene"
	"camtui/view"
	"camtui/view/canvas"
)

// Player is a tape part of the way through. How its time is cut into calls changes nothing.
type Player struct {
	ctx    context.Context
	tape   *tape.Tape
	opts   Options
	store  model.Store
	result Result
	trust  trust

	next, part int           // the step that is running, and how many of its taps or ticks are done
	at         userfile.Pos  // of that step
	idle       time.Duration // what must pass before it goes on
	runsClock  bool          // that time runs the workspace's clock; otherwise its tick has been run
	waiting    waiting
	shown      time.Duration // time that was not hidden
	planned    time.Duration
	hidden     bool
	work       int

	onShow      bool // someone is watching
	mustSucceed bool // the last step was a command that starts a job, and not a key

	screen   *canvas.Canvas
	renderer view.Renderer
	film     *film.Film
	rig      string // as last marked in the film
	pressed  pressed
	caption  string

	stopListening func() // to the clock

	reloads map[tape.Reload]*scene.Scene

	failures Failures
	stopped  bool
	err      error
}

// Model returns what the tape drives.
func (p *Player) Model() *model.Model { return p.result.Model }

// Done reports whether the tape has ended, well or badly.
func (p *Player) Done() bool {
	if p.stopped || p.err != nil {
		return true
	}
	return p.next == len(p.tape.Steps) && p.idle == 0 && p.Model().Jobs.Awaited() == nil
}

// Progress returns the time that has run, and the whole length as far as it is known.
func (p *Player) Progress() (elapsed, length time.Duration) {
	return p.result.Length, max(p.planned, p.result.Length)
}

// Advance plays some more of the tape. Hidden stretches take none of that time.
func (p *Player) Advance(d time.Duration) {
	for !p.Done() {
		switch {
		case p.ctx.Err() != nil:
			p.fail(context.Cause(p.ctx))
		case p.Model().Jobs.Awaited() != nil:
			if !p.awaitJob() {
				return
			}
		case p.idle == 0:
			p.fail(p.step(p.tape.Steps[p.next]))
			p.fail(p.checkTicks())
		case p.hidden:
			p.pass(p.idle)
		case d == 0:
			return
		default:
			p.fail(p.recordFrame())
			d -= p.pass(min(p.idle, d, p.film.Due()-p.shown))
		}
	}
}

// awaitJob lets a check or a search end in none of the tape's time. On show, it does not block, so
// that the viewer sees its progress and can leave; it reports whether the tape can go on.
func (p *Player) awaitJob() bool {
	jobs := &p.Model().Jobs
	if p.onShow && !jobs.Ended() {
		return false
	}
	select {
	case <-p.ctx.Done():
	case <-jobs.Awaited():
		if err := jobs.Finish(); err != nil && p.mustSucceed {
			p.fail(problem(p.at, err))
		}
	}
	return true
}

// pass starts on a time in which the tape looks at nothing, and returns how much of it has passed.
func (p *Player) pass(unseen time.Duration) time.Duration {
	d := min(unseen, time.Second) // so that it can be interrupted
	if p.opts.OnTick != nil {
		unseen = 0
	}
	before := p.result.Length
	p.idle, p.result.Length = p.idle-d, before+d
	if !p.hidden {
		p.shown += d
	}
	if p.runsClock {
		p.Model().Clock.Skim(d, unseen)
	}
	if p.result.Length > p.opts.MaxTime {
		p.fail(tape.TooLong(p.at, p.opts.MaxTime))
	}
	if elapsed, length := p.Progress(); p.opts.OnProgress != nil && before/time.Second != elapsed/time.Second {
		p.opts.OnProgress(float64(elapsed) / float64(length))
	}
	return d
}

func (p *Player) ticked() {
	m := p.Model()
	if p.opts.OnTick != nil && p.err == nil {
		p.fail(p.opts.OnTick(m))
	}
	if !p.hidden && p.film.Moving() && m.Member.Viewer().Shot().Name != p.rig {
		p.mark()
	}
}

// checkTicks holds the step command to the limit of time too, though its ticks take none.
func (p *Player) checkTicks() error {
	clock := p.Model().Clock
	if clock.Paused && time.Duration(clock.Ticks)*time.Second/time.Duration(p.opts.Hz) > p.opts.MaxTime {
		return tape.TooLong(p.at, p.opts.MaxTime)
	}
	return nil
}

// fail ends the run with its first error.
func (p *Player) fail(err error) {
	if p.err == nil {
		p.err = err
	}
}

func (p *Player) countWork() error {
	p.work++
	if p.opts.MaxWork > 0 && p.work > p.opts.MaxWork {
		return problem(p.at, fmt.Errorf("here the tape goes past the limit of %d keys, commands and looks at the screen", p.opts.MaxWork))
	}
	return nil
}

func (p *Player) noteSave(label string, written bool) {
	if written && !slices.Contains(p.result.Saved, label) {
		p.result.Saved = append(p.result.Saved, label)
	} else if !written && len(p.result.Notices) <= userfile.MaxProblems {
		p.result.Notices = append(p.result.Notices, problem(p.at, fmt.Errorf("%s is not written: a tape saves only with --write", label)))
	}
}

// Release stops the tape and hands its model to a person, whose saves are real.
func (p *Player) Release() {
	m := p.Model()
	for _, key := range p.pressed.down {
		m.Key(keymap.Stroke{Key: key, Phase: keymap.Release})
	}
	m.Jobs.Scripted = false
	p.stopListening()
	p.stopped = true
	p.trust.person = true
}

// Finish ends the recordings of a tape that has run well, and returns what [Run] does.
func (p *Player) Finish() (Result, error) {
	p.Model().Jobs.Close()
	p.noteInputs() // a reload or a save may have added some
	p.result.End = p.Model().Session().Scene()
	switch {
	case p.err != nil && p.failures != nil:
		return p.result, fmt.Errorf("%s\n%w", p.failures.Error(), p.err)
	case p.err != nil:
		return p.result, p.err
	case p.failures != nil:
		return p.result, p.failures
	}
	last := p.draw
	if p.hidden {
		last = nil
	}
	err := p.film.Close(p.shown, last)
	if errors.Is(err, film.ErrNoFrames) {
		err = fmt.Errorf("%s: %w; put Show before the part to record", wording.Printable(p.tape.Name), err)
	}
	return p.result, err
}
