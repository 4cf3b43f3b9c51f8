package app

import (
	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"camtui/view/canvas"
)

// Options says how a Screen is drawn at first. Messages change the size and the colours.
type Options struct {
	FPS     int
	ASCII   bool
	Size    tea.WindowSizeMsg
	Profile colorprofile.Profile
}

// Model is the tea.Model that shows a Screen.
type Model struct {
	screen  Screen
	clock   *Clock
	canvas  *canvas.Canvas
	encoder canvas.Encoder

	frame    string
	stale    bool // View must draw the frame again
	answers  bool // the terminal has answered a query
	quitting bool
}

// frameMsg says that a frame is due.
type frameMsg struct{}

// New returns the model that shows a screen.
func New(screen Screen, opts Options) *Model {
	m := &Model{screen: screen, clock: NewClock(screen, opts.FPS), canvas: canvas.New(0, 0)}
	m.canvas.ASCII = opts.ASCII
	m.deliver(tea.ColorProfileMsg{Profile: opts.Profile})
	m.deliver(Accept(opts.Size))
	return m
}

// Init starts the clock.
func (m *Model) Init() tea.Cmd {
	m.clock.Skip()
	m.tick()
	return tea.Batch(m.awaitFrame, tea.RequestBackgroundColor)
}

// Update passes time and messages to the screen.
func (m *Model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if m.quitting {
		return m, nil
	}
	var cmd tea.Cmd
	switch msg.(type) {
	case frameMsg:
		m.tick()
		cmd = m.awaitFrame
	case tea.SuspendMsg: // it comes once the process runs again; keys were released meanwhile
		m.clock.Skip()
		m.receive(tea.BlurMsg{})
	case tea.ResumeMsg:
		m.receive(tea.FocusMsg{})
	default:
		m.receive(Accept(msg))
	}
	if m.screen.Done() {
		return m, m.quit()
	}
	return m, cmd
}

// View returns the frame. Bubble Tea asks after every message, so it is drawn only when one is due.
func (m *Model) View() tea.View {
	if m.stale {
		m.stale = false
		m.clock.Draw(m.canvas)
		m.frame = m.encoder.Encode(m.canvas)
	}
	return tea.View{
		Content:     m.frame,
		AltScreen:   true,
		ReportFocus: true,
		MouseMode:   tea.MouseModeCellMotion,
		// Letter keys report their releases only if every key is sent as an escape code, and then
		// what they type has to be asked for as well.
		KeyboardEnhancements: tea.KeyboardEnhancements{
			ReportEventTypes:           true,
			ReportAlternateKeys:        true,
			ReportAllKeysAsEscapeCodes: true,
			ReportAssociatedText:       true,
		},
	}
}

func (m *Model) awaitFrame() tea.Msg {
	<-m.clock.Due()
	return frameMsg{}
}

func (m *Model) tick() {
	m.clock.Tick()
	m.stale = true
}

func (m *Model) receive(msg tea.Msg) {
	if msg == nil {
		return
	}
	m.clock.CatchUp()
	m.deliver(msg)
	if !m.screen.Done() && m.clock.RequestFrame() {
		m.tick()
	}
}

func (m *Model) deliver(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		m.canvas.Resize(msg.Width, msg.Height)
	case tea.ColorProfileMsg:
		m.encoder = canvas.Encoder{Profile: msg.Profile}
	case tea.BackgroundColorMsg, tea.KeyboardEnhancementsMsg:
		m.answers = true
	}
	m.screen.Update(msg)
}

// quit ends the program. A key release that is still on its way would land in the shell, but after
// a query Bubble Tea reads all input up to the terminal's answer.
func (m *Model) quit() tea.Cmd {
	m.quitting = true
	if m.answers {
		return tea.Sequence(tea.RequestBackgroundColor, tea.Quit)
	}
	return tea.Quit
}
