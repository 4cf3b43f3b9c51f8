package camera

import (
	"slices"
	"sort"
)

// ID identifies a modifier within its stack, for as long as it is there. None is used twice.
type ID uint64

// Entry is a modifier and its place in a stack.
type Entry struct {
	ID       ID
	Name     string
	Position Position
	Modifier Modifier
	Bypassed bool
}

// Stack is modifiers in the order they run: by ascending position, the newest last on a tie.
//
// Every change makes a new list. So a change waits for the next evaluation, even one made from
// inside a modifier, and a copy of a Stack keeps its own order while sharing the modifiers.
type Stack struct {
	entries []Entry
	lastID  ID
}

// NewStack returns a stack with the lens at [FirstPosition].
func NewStack(lens *Lens) Stack {
	var s Stack
	s.AddNamed(LensName, FirstPosition(), lens)
	return s
}

// Handle takes a modifier back out of its stack.
type Handle struct {
	ID    ID
	stack *Stack
}

// Cancel removes the modifier. Calling it again does nothing.
func (h Handle) Cancel() {
	if h.stack != nil {
		h.stack.Cancel(h.ID)
	}
}

// Add inserts a modifier, named after its kind.
func (s *Stack) Add(position Position, m Modifier) Handle {
	return s.AddNamed(Describe(m).Kind, position, m)
}

// AddNamed inserts a modifier under a name.
func (s *Stack) AddNamed(name string, position Position, m Modifier) Handle {
	s.lastID++
	s.insert(Entry{ID: s.lastID, Name: name, Position: position, Modifier: m})
	return Handle{s.lastID, s}
}

func (s *Stack) insert(entry Entry) {
	i := sort.Search(len(s.entries), func(i int) bool { return s.entries[i].Position.Compare(entry.Position) > 0 })
	s.entries = slices.Concat(s.entries[:i], []Entry{entry}, s.entries[i:])
}

// Cancel removes a modifier, if it is there.
func (s *Stack) Cancel(id ID) {
	if i := s.index(id); i >= 0 {
		s.entries = slices.Concat(s.entries[:i], s.entries[i+1:])
	}
}

// Move gives a modifier another position, where it counts as the newest. It keeps its memory.
func (s *Stack) Move(id ID, position Position) {
	if i := s.index(id); i >= 0 {
		entry := s.entries[i]
		entry.Position = position
		s.Cancel(id)
		s.insert(entry)
	}
}

// Bypass makes a stack skip a modifier, or run it again.
func (s *Stack) Bypass(id ID, bypassed bool) {
	s.change(id, func(e *Entry) { e.Bypassed = bypassed })
}

// Replace puts another modifier in an entry, which keeps its place and its memory.
func (s *Stack) Replace(id ID, m Modifier) {
	s.change(id, func(e *Entry) { e.Modifier = m })
}

func (s *Stack) change(id ID, edit func(*Entry)) {
	if i := s.index(id); i >= 0 {
		s.entries = slices.Clone(s.entries)
		edit(&s.entries[i])
	}
}

func (s *Stack) index(id ID) int {
	return slices.IndexFunc(s.entries, func(e Entry) bool { return e.ID == id })
}

// Entries returns the modifiers in the order they run. The caller must not change the list.
func (s *Stack) Entries() []Entry { return s.entries }

// Find returns the first entry with a name.
func (s *Stack) Find(name string) (Entry, bool) {
	if i := slices.IndexFunc(s.entries, func(e Entry) bool { return e.Name == name }); i >= 0 {
		return s.entries[i], true
	}
	return Entry{}, false
}

// End returns the whole position after the last modifier's.
func (s *Stack) End() Position {
	if len(s.entries) == 0 {
		return At(1)
	}
	return s.entries[len(s.entries)-1].Position.Next()
}

// Succeed makes s the successor of old, as after a reload: modifiers with the same name take over
// the old ids, and with them the running state.
func (s *Stack) Succeed(old *Stack) {
	s.entries = slices.Clone(s.entries)
	s.lastID = old.lastID
	for i := range s.entries {
		if before, found := old.Find(s.entries[i].Name); found {
			s.entries[i].ID = before.ID
		} else {
			s.lastID++
			s.entries[i].ID = s.lastID
		}
	}
}
