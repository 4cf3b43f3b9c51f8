package serve

import (
	"errors"
	"fmt"
	"io"
	"log/slog"
	"slices"
	"strings"
	"time"

	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"camtui/camera/param"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/cmd/camtui/internal/terminal"
	"camtui/model/command"
)

// The exit statuses of a session, beside 0, as the command line has them.
const (
	statusFailed  = 1
	statusRefused = 2
)

var (
	errStalled = errors.New("the client stopped reading")
	errRevoked = errors.New("your key is no longer authorized")
	errPanic   = errors.New("camtui hit a bug, which ended only your connection; the server's log has the details")
)

// visit is one session: a simulator, a place in a room, or a command.
type visit struct {
	*server
	*channel
	session     ssh.Session
	out, errOut io.Writer
	log         *slog.Logger
	key         string // the fingerprint of an authorized key; "" for a guest
	ascii       bool
}

func (s *server) visit(session ssh.Session) {
	s.visits.RLock()
	defer s.visits.RUnlock()
	v := &visit{server: s, channel: session.Context().(*channel), session: session, ascii: s.ASCII}
	v.visiting.Lock()
	defer v.visiting.Unlock()
	v.out, v.errOut = watchedWriter{session, v}, watchedWriter{session.Stderr(), v}
	if s.Keys.Has(session.PublicKey()) {
		v.key = gossh.FingerprintSHA256(session.PublicKey())
		go v.watchKey()
	}
	v.log = s.Log.With("from", session.RemoteAddr().String(), "user", clip(session.User()), "key", v.key)
	v.log.Info("visit", "command", clip(session.RawCommand()))

	start, status, err := time.Now(), 0, v.carryOut()
	if errors.Is(err, terminal.ErrPanic) {
		v.log.Error("panic", "error", err)
		err = errPanic
	}
	if _, failed := errors.AsType[taperun.Failures](err); failed {
		status = statusFailed
	} else if err != nil {
		status = statusRefused
	}
	outcome := "done"
	if err != nil {
		outcome = clip(err.Error())
		for line := range strings.SplitSeq(err.Error(), "\n") {
			fmt.Fprintln(v.errOut, param.Printable(line))
		}
	}
	v.log.Info("left", "after", time.Since(start).Round(time.Millisecond), "status", status, "outcome", outcome)
	_ = session.Exit(status) // fails only if the client has gone
	// A client must answer that by closing the channel. One that does not would hold its place for good.
	select {
	case <-v.closed:
	case <-v.ctx.Done():
	case <-time.After(v.Limits.Stall):
		v.link.Close()
	}
}

func (v *visit) carryOut() (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = terminal.Panicked(value)
		}
	}()
	if v.key == "" && !v.Public {
		return errRevoked
	}
	line, err := command.Parse(v.session.RawCommand())
	if strings.TrimSpace(v.session.RawCommand()) != "" && err != nil {
		return err
	}
	words := slices.DeleteFunc(append([]string{line.Name}, line.Args...), func(word string) bool {
		v.ascii = v.ascii || word == "--ascii"
		return word == "--ascii" || word == ""
	})
	if len(words) == 0 {
		words = []string{"open"}
	} else if slices.Contains(words, "--help") {
		words = []string{"help"}
	}
	line, all := command.New(words[0], words[1:]...), commands()
	run, err := command.Lookup(all, line)
	if err == nil {
		return run(v, line)
	}
	for _, misused := range all {
		if misused.Name == line.Name {
			return fmt.Errorf("%w\n%s", err, misused.Help)
		}
	}
	return fmt.Errorf("this is camtui, not a shell: %w", err)
}

// collection returns the visitor's own, to close.
func (v *visit) collection() (*scenestore.Collection, error) {
	if v.key == "" {
		return scenestore.NewCollection(v.gallery), nil
	}
	return v.collections.Open(v.key)
}

// watchKey ends the visit if its key is removed.
func (v *visit) watchKey() {
	for v.life.Err() == nil {
		select {
		case <-v.life.Done():
		case <-time.After(v.Limits.Recheck):
			if !v.Keys.Has(v.session.PublicKey()) {
				v.end(errRevoked)
			}
		}
	}
}

// watch closes the connection if what follows stalls. The caller stops the timer.
func (v *visit) watch() *time.Timer {
	return time.AfterFunc(v.Limits.Stall, func() {
		v.end(errStalled)
		v.link.Close()
	})
}

// ping returns once the client has read all that was written before. Any answer will do.
func (v *visit) ping() {
	defer v.watch().Stop()
	_, _ = v.session.SendRequest("keepalive@openssh.com", true, nil)
}

type watchedWriter struct {
	to    io.Writer
	visit *visit
}

func (w watchedWriter) Write(p []byte) (int, error) {
	defer w.visit.watch().Stop()
	return w.to.Write(p)
}
