package format

import (
	"encoding/base64"
	"errors"
	"fmt"
	"net/url"
	"path"
	"path/filepath"
	"strings"

	"camtui/internal/gltf"
)

// buffers loads a document's buffers as they are needed.
type buffers struct {
	list       []gltf.Buffer
	chunk      []byte // of a .glb file
	readBeside func(path string) ([]byte, error)
	loaded     map[gltf.Int][]byte
	total      int // bytes loaded
}

func (b *buffers) get(index gltf.Int) ([]byte, error) {
	if data, known := b.loaded[index]; known {
		return data, nil
	}
	buffer, err := pick(b.list, index, "buffer")
	if err != nil {
		return nil, err
	}
	data, err := b.load(index, buffer.URI)
	b.total += len(data)
	switch {
	case err != nil:
		return nil, fmt.Errorf("buffer %d: %w", index, err)
	case b.total > MaxBufferBytes:
		return nil, fmt.Errorf("the buffers are over the limit of %d MiB; export a smaller part of the level", MaxBufferBytes>>20)
	case len(data) < int(buffer.ByteLength):
		return nil, fmt.Errorf("buffer %d has %d of its %d bytes; export or copy it again", index, len(data), buffer.ByteLength)
	}
	b.loaded[index] = data
	return data, nil
}

func (b *buffers) load(index gltf.Int, uri string) ([]byte, error) {
	scheme, rest, _ := strings.Cut(uri, ":")
	switch {
	case uri == "" && index == 0 && b.chunk != nil:
		return b.chunk, nil
	case uri == "":
		return nil, errors.New("it has no data and names no file")
	case strings.EqualFold(scheme, "data"):
		return embedded(rest)
	}
	name := path.Clean(strings.ReplaceAll(unescape(uri), `\`, "/"))
	if strings.Contains(name, ":") || !filepath.IsLocal(filepath.FromSlash(name)) {
		return nil, fmt.Errorf("%.80q is not in the level's folder, and camtui looks nowhere else; export one .glb file", uri)
	}
	if b.readBeside == nil {
		return nil, fmt.Errorf("%.80q is another file, which cannot be read from here; export one .glb file", name)
	}
	data, err := b.readBeside(name)
	if err != nil {
		return nil, fmt.Errorf("%.80q: %w", name, err)
	}
	return data, nil
}

// embedded decodes what follows "data:" in an address.
func embedded(address string) ([]byte, error) {
	header, payload, _ := strings.Cut(address, ",")
	payload = unescape(payload)
	if !strings.HasSuffix(strings.ToLower(header), ";base64") {
		return []byte(payload), nil
	}
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(payload, "="))
	if err != nil {
		return nil, fmt.Errorf("its embedded data is damaged: %w", err)
	}
	return data, nil
}

// unescape undoes percent-encoding. Some exporters leave a name such as "100%.bin" as it is.
func unescape(text string) string {
	plain, err := url.PathUnescape(text)
	if err != nil {
		return text
	}
	return plain
}
