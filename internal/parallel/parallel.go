// Package parallel shares work among the cores.
//
// A panic in the work is passed on to whoever waits for it, who may have a terminal to put back or
// other visitors to serve. On a bare goroutine it would end the program.
package parallel

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
)

// Group is work that runs beside its owner. The zero value is ready.
type Group struct {
	running  sync.WaitGroup
	panicked atomic.Pointer[string]
}

// Go starts some work.
func (g *Group) Go(work func()) { g.running.Go(func() { g.run(work) }) }

func (g *Group) run(work func()) {
	defer func() {
		if value := recover(); value != nil {
			g.panicked.Store(new(fmt.Sprintf("%v\n%s", value, debug.Stack())))
		}
	}()
	work()
}

// Wait returns once all the work has ended, or panics if any of it did.
func (g *Group) Wait() {
	g.running.Wait()
	if why := g.panicked.Load(); why != nil {
		panic(*why)
	}
}

// Cores is how many goroutines can run at once.
func Cores() int { return runtime.GOMAXPROCS(0) }

// Each calls do for every index below count, lowest first, on up to some number of cores.
func Each(cores, count int, do func(i int)) {
	var taken atomic.Int64
	takeTurns := func() {
		for i := int(taken.Add(1)) - 1; i < count; i = int(taken.Add(1)) - 1 {
			do(i)
		}
	}
	var workers Group
	for range min(cores, count) - 1 {
		workers.Go(takeTurns)
	}
	workers.run(takeTurns)
	workers.Wait()
}
