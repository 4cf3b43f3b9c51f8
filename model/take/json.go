package take

import (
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
	d.object.line = line
	d.splitter.split(&d.object)
	return d.decodeObject(&d.object)
}

func (d *Decoder) decodeObject(o *object) (*Row, error) {
	if o.err != nil {
		return nil, o.err
	}
	for _, key := range d.keys.last {
		if key.cell != nil {
			key.text = ""
		}
	}
	d.decimal = 0 // a bad row must not spoil those after it
	for i, m := range o.members {
		found, err := d.cellOf(i, m.key)
		if err != nil {
			return nil, err
		}
		if found != nil {
			found.text = unquoted(m.value)
		}
	}
	d.keys.last = d.keys.last[:len(o.members)]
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
func (d *Decoder) isPreamble(o *object) bool {
	text := string(o.line)
	if strings.HasPrefix(text, "{") {
		looksLikeRow := d.t.name != "" || d.player.placed() || strings.Contains(text, "player")
		return o.err == nil && !looksLikeRow
	}
	return !strings.HasPrefix(text, "[") && !strings.Contains(text, "player.x")
}

func (r *reader) readJSON() error {
	var unfinished error // a crash explains it only if no row follows
	var lastLine int
	for o := range r.lines.objects() {
		if unfinished != nil {
			return r.problem(lastLine, unfinished)
		}
		lastLine = o.number
		row, err := r.decodeObject(o)
		if err == nil {
			err = r.add(row, o.number)
		}
		switch {
		case err == nil:
		case r.Rows() == 0 && r.isPreamble(o) && o.number < maxTitleLines:
		case r.Rows() > 0 && o.isUnfinished():
			unfinished = err
		default:
			return r.problem(o.number, err)
		}
	}
	if unfinished != nil {
		r.noteCutOff(lastLine)
	}
	return nil
}
