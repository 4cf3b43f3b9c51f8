package model

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime/debug"
	"sync/atomic"

	"camtui/keymap"
	"camtui/model/check"
	"camtui/model/command"
)

// Jobs runs one person's check or search beside their play, one at a time. The work sees only
// values that never change, and what it finds takes effect on the model's own goroutine.
type Jobs struct {
	// Scripted keeps a job's end from depending on the speed of the machine: nothing takes effect
	// until whoever plays the tape calls [Jobs.Finish].
	Scripted bool
	// Around, if set, is called on the job's goroutine to do its work, as a server does within a
	// visitor's share of the processor.
	Around func(ctx context.Context, work func(context.Context))

	m       *Model
	running *job
	latest  *job // it may have been stopped, and still be winding down
}

// arrival makes what a job has found take effect.
type arrival func() error

type job struct {
	verb, doing string // such as "check" and "checking the level"
	awaited     bool   // a tape goes no further until it has ended
	share       atomic.Uint64
	cancel      context.CancelFunc

	done     chan struct{} // what follows is read only once this is closed
	arrive   arrival
	err      error
	panicked string
}

// start begins a job, in place of any check that is running.
func (js *Jobs) start(verb, doing string, work func(context.Context, check.Progress) (arrival, error)) {
	js.Stop()
	ctx, cancel := context.WithCancel(context.Background())
	j := &job{verb: verb, doing: doing, awaited: js.Scripted, cancel: cancel, done: make(chan struct{})}
	before, around := js.latest, js.Around
	js.running, js.latest = j, j
	if around == nil {
		around = func(ctx context.Context, work func(context.Context)) { work(ctx) }
	}
	go func() {
		defer close(j.done)
		defer cancel()
		defer func() {
			if value := recover(); value != nil {
				j.panicked = fmt.Sprintf("%v\n%s", value, debug.Stack())
			}
		}()
		if before != nil { // however fast they are asked for, two never run at once
			<-before.done
		}
		j.err = context.Canceled
		if ctx.Err() == nil {
			around(ctx, func(ctx context.Context) { j.arrive, j.err = work(ctx, j.advance) })
		}
	}()
}

// advance notes a job's progress, which many goroutines report out of order.
func (j *job) advance(share float64) {
	if share > math.Float64frombits(j.share.Load()) {
		j.share.Store(math.Float64bits(share))
	}
}

// Ended reports whether the running job's work is over, so that it can take effect.
func (js *Jobs) Ended() bool {
	select {
	case <-js.running.done:
		return true
	default:
		return false
	}
}

// Busy reports whether a job has yet to take effect.
func (js *Jobs) Busy() bool { return js.running != nil }

// Progress says what the running job is doing, and what share of it is done.
func (js *Jobs) Progress() (doing string, share float64) {
	switch j := js.running; {
	case j == nil:
		return "", 0
	case js.Scripted && !j.awaited: // a tape's screens are the same every time
		return j.doing, 0
	default:
		return j.doing, math.Float64frombits(j.share.Load())
	}
}

// Stop cancels the running job, if any. Nothing comes of it.
func (js *Jobs) Stop() {
	if js.running != nil {
		js.running.cancel()
		js.running = nil
	}
}

// Close is [Jobs.Stop], and returns once the work has ceased. It touches nothing that a room shares.
func (js *Jobs) Close() {
	js.Stop()
	js.Wait()
}

// Wait returns once no work is being done.
func (js *Jobs) Wait() {
	if js.latest != nil {
		<-js.latest.done
	}
}

// Awaited returns nil unless a tape must wait for a job. Once that is closed, it calls [Jobs.Finish].
func (js *Jobs) Awaited() <-chan struct{} {
	if js.running == nil || !js.running.awaited {
		return nil
	}
	return js.running.done
}

// Finish makes a job that has ended take effect. An error is also shown on the screen.
func (js *Jobs) Finish() error {
	j := js.running
	js.running, js.latest = nil, nil
	if j.panicked != "" {
		panic(j.panicked)
	}
	err := j.err
	if err == nil {
		err = j.arrive()
	}
	js.m.report(err)
	return err
}

// poll lets a job that has ended take effect, as a command, so that a recording has it on the same
// tick. A dialog is about the edits as they are, so it is answered first.
func (js *Jobs) poll() {
	ended := js.Busy() && js.Ended()
	if ended && !js.Scripted && js.m.Dialog == nil {
		js.m.Click("await")
	}
}

func (js *Jobs) await(command.Line) error {
	switch j := js.running; {
	case j == nil:
	case js.Scripted:
		j.awaited = true
	case js.Ended():
		_ = js.Finish() // the job has failed, not this command
	default:
		js.m.Say("still %s", j.doing)
	}
	return nil
}

func (js *Jobs) background(line command.Line) error {
	inner := command.New(line.Args[0], line.Args[1:]...)
	if !StartsJob(inner) {
		return errors.New("only check, tune and mend run in the background")
	}
	before := js.running
	run, err := command.Lookup(js.m.commandTable, inner)
	if err == nil {
		err = run(inner)
	}
	if js.running != before && js.running != nil {
		js.running.awaited = false
	}
	return err
}

// StartsJob reports whether a command may start a job, which a tape would wait for.
func StartsJob(line command.Line) bool {
	return line.Name == "check" || line.Name == "tune" || line.Name == "mend"
}

func (js *Jobs) stop(command.Line) error {
	if js.running == nil {
		return errors.New("no check or search is running")
	}
	js.m.Say("stopped %s; nothing has changed", js.running.doing)
	js.Stop()
	return nil
}

func (js *Jobs) errBusy() error {
	return fmt.Errorf("still %s; %s stops that", js.running.doing, js.m.Keymap.Label(keymap.Back))
}

// doing reports whether a job of some verb is running.
func (js *Jobs) doing(verb string) bool { return js.running != nil && js.running.verb == verb }
