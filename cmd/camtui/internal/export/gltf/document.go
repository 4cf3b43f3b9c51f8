// Package gltf writes a take as a glTF 2.0 scene.
package gltf

import (
	"bufio"
	"cmp"
	"encoding/base64"
	"encoding/binary"
	"fmt"
	"io"
	"slices"
	"strings"

	"camtui/cmd/camtui/internal/safejson"
	spec "camtui/internal/gltf"
)

const floatBytes = 4

const cameraNode = "camera"

// Document is a glTF asset. Its one buffer stays in pieces, and is never copied whole.
type Document struct {
	root   spec.Document
	pieces [][]float32
	length int // of the buffer, in bytes
}

// add appends to one of a document's lists, and returns the index.
func add[T any](list *[]T, item T) spec.Int {
	*list = append(*list, item)
	return spec.Int(len(*list) - 1)
}

// doubles gives a file's JSON the exact values that are in its buffer.
func doubles(values []float32) []float64 {
	wide := make([]float64, len(values))
	for i, v := range values {
		wide[i] = float64(v)
	}
	return wide
}

// extent returns the range of one component of some elements, each of width values.
func extent(values []float32, width, axis int) (low, high float32) {
	low, high = values[axis], values[axis]
	for i := axis; i < len(values); i += width {
		low, high = min(low, values[i]), max(high, values[i])
	}
	return low, high
}

// addAccessor puts values in the buffer, width to an element. target is 0 but for vertices.
func (d *Document) addAccessor(values []float32, width int, target spec.Int) spec.Int {
	low, high := make([]float32, width), make([]float32, width)
	for axis := range width {
		low[axis], high[axis] = extent(values, width, axis)
	}
	kind := "SCALAR"
	if width > 1 {
		kind = fmt.Sprintf("VEC%d", width)
	}
	view := add(&d.root.BufferViews, spec.BufferView{ByteOffset: spec.Int(d.length), ByteLength: spec.Int(floatBytes * len(values)), Target: target})
	d.pieces, d.length = append(d.pieces, values), d.length+floatBytes*len(values)
	return add(&d.root.Accessors, spec.Accessor{
		BufferView: &view, ComponentType: spec.Float, Count: spec.Int(len(values) / width),
		Type: kind, Min: doubles(low), Max: doubles(high),
	})
}

// addTopNode adds a node that has no parent.
func (d *Document) addTopNode(n spec.Node) spec.Int {
	index := add(&d.root.Nodes, n)
	add(&d.root.Scenes[0].Nodes, index)
	return index
}

func (d *Document) addChannel(t *track, to spec.Target) {
	take := &d.root.Animations[0]
	keys := spec.Sampler{Input: d.addAccessor(t.times, 1, 0), Output: d.addAccessor(t.values, t.width(), 0), Interpolation: "LINEAR"}
	add(&take.Channels, spec.Channel{Sampler: add(&take.Samplers, keys), Target: to})
}

// head returns the JSON as far as the buffer's length, with the buffer's object left open.
func (d *Document) head() (string, error) {
	text, err := safejson.Compact(&d.root)
	return fmt.Sprintf(`%s,"buffers":[{"byteLength":%d`, strings.TrimSuffix(text, "}"), d.length), err
}

func (d *Document) writeBuffer(w io.Writer) error {
	for _, piece := range d.pieces {
		for some := range slices.Chunk(piece, 1<<12) {
			if err := binary.Write(w, binary.LittleEndian, some); err != nil {
				return err
			}
		}
	}
	return nil
}

// WriteText writes a .gltf file, with its buffer embedded.
func (d *Document) WriteText(w io.Writer) error {
	head, err := d.head()
	if err != nil {
		return err
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	fmt.Fprint(out, head, `,"uri":"data:application/octet-stream;base64,`)
	encoder := base64.NewEncoder(base64.StdEncoding, out)
	err = cmp.Or(d.writeBuffer(encoder), encoder.Close())
	fmt.Fprintln(out, `"}]}`)
	return cmp.Or(err, out.Flush())
}

// WriteBinary writes a .glb file.
func (d *Document) WriteBinary(w io.Writer) error {
	text, err := d.head()
	if err != nil {
		return err
	}
	text += "}]}"
	text += strings.Repeat(" ", -len(text)&3) // chunks end on a multiple of four bytes

	const version, headerBytes = 2, 12 + 8 + 8
	number := func(n int) []byte { return binary.LittleEndian.AppendUint32(nil, uint32(n)) }
	out := bufio.NewWriter(w)
	fmt.Fprintf(out, "glTF%s%s", number(version), number(headerBytes+len(text)+d.length))
	fmt.Fprintf(out, "%sJSON%s", number(len(text)), text)
	fmt.Fprintf(out, "%sBIN\x00", number(d.length))
	return cmp.Or(d.writeBuffer(out), out.Flush())
}
