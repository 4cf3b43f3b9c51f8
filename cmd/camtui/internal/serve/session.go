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

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/serve/remote"
	"camtui/cmd/camtui/internal/taperun"
	"camtui/internal/wording"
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

// session is one SSH session: a simulator, a place in a room, or a command.
type session struct {
	*server
	*channel
	client      ssh.Session
	out, errOut io.Writer
	log         *slog.Logger
	key         string // the fingerprint of an authorized key; "" for a guest
	ascii       bool
}

func (s *server) serveSession(client ssh.Session) {
	s.sessions.RLock()
	defer s.sessions.RUnlock()
	v := &session{server: s, channel: client.Context().(*channel), client: client, ascii: s.ASCII}
	v.running.Lock()
	defer v.running.Unlock()
	v.out, v.errOut = watchedWriter{client, v}, watchedWriter{client.Stderr(), v}
	if s.Keys.Has(client.PublicKey()) {
		v.key = gossh.FingerprintSHA256(client.PublicKey())
		go v.watchKey()
	}
	v.log = s.Log.With("from", client.RemoteAddr().String(), "user", clip(client.User()), "key", v.key)
	v.log.Info("visit", "command", clip(client.RawCommand()))

	start := time.Now()
	err := v.dispatch()
	status := 0
	if errors.Is(err, remote.ErrPanic) {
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
			fmt.Fprintln(v.errOut, wording.Printable(line))
		}
	}
	v.log.Info("left", "after", time.Since(start).Round(time.Millisecond), "status", status, "outcome", outcome)
	_ = client.Exit(status) // fails only if the client has gone
	// A client must answer that by closing the channel. One that does not would hold its place for good.
	select {
	case <-v.closed:
	case <-v.ctx.Done():
	case <-time.After(v.Limits.Stall):
		v.connection.Close()
	}
}

func (v *session) dispatch() (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = remote.Panicked(value)
		}
	}()
	if v.key == "" && !v.Public {
		return errRevoked
	}
	line, err := command.Parse(v.client.RawCommand())
	if strings.TrimSpace(v.client.RawCommand()) != "" && err != nil {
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
func (v *session) collection() (*scenestore.Collection, error) {
	if v.key == "" {
		return scenestore.NewCollection(v.gallery), nil
	}
	return v.collections.Open(v.key)
}

// watchKey ends the session if its key is removed.
func (v *session) watchKey() {
	for v.lifetime.Err() == nil {
		select {
		case <-v.lifetime.Done():
		case <-time.After(v.Limits.Recheck):
			if !v.Keys.Has(v.client.PublicKey()) {
				v.end(errRevoked)
			}
		}
	}
}

// watch closes the connection if what follows stalls. The caller stops the timer.
func (v *session) watch() *time.Timer {
	return time.AfterFunc(v.Limits.Stall, func() {
		v.end(errStalled)
		v.connection.Close()
	})
}

// ping returns once the client has read all that was written before. Any answer will do.
func (v *session) ping() {
	defer v.watch().Stop()
	_, _ = v.client.SendRequest("keepalive@openssh.com", true, nil)
}

type watchedWriter struct {
	to      io.Writer
	session *session
}

func (w watchedWriter) Write(p []byte) (int, error) {
	defer w.session.watch().Stop()
	return w.to.Write(p)
}
