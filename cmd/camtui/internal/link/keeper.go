package link

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"camtui/cmd/camtui/internal/files"
	"camtui/model/sim"
	"camtui/model/take"
)

// keeper writes each play as a take, a frame or two behind the game, in case of a kill.
type keeper struct {
	server  *Server
	folders []string
	written []string
	open    []*keptPlay
	woken   chan struct{}

	mu      sync.Mutex
	arrived []*keptPlay
}

// keptPlay is a play and its file.
type keptPlay struct {
	*play
	takeFile
	due      time.Time // of the next attempt, after a failure
	err      error     // of the last attempt
	reviewed bool
	done     bool
}

func (k *keeper) add(p *play) {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.arrived = append(k.arrived, &keptPlay{play: p})
}

// wake says that a play has grown or ended.
func (k *keeper) wake() {
	select {
	case k.woken <- struct{}{}:
	default:
	}
}

func (k *keeper) run(ctx context.Context) {
	const rest = 20 * time.Millisecond // in which a fast game's rows gather
	retries := time.Tick(time.Second)
	for {
		select {
		case <-k.woken:
		case <-retries:
		case <-ctx.Done():
			return
		}
		k.update(false)
		time.Sleep(rest)
	}
}

// finish writes what is left, once every play has ended.
func (k *keeper) finish() (written []string, lost error) {
	k.update(true)
	for _, p := range k.open {
		lost = errors.Join(lost, p.err)
	}
	return k.written, lost
}

func (k *keeper) update(last bool) {
	k.mu.Lock()
	k.open = append(k.open, k.arrived...)
	k.arrived = nil
	k.mu.Unlock()

	for _, p := range k.open {
		ended := p.ended.Load() // before its rows are read, so that those are all
		recording := p.published.Load()
		k.review(p, recording)
		due := last || time.Now().After(p.due)
		if due && p.rows < recording.Rows() {
			k.save(p, recording)
		}
		p.done = ended && p.rows == recording.Rows()
		if p.done && !last {
			k.server.tell("kept %.1f s of play as %s", recording.Seconds(), p.path)
		}
	}
	k.open = slices.DeleteFunc(k.open, func(p *keptPlay) bool { return p.done })
}

// review says, once a play has got going, if it does not fit the scene.
func (k *keeper) review(p *keptPlay, recording *take.Recording) {
	const enoughSeconds = 5
	if p.reviewed || recording.Seconds() < enoughSeconds {
		return
	}
	p.reviewed = true
	for _, notice := range sim.Review(&take.File{Recording: recording, Axes: p.axes}, k.server.Scene(), k.server.hz) {
		k.server.tell("%s", notice.Message)
	}
}

// save brings a play's file up to date.
func (k *keeper) save(p *keptPlay, recording *take.Recording) {
	const restAfterFailure = 2 * time.Second
	err := k.write(p, recording)
	if err != nil {
		p.due = time.Now().Add(restAfterFailure)
	}
	if err != nil && p.err == nil {
		k.server.tell("the play is not kept yet: %v", err)
	}
	p.err = err
}

// write adds to a play's file or, failing that, starts a whole one wherever it can.
func (k *keeper) write(p *keptPlay, recording *take.Recording) (failure error) {
	if p.path != "" && p.extend(recording) == nil {
		return nil
	}
	for _, folder := range k.folders {
		file, err := startTake(folder, p.began, recording)
		if err == nil {
			p.takeFile = file
			k.written = append(k.written, file.path)
			return nil
		}
		failure = cmp.Or(failure, files.OutputError(folder, err))
	}
	return failure
}
