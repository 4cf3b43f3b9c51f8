package scene

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// decode returns a file's text as UTF-8, with no byte order mark.
func decode(data []byte) ([]byte, error) {
	text, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	return text, err
}

// encodeLike gives text the byte order mark, and so the encoding, of an original.
func encodeLike(original, text []byte) ([]byte, error) {
	for _, marked := range []encoding.Encoding{
		unicode.UTF8BOM,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	} {
		if line, _ := marked.NewEncoder().String("\n"); bytes.HasPrefix(original, []byte(line[:2])) {
			return marked.NewEncoder().Bytes(text)
		}
	}
	return text, nil
}
