package take

import (
	"bytes"
	"iter"
	"runtime"
	"slices"
	"sync"
)

// batch is some lines of JSON, which a goroutine of their own cuts up.
type batch struct {
	splitter
	text    []byte
	objects []object
	working sync.WaitGroup
}

// objects yields the lines that are not blank, each valid until the next. Cutting them up is half
// the work of reading, so the other cores do that ahead.
func (l *lines) objects() iter.Seq[*object] {
	return func(yield func(*object) bool) {
		const mostBatches = 8
		batches := make([]batch, min(runtime.GOMAXPROCS(0)+2, mostBatches))
		for more := true; more; {
			more = false
			for i := range batches {
				b := &batches[i]
				b.working.Wait()
				for j := range b.objects {
					if !yield(&b.objects[j]) {
						return
					}
				}
				more = b.start(l) || more
			}
		}
	}
}

// start takes the next lines and begins on them. It reports whether there were any.
func (b *batch) start(l *lines) bool {
	const enoughBytes = 256 << 10
	b.text, b.objects = b.text[:0], b.objects[:0]
	for len(b.text) < enoughBytes && l.skipBlank() {
		from := len(b.text)
		b.text = append(b.text, bytes.TrimSpace(l.Bytes())...)
		b.objects = slices.Grow(b.objects, 1)[:len(b.objects)+1] // with its old list of members
		o := &b.objects[len(b.objects)-1]
		o.line, o.number = slices.Clip(b.text[from:]), l.number
	}
	b.working.Go(func() {
		for i := range b.objects {
			b.split(&b.objects[i])
		}
	})
	return len(b.objects) > 0
}
