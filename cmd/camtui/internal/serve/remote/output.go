package remote

import (
	"io"
	"sync/atomic"
)

// The states of the one frame that may be on its way.
const (
	idle    int32 = iota
	writing       // a frame is on its way
	behind        // and a later one was dropped
)

// output writes on a goroutine of its own, so that a slow terminal holds up
// nothing but frames.
type output struct {
	writes chan write
	state  atomic.Int32
	frame  []byte
}

// write is a frame, or else a change of modes whose sender waits on done.
type write struct {
	data  []byte
	cells int // of the window
	done  chan struct{}
}

func newOutput() *output {
	return &output{writes: make(chan write, 16)}
}

// run writes until close. After each frame it calls pace, and then signals caughtUp if
// frames were dropped meanwhile.
func (o *output) run(w io.Writer, pace func(bytes, cells int), caughtUp chan<- struct{}, fail func(error)) {
	for write := range o.writes {
		if _, err := w.Write(write.data); err != nil {
			fail(err)
		}
		if write.done != nil {
			close(write.done)
			continue
		}
		pace(len(write.data), write.cells)
		if o.state.Swap(idle) == behind && len(caughtUp) == 0 {
			caughtUp <- struct{}{}
		}
	}
}

// nextFrame returns an empty buffer for sendFrame, or false if the frame must
// be dropped.
func (o *output) nextFrame() ([]byte, bool) {
	if o.state.CompareAndSwap(writing, behind) || o.state.Load() == behind {
		return nil, false
	}
	return o.frame[:0], true
}

// sendFrame starts a frame on its way. One that is not whole asks for another.
func (o *output) sendFrame(frame []byte, cells int, whole bool) {
	if len(frame) == 0 {
		return
	}
	o.frame = frame
	if whole {
		o.state.Store(writing)
	} else {
		o.state.Store(behind)
	}
	o.writes <- write{data: frame, cells: cells}
}

// sendModes queues a sequence, and returns a channel that is closed once it is
// written. A terminal that has left the whole queue unread does not get it.
func (o *output) sendModes(sequence string) <-chan struct{} {
	done := make(chan struct{})
	if len(o.writes) < cap(o.writes)-1 { // the last place is for a frame
		o.writes <- write{data: []byte(sequence), done: done}
	}
	return done
}

func (o *output) close() { close(o.writes) }
