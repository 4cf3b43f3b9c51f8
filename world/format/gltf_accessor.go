package format

import (
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"sort"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/gltf"
)

// accessor reads elements where they lie in a buffer. Nothing is copied, so a large accessor that
// many primitives share costs no more than the triangles that they take from it.
type accessor struct {
	count     int
	width     int // components to an element
	component component
	data      []byte // nil for all zeros
	stride    int

	sparseIndices, sparseValues *accessor
}

// component is the type of an accessor's numbers.
type component struct {
	kind       gltf.Int
	normalized bool
}

// size is 0 for a type that the format does not have.
func (c component) size() int {
	switch c.kind {
	case gltf.Byte, gltf.UnsignedByte:
		return 1
	case gltf.Short, gltf.UnsignedShort:
		return 2
	case gltf.UnsignedInt, gltf.Float:
		return 4
	}
	return 0
}

func (c component) read(data []byte) float64 {
	var value, most float64
	switch c.kind {
	case gltf.Float:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(data)))
	case gltf.UnsignedInt:
		return float64(binary.LittleEndian.Uint32(data))
	case gltf.Byte:
		value, most = float64(int8(data[0])), math.MaxInt8
	case gltf.UnsignedByte:
		value, most = float64(data[0]), math.MaxUint8
	case gltf.Short:
		value, most = float64(int16(binary.LittleEndian.Uint16(data))), math.MaxInt16
	case gltf.UnsignedShort:
		value, most = float64(binary.LittleEndian.Uint16(data)), math.MaxUint16
	}
	if c.normalized {
		return max(value/most, -1)
	}
	return value
}

// at returns an element, padded with zeros.
func (a *accessor) at(index int) (element mgl64.Vec4) {
	if sparse := a.sparseIndices; sparse != nil {
		k := sort.Search(sparse.count, func(k int) bool { return sparse.scalar(k) >= float64(index) })
		if k < sparse.count && sparse.scalar(k) == float64(index) {
			return a.sparseValues.at(k)
		}
	}
	if a.data == nil {
		return element
	}
	size := a.component.size()
	for k := range a.width {
		element[k] = a.component.read(a.data[index*a.stride+k*size:])
	}
	return element
}

func (a *accessor) scalar(index int) float64 { return a.at(index)[0] }

// accessor opens an accessor whose elements must have width components.
func (r *gltfReader) accessor(index gltf.Int, width int) (*accessor, error) {
	declared, err := pick(r.Accessors, index, "accessor")
	if err != nil {
		return nil, err
	}
	want := [...]string{1: "SCALAR", 3: "VEC3", 4: "VEC4"}[width]
	if declared.Type != want {
		return nil, fmt.Errorf("accessor %d holds %.20q where %s belongs", index, declared.Type, want)
	}
	if a := r.accessors[index]; a != nil {
		return a, nil
	}
	a, err := r.open(declared, width)
	if err != nil {
		return nil, fmt.Errorf("accessor %d: %w", index, err)
	}
	r.accessors[index] = a
	return a, nil
}

func (r *gltfReader) open(declared *gltf.Accessor, width int) (*accessor, error) {
	a := &accessor{count: int(declared.Count), width: width, component: component{declared.ComponentType, declared.Normalized}}
	var err error
	switch {
	case a.count < 0:
		err = errors.New("its count is below 0")
	case declared.BufferView != nil:
		err = r.locate(a, *declared.BufferView, declared.ByteOffset)
	case declared.Sparse == nil:
		err = checkCompression(r.ExtensionsUsed) // an exporter that forgot to call it required
	}
	sparse := declared.Sparse
	if err != nil || sparse == nil {
		return a, err
	}
	a.sparseIndices = &accessor{count: int(sparse.Count), width: 1, component: component{kind: sparse.Indices.ComponentType}}
	a.sparseValues = &accessor{count: int(sparse.Count), width: width, component: a.component}
	if err := r.locate(a.sparseIndices, sparse.Indices.BufferView, sparse.Indices.ByteOffset); err != nil {
		return nil, err
	}
	return a, r.locate(a.sparseValues, sparse.Values.BufferView, sparse.Values.ByteOffset)
}

// locate points an accessor at its bytes, and makes sure that all its elements are there.
func (r *gltfReader) locate(a *accessor, viewIndex, offset gltf.Int) error {
	size := a.width * a.component.size()
	if size == 0 {
		return fmt.Errorf("glTF has no component type %d", a.component.kind)
	}
	view, err := pick(r.BufferViews, viewIndex, "buffer view")
	if err != nil {
		return err
	}
	buffer, err := r.buffers.get(view.Buffer)
	if err != nil {
		return err
	}
	start, length := int64(view.ByteOffset), int64(view.ByteLength)
	if start < 0 || length < 0 || start+length > int64(len(buffer)) {
		return fmt.Errorf("buffer view %d runs past the end of its buffer", viewIndex)
	}
	a.stride = int(view.ByteStride)
	if a.stride == 0 {
		a.stride = size
	}
	if a.stride < size {
		return fmt.Errorf("buffer view %d has a stride of %d bytes, for elements of %d", viewIndex, a.stride, size)
	}
	end := int64(offset) + int64(a.count-1)*int64(a.stride) + int64(size)
	if offset < 0 || int64(offset) > length || end > length {
		return fmt.Errorf("it runs past the end of buffer view %d", viewIndex)
	}
	a.data = buffer[start+int64(offset) : start+length]
	return nil
}
