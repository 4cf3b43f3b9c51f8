package camera

// memory is a modifier's running state, whatever its type.
type memory interface{ clone() memory }

type memoryOf[T any] struct{ value T }

func (m *memoryOf[T]) clone() memory { return new(*m) }

// Recall returns the running modifier's own state, kept between steps. fresh is true on the first
// step after the modifier was added or its rig woke: it should then start settled.
// T is copied by assignment, so it must not point to anything that changes.
//
// It is a [Runner] that keeps the state: a modifier applied without one starts settled every time.
func Recall[T any](f *Frame) (state *T, fresh bool) {
	if f.memory == nil {
		f.ensureWorld()
		return new(T), true
	}
	if kept, ok := (*f.memory).(*memoryOf[T]); ok {
		return &kept.value, false
	}
	made := new(memoryOf[T])
	*f.memory = made
	return &made.value, true
}
