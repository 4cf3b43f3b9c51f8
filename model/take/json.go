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
	if !json.Valid(line) {
		return nil, fmt.Errorf("this is not JSON: %w", json.Unmarshal(line, new(json.RawMessage)))
	}
	rest, isObject := strings.CutPrefix(strings.TrimSpace(string(line)), "{")
	if !isObject {
		return nil, errors.New(`each line must be one object, such as {"t": 0, "player.x": 1, "player.y": 2, "player.z": 0}`)
	}
	for _, key := range d.keys.last {
		if key.cell != nil {
			key.text = ""
		}
	}
	// Decoding into a map takes five times as long as cutting up text that is known to be valid.
	for i := 0; ; i++ {
		var quoted, value string
		quoted, rest = nextValue(rest)
		if quoted == "" {
			d.keys.last = d.keys.last[:i]
			return d.decode()
		}
		value, rest = nextValue(rest)
		found, err := d.cellOf(i, quoted)
		if err != nil {
			return nil, err
		}
		if found != nil {
			found.text = unquoted(value)
		}
	}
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
			return nil, fmt.Errorf("a take has at most %d columns", MaxColumns)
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

// nextValue cuts a key or a value from the inside of a valid object. At its end it gives "".
func nextValue(text string) (value, rest string) {
	start := 0
	for text[start] <= ' ' || text[start] == ',' || text[start] == ':' {
		start++
	}
	depth := 0
	for i := start; ; i++ {
		switch text[i] {
		case '"':
			for i++; text[i] != '"'; i++ {
				if text[i] == '\\' {
					i++
				}
			}
		case '{', '[':
			depth++
		case '}', ']':
			depth--
			if depth < 0 {
				return text[start:i], text[i:]
			}
		case ',', ':', ' ', '\t', '\r', '\n':
			if depth == 0 {
				return text[start:i], text[i:]
			}
		}
	}
}

// unquoted returns a valid JSON value as the text of a cell.
func unquoted(value string) string {
	switch {
	case value == "null":
		return ""
	case value[0] != '"':
		return value
	case !strings.Contains(value, `\`):
		return strings.TrimSpace(value[1 : len(value)-1])
	}
	var text string
	_ = json.Unmarshal([]byte(value), &text) // it is valid
	return text
}

// isPreamble reports whether a line that failed as the first row is something else: a title, or an
// object about the recording, such as a link's greeting.
func (d *Decoder) isPreamble(line []byte) bool {
	text := strings.TrimSpace(string(line))
	if strings.HasPrefix(text, "{") {
		return json.Valid(line) && d.t.name == "" && !d.player.placed() && !strings.Contains(text, "player")
	}
	return !strings.HasPrefix(text, "[") && !strings.Contains(text, "player.x")
}

// isUnfinished reports whether a line is the beginning of a JSON value.
func isUnfinished(line []byte) bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(line)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}
