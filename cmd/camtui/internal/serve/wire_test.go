package serve_test

import (
	"bytes"
	"cmp"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

// wire is a link with a speed, a delay each way, and a buffer that never fills.
type wire struct {
	bytesPerSecond   int // 0 is no limit
	delay            time.Duration
	carried, waiting atomic.Int64 // bytes towards the client
	frozen           atomic.Bool  // nothing gets through
}

// throttle puts a wire in front of the server, for the next connection.
func (h *host) throttle(bytesPerSecond int, delay time.Duration) *wire {
	h.nextWire = &wire{bytesPerSecond: bytesPerSecond, delay: delay}
	return h.nextWire
}

// plugIn returns a new connection to the server.
func (h *host) plugIn() net.Conn {
	w := h.nextWire
	h.nextWire = nil
	var server net.Conn
	if h.pipes != nil {
		server = h.pipes.dial()
		w = cmp.Or(w, &wire{}) // a bare pipe has no buffer, and both ends of SSH speak first
	} else {
		server = must(net.Dial("tcp", h.addr))
	}
	h.tb.Cleanup(func() { server.Close() })
	if w == nil {
		return server
	}
	client, near := net.Pipe()
	go new(wire).carry(server, near, w.bytesPerSecond, w.delay)
	go w.carry(near, server, w.bytesPerSecond, w.delay)
	return client
}

// onVirtualClock runs a test whose server is reached through pipes, so that waiting takes no time
// and work takes none either, however slow the machine is.
func onVirtualClock(t *testing.T, test func(*testing.T, *host)) {
	synctest.Test(t, func(t *testing.T) {
		t.Cleanup(func() { time.Sleep(time.Minute) }) // for what is still on a wire
		h := newHost(t)
		h.pipes = &pipeListener{accepted: make(chan net.Conn), closed: make(chan struct{})}
		test(t, h)
	})
}

type pipeListener struct {
	accepted chan net.Conn
	closed   chan struct{}
	once     sync.Once
}

func (l *pipeListener) dial() net.Conn {
	near, far := net.Pipe()
	l.accepted <- far
	return near
}

func (l *pipeListener) Accept() (net.Conn, error) {
	select {
	case conn := <-l.accepted:
		return conn, nil
	case <-l.closed:
		return nil, net.ErrClosed
	}
}

func (l *pipeListener) Close() error {
	l.once.Do(func() { close(l.closed) })
	return nil
}

func (*pipeListener) Addr() net.Addr { return &net.TCPAddr{} }

func (w *wire) carry(to, from net.Conn, bytesPerSecond int, delay time.Duration) {
	type packet struct {
		data    []byte
		arrives time.Time
	}
	packets := make(chan packet, 1<<14)
	go func() {
		defer to.Close()
		for p := range packets {
			if time.Sleep(time.Until(p.arrives)); !w.frozen.Load() {
				w.waiting.Add(-int64(len(p.data)))
				w.carried.Add(int64(len(p.data)))
				_, _ = to.Write(p.data)
			}
		}
	}()
	defer close(packets)
	var free time.Time
	for buffer := make([]byte, 1400); ; {
		n, err := from.Read(buffer)
		if err != nil {
			return
		}
		if now := time.Now(); now.After(free) {
			free = now
		}
		if bytesPerSecond > 0 {
			free = free.Add(time.Duration(n) * time.Second / time.Duration(bytesPerSecond))
		}
		w.waiting.Add(int64(n))
		packets <- packet{bytes.Clone(buffer[:n]), free.Add(delay)}
	}
}
