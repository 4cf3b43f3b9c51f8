package serve

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/serve/keys"
	"camtui/cmd/camtui/internal/serve/pace"
	"camtui/cmd/camtui/internal/serve/remote"
	"camtui/cmd/camtui/internal/terminal"
	"camtui/internal/wording"
	"camtui/model"
	"camtui/model/command"
)

func (v *session) needTerminal() error {
	if v.Keys.Access(v.client.PublicKey()) == keys.CommandsOnly {
		return errors.New("your key is authorized with no-pty, so it gets no screen; see ssh HOST help for what works without one")
	}
	if _, _, isTerminal := v.client.Pty(); !isTerminal {
		return errors.New("camtui needs a terminal: use ssh -t, or see ssh HOST help for what works without one")
	}
	return nil
}

func (v *session) open(line command.Line) error {
	if err := v.needTerminal(); err != nil {
		return err
	}
	return v.withCollection("", func(s *scenestore.Collection, _ string) error {
		w, err := newLockedWorkspace(s, line.Arg(0), model.Options{Hz: v.Hz, Fleeting: v.key == ""})
		if err != nil {
			return err
		}
		badge := ""
		if v.key == "" {
			badge = "guest"
		}
		return v.show(w, s, "", badge)
	})
}

func (v *session) room(line command.Line) (err error) {
	if err := v.needTerminal(); err != nil {
		return err
	}
	r, err := v.rooms.enter(line.Args[0], line.Arg(1), v.key != "")
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, v.rooms.exit(r)) }()
	// Anyone can give any user name, so a guest's is marked in a way that cannot be typed.
	name := strings.ReplaceAll(fmt.Sprintf("%.12s", wording.Printable(v.client.User())), "~", "")
	name = cmp.Or(strings.TrimSpace(name), "someone")
	if v.key == "" {
		name = "~" + name
	}
	return v.show(r.lockedWorkspace, r.collection, name, roomMark+r.name)
}

// show shows a workspace until the visitor leaves, and then says what has become of the edits.
func (v *session) show(w *lockedWorkspace, s *scenestore.Collection, name, badge string) error {
	m, err := w.join(v.lifetime, name)
	if err != nil {
		return err
	}
	defer func() { v.printEdits(s, m.leave()) }()
	m.app.Host.Badge = badge
	m.app.Jobs.Around = v.jobs.within(&m.cpu)
	idle := time.AfterFunc(v.Limits.Idle, func() { v.end(fmt.Errorf("closed after %v with no input", v.Limits.Idle)) })
	defer idle.Stop()
	m.onInput = func() { idle.Reset(v.Limits.Idle) }

	pty, _, _ := v.client.Pty()
	environ := append(v.client.Environ(), "TERM="+pty.Term)
	return remote.Run(v.lifetime, m, remote.Terminal{
		FPS:     v.FPS,
		ASCII:   v.ascii,
		Size:    tea.WindowSizeMsg{Width: pty.Window.Width, Height: pty.Window.Height},
		Profile: terminal.Profile(environ),
		Input:   &limitedReader{v.lifetime, v.client, tokenBucket{rate: inputRate, burst: inputBurst}},
		Output:  watchedWriter{v.verbatim, v},
		Pacer:   pace.New(v.ping, v.FPS),
		Resizes: v.resizes,
		Redraws: m.redraw,
	})
}

// printEdits prints the edits that the server will not keep for this visitor, as commands.
func (v *session) printEdits(s *scenestore.Collection, left editsOnLeaving) {
	list := func(name string, edits []string) {
		if len(edits) > 0 {
			fmt.Fprintf(v.out, "# Edits to %s, for the : line or for Do in a tape:\n%s\n", wording.Printable(name), strings.Join(edits, "\n"))
		}
	}
	if v.key != "" && left.fault == nil {
		if len(left.unsaved) > 0 {
			fmt.Fprintln(v.errOut, "unsaved edits are kept for next time.")
		}
		return
	}
	if left.fault != nil {
		fmt.Fprintln(v.errOut, wording.Printable(left.fault.Error()))
	}
	for _, item := range s.List() {
		// Edits that are still on offer after a switch back to their scene are in the collection only.
		listedBelow := item.Name == left.scene && len(left.unsaved) > 0
		if !s.Kept() && len(item.Unsaved) > 0 && !listedBelow {
			list(item.Name, s.Script(item.Name))
		}
	}
	list(left.scene, left.unsaved)
}
