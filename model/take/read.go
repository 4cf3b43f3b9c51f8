package take

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"iter"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"camtui/internal/userfile"
)

// Format is a kind of take or trace, named by its file extension.
type Format string

// The formats.
const (
	CSV   Format = ".csv"
	JSONL Format = ".jsonl"
)

// FormatOf returns the format that a file's name stands for, if any.
func FormatOf(path string) (format Format, found bool) {
	switch strings.ToLower(filepath.Ext(path)) {
	case ".csv", ".tsv":
		return CSV, true
	case ".jsonl", ".ndjson":
		return JSONL, true
	}
	return "", false
}

// File is a take as it was read.
type File struct {
	*Recording
	Name    string
	Axes    Axes
	Notices []userfile.Problem // about what was left out
}

// reader is a file that is being read.
type reader struct {
	File
	*Decoder
	lines *lines
}

// Read reads a whole take. Its name gives the format. The error for a mistake in it is a
// [userfile.Problem].
func Read(name string, text io.Reader, axes Axes) (*File, error) {
	r := &reader{
		Recording: &Recording{}, Name: name, Axes: axes,
		Decoder: NewDecoder(axes),
		lines:   newLines(transform.NewReader(text, unicode.BOMOverride(transform.Nop))),
	}
	read := r.readCSV
	if format, _ := FormatOf(name); format == JSONL {
		read = r.readJSON
	}
	err := read()
	switch {
	case errors.Is(r.lines.Err(), bufio.ErrTooLong):
		return nil, r.problem(r.lines.number+1, fmt.Errorf("a line has at most %d bytes", MaxLineBytes))
	case r.lines.Err() != nil:
		return nil, userfile.Named(name, r.lines.Err())
	case err != nil:
		return nil, err
	case r.Rows() < 2:
		return nil, r.problem(max(1, r.lines.number), errors.New("a take needs at least two rows"))
	}
	r.noteUnplaced()
	return &r.File, nil
}

func (r *reader) problem(line int, err error) error { return userfile.At(r.Name, line, err.Error()) }

func (r *reader) notice(line int, format string, args ...any) {
	r.Notices = append(r.Notices, userfile.At(r.Name, line, fmt.Sprintf(format, args...)))
}

// readRows has a function add each record. A row that may be cut off is a mistake only if more follow.
func (r *reader) readRows(records iter.Seq[*record], add func(*record) (mayBeCutOff bool, _ error)) error {
	var line int
	var cutOff bool
	var err error
	for next := range records {
		if cutOff {
			return r.problem(line, err)
		}
		line = next.line
		cutOff, err = add(next)
		cutOff = cutOff && r.Rows() > 0
		if err != nil && !cutOff {
			return r.problem(line, err)
		}
	}
	if cutOff {
		r.notice(line, "the last row is cut off, and is left out")
	}
	return nil
}

// noteUnplaced points out a camera that lacks a coordinate, which would otherwise just not be there.
func (r *reader) noteUnplaced() {
	if at := &r.Decoder.camera.at; !r.Decoder.camera.placed() && at[0].name+at[1].name+at[2].name != "" {
		r.notice(1, "the camera is passed over, because it needs all of camera.x, camera.y and camera.z")
	}
}

// add appends a decoded row. Of a trace it keeps what the tape's own take has: no repeats of a
// loop, and nothing that a rewind undid.
func (r *reader) add(row *Row, line int) error {
	const mostHz = 1000
	looping, rewound := r.flag(&r.looping), r.flag(&r.rewound)
	if r.Rows() == 0 {
		r.Hz = int(r.within(&r.hz, 1, mostHz))
	}
	if r.err != nil || looping {
		return r.err
	}
	if rewound {
		r.forgetFrom(row.T)
	}
	row.Line = line
	return r.Append(row)
}
