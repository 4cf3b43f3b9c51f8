package serve

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/keymap"
	"camtui/model"
	"camtui/model/scene"
	"camtui/view/canvas"
)

// table is a workspace and whoever sits at it: one visitor, or a room's members. Nothing in a model is
// safe for concurrent use, so one lock goes round all of theirs.
type table struct {
	mu        sync.Mutex
	workspace *model.Workspace
	advanced  time.Time // whichever member comes next brings the workspace up to the present
	members   []*member
	restored  bool
}

func newTable(s *scenestore.Collection, name string, options model.Options) (*table, error) {
	kept, err := s.Open(name)
	if err != nil {
		return nil, err
	}
	options.HistoryBytes = historyBytes
	workspace, err := model.NewWorkspace(kept, options)
	if err != nil {
		return nil, err
	}
	workspace.Bounds = bounds(options.Hz)
	return &table{workspace: workspace, advanced: time.Now()}, nil
}

// member is a terminal.App at a table.
type member struct {
	table  *table
	app    app.App
	redraw chan struct{} // gets a value when someone else has changed the screen

	ctx     context.Context
	cpu     allowance
	onInput func()
}

// join seats someone, under a name that nobody at the table has.
func (t *table) join(ctx context.Context, name string) (*member, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if len(t.members) >= maxMembers {
		return nil, fmt.Errorf("the room is full, at %d members", maxMembers)
	}
	unique := name
	for n := 2; slices.ContainsFunc(t.members, func(m *member) bool { return m.app.Member.Name == unique }); n++ {
		unique = fmt.Sprintf("%s-%d", name, n)
	}
	m := &member{table: t, redraw: make(chan struct{}, 1), ctx: ctx, cpu: allowance{rate: cpuShare, burst: cpuBurst}}
	m.app.Model = model.New(t.workspace, unique, keymap.Default())
	if !t.restored {
		t.restored = true
		m.app.Recover()
	}
	t.members = append(t.members, m)
	m.announce("joins")
	return m, nil
}

// parting is a workspace as someone leaves it.
type parting struct {
	scene   string
	unsaved scene.Changes
	fault   error         // why they are not kept, if they are not
	aside   scene.Changes // the other of two swapped tunings, which ends with the workspace
}

func (m *member) leave() parting {
	t := m.table
	t.mu.Lock()
	defer t.mu.Unlock()
	t.members = slices.DeleteFunc(t.members, func(other *member) bool { return other == m })
	m.app.Member.Leave()
	m.announce("leaves")
	left := parting{scene: t.workspace.Document.Store().Label(), unsaved: t.workspace.Document.AtStake(), fault: t.workspace.Document.Fault}
	if len(t.members) == 0 {
		left.aside = t.workspace.Document.Aside()
	}
	return left
}

func (m *member) announce(deed string) {
	if workspace := m.table.workspace; workspace.Shared() {
		workspace.Session.Note(m.app.Member.Name, deed, false)
		m.wakeOthers()
	}
}

func (m *member) wakeOthers() {
	for _, other := range m.table.members {
		if other != m && len(other.redraw) == 0 {
			other.redraw <- struct{}{}
		}
	}
}

// work does something at the table, and then waits if the member has had more than their share of time.
func (m *member) work(do func()) {
	var start time.Time
	func() {
		m.table.mu.Lock()
		defer m.table.mu.Unlock()
		start = time.Now()
		do()
	}()
	m.cpu.spend(m.ctx, time.Since(start).Seconds())
}

func (m *member) catchUp() {
	now := time.Now()
	m.app.Advance(now.Sub(m.table.advanced))
	m.table.advanced = now
}

func (m *member) Update(msg tea.Msg) {
	switch msg.(type) {
	case tea.KeyMsg, tea.MouseMsg, tea.PasteMsg:
		m.onInput()
	}
	m.work(func() {
		m.catchUp()
		wasRunning := m.app.Running()
		m.app.Update(msg)
		if !wasRunning || !m.app.Running() { // otherwise their next frame shows it
			m.wakeOthers()
		}
	})
}

// Advance goes by the table's clock, so that time passes once however many sit there.
func (m *member) Advance(time.Duration) { m.work(m.catchUp) }

func (m *member) Draw(c *canvas.Canvas) { m.work(func() { m.app.Draw(c) }) }

func (m *member) Running() bool {
	m.table.mu.Lock()
	defer m.table.mu.Unlock()
	return m.app.Running()
}

// Done needs no lock: only the member's own input changes it.
func (m *member) Done() bool { return m.app.Done() }
