package param

import (
	"strings"

	"camtui/internal/wording"
)

// Find returns the parameter with a key, in any letter case. It also finds one component of a
// vector ("position_offset.up").
func Find(params []Param, key string) (Param, error) {
	whole, _, isPart := strings.Cut(key, ".")
	for _, p := range params {
		switch {
		case strings.EqualFold(p.Key, key):
			return p, nil
		case isPart && p.Type == VectorType && strings.EqualFold(p.Key, whole):
			return Find(p.Parts(), key)
		}
	}
	return Param{}, wording.Unknown("key", key, Keys(params))
}

// Keys lists the keys of some parameters.
func Keys(params []Param) []string {
	keys := make([]string, len(params))
	for i, p := range params {
		keys[i] = p.Key
	}
	return keys
}
