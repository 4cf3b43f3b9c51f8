// Package remote shows a screen on a terminal at the far end of a connection. Every byte counts
// there, so a canvas.Painter draws in place of Bubble Tea, at the pace that the link allows.
package remote

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/app"
	"camtui/view/canvas"
)

// ErrPanic means that the screen panicked. The error holds the stack.
var ErrPanic = errors.New("panic")

// Panicked returns ErrPanic with a value that was just recovered, and its stack.
func Panicked(value any) error { return fmt.Errorf("%w: %v\n%s", ErrPanic, value, debug.Stack()) }

// Terminal is the far end.
type Terminal struct {
	app.Options
	Input  io.Reader
	Output io.Writer
	Pacer  Pacer

	Resizes <-chan tea.WindowSizeMsg
	// Redraws gets a value when something other than this terminal has changed the screen.
	Redraws <-chan struct{}
}

// Pacer fits frames to a link.
type Pacer interface {
	// Wait is called on a goroutine of its own after each frame is written. No frame is drawn until
	// it returns, which it must do once ctx ends.
	Wait(ctx context.Context, bytes, cells int)
	// Budget gives about how many bytes the next frame may take. The rows that do not fit come
	// first in the one after.
	Budget() int
}

// loop is a screen on a terminal.
type loop struct {
	Terminal
	screen  app.Screen
	clock   *app.Clock
	canvas  *canvas.Canvas
	painter *canvas.Painter
	input   *input
	output  *output
}

// Run shows a screen until it is done or input ends, which give nil, or until ctx ends, which gives
// its cause. However it ends, the terminal is restored.
func Run(ctx context.Context, screen app.Screen, terminal Terminal) (err error) {
	ctx, stop := context.WithCancelCause(ctx)
	l := &loop{
		Terminal: terminal,
		screen:   screen,
		clock:    app.NewClock(screen, terminal.FPS),
		canvas:   canvas.New(0, 0),
		painter:  canvas.NewPainter(terminal.Profile),
		input:    readInput(terminal.Input),
		output:   newOutput(),
	}
	l.canvas.ASCII = terminal.ASCII
	caughtUp := make(chan struct{}, 1)
	go l.output.run(terminal.Output, func(bytes, cells int) { terminal.Pacer.Wait(ctx, bytes, cells) }, caughtUp, stop)
	l.output.sendModes(enterModes + queries)
	defer func() {
		if value := recover(); value != nil {
			err = Panicked(value)
		}
		stop(nil)
		l.restore()
		l.input.close()
		l.output.close()
	}()

	if err := l.run(ctx, caughtUp); !errors.Is(err, io.EOF) {
		return err
	}
	return nil
}

func (l *loop) run(ctx context.Context, caughtUp <-chan struct{}) error {
	l.screen.Update(tea.ColorProfileMsg{Profile: l.Profile})
	l.deliver(app.Accept(l.Size))
	l.frame()
	for !l.screen.Done() && ctx.Err() == nil {
		select {
		case <-ctx.Done():
		case <-l.clock.Due():
			l.frame()
		case <-caughtUp:
			l.frame()
		case <-l.Redraws:
			l.clock.CatchUp()
			l.requestFrame()
		case size := <-l.Resizes:
			l.receive(app.Accept(size))
		case msg, open := <-l.input.messages:
			if !open {
				return l.input.err
			}
			l.receive(msg)
		}
	}
	return context.Cause(ctx)
}

func (l *loop) receive(msg tea.Msg) {
	l.clock.CatchUp()
	l.deliver(msg)
	l.requestFrame()
}

func (l *loop) deliver(msg tea.Msg) {
	if size, resized := msg.(tea.WindowSizeMsg); resized {
		l.canvas.Resize(size.Width, size.Height)
		l.painter.Reset() // a window that shrank and grew back has lost cells
	}
	l.screen.Update(msg)
}

func (l *loop) requestFrame() {
	if !l.screen.Done() && l.clock.RequestFrame() {
		l.frame()
	}
}

// frame advances the screen, and draws it unless the last frame is still on its way.
func (l *loop) frame() {
	l.clock.Tick()
	buffer, free := l.output.nextFrame()
	if !free {
		return
	}
	l.clock.Draw(l.canvas)
	frame, whole := l.painter.PaintWithin(buffer, l.canvas, l.Pacer.Budget())
	width, height := l.canvas.Size()
	l.output.sendFrame(frame, width*height, whole)
}
