// Package serve is the simulator over SSH: a private one for each visitor, and rooms that several share.
package serve

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"path/filepath"
	"sync"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/serve/keys"
)

const version = "camtui"

var errStopping = errors.New("the server is stopping")

// Options says what is served, and to whom.
type Options struct {
	Scene    scenestore.Source // the default
	Keys     *keys.Authorized
	Public   bool // admit guests too
	HostKey  gossh.Signer
	StateDir string

	Hz, FPS int
	ASCII   bool
	Limits  Limits
	Log     *slog.Logger
}

type server struct {
	Options
	ctx         context.Context
	gallery     *scenestore.Gallery
	collections *scenestore.Folder // of keys
	rooms       *rooms
	tapes       chan struct{} // a place for each tape that is running
	jobs        jobSlots
	sessions    sync.RWMutex // each holds it to read
}

// connectionKey finds a connection's *connection in its context.
type connectionKey struct{}

// Serve serves until ctx ends. Then it tells everyone, and returns once their edits are kept.
func Serve(ctx context.Context, listener net.Listener, opts Options) (err error) {
	defer listener.Close()
	s := &server{Options: opts}
	s.gallery, err = scenestore.NewGallery(s.Scene)
	if err != nil {
		return err
	}
	folder := func(name string) *scenestore.Folder {
		return &scenestore.Folder{Dir: filepath.Join(s.StateDir, name), Gallery: s.gallery, Log: s.Log}
	}
	s.collections, s.tapes = folder("visitors"), make(chan struct{}, maxTapes)
	s.jobs = make(jobSlots, maxJobs)
	s.rooms = &rooms{folder: folder("rooms"), hz: s.Hz, open: map[string]*room{}}
	sshServer, err := wish.NewServer(wish.WithVersion(version), s.authenticate, s.handle)
	if err != nil {
		return err
	}

	var stop context.CancelFunc
	s.ctx, stop = context.WithCancel(ctx)
	g := newGate(listener, s.Limits, s.Log)
	context.AfterFunc(s.ctx, func() { listener.Close() })
	err = sshServer.Serve(g)
	stop()
	for end := time.Now().Add(shutdownGrace); g.hangUp(time.Now().After(end)) > 0; {
		time.Sleep(10 * time.Millisecond)
	}
	s.sessions.Lock()
	defer s.sessions.Unlock()
	if ctx.Err() != nil {
		s.Log.Info("stopped")
		return nil
	}
	return fmt.Errorf("accept connections: %w", err)
}

// authenticate sets who gets in. A server with no such handlers would admit anyone.
func (s *server) authenticate(srv *ssh.Server) error {
	type toldKey struct{}
	srv.AddHostKey(s.HostKey)
	srv.ConnCallback = func(ctx ssh.Context, conn net.Conn) net.Conn {
		ctx.SetValue(connectionKey{}, conn)
		return conn
	}
	srv.PublicKeyHandler = func(_ ssh.Context, key ssh.PublicKey) bool { return s.Public || s.Keys.Has(key) }
	// A client comes to this once it has no more keys to offer. It asks nothing.
	srv.KeyboardInteractiveHandler = func(ctx ssh.Context, ask gossh.KeyboardInteractiveChallenge) bool {
		if !s.Public && ctx.Value(toldKey{}) == nil {
			ctx.SetValue(toldKey{}, true)
			_, _ = ask("", "camtui: none of your keys is authorized here; send your public key to whoever runs this server", nil, nil)
		}
		return s.Public
	}
	srv.ServerConfigCallback = func(ctx ssh.Context) *gossh.ServerConfig {
		const tries = 20 // an agent may hold many keys
		return &gossh.ServerConfig{MaxAuthTries: tries, AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) {
			if err == nil {
				ctx.Value(connectionKey{}).(*connection).loggedIn()
			}
		}}
	}
	srv.ConnectionFailedCallback = func(conn net.Conn, err error) {
		s.Log.Info("not admitted", "from", conn.RemoteAddr().String(), "reason", clip(err.Error()))
	}
	return nil
}

// handle sets what an admitted client can do: start sessions, and nothing else.
func (s *server) handle(srv *ssh.Server) error {
	srv.Handler = s.serveSession
	srv.ChannelHandlers = map[string]ssh.ChannelHandler{"session": s.openChannel}
	srv.RequestHandlers, srv.SubsystemHandlers = map[string]ssh.RequestHandler{}, map[string]ssh.SubsystemHandler{}
	return nil
}

// clip shortens a client's words for the log.
func clip(text string) string { return fmt.Sprintf("%.200s", text) }
