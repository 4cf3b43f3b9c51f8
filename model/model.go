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
	"camtui/model/session"
	"camtui/model/sim"
)

// Model is one person's view of a workspace.
type Model struct {
	Workspace *Workspace
	Clock     *Clock
	Document  *Document
	Member    *session.Member
	Keymap    *keymap.Keymap
	Screen    Screen

	// At most one of these is open, and takes the keys.
	Prompt *Prompt
	Picker *Picker
	Dialog *Dialog
	Help   *Help

	// Hooks and words for whoever hosts the model.
	OnInput   func(Input)        // sees what a person does, before it takes effect
	OnCommand func(command.Line) // sees each command that has succeeded, after any that it ran itself
	Recorder  Recorder           // nil where tapes cannot be recorded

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

// Recorder writes what a person does as a tape.
type Recorder interface {
	// Toggle starts or stops a recording.
	Toggle() (notice string, _ error)
	Recording() bool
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
	until int           // in the workspace's ticks
	after session.Entry // the room's latest edit at the time
}

// New seats someone at a workspace. In a room, others see the name.
func New(workspace *Workspace, name string, keys *keymap.Keymap) *Model {
	return &Model{
		Workspace: workspace, Clock: workspace.Clock, Document: workspace.Document, Member: workspace.Session.Members.Join(name), Keymap: keys, Screen: defaultScreen(),
		usual: keymap.Default(), actions: actions(), marked: noMark,
	}
}

// Session returns the simulation.
func (m *Model) Session() *session.Session { return m.Workspace.Session }

// Done reports whether the person has quit.
func (m *Model) Done() bool { return m.done }

// Advance lets time pass.
func (m *Model) Advance(elapsed time.Duration) { m.Clock.Advance(elapsed) }

// Update takes a message from the terminal.
func (m *Model) Update(msg tea.Msg) {
	switch msg := msg.(type) {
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
	if m.Clock.Ticks > m.notice.until {
		return Notice{}
	}
	// A paused room has no ticks to age a notice, which would hide what the others do from then on.
	if news := m.roomEdit(); news != m.notice.after && news.Who != m.Member.Name && news.Who != "" && !m.notice.Bad {
		return Notice{}
	}
	return m.notice
}

// roomEdit returns the latest edit in a room's log, if there is one.
func (m *Model) roomEdit() session.Entry {
	if m.Workspace.Shared() {
		for _, entry := range slices.Backward(m.Session().Log.Entries()) {
			if entry.Kind == session.EditEntry {
				return entry
			}
		}
	}
	return session.Entry{}
}

// Say shows a notice for a few seconds.
func (m *Model) Say(format string, args ...any) {
	const seconds = 5
	m.notice = Notice{Text: fmt.Sprintf(format, args...), until: m.Clock.Ticks + seconds*m.Clock.Hz, after: m.roomEdit()}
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
		return field.Text(m.Member.Sample()), nil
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
