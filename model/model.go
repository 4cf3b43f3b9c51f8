// Package model is the state of the screen and how input changes it. A key becomes an action, an
// action becomes a command, and a command changes the tuning or waits for the next tick.
package model

import (
	"fmt"
	"slices"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/keymap"
	"camtui/model/command"
	"camtui/model/sim"
)

// Model is one person's view of a stage.
type Model struct {
	Stage  *Stage
	Seat   *sim.Seat
	Keymap *keymap.Keymap
	Screen Screen

	// At most one of these is open, and takes the keys.
	Prompt *Prompt
	Picker *Picker
	Dialog *Dialog
	Help   *Help

	// Hooks and words for whoever hosts the model.
	OnInput   func(Input)                     // sees what a person does, before it takes effect
	OnCommand func(command.Line)              // sees each command that has succeeded, after any that it ran itself
	OnRecord  func() (notice string, _ error) // starts or stops a recording
	Badge     string                          // a word for the header, such as "REC"
	Caption   string
	Pressed   string // the keys that a tape has just pressed
	Hints     []Hint // stand in for the footer's own

	reader  keymap.Reader
	usual   *keymap.Keymap
	actions map[keymap.Action]func(*Model) error
	held    []keymap.Action
	latched bool

	outline  outliner
	undo     undoStack
	compared comparison
	history  []string // of the : line
	marked   int      // the tick where a take starts, or noMark
	loopedAt int      // the present, when the last loop began
	notice   Notice
	done     bool
}

// Input is something that a person did: a stroke of a default key, or a command given by mouse.
type Input struct {
	Stroke  keymap.Stroke
	Command string
}

// Notice is the answer to the last thing done.
type Notice struct {
	Text  string
	Bad   bool
	until int       // in the stage's ticks
	after sim.Entry // the room's latest edit at the time
}

// New seats someone at a stage. In a room, others see the name.
func New(stage *Stage, name string, keys *keymap.Keymap) *Model {
	return &Model{
		Stage: stage, Seat: stage.Session.Join(name), Keymap: keys, Screen: defaultScreen(),
		usual: keymap.Default(), actions: actions(), marked: noMark,
	}
}

// Session returns the simulation.
func (m *Model) Session() *sim.Session { return m.Stage.Session }

// Done reports whether the person has quit.
func (m *Model) Done() bool { return m.done }

// Advance lets time pass.
func (m *Model) Advance(elapsed time.Duration) { m.Stage.Advance(elapsed) }

// Update takes a message from the terminal.
func (m *Model) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.BackgroundColorMsg:
		m.Screen.Light = !msg.IsDark()
	case tea.ColorProfileMsg:
		m.Screen.Profile = msg.Profile
	case tea.BlurMsg: // releases go to the window that has the focus
		m.letGo()
	case tea.PasteMsg:
		m.paste(msg.Content)
	case SourceChanged:
		m.report(m.reload())
	}
	for _, stroke := range m.reader.Read(msg) {
		m.Key(stroke)
	}
}

// paste types into the : line. Anywhere else pasted text would run as keys, so it is dropped.
func (m *Model) paste(text string) {
	if m.Prompt == nil {
		return
	}
	line, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(text), "\r", "\n"), "\n")
	for _, stroke := range keymap.Typed(line[:min(len(line), MaxPromptLength)]) {
		m.Key(stroke)
	}
}

// Click carries out a command that the mouse gave.
func (m *Model) Click(command string) {
	m.observe(Input{Command: command})
	m.report(m.Do(command))
}

func (m *Model) observe(input Input) {
	if m.OnInput != nil {
		m.OnInput(input)
	}
}

// Notice returns the answer to the last thing done, while it is fresh.
func (m *Model) Notice() Notice {
	if m.Stage.Ticks > m.notice.until {
		return Notice{}
	}
	// A paused room has no ticks to age a notice, which would hide what the others do from then on.
	if news := m.roomEdit(); news != m.notice.after && news.Who != m.Seat.Name && news.Who != "" && !m.notice.Bad {
		return Notice{}
	}
	return m.notice
}

// roomEdit returns the latest edit in a room's log, if there is one.
func (m *Model) roomEdit() sim.Entry {
	if m.Stage.Shared() {
		for _, entry := range slices.Backward(m.Session().Log()) {
			if entry.Kind == sim.EditEntry {
				return entry
			}
		}
	}
	return sim.Entry{}
}

// Say shows a notice for a few seconds.
func (m *Model) Say(format string, args ...any) {
	const seconds = 5
	m.notice = Notice{Text: fmt.Sprintf(format, args...), until: m.Stage.Ticks + seconds*m.Stage.Hz(), after: m.roomEdit()}
}

func (m *Model) report(err error) {
	if err != nil {
		m.Say("%v", err)
		m.notice.Bad = true
	}
}

// Value returns a field, or the parameter at a path, as text.
func (m *Model) Value(name string) (string, error) {
	field, noField := sim.FindField(name)
	if noField == nil {
		return field.Text(m.Seat.Sample()), nil
	}
	p, err := m.Session().Scene().Param(name)
	if err == nil {
		return p.String(), nil
	}
	if strings.Count(name, ".") < 2 {
		return "", noField
	}
	return "", err
}
