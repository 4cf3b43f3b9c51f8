// Package model is the state of the screen and how input changes it. A key becomes an action, an
// action becomes a command, and a command changes the tuning or waits for the next tick.
package model

import (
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
	Checks    Checks
	Jobs      Jobs

	overlays

	// Hooks for whoever hosts the model.
	OnInput   func(keymap.Stroke) // sees each stroke of a default key before it takes effect; a click is one with no key
	OnCommand func(command.Line)  // sees each command that has succeeded, after any that it ran itself
	Recorder  Recorder            // nil where tapes cannot be recorded

	// The parts, each with one job. They reach each other through the model.
	steering  steering
	claims    claimKeys
	inspector inspector
	editor    editor
	timeline  timeline
	files     sceneFiles
	reloader  reloader
	waiting   waitingList

	reader       keymap.Reader
	usual        *keymap.Keymap
	keyActions   map[keymap.Action]func() error
	commandTable []command.Def[handler]

	measured [2]measured // A and B
	history  []string    // of the : line
	notice   Notice
}

// Recorder writes what a person does as a tape.
type Recorder interface {
	// Toggle starts or stops a recording.
	Toggle() (notice string, _ error)
	Recording() bool
}

// New adds someone to a workspace. In a room, others see the name.
func New(workspace *Workspace, name string, keys *keymap.Keymap) *Model {
	m := &Model{
		Workspace: workspace,
		Clock:     workspace.Clock,
		Document:  workspace.Document,
		Keymap:    keys,
		Screen:    defaultScreen(),
		usual:     keymap.Default(),
	}
	m.claims = claimKeys{m}
	m.files = sceneFiles{m: m}
	m.reloader = reloader{m}
	m.waiting = waitingList{m}
	m.Jobs.m = m
	m.join(name)
	m.keyActions = m.Checks.sharingKeys(m.actions())
	m.commandTable = m.commands()
	return m
}

// join enters the workspace's session, and starts afresh the parts that belong to one scene.
func (m *Model) join(name string) {
	m.Member = m.Session().Members.Join(name)
	m.steering = steering{m: m}
	m.inspector = inspector{m: m, rig: m.Member.Viewer().Shot().Name}
	m.editor = editor{m: m}
	m.Jobs.Stop()
	m.Checks = Checks{m: m}
	m.timeline = timeline{m: m, marked: noMark}
}

// OfferRecovery asks whether to bring back the edits that an earlier run left unsaved, if any.
func (m *Model) OfferRecovery() { m.reloader.offer() }

// Recover brings back those edits without asking.
func (m *Model) Recover() { m.reloader.restore(m.Document.store.Recover()) }

// Session returns the simulation.
func (m *Model) Session() *session.Session { return m.Workspace.Session }

// Done reports whether the person has quit.
func (m *Model) Done() bool { return m.files.done }

// Advance lets time pass, and a job that has ended take effect.
func (m *Model) Advance(elapsed time.Duration) {
	m.Clock.Advance(elapsed)
	m.Jobs.poll()
}

// Update takes a message from the terminal.
func (m *Model) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.BlurMsg: // releases go to the window that has the focus
		m.steering.letGo()
	case tea.PasteMsg:
		m.paste(msg.Content)
	case SourceChanged:
		m.report(m.reloader.reload())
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
func (m *Model) Click(text string) {
	m.observe(keymap.Stroke{})
	m.report(m.Do(text))
}

func (m *Model) observe(stroke keymap.Stroke) {
	if m.OnInput != nil {
		m.OnInput(stroke)
	}
}

// Value returns a field, or the parameter at a path, as text.
func (m *Model) Value(name string) (string, error) {
	field, noField := sim.FindField(name, m.Session().Scene().EntityNames()...)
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
