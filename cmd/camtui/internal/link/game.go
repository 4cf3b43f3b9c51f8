package link

import (
	"bufio"
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"camtui/internal/wording"
	"camtui/model/take"
)

// game is one connection.
type game struct {
	server *Server
	conn   net.Conn
	heard  atomic.Int64 // when it last sent a row, in Unix nanoseconds
	gone   atomic.Bool

	axes    take.Axes
	decoder *take.Decoder
	play    *play
	// stray holds the last row if its time did not fit the play. The next row shows whether it was
	// nonsense or a restart.
	stray *play
	// complaint is the last error that the user was told of.
	complaint time.Time
}

var errLongLine = fmt.Errorf("a line has at most %d bytes", MaxLineBytes)

func (g *game) close() {
	g.gone.Store(true)
	g.conn.Close()
}

// serve answers until the game leaves or the context ends.
func (g *game) serve(ctx context.Context) {
	defer g.close()
	defer context.AfterFunc(ctx, g.close)()
	in, out := bufio.NewReaderSize(g.conn, MaxLineBytes+len("\n")), json.NewEncoder(g.conn)
	if err := g.greet(in); err != nil {
		_ = out.Encode(g.refuse(err)) // it is closed either way
		return
	}
	defer func() { g.switchTo(nil) }()
	failed := out.Encode(greeting{Version: Version})
	lines := rate.NewLimiter(MaxLinesPerSecond, MaxLinesPerSecond)
	for failed == nil && lines.Wait(ctx) == nil {
		line, err := readLine(in)
		switch {
		case errors.Is(err, errLongLine):
			failed = out.Encode(g.refuse(err))
		case err != nil:
			return
		case len(bytes.TrimSpace(line)) > 0:
			failed = g.reply(ctx, out, line)
		}
	}
}

func (g *game) greet(in *bufio.Reader) error {
	_ = g.conn.SetReadDeadline(time.Now().Add(greetingWait)) // if this fails, so does the read
	line, err := in.ReadSlice('\n')
	if err != nil {
		return errNoGreeting
	}
	g.axes, err = readGreeting(line)
	if err != nil {
		return err
	}
	g.decoder = take.NewDecoder(g.axes)
	return g.conn.SetReadDeadline(time.Time{})
}

// readLine returns the next line, or passes over one that is too long.
func readLine(in *bufio.Reader) ([]byte, error) {
	line, err := in.ReadSlice('\n')
	if !errors.Is(err, bufio.ErrBufferFull) {
		return line, err
	}
	for errors.Is(err, bufio.ErrBufferFull) {
		_, err = in.ReadSlice('\n')
	}
	return nil, cmp.Or(err, errLongLine)
}

// reply sends the answer to a line. Whatever can wait is done after that, while the game draws.
func (g *game) reply(ctx context.Context, out *json.Encoder, line []byte) error {
	answer, err := g.answer(ctx, line)
	if err != nil {
		return out.Encode(g.refuse(err))
	}
	err = out.Encode(&answer)
	g.heard.Store(time.Now().UnixNano())
	g.play.bytes += len(line)
	g.play.publish(g.server)
	return err
}

func (g *game) refuse(err error) refusal {
	if time.Since(g.complaint) > time.Second {
		g.complaint = time.Now()
		g.server.tell("refused a line from the game: %v", err)
	}
	return refusal{err.Error()}
}

func (g *game) answer(ctx context.Context, line []byte) (pose, error) {
	row, err := g.decoder.JSON(line)
	if err == nil {
		err = checkRow(row)
	}
	if err != nil {
		g.decoder = take.NewDecoder(g.axes) // so that this line's columns mean nothing to the next
		return pose{}, err
	}
	p, err := g.place(ctx, row)
	if err != nil {
		return pose{}, err
	}
	return poseOf(row.T, p.shoot(g.server.Scene()), g.axes), nil
}

// place adds a row to the play that it belongs to, and returns that.
func (g *game) place(ctx context.Context, row *take.Row) (*play, error) {
	stray := g.stray
	g.stray = nil
	if stray != nil && !g.play.leadsTo(row.T) && stray.leadsTo(row.T) {
		g.switchTo(stray)
	}
	fits := g.play == nil || g.play.leadsTo(row.T)
	if fits && g.play != nil && g.play.add(row) {
		return g.play, nil
	}

	if err := g.server.newPlays.Wait(ctx); err != nil {
		return nil, err
	}
	next, err := newPlay(row, g.axes, g.server.Scene(), g.server.hz)
	switch {
	case err != nil:
		return nil, err
	case fits: // it is the first, or the last one is full
		g.switchTo(next)
		return next, nil
	}
	g.stray = next
	if row.T < g.play.lastT {
		return nil, fmt.Errorf("t must rise, but %s follows %s; if the next row goes on from this one, a new take begins",
			wording.Number(row.T), wording.Number(g.play.lastT))
	}
	return next, nil
}

// switchTo ends the play, and goes on with another or none.
func (g *game) switchTo(next *play) {
	if g.play != nil {
		g.play.ended.Store(true)
		g.server.keeper.wake()
	}
	g.play = next
}
