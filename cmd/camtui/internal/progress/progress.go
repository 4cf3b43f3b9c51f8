// Package progress shows how far a long job has come, on one line of a terminal.
package progress

import (
	"fmt"
	"io"
	"strings"
	"sync"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/term"
)

// Bar is one job's line. Many goroutines may use it at once.
type Bar struct {
	w     io.Writer // nil if it has nowhere to show
	label string
	logs  bool // it writes a line now and then instead of drawing

	mu    sync.Mutex
	due   time.Time
	drawn bool
}

// New returns a bar that draws only on a terminal, and only once the job has proved slow.
func New(w io.Writer, label string) *Bar {
	const patience, longestLabel = 300 * time.Millisecond, 40
	if file, isFile := w.(term.File); !isFile || !term.IsTerminal(file.Fd()) {
		w = nil
	}
	return &Bar{w: w, label: ansi.Truncate(label, longestLabel, "..."), due: time.Now().Add(patience)}
}

// Logged is [New] for a job that may be long: where there is no terminal, as in a CI log, it writes
// a line every few seconds.
func Logged(w io.Writer, label string) *Bar {
	const patience = time.Second
	b := New(w, label)
	if b.w == nil {
		b.w, b.logs = w, true
		b.due = time.Now().Add(patience)
	}
	return b
}

// Set says what share of the job is done, from 0 to 1.
func (b *Bar) Set(share float64) {
	const width, interval = 24, 100 * time.Millisecond
	const logInterval = 2 * time.Second
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.w == nil || time.Now().Before(b.due) {
		return
	}
	share = max(0, min(1, share))
	if b.logs {
		b.due = time.Now().Add(logInterval)
		fmt.Fprintf(b.w, "%s: %.0f%%\n", b.label, share*100)
		return
	}
	b.due = time.Now().Add(interval)
	b.drawn = true
	fmt.Fprintf(b.w, "\r%s [%-*s] %3.0f%%", b.label, width, strings.Repeat("=", int(share*width)), share*100)
}

// Clear takes the bar off the screen.
func (b *Bar) Clear() {
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.drawn {
		b.drawn = false
		fmt.Fprint(b.w, "\r"+ansi.EraseEntireLine)
	}
}
