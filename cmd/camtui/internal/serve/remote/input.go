package remote

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/terminal"
)

// MaxPaste is the most bytes in one paste or escape sequence.
const MaxPaste = 256 << 10

// ErrLongPaste means that a terminal went past MaxPaste.
var ErrLongPaste = fmt.Errorf("a paste is at most %d KiB", MaxPaste>>10)

// input runs Bubble Tea's decoder. A tea.Program would run it too, but leaves it blocked for good
// if the program ends with input unread.
type input struct {
	messages chan tea.Msg // closed when input ends
	err      error        // why, once it has
	// answers gets a value when the terminal reports its device attributes, and is closed when
	// input ends.
	answers chan struct{}
	close   context.CancelFunc
}

func readInput(source io.Reader) *input {
	ctx, cancel := context.WithCancel(context.Background())
	in := &input{messages: make(chan tea.Msg), answers: make(chan struct{}, 1), close: cancel}
	bounded := &boundedReader{source: source}
	events := make(chan uv.Event)
	go func() {
		defer close(events)
		in.err = cmp.Or(decode(ctx, bounded, events), io.EOF)
	}()
	go func() {
		defer close(in.messages)
		defer close(in.answers)
		for event := range events {
			bounded.undecoded.Store(0)
			if _, isAnswer := event.(uv.PrimaryDeviceAttributesEvent); isAnswer && len(in.answers) == 0 {
				in.answers <- struct{}{}
			}
			if msg := app.Accept(messageOf(event)); msg != nil {
				in.messages <- msg
			}
		}
	}()
	return in
}

// discard drops the rest of the input.
func (in *input) discard() {
	for range in.messages {
		continue
	}
}

func decode(ctx context.Context, source io.Reader, events chan<- uv.Event) (err error) {
	joined := joinSequences(ctx, source)
	defer joined.Close()
	defer func() { // one terminal's bytes must not end the server
		if value := recover(); value != nil {
			err = Panicked(value)
		}
	}()
	return uv.NewTerminalReader(joined, "").StreamEvents(ctx, events)
}

// messageOf returns Bubble Tea's message for an event, or nil if no screen has a use for it.
func messageOf(event uv.Event) tea.Msg {
	switch event := event.(type) {
	case uv.KeyPressEvent:
		return tea.KeyPressMsg(event)
	case uv.KeyReleaseEvent:
		return tea.KeyReleaseMsg(event)
	case uv.MouseClickEvent:
		return tea.MouseClickMsg(event)
	case uv.MouseMotionEvent:
		return tea.MouseMotionMsg(event)
	case uv.MouseReleaseEvent:
		return tea.MouseReleaseMsg(event)
	case uv.MouseWheelEvent:
		return tea.MouseWheelMsg(event)
	case uv.PasteEvent:
		return tea.PasteMsg(event)
	case uv.FocusEvent:
		return tea.FocusMsg(event)
	case uv.BlurEvent:
		return tea.BlurMsg(event)
	case uv.BackgroundColorEvent:
		return tea.BackgroundColorMsg(event)
	case uv.KeyboardEnhancementsEvent:
		return tea.KeyboardEnhancementsMsg(event)
	case uv.WindowSizeEvent:
		return tea.WindowSizeMsg(event)
	}
	return nil
}

// boundedReader ends a stream that never comes to an event, which the decoder would hold whole.
type boundedReader struct {
	source    io.Reader
	undecoded atomic.Int64 // bytes since the last event
}

func (r *boundedReader) Read(p []byte) (int, error) {
	n, err := r.source.Read(p)
	if r.undecoded.Add(int64(n)) > MaxPaste {
		return 0, ErrLongPaste
	}
	return n, err
}

// joinSequences returns a reader of source that keeps escape sequences in one piece. It ends with
// ctx, even if source is still blocked.
func joinSequences(ctx context.Context, source io.Reader) io.ReadCloser {
	const longest = 64 << 10 // ends the wait for a stream that never stops between sequences
	joined, sink := io.Pipe()
	context.AfterFunc(ctx, func() { sink.Close() })
	chunks := make(chan []byte)
	var readErr error
	go func() {
		defer close(chunks)
		buffer := make([]byte, 4096)
		for readErr == nil && ctx.Err() == nil {
			var n int
			n, readErr = source.Read(buffer)
			if n > 0 {
				chunks <- bytes.Clone(buffer[:n])
			}
		}
	}()
	more := func(wait time.Duration) []byte {
		select {
		case chunk := <-chunks:
			return chunk
		case <-time.After(wait):
			return nil
		}
	}
	go func() {
		for chunk := range chunks {
			_, _ = sink.Write(terminal.FinishSequence(chunk, longest, more)) // fails only once ctx has ended
		}
		sink.CloseWithError(readErr)
	}()
	return joined
}
