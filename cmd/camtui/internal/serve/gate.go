package serve

import (
	"encoding/binary"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"slices"
	"sync"
	"time"

	gossh "golang.org/x/crypto/ssh"
)

// gate is a listener that counts connections, and turns away those past the limits.
type gate struct {
	net.Listener
	limits    Limits
	log       *slog.Logger
	lingering chan struct{} // a place for each refusal that is still being read

	mu             sync.Mutex
	total, pending int
	byAddress      map[netip.Prefix]int
	connections    map[*connection]bool
}

// connection is a connection that was let in. Its fields are guarded by the gate.
type connection struct {
	net.Conn
	gate          *gate
	from          netip.Prefix
	authenticated bool
	sessions      int
	used          bool        // it has had a session
	unused        *time.Timer // closes it while it has no session
}

func newGate(listener net.Listener, limits Limits, log *slog.Logger) *gate {
	const mostLingering = 64
	return &gate{
		Listener: listener, limits: limits, log: log, lingering: make(chan struct{}, mostLingering),
		byAddress: map[netip.Prefix]int{}, connections: map[*connection]bool{},
	}
}

// Accept returns the next *connection.
func (g *gate) Accept() (net.Conn, error) {
	for {
		conn, err := g.Listener.Accept()
		if err != nil {
			return nil, err
		}
		c, err := g.admit(conn)
		if err == nil {
			return c, nil
		}
		select {
		case g.lingering <- struct{}{}:
			g.log.Warn("refused", "from", conn.RemoteAddr().String(), "reason", err)
			go func() {
				refuse(conn, "camtui: "+err.Error())
				<-g.lingering
			}()
		default:
			conn.Close()
		}
	}
}

func (g *gate) admit(conn net.Conn) (*connection, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	c := &connection{Conn: conn, gate: g, from: network(conn.RemoteAddr())}
	if g.pending >= g.limits.Pending {
		return nil, fmt.Errorf("%d connections are still logging in, which is the limit; try again shortly", g.limits.Pending)
	}
	if err := g.reserve(c.from); err != nil {
		return nil, err
	}
	g.pending++
	g.connections[c] = true
	c.unused = time.AfterFunc(g.limits.Login, func() { c.Close() })
	return c, nil
}

// network returns what counts as one address. An IPv6 host has a whole /64 to choose from.
func network(addr net.Addr) netip.Prefix {
	parsed, _ := netip.ParseAddrPort(addr.String()) // any other kind of address counts as one
	ip := parsed.Addr().Unmap()
	prefix, _ := ip.Prefix(min(64, ip.BitLen()))
	return prefix
}

func (g *gate) reserve(from netip.Prefix) error {
	switch {
	case g.total >= g.limits.Connections:
		return fmt.Errorf("the server is full, at %d connections; try again later", g.limits.Connections)
	case g.byAddress[from] >= g.limits.PerAddress:
		return fmt.Errorf("your address already has %d connections, which is the limit", g.limits.PerAddress)
	}
	g.total++
	g.byAddress[from]++
	return nil
}

func (g *gate) release(from netip.Prefix) {
	g.total--
	g.byAddress[from]--
	if g.byAddress[from] == 0 {
		delete(g.byAddress, from)
	}
}

// hangUp closes every connection, or only those that never had a session, and returns how many it left open.
func (g *gate) hangUp(all bool) (left int) {
	g.mu.Lock()
	var chosen []*connection
	for c := range g.connections {
		if all || !c.used {
			chosen = append(chosen, c)
		}
	}
	left = len(g.connections) - len(chosen)
	g.mu.Unlock()
	for _, c := range chosen {
		c.Close()
	}
	return left
}

func (c *connection) Close() error {
	g := c.gate
	g.mu.Lock()
	if g.connections[c] {
		c.endPending()
		delete(g.connections, c)
		g.release(c.from)
		c.unused.Stop()
	}
	g.mu.Unlock()
	return c.Conn.Close()
}

// endPending ends the connection's count as pending.
func (c *connection) endPending() {
	if !c.authenticated {
		c.authenticated = true
		c.gate.pending--
	}
}

func (c *connection) loggedIn() {
	c.gate.mu.Lock()
	defer c.gate.mu.Unlock()
	c.endPending()
}

// startSession counts a session, and returns what ends it. The first is counted with its connection.
func (c *connection) startSession() (end func(), _ error) {
	g := c.gate
	g.mu.Lock()
	defer g.mu.Unlock()
	if c.sessions > 0 {
		if err := g.reserve(c.from); err != nil {
			return nil, err
		}
	}
	c.sessions++
	c.used = true
	c.unused.Stop()
	return func() {
		g.mu.Lock()
		defer g.mu.Unlock()
		c.sessions--
		if c.sessions > 0 {
			g.release(c.from)
		} else if g.connections[c] {
			c.unused.Reset(g.limits.Login)
		}
	}, nil
}

// refuse says why in the one way that a client shows and that costs no key exchange: a version line,
// and SSH_MSG_DISCONNECT in the clear (RFC 4253, sections 6 and 11.1).
func refuse(conn net.Conn, reason string) {
	const (
		tooManyConnections = 12
		block              = 8
		leastPadding       = 4
	)
	defer conn.Close()
	payload := gossh.Marshal(struct {
		Code             uint32 `sshtype:"1"`
		Reason, Language string
	}{tooManyConnections, reason, ""})
	padding := leastPadding + (block-(5+len(payload)+leastPadding)%block)%block
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-"+version+"\r\n"), uint32(1+len(payload)+padding))
	packet = slices.Concat(packet, []byte{byte(padding)}, payload, make([]byte, padding))

	_ = conn.SetDeadline(time.Now().Add(2 * time.Second))
	if _, err := conn.Write(packet); err == nil {
		// Closing with the client's greeting unread would reset the connection, and lose the reason.
		_, _ = io.CopyN(io.Discard, conn, 64<<10)
	}
}
