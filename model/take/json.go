package take

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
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
	for _, key := range d.keys.last {
		if key.cell != nil {
			key.text = ""
		}
	}
	d.decimal = 0 // a bad row must not spoil those after it
	members := object{rest: string(line)}
	for i := 0; ; i++ {
		quoted, value, more := members.next(i == 0)
		switch {
		case members.broken:
			return nil, whyNoObject(line)
		case !more:
			d.keys.last = d.keys.last[:i]
			return d.decode()
		}
		found, err := d.cellOf(i, quoted)
		if err != nil {
			return nil, err
		}
		if found != nil {
			found.text = unquoted(value)
		}
	}
}

func whyNoObject(line []byte) error {
	isList := bytes.HasPrefix(bytes.TrimSpace(line), []byte("["))
	if err := json.Unmarshal(line, new(json.RawMessage)); err != nil && !isList {
		return fmt.Errorf("this is not JSON: %w", err)
	}
	return errors.New(`each line must be one object, such as {"t": 0, "player.x": 1, "player.y": 2, "player.z": 0}`)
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
func (d *Decoder) isPreamble(line []byte) bool {
	text := strings.TrimSpace(string(line))
	if strings.HasPrefix(text, "{") {
		looksLikeRow := d.t.name != "" || d.player.placed() || strings.Contains(text, "player")
		return json.Valid(line) && !looksLikeRow
	}
	return !strings.HasPrefix(text, "[") && !strings.Contains(text, "player.x")
}

// isUnfinished reports whether a line is the beginning of a JSON value.
func isUnfinished(line []byte) bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(line)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}
