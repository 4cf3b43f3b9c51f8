package scene

import (
	"bytes"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
)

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
