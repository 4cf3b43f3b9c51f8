package take

import (
	"errors"
	"io"
	"strings"
)

// keys is the keys that JSON rows have had.
type keys struct {
	cells map[string]*cell // nil for one that means nothing
	last  []key            // the row before's, in order
}

type key struct {
	quoted string
	*cell
}

// JSON decodes a row that is one JSON object. A key that is left out is an empty cell. The row is
// valid until the next call.
func (d *Decoder) JSON(line []byte) (*Row, error) {
	d.object.text = line
	d.splitter.split(&d.object)
	return d.decodeObject(&d.object)
}

func (d *Decoder) decodeObject(o *record) (*Row, error) {
	if o.err != nil {
		return nil, o.err
	}
	for _, key := range d.keys.last {
		if key.cell != nil {
			key.text = ""
		}
	}
	d.decimal = 0 // a bad row must not spoil those after it
	members := len(o.parts) / 2
	for i := range members {
		found, err := d.cellOf(i, o.parts[2*i])
		if err != nil {
			return nil, err
		}
		if found != nil {
			found.text = unquoted(o.parts[2*i+1])
		}
	}
	d.keys.last = d.keys.last[:members]
	return d.decode()
}

// cellOf finds the cell of a row's i-th key, which is mostly the same as in the row before.
func (d *Decoder) cellOf(i int, quoted string) (*cell, error) {
	k := &d.keys
	if i < len(k.last) && k.last[i].quoted == quoted {
		return k.last[i].cell, nil
	}
	found, known := k.cells[quoted]
	if !known {
		if len(k.cells) >= MaxColumns {
			return nil, errTooManyColumns
		}
		if k.cells == nil {
			k.cells = map[string]*cell{}
		}
		quoted = strings.Clone(quoted)
		found, _ = d.bind(unquoted(quoted)) // rows may spell a key in several ways
		k.cells[quoted] = found
	}
	k.last = append(k.last[:i], key{quoted, found})
	return found, nil
}

// isPreamble reports whether a line that failed as the first row is something else: a title, or an
// object about the recording, such as a link's greeting.
func (d *Decoder) isPreamble(o *record) bool {
	text := strings.TrimSpace(string(o.text))
	if strings.HasPrefix(text, "{") {
		looksLikeRow := d.t.name != "" || d.player.placed() || strings.Contains(text, "player")
		return o.err == nil && !looksLikeRow
	}
	return !strings.HasPrefix(text, "[") && !strings.Contains(text, "player.x")
}

func (r *reader) readJSON() error {
	newCutter := func() func(*record) { return new(splitter).split }
	return r.readRows(r.lines.records(r.lines.Bytes, newCutter), func(o *record) (mayBeCutOff bool, _ error) {
		row, err := r.decodeObject(o)
		if err == nil {
			err = r.add(row, o.line)
		}
		if err != nil && r.Rows() == 0 && r.isPreamble(o) && o.line < maxTitleLines {
			return false, nil
		}
		return errors.Is(err, io.ErrUnexpectedEOF), err
	})
}
