package terminal

import (
	"bytes"
	"regexp"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
)

const (
	// escapeWait is how long the rest of a sequence may trail its start. The decoder's own wait is
	// too short for a slow link, and a longer one would join Escape and the next key into a chord.
	escapeWait = 150 * time.Millisecond
	// escapeKeyTail turns a lone ESC into the sequence that names the Escape key.
	escapeKeyTail = "[27u"
	// introducers is the bytes that can follow ESC in what a terminal sends.
	introducers = `[O]\`
)

var unfinishedSequence = regexp.MustCompile(`^\x1b(\[[0-?]*|O|\][^\a]*)?$`)

// FinishSequence adds to some input for as long as it stops inside an escape sequence and is
// shorter than limit. more returns further input, or nil if none comes in the time given.
func FinishSequence(data []byte, limit int, more func(time.Duration) []byte) []byte {
	for len(data) < limit {
		start := bytes.LastIndexByte(data, ansi.ESC)
		if start < 0 || !unfinishedSequence.Match(data[start:]) {
			break
		}
		rest := more(escapeWait)
		endsInEscape := start == len(data)-1
		goesOn := len(rest) > 0 && strings.IndexByte(introducers, rest[0]) >= 0
		if endsInEscape && !goesOn {
			data = append(data, escapeKeyTail...)
		}
		if len(rest) == 0 {
			break
		}
		data = append(data, rest...)
	}
	return data
}
