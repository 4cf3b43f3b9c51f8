package take

import (
	"iter"
	"slices"

	"camtui/internal/parallel"
)

// record is the text of a row, and the parts that it has been cut into.
type record struct {
	text  []byte
	line  int
	ended bool // it had a line end

	parts []string // CSV's cells, or JSON's keys and values in turn
	err   error
}

// batch is some records, which a goroutine of their own cuts up.
type batch struct {
	cut     func(*record)
	text    []byte
	records []record
	working parallel.Group
}

// records yields those that are not blank, each valid until the next. Cutting them up is half the
// work of reading, so the other cores do that ahead. whole gives the text of the record that starts
// on the current line.
func (l *lines) records(whole func() []byte, newCutter func() func(*record)) iter.Seq[*record] {
	return func(yield func(*record) bool) {
		const mostBatches = 8
		batches := make([]batch, min(parallel.Cores()+2, mostBatches))
		for i := range batches {
			batches[i].cut = newCutter()
			defer batches[i].working.Wait() // the reader may stop early
		}
		for more := true; more; {
			more = false
			for i := range batches {
				b := &batches[i]
				b.working.Wait()
				for j := range b.records {
					if !yield(&b.records[j]) {
						return
					}
				}
				more = b.start(l, whole) || more
			}
		}
	}
}

// start takes the next records and begins on them. It reports whether there were any.
func (b *batch) start(l *lines, whole func() []byte) bool {
	const enoughBytes = 128 << 10
	b.text, b.records = b.text[:0], b.records[:0]
	for len(b.text) < enoughBytes && l.skipBlank() {
		b.records = slices.Grow(b.records, 1)[:len(b.records)+1] // with its old list of parts
		next, from := &b.records[len(b.records)-1], len(b.text)
		next.line = l.number
		b.text = append(b.text, whole()...)
		next.text, next.ended = slices.Clip(b.text[from:]), l.ended
	}
	b.working.Go(func() {
		for i := range b.records {
			b.cut(&b.records[i])
		}
	})
	return len(b.records) > 0
}
