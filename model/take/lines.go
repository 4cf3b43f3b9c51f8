package take

import (
	"bufio"
	"bytes"
	"io"
)

// lines reads lines that end in LF, CRLF or CR.
type lines struct {
	*bufio.Scanner
	number int
	ended  bool // the last line had an end
}

func newLines(text io.Reader) *lines {
	l := &lines{Scanner: bufio.NewScanner(text)}
	l.Buffer(make([]byte, 64<<10), MaxLineBytes)
	l.Split(l.split)
	return l
}

func (l *lines) split(data []byte, atEOF bool) (advance int, line []byte, _ error) {
	end := bytes.IndexByte(data, '\n')
	if end < 0 {
		end = len(data)
	}
	if cr := bytes.IndexByte(data[:end], '\r'); cr >= 0 && cr+1 < end {
		end = cr
	}
	l.ended = end < len(data)
	switch {
	case l.ended:
		return end + 1, bytes.TrimSuffix(data[:end], []byte("\r")), nil
	case atEOF && end > 0: // a crash may leave zeros where the rest was to go
		return end, bytes.TrimRight(data, "\r\x00"), nil
	}
	return 0, nil, nil
}

func (l *lines) next() bool {
	found := l.Err() == nil && l.Scan() // or it would give the start of a line that is too long
	if found {
		l.number++
	}
	return found
}

// skipBlank goes to the next line that has anything in it, and reports whether there is one.
func (l *lines) skipBlank() bool {
	for l.next() {
		if len(bytes.TrimSpace(l.Bytes())) > 0 {
			return true
		}
	}
	return false
}
