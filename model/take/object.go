package take

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"io"
	"strings"
)

var errNoObject = errors.New(`each line must be one object, such as {"t": 0, "player.x": 1, "player.y": 2, "player.z": 0}`)

// object is a line of JSON, cut into its keys and values as they are written.
type object struct {
	line    []byte
	number  int
	members []member
	err     error
}

type member struct{ key, value string }

// wordQuoter makes strings of the words that Python, C# and C print where JSON has none or another.
var wordQuoter = func() *strings.Replacer {
	var pairs []string
	for word := range strings.FieldsSeq("NaN nan -nan Infinity -Infinity inf -inf True False") {
		pairs = append(pairs, ":"+word, `:"`+word+`"`, ": "+word, `:"`+word+`"`)
	}
	return strings.NewReplacer(pairs...)
}()

// splitter cuts up one object after another.
type splitter struct{ decoder jsontext.Decoder }

// split fills in an object from its line.
func (s *splitter) split(o *object) {
	o.err = s.cut(o, o.line)
	if o.err == nil || errors.Is(o.err, errNoObject) {
		return
	}
	if err := s.cut(o, []byte(wordQuoter.Replace(string(o.line)))); err != nil {
		o.err = fmt.Errorf("this is not JSON: %w", cause(err))
		return
	}
	o.err = nil
}

func (s *splitter) cut(o *object, line []byte) error {
	d, text := &s.decoder, string(line)
	d.Reset(bytes.NewBuffer(line), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if start, err := d.ReadToken(); err != nil {
		return err
	} else if start.Kind() != jsontext.KindBeginObject {
		return errNoObject
	}
	o.members = o.members[:0]
	for d.PeekKind() == jsontext.KindString {
		key, err := s.next(text)
		if err != nil {
			return err
		}
		value, err := s.next(text)
		if err != nil {
			return err
		}
		o.members = append(o.members, member{key, value})
	}
	if _, err := d.ReadToken(); err != nil {
		return err
	}
	if strings.TrimSpace(text[d.InputOffset():]) != "" {
		return errNoObject
	}
	return nil
}

// next reads a value, and returns it as a part of the line's text, which saves a copy.
func (s *splitter) next(text string) (string, error) {
	value, err := s.decoder.ReadValue()
	end := int(s.decoder.InputOffset())
	return text[end-len(value) : end], err
}

// cause leaves out the decoder's name, and puts its offset as a person counts.
func cause(err error) error {
	if syntax, found := errors.AsType[*jsontext.SyntacticError](err); found {
		return fmt.Errorf("%w, near byte %d", syntax.Err, syntax.ByteOffset+1)
	}
	return err
}

// isUnfinished reports whether the line is only the beginning of an object.
func (o *object) isUnfinished() bool { return errors.Is(o.err, io.ErrUnexpectedEOF) }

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
	text, _ := jsontext.AppendUnquote(nil, value) // it was checked when it was cut out
	return strings.TrimSpace(string(text))
}
