package serve_test

import (
	"bytes"
	"net"
	"sync/atomic"
	"time"
)

// wire is a link on loopback with a speed, a delay each way, and a buffer that never fills.
type wire struct {
	carried, waiting atomic.Int64 // bytes towards the client
	frozen           atomic.Bool  // nothing gets through
}

// throttle puts a wire in front of the server, for one connection. A rate of 0 is no limit.
func (h *host) throttle(bytesPerSecond int, delay time.Duration) *wire {
	w, listener := &wire{}, must(net.Listen("tcp", "127.0.0.1:0"))
	server := must(net.Dial("tcp", h.addr))
	h.detour = listener.Addr().String()
	h.tb.Cleanup(func() { server.Close() })
	go func() {
		defer listener.Close()
		client := must(listener.Accept())
		go new(wire).carry(server, client, bytesPerSecond, delay)
		w.carry(client, server, bytesPerSecond, delay)
	}()
	return w
}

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
