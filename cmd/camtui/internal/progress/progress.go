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
	w     io.Writer // nil unless it is a terminal
	label string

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

// Set says what share of the job is done, from 0 to 1.
func (b *Bar) Set(share float64) {
	const width, interval = 24, 100 * time.Millisecond
	b.mu.Lock()
	defer b.mu.Unlock()
	if b.w == nil || time.Now().Before(b.due) {
		return
	}
	b.due = time.Now().Add(interval)
	b.drawn = true
	share = max(0, min(1, share))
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
