// Package disjoint sorts numbered things into the sets that joins have made of them.
package disjoint

// Sets names each set by its lowest member.
type Sets []int32

// New returns a set for each number below size.
func New(size int) Sets {
	sets := make(Sets, size)
	for k := range sets {
		sets[k] = int32(k)
	}
	return sets
}

// Find returns the lowest member of a number's set.
func (s Sets) Find(k int32) int32 {
	for s[k] != k {
		s[k] = s[s[k]]
		k = s[k]
	}
	return k
}

// Same reports whether two numbers are in one set.
func (s Sets) Same(a, b int32) bool { return s.Find(a) == s.Find(b) }

// Union joins the sets of two numbers.
func (s Sets) Union(a, b int32) {
	a, b = s.Find(a), s.Find(b)
	s[max(a, b)] = min(a, b)
}
