package terminal

import (
	"context"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"camtui/view/canvas"
)

// burstGap is the least time between two frames that messages ask for.
const burstGap = time.Second / 60

type (
	// frameMsg says that a frame is due.
	frameMsg struct{}
	// resizeMsg carries a real size, unlike the one that Bubble Tea makes up at
	// the start.
	resizeMsg tea.WindowSizeMsg
)

// host is the tea.Model around an App: it keeps the clock and decides when to draw.
type host struct {
	app     App
	program *tea.Program
	tty     *tty // nil if the terminal is remote
	screen  *screen
	canvas  *canvas.Canvas
	painter *canvas.Painter
	budget  func() int

	interval time.Duration
	timer    *time.Timer
	due      time.Time // when the timer fires; zero if it is stopped
	answered time.Time // when a message last asked for a frame and got its turn
	advanced time.Time // how far the App's time has come
}

func newHost(ctx context.Context, app App, opts Options) *host {
	h := &host{app: app, canvas: canvas.New(0, 0), budget: opts.budget(), interval: opts.frameInterval()}
	h.canvas.ASCII = opts.ASCII
	h.program = tea.NewProgram(h,
		tea.WithContext(ctx),
		tea.WithFilter(h.takeFrames),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithColorProfile(colorprofile.NoTTY),
		tea.WithoutRenderer(),
		tea.WithFPS(1), // its ticker runs even with no renderer
		tea.WithoutSignalHandler(),
		tea.WithoutCatchPanics(),
	)
	h.timer = time.AfterFunc(time.Hour, func() { h.program.Send(frameMsg{}) })
	h.timer.Stop()
	return h
}

func (h *host) run(opts Options) error {
	profile := opts.profile()
	h.painter = canvas.NewPainter(profile)
	h.app.Update(tea.ColorProfileMsg{Profile: profile})
	if opts.Remote != nil {
		h.resize(resizeMsg{Width: opts.Remote.Width, Height: opts.Remote.Height})
	} else {
		h.resize(h.tty.size())
	}
	h.advanced = time.Now()
	h.frame(h.advanced)
	if h.app.Done() {
		return nil
	}
	_, err := h.program.Run()
	return err
}

func (h *host) Init() tea.Cmd  { return nil }
func (h *host) View() tea.View { return tea.View{} }

// takeFrames draws frames ahead of Update, after which Bubble Tea would wake
// two more goroutines. It also quits without letting another message in.
func (h *host) takeFrames(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, isFrame := msg.(frameMsg); isFrame && !h.app.Done() {
		h.frame(time.Now())
		msg = nil
	}
	if h.app.Done() {
		return tea.QuitMsg{}
	}
	return msg
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg:
		return h, nil // Bubble Tea's view of a terminal that it does not have
	}
	now := time.Now()
	if h.app.Running() {
		h.app.Advance(now.Sub(h.advanced))
	}
	h.advanced = now
	h.deliver(msg)
	if !h.app.Done() {
		h.answer(h.advanced)
	}
	if h.app.Done() {
		return h, tea.Quit
	}
	return h, nil
}

func (h *host) deliver(msg tea.Msg) {
	switch msg := msg.(type) {
	case Redraw:
	case resizeMsg:
		h.resize(msg)
	case tea.KeyPressMsg:
		if canSuspend && h.tty != nil && msg.Keystroke() == "ctrl+z" {
			h.suspend()
		} else {
			h.app.Update(msg)
		}
	default:
		h.app.Update(msg)
	}
}

func (h *host) resize(size resizeMsg) {
	size.Width = bounded(size.Width, DefaultWidth, MaxWidth)
	size.Height = bounded(size.Height, DefaultHeight, MaxHeight)
	h.canvas.Resize(size.Width, size.Height)
	h.painter.Reset() // a window that shrank and grew back has lost cells
	h.app.Update(tea.WindowSizeMsg(size))
}

// suspend hands the terminal to the shell until the process is continued. To
// the App it is a loss of focus, in which no time passes.
func (h *host) suspend() {
	h.app.Update(tea.BlurMsg{})
	h.screen.leave()
	stopProcess()
	h.screen.enter()
	h.resize(h.tty.size())
	h.app.Update(tea.FocusMsg{})
	h.advanced = time.Now()
}

// answer shows the effect of a message: at once, unless it is one of a burst.
func (h *host) answer(now time.Time) {
	turn := h.answered.Add(min(burstGap, h.interval))
	switch {
	case !now.Before(turn):
		h.answered, h.due = now, now
		h.frame(now)
	case h.due.IsZero() || turn.Before(h.due):
		h.schedule(turn, now)
	}
}

// frame advances the App, and draws it unless the last frame is still on its way.
func (h *host) frame(now time.Time) {
	var elapsed time.Duration
	if h.app.Running() {
		elapsed = now.Sub(h.advanced)
	}
	h.advanced = now
	h.app.Advance(elapsed)

	if buffer, ok := h.screen.output.nextFrame(); ok {
		h.canvas.Clear()
		h.app.Draw(h.canvas)
		h.screen.output.sendFrame(h.painter.PaintWithin(buffer, h.canvas, h.budget()))
	}

	switch next := h.due.Add(h.interval); {
	case !h.app.Running():
		h.due = time.Time{}
		h.timer.Stop()
	case next.After(now) && !h.due.After(now):
		h.schedule(next, now) // from when this one was due, so that the rate holds
	default:
		h.schedule(now.Add(h.interval), now)
	}
}

func (h *host) schedule(due, now time.Time) {
	h.due = due
	h.timer.Reset(due.Sub(now))
}
