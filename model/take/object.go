package take

import (
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"fmt"
	"strings"
)

var errNoObject = errors.New(`each line must be one object, such as {"t": 0, "player.x": 1, "player.y": 2, "player.z": 0}`)

// wordQuoter makes strings of the words that Python, C# and C print where JSON has none or another.
var wordQuoter = func() *strings.Replacer {
	var pairs []string
	for word := range strings.FieldsSeq("NaN nan -nan Infinity -Infinity inf -inf True False") {
		pairs = append(pairs, ":"+word, `:"`+word+`"`, ": "+word, `:"`+word+`"`)
	}
	return strings.NewReplacer(pairs...)
}()

// splitter cuts one object after another into its keys and values, as they are written.
type splitter struct{ decoder jsontext.Decoder }

func (s *splitter) split(o *record) {
	o.err = s.cut(o, o.text)
	if o.err == nil || errors.Is(o.err, errNoObject) {
		return
	}
	if err := s.cut(o, []byte(wordQuoter.Replace(string(o.text)))); err != nil {
		o.err = fmt.Errorf("this is not JSON: %w", cause(err))
		return
	}
	o.err = nil
}

func (s *splitter) cut(o *record, line []byte) error {
	d, text := &s.decoder, string(line)
	d.Reset(bytes.NewBuffer(line), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	if start, err := d.ReadToken(); err != nil {
		return err
	} else if start.Kind() != jsontext.KindBeginObject {
		return errNoObject
	}
	o.parts = o.parts[:0]
	for d.PeekKind() == jsontext.KindString {
		key, err := s.next(text)
		if err != nil {
			return err
		}
		value, err := s.next(text)
		if err != nil {
			return err
		}
		o.parts = append(o.parts, key, value)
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
