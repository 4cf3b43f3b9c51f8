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
	"camtui/view/canvas"
)

// lockedWorkspace is a workspace and its members: one visitor, or all who are in a room. Nothing in
// a model is safe for concurrent use, so one lock goes round all of theirs.
type lockedWorkspace struct {
	mu        sync.Mutex
	workspace *model.Workspace
	advanced  time.Time // whichever member comes next brings the workspace up to the present
	members   []*member
	restored  bool
}

func newLockedWorkspace(s *scenestore.Collection, name string, options model.Options) (*lockedWorkspace, error) {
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
	return &lockedWorkspace{workspace: workspace, advanced: time.Now()}, nil
}

// member is an app.Screen on a workspace that others may share.
type member struct {
	shared *lockedWorkspace
	app    app.App
	redraw chan struct{} // gets a value when someone else has changed the screen

	ctx     context.Context
	cpu     tokenBucket
	onInput func()
}

// join adds a member, under a name that no other has.
func (w *lockedWorkspace) join(ctx context.Context, name string) (*member, error) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if len(w.members) >= maxMembers {
		return nil, fmt.Errorf("the room is full, at %d members", maxMembers)
	}
	unique := name
	for n := 2; slices.ContainsFunc(w.members, func(m *member) bool { return m.app.Member.Name == unique }); n++ {
		unique = fmt.Sprintf("%s-%d", name, n)
	}
	m := &member{shared: w, redraw: make(chan struct{}, 1), ctx: ctx, cpu: tokenBucket{rate: cpuShare, burst: cpuBurst}}
	m.app.Model = model.New(w.workspace, unique, keymap.Default())
	if !w.restored {
		w.restored = true
		m.app.Recover()
	}
	w.members = append(w.members, m)
	m.announce("joins")
	return m, nil
}

// editsOnLeaving is the state of the edits as a member leaves.
type editsOnLeaving struct {
	scene   string
	unsaved []string // as commands
	fault   error    // why they are not kept, if they are not
}

func (m *member) leave() editsOnLeaving {
	m.app.Jobs.Close()
	w := m.shared
	w.mu.Lock()
	defer w.mu.Unlock()
	w.members = slices.DeleteFunc(w.members, func(other *member) bool { return other == m })
	m.app.Member.Leave()
	m.announce("leaves")
	d := w.workspace.Document
	return editsOnLeaving{scene: d.Store().Label(), unsaved: d.Journalled().Script(d.Saved()), fault: d.Fault}
}

func (m *member) announce(event string) {
	if workspace := m.shared.workspace; workspace.Shared() {
		workspace.Session.Note(m.app.Member.Name, event, false)
		m.wakeOthers()
	}
}

func (m *member) wakeOthers() {
	for _, other := range m.shared.members {
		if other != m && len(other.redraw) == 0 {
			other.redraw <- struct{}{}
		}
	}
}

// work does something under the lock, and then waits if the member has had more than their share of time.
func (m *member) work(do func()) {
	var start time.Time
	func() {
		m.shared.mu.Lock()
		defer m.shared.mu.Unlock()
		start = time.Now()
		do()
	}()
	m.cpu.spend(m.ctx, time.Since(start).Seconds())
}

func (m *member) catchUp() {
	now := time.Now()
	m.app.Advance(now.Sub(m.shared.advanced))
	m.shared.advanced = now
}

func (m *member) Update(msg tea.Msg) {
	switch msg.(type) {
	case tea.KeyMsg, tea.MouseMsg, tea.PasteMsg:
		m.onInput()
	}
	m.work(func() {
		m.catchUp()
		wasPaused := m.app.Clock.Paused
		m.app.Update(msg)
		if wasPaused || m.app.Clock.Paused { // otherwise their next frame shows it
			m.wakeOthers()
		}
	})
}

// Advance goes by the workspace's clock, so that time passes once however many members it has.
func (m *member) Advance(time.Duration) {
	m.work(func() {
		wasRunning := m.app.Running()
		m.catchUp()
		if wasRunning && !m.app.Running() { // a search has ended in a room that is paused
			m.wakeOthers()
		}
	})
}

func (m *member) Draw(c *canvas.Canvas) { m.work(func() { m.app.Draw(c) }) }

func (m *member) RedrawMotion(c *canvas.Canvas) (done bool) {
	m.work(func() { done = m.app.RedrawMotion(c) })
	return done
}

func (m *member) Running() bool {
	m.shared.mu.Lock()
	defer m.shared.mu.Unlock()
	return m.app.Running()
}

// Done needs no lock: only the member's own input changes it.
func (m *member) Done() bool { return m.app.Done() }
