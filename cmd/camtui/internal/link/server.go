// Package link answers a running game: for each row of play that it sends, the camera's pose at that time.
//
// Each game has a goroutine and a simulation of its own. It shares only finished values with the
// screen and the disk, so it never waits for either.
package link

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"camtui/internal/wording"
	"camtui/model/scene"
)

// DefaultAddress is where the clients look for camtui.
const DefaultAddress = "127.0.0.1:7711"

// Limits on what games send.
const (
	MaxConnections    = 8
	MaxLineBytes      = 256 << 10
	MaxLinesPerSecond = 20_000 // of each connection; more are made to wait
	MaxPlaysPerSecond = 5      // of all together; likewise
	MaxRowCommands    = 64
	// MaxGapSeconds is the longest time between two rows of one play. Every tick of it has to be run.
	MaxGapSeconds = 120
	// MaxPlayBytes is how many bytes of rows make one take, after which the next begins.
	MaxPlayBytes = 256 << 20

	greetingWait = 10 * time.Second
)

// Listen opens a port that only this machine can reach.
func Listen(address string) (net.Listener, error) {
	place, err := loopback(address)
	if err != nil {
		return nil, err
	}
	listener, err := net.Listen("tcp", place.String())
	if err != nil {
		return nil, fmt.Errorf("%w; give --listen another port", err)
	}
	return listener, nil
}

// loopback reads an address. It looks up no name, which could lead anywhere.
func loopback(address string) (netip.AddrPort, error) {
	place, err := netip.ParseAddrPort(strings.Replace(strings.ToLower(address), "localhost:", "127.0.0.1:", 1))
	if err != nil || !place.Addr().IsLoopback() {
		return place, fmt.Errorf("cannot listen on %s: the link takes a loopback address and a port, such as %s",
			wording.Quote(address), DefaultAddress)
	}
	return place, nil
}

// Server answers games, and keeps their play. Its methods may be called from any goroutine.
type Server struct {
	hz     int
	tuning atomic.Pointer[scene.Scene]
	latest atomic.Pointer[play]
	keeper *keeper
	news   chan string

	newPlays *rate.Limiter
	games    []*game // only Serve's own goroutine has these
}

// NewServer returns a server that runs a scene at some tick rate. It writes takes to the first of
// some folders that will have them.
func NewServer(tuning *scene.Scene, hz int, folders ...string) *Server {
	const unreadNews = 16
	s := &Server{hz: hz, news: make(chan string, unreadNews), newPlays: rate.NewLimiter(MaxPlaysPerSecond, MaxConnections)}
	s.keeper = &keeper{folders: folders, server: s, woken: make(chan struct{}, 1)}
	s.Use(tuning)
	return s
}

// Scene returns the scene in use.
func (s *Server) Scene() *scene.Scene { return s.tuning.Load() }

// Use changes the scene, from each game's next row.
func (s *Server) Use(tuning *scene.Scene) { s.tuning.Store(tuning) }

// News gives what a user should hear of, a line at a time. What is not read in time is dropped.
func (s *Server) News() <-chan string { return s.news }

func (s *Server) tell(format string, args ...any) {
	select {
	case s.news <- wording.Printable(fmt.Sprintf(format, args...)):
	default:
	}
}

// Serve answers games until the context ends, and closes the listener. It returns the takes that
// it has written.
func (s *Server) Serve(ctx context.Context, listener net.Listener) (takes []string, _ error) {
	ctx, stop := context.WithCancel(ctx)
	context.AfterFunc(ctx, func() { listener.Close() })
	var running sync.WaitGroup
	running.Go(func() { s.keeper.run(ctx) })

	for ctx.Err() == nil {
		conn, err := listener.Accept()
		if errors.Is(err, net.ErrClosed) {
			break
		}
		if err != nil { // such as too many open files, which may pass
			s.tell("%v", err)
			time.Sleep(time.Second)
			continue
		}
		g := s.admit(conn)
		running.Go(func() { g.serve(ctx) })
	}
	stop()
	running.Wait()
	return s.keeper.finish()
}

// admit makes room for a connection. The one that has been silent for longest gives way, so that
// games which hang cannot keep the next one out.
func (s *Server) admit(conn net.Conn) *game {
	s.games = slices.DeleteFunc(s.games, func(g *game) bool { return g.gone.Load() })
	if len(s.games) >= MaxConnections {
		quietest := slices.MinFunc(s.games, func(a, b *game) int { return cmp.Compare(a.heard.Load(), b.heard.Load()) })
		quietest.close()
	}
	g := &game{server: s, conn: conn}
	s.games = append(s.games, g)
	return g
}
