package take

import (
	"encoding/json"
	"strings"
)

// object cuts the text of a JSON object into its keys and values. The standard library's decoder
// takes several times as long, which an hour's rows cannot afford; it is left the rare cases.
// A bare value may be any word, such as the NaN that some languages write.
type object struct {
	rest   string
	broken bool
}

// next returns a member's key and value as they are written, or false at the end.
func (o *object) next(first bool) (key, value string, more bool) {
	if first {
		o.expect('{')
	}
	if o.accept('}') {
		o.skipSpace()
		o.broken = o.broken || o.rest != ""
		return "", "", false
	}
	if !first {
		o.expect(',')
	}
	key = o.value()
	o.expect(':')
	value = o.value()
	o.broken = o.broken || key[0] != '"'
	return key, value, true
}

func (o *object) skipSpace() {
	for o.rest != "" && o.rest[0] <= ' ' {
		o.rest = o.rest[1:]
	}
}

func (o *object) accept(mark byte) bool {
	o.skipSpace()
	found := o.rest != "" && o.rest[0] == mark
	if found {
		o.rest = o.rest[1:]
	}
	return found
}

func (o *object) expect(mark byte) { o.broken = !o.accept(mark) || o.broken }

func (o *object) value() string {
	o.skipSpace()
	length := valueLength(o.rest)
	value := o.rest[:length]
	o.rest = o.rest[length:]
	o.broken = o.broken || length == 0
	return value
}

// valueLength returns how much of some text is its first value, or 0 if that is none.
func valueLength(text string) int {
	if text == "" {
		return 0
	}
	switch text[0] {
	case '"':
		if end := 1 + strings.IndexByte(text[1:], '"'); end > 0 && strings.IndexByte(text[:end], '\\') < 0 {
			return end + 1
		}
	case '{', '[':
	default:
		end := 0
		for end < len(text) && text[end] > '"' && text[end] != ',' && text[end] != '}' {
			end++
		}
		return end
	}
	var value json.RawMessage
	if json.NewDecoder(strings.NewReader(text)).Decode(&value) != nil {
		return 0
	}
	return len(value)
}

// unquoted returns a value as the text of a cell.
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
	_ = json.Unmarshal([]byte(value), &text) // checked when it was cut out
	return text
}
