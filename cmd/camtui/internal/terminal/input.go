package terminal

import (
	"cmp"
	"context"
	"io"
	"runtime"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/muesli/cancelreader"
)

// inputBacklog is how many messages can wait for the event loop, so that an
// answer behind them is still seen while the loop itself is waiting for it.
const inputBacklog = 64

// input runs Bubble Tea's decoder. A tea.Program would run it too, but leaves
// it blocked for good if the program ends with input unread.
type input struct {
	source cancelreader.CancelReader
	// console is true of a Windows console, which gives events, not bytes.
	console bool
	// undecoded counts a remote terminal's bytes since the last event.
	undecoded *atomic.Int64
	// answers gets a value when the terminal reports its device attributes, and
	// is closed when input ends.
	answers chan struct{}
	cancel  context.CancelFunc
}

func newInput(opts Options) (*input, error) {
	undecoded := new(atomic.Int64)
	if opts.Remote != nil {
		opts.Input = boundedReader{opts.Input, undecoded}
	}
	source, err := uv.NewCancelReader(opts.Input)
	console := runtime.GOOS == "windows" && opts.Remote == nil
	return &input{source: source, console: console, undecoded: undecoded, answers: make(chan struct{}, 1)}, err
}

// boundedReader ends a stream that never comes to an event, which the decoder would hold whole.
type boundedReader struct {
	io.Reader
	undecoded *atomic.Int64
}

func (r boundedReader) Read(p []byte) (int, error) {
	n, err := r.Reader.Read(p)
	if r.undecoded.Add(int64(n)) > MaxRemotePaste {
		return 0, ErrLongPaste
	}
	return n, err
}

// start sends messages until input ends, and then reports why to end.
func (in *input) start(send func(tea.Msg), end func(error)) {
	var ctx context.Context
	ctx, in.cancel = context.WithCancel(context.Background())
	var source io.ReadCloser = in.source
	if !in.console {
		source = joinSequences(ctx, source)
	}
	events, messages := make(chan uv.Event), make(chan tea.Msg, inputBacklog)
	var err error
	go func() {
		defer close(events)
		defer source.Close()
		defer func() { // on a server, one terminal's bytes must not end the process
			if value := recover(); value != nil {
				err = Panicked(value)
			}
		}()
		err = uv.NewTerminalReader(source, "").StreamEvents(ctx, events)
	}()
	go func() {
		defer close(messages)
		defer close(in.answers)
		for event := range events {
			in.undecoded.Store(0)
			if msg := in.sift(event); msg != nil {
				messages <- msg
			}
		}
	}()
	go func() {
		for msg := range messages {
			send(msg)
		}
		end(cmp.Or(err, io.EOF))
	}()
}

// sift returns the message for an event, or nil if an App has no use for it.
// Bubble Tea turns the events that pass into its own types.
func (in *input) sift(event uv.Event) tea.Msg {
	switch event := event.(type) {
	case uv.KeyPressEvent:
		if !isModifier(event.Code) {
			event.Mod &^= uv.ModNumLock
			return event
		}
	case uv.KeyReleaseEvent:
		if !isModifier(event.Code) {
			event.Mod &^= uv.ModNumLock
			return event
		}
	case uv.MouseEvent, uv.PasteEvent, uv.FocusEvent, uv.BlurEvent,
		uv.BackgroundColorEvent, uv.KeyboardEnhancementsEvent:
		return event
	case uv.WindowSizeEvent:
		return resizeMsg(event)
	case uv.PrimaryDeviceAttributesEvent:
		select {
		case in.answers <- struct{}{}:
		default:
		}
	}
	return nil
}

// isModifier picks out keys such as Shift, which only the kitty protocol
// reports by themselves.
func isModifier(code rune) bool {
	return (code >= uv.KeyLeftShift && code <= uv.KeyIsoLevel5Shift) ||
		code == uv.KeyCapsLock || code == uv.KeyNumLock || code == uv.KeyScrollLock
}

func (in *input) close() {
	in.cancel()
	in.source.Cancel()
}
