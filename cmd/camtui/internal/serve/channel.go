package serve

import (
	"context"
	"errors"
	"io"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"
)

var errGone = errors.New("the client has gone")

// channel stands between a session's requests and Wish, which would keep any number of variables,
// grant agent forwarding, and block on a change of window that nobody reads. It is also the
// session's context.
type channel struct {
	ssh.Context
	connection *connection
	verbatim   io.Writer // the session's output, without the copy in which Wish turns line feeds

	lifetime context.Context // ends with the channel, or with the server
	end      context.CancelCauseFunc
	resizes  chan tea.WindowSizeMsg // the latest only
	closed   chan struct{}          // by the client

	running sync.Mutex // held by the session, which the channel is counted for until it is over
}

func (s *server) openChannel(srv *ssh.Server, conn *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
	c := &channel{
		Context:    ctx,
		connection: ctx.Value(connectionKey{}).(*connection),
		resizes:    make(chan tea.WindowSizeMsg, 1),
		closed:     make(chan struct{}),
	}
	done, err := c.connection.startSession()
	if err != nil {
		_ = offer.Reject(gossh.ResourceShortage, "camtui: "+err.Error())
		return
	}
	defer done()
	c.lifetime, c.end = context.WithCancelCause(context.Background())
	defer context.AfterFunc(s.ctx, func() { c.end(errStopping) })()

	unstarted := time.AfterFunc(s.Limits.Login, func() { c.connection.Close() })
	defer unstarted.Stop()
	ssh.DefaultSessionHandler(srv, conn, filtered{offer, c, unstarted}, c)
	c.end(errGone)
	close(c.closed)
	c.running.Lock()
	defer c.running.Unlock()
}

// filtered is a channel that passes on only the requests that camtui serves.
type filtered struct {
	gossh.NewChannel
	channel   *channel
	unstarted *time.Timer
}

func (s filtered) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	accepted, requests, err := s.NewChannel.Accept()
	if err != nil {
		return nil, nil, err
	}
	s.channel.verbatim = accepted
	passed := make(chan *gossh.Request)
	go s.filter(requests, passed)
	return accepted, passed, nil
}

func (s filtered) filter(requests <-chan *gossh.Request, passed chan<- *gossh.Request) {
	defer close(passed)
	variables := 0
	for request := range requests {
		switch kind := request.Type; {
		case len(request.Payload) > maxRequest:
			_ = request.Reply(false, nil)
		case kind == "window-change":
			_ = request.Reply(s.channel.resize(request.Payload), nil)
		case kind == "shell" || kind == "exec":
			s.unstarted.Stop()
			passed <- request
		case kind == "env" && variables < maxEnv:
			variables++
			passed <- request
		case kind == "pty-req":
			passed <- request
		default:
			_ = request.Reply(false, nil)
		}
	}
}

func (c *channel) resize(payload []byte) bool {
	var window struct{ Columns, Rows, Width, Height uint32 }
	if gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	select {
	case <-c.resizes:
	default:
	}
	c.resizes <- tea.WindowSizeMsg{Width: int(window.Columns), Height: int(window.Rows)}
	return true
}
