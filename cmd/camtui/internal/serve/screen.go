package serve

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/camera/param"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/serve/pace"
	"camtui/cmd/camtui/internal/terminal"
	"camtui/model"
	"camtui/model/command"
)

func (v *visit) needTerminal() error {
	if _, _, isTerminal := v.session.Pty(); !isTerminal {
		return errors.New("camtui needs a terminal: use ssh -t, or see ssh HOST help for what works without one")
	}
	return nil
}

func (v *visit) open(line command.Line) error {
	if err := v.needTerminal(); err != nil {
		return err
	}
	return v.withCollection("", func(s *scenestore.Collection, _ string) error {
		t, err := newTable(s, line.Arg(0), model.Options{Hz: v.Hz, Fleeting: v.key == ""})
		if err != nil {
			return err
		}
		badge := ""
		if v.key == "" {
			badge = "guest"
		}
		return v.sit(t, s, "", badge)
	})
}

func (v *visit) room(line command.Line) (err error) {
	if err := v.needTerminal(); err != nil {
		return err
	}
	r, err := v.rooms.enter(line.Args[0], line.Arg(1), v.key != "")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, v.rooms.exit(r)) }()
	// Anyone can give any user name, so a guest's is marked in a way that cannot be typed.
	name := strings.ReplaceAll(fmt.Sprintf("%.12s", param.Printable(v.session.User())), "~", "")
	if name = cmp.Or(strings.TrimSpace(name), "someone"); v.key == "" {
		name = "~" + name
	}
	return v.sit(r.table, r.collection, name, roomMark+r.name)
}

// sit shows a table until the visitor leaves, and then says what has become of the edits.
func (v *visit) sit(t *table, s *scenestore.Collection, name, badge string) error {
	m, err := t.join(v.life, name)
	if err != nil {
		return err
	}
	defer func() { v.account(s, m.leave()) }()
	m.app.Host.Badge = badge
	idle := time.AfterFunc(v.Limits.Idle, func() { v.end(fmt.Errorf("closed after %v with no input", v.Limits.Idle)) })
	defer idle.Stop()
	m.onInput = func() { idle.Reset(v.Limits.Idle) }

	pty, _, _ := v.session.Pty()
	pacer := pace.New(v.ping)
	return terminal.Run(v.life, m, terminal.Options{
		FPS: v.FPS, ASCII: v.ascii,
		Input:    &slowReader{v.life, v.session, allowance{rate: inputRate, burst: inputBurst}},
		Output:   v.out,
		Environ:  append(v.session.Environ(), "TERM="+pty.Term),
		Messages: v.messages(m),
		Remote:   &terminal.Remote{Width: pty.Window.Width, Height: pty.Window.Height, Pace: pacer.Wait, Budget: pacer.Budget},
	})
}

// messages joins the changes of window to the changes that others make.
func (v *visit) messages(m *member) <-chan tea.Msg {
	messages := make(chan tea.Msg)
	go func() {
		for {
			var msg tea.Msg = terminal.Redraw{}
			select {
			case msg = <-v.resizes:
			case <-m.redraw:
			case <-v.life.Done():
				return
			}
			select {
			case messages <- msg:
			case <-v.life.Done():
				return
			}
		}
	}()
	return messages
}

// account prints the edits that the server will not keep for this visitor, as commands.
func (v *visit) account(s *scenestore.Collection, left parting) {
	list := func(name string, edits []string) {
		if len(edits) > 0 {
			fmt.Fprintf(v.out, "# Edits to %s, for the : line or for Do in a tape:\n%s\n", param.Printable(name), strings.Join(edits, "\n"))
		}
	}
	list(left.scene+" in the other tuning", scenestore.Texts(left.aside))
	if v.key != "" && left.fault == nil {
		if len(left.unsaved) > 0 {
			fmt.Fprintln(v.errOut, "unsaved edits are kept for next time.")
		}
		return
	}
	if left.fault != nil {
		fmt.Fprintln(v.errOut, param.Printable(left.fault.Error()))
	}
	for _, item := range s.List() {
		// Edits that are still on offer after a switch back to their scene are in the collection only.
		if !s.Kept() && (item.Name != left.scene || len(left.unsaved) == 0) {
			list(item.Name, item.Unsaved)
		}
	}
	list(left.scene, scenestore.Texts(left.unsaved))
}
