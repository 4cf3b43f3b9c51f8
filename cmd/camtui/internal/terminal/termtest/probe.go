package termtest

import (
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/view/canvas"
)

// Probe shows what it has been told. It quits on q, panics on !, and starts or
// stops running on r.
type Probe struct {
	size, profile string
	log           []string
	running, done bool

	Elapsed, Advances, Draws, Keys atomic.Int64
}

// Update notes a message.
func (p *Probe) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		p.size = fmt.Sprintf("%dx%d", msg.Width, msg.Height)
	case tea.ColorProfileMsg:
		p.profile = msg.String()
	case tea.KeyPressMsg:
		if msg.String() == "!" {
			panic("the probe broke")
		}
		p.Keys.Add(1)
		p.done = msg.String() == "q"
		p.running = p.running != (msg.String() == "r")
		p.log = append(p.log, msg.String())
	case tea.KeyReleaseMsg:
		p.log = append(p.log, "released:"+msg.String())
	case tea.MouseClickMsg:
		p.log = append(p.log, fmt.Sprintf("click:%d,%d", msg.X, msg.Y))
	case tea.PasteMsg:
		p.log = append(p.log, "paste:"+msg.Content)
	case tea.BackgroundColorMsg:
		p.profile += " on " + msg.String()
	default:
		p.log = append(p.log, fmt.Sprintf("%T", msg))
	}
}

// Advance adds up the time.
func (p *Probe) Advance(elapsed time.Duration) {
	p.Advances.Add(1)
	p.Elapsed.Add(int64(elapsed))
}

// Running is switched by r.
func (p *Probe) Running() bool { return p.running }

// Done is set by q.
func (p *Probe) Done() bool { return p.done }

// Draw shows the size, the messages and the time.
func (p *Probe) Draw(c *canvas.Canvas) {
	p.Draws.Add(1)
	w, h := c.Size()
	screen := c.Region(canvas.Rect{W: w, H: h})
	screen.Text(0, 0, fmt.Sprintf("told %s, given %dx%d, %s", p.size, w, h, p.profile), canvas.Style{})
	screen.Text(0, 1, "["+strings.Join(p.log, " ")+"]", canvas.Style{})
	screen.Text(0, 2, time.Duration(p.Elapsed.Load()).String(), canvas.Style{})
}
