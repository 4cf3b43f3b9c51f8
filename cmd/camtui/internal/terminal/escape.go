package terminal

import (
	"bytes"
	"context"
	"io"
	"regexp"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	// escapeWait is how long the rest of a sequence may trail its start. The
	// decoder's own wait is too short for a slow link, and raising it would join
	// Escape and the next key into a chord with Alt.
	escapeWait = 150 * time.Millisecond
	// escapeKeyTail turns a lone ESC into the sequence that names the Escape key.
	escapeKeyTail = "[27u"
	// sequenceSeconds is the bytes that can follow ESC in what a terminal sends.
	sequenceSeconds = `[O]\`
	// maxJoined ends the wait for a stream that never stops between sequences.
	maxJoined = 64 << 10
)

var unfinishedSequence = regexp.MustCompile(`^\x1b(\[[0-?]*|O|\][^\a]*)?$`)

// joinSequences returns a reader of source that keeps escape sequences in one
// piece. It ends with ctx, even if source is still blocked, and closes source
// once it is not.
func joinSequences(ctx context.Context, source io.ReadCloser) io.ReadCloser {
	joined, sink := io.Pipe()
	context.AfterFunc(ctx, func() { sink.Close() })
	chunks := make(chan []byte)
	var readErr error
	go func() {
		defer close(chunks)
		defer source.Close()
		buffer := make([]byte, 4096)
		for readErr == nil && ctx.Err() == nil {
			var n int
			if n, readErr = source.Read(buffer); n > 0 {
				chunks <- bytes.Clone(buffer[:n])
			}
		}
	}()
	go func() {
		for chunk := range chunks {
			_, _ = sink.Write(finishSequence(chunk, chunks)) // fails only once ctx has ended
		}
		sink.CloseWithError(readErr)
	}()
	return joined
}

// finishSequence adds to data for as long as it stops inside a sequence.
func finishSequence(data []byte, chunks <-chan []byte) []byte {
	for len(data) < maxJoined {
		start := bytes.LastIndexByte(data, ansi.ESC)
		if start < 0 || !unfinishedSequence.Match(data[start:]) {
			break
		}
		var more []byte
		select {
		case more = <-chunks:
		case <-time.After(escapeWait):
		}
		if start == len(data)-1 && (more == nil || strings.IndexByte(sequenceSeconds, more[0]) < 0) {
			data = append(data, escapeKeyTail...)
		}
		if more == nil {
			break
		}
		data = append(data, more...)
	}
	return data
}
