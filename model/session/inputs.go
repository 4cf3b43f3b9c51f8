package session

import (
	"slices"
	"sort"
	"unsafe"

	"camtui/model/scene"
	"camtui/model/sim"
)

// inputs is the input of some ticks, counted from 0. One that repeats, as most do, is stored once.
type inputs struct{ runs []inputRun }

// inputRun is an input that lasts from the end of the run before it to its own.
type inputRun struct {
	sim.Input
	end int
}

func (l *inputs) ticks() int {
	if len(l.runs) == 0 {
		return 0
	}
	return l.runs[len(l.runs)-1].end
}

func (l *inputs) bytes() int { return cap(l.runs) * int(unsafe.Sizeof(inputRun{})) }

func (l *inputs) add(in *sim.Input) { l.runs = append(l.runs, inputRun{*in, l.ticks() + 1}) }

// repeat lengthens the last run by a tick if an input is the same, and reports whether it is.
func (l *inputs) repeat(in *sim.Input) bool {
	n := len(l.runs)
	if n == 0 || !in.Repeats(&l.runs[n-1].Input) {
		return false
	}
	l.runs[n-1].end++
	return true
}

func (l *inputs) at(tick int) *sim.Input { return &l.runs[l.index(tick)].Input }

// index finds the run that holds a tick.
func (l *inputs) index(tick int) int {
	return sort.Search(len(l.runs), func(i int) bool { return l.runs[i].end > tick })
}

// split makes a run start at a tick, and returns its index.
func (l *inputs) split(tick int) int {
	i := l.index(tick)
	if tick == 0 || i > 0 && l.runs[i-1].end == tick {
		return i
	}
	l.runs = slices.Insert(l.runs, i, inputRun{l.runs[i].Input, tick})
	return i + 1
}

// cut forgets everything from a tick on.
func (l *inputs) cut(tick int) {
	i := l.split(tick)
	l.runs = l.runs[:i]
}

// retune puts everything from a tick on under another scene.
func (l *inputs) retune(tick int, s *scene.Scene) {
	for i := l.split(tick); i < len(l.runs); i++ {
		l.runs[i].Scene = s
	}
}
