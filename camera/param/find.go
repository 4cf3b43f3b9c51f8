package param

import (
	"fmt"
	"strings"
)

// Find returns the parameter with a key, in any letter case. It also finds one component of a
// vector ("position_offset.up"), and a Verse name where unit and axes are the same as ours.
func Find(params []Param, key string) (Param, error) {
	whole, _, isPart := strings.Cut(key, ".")
	for _, p := range params {
		switch {
		case strings.EqualFold(p.Key, key):
			return p, nil
		case isPart && p.Type == VectorType && strings.EqualFold(p.Key, whole):
			return Find(p.Parts(), key)
		case p.Verse != "" && strings.EqualFold(p.Verse, key):
			return p, p.verseMismatch()
		}
	}
	return Param{}, Unknown("key", key, Keys(params))
}

func (p Param) verseMismatch() error {
	switch {
	case p.Unit == SettleSeconds:
		return fmt.Errorf("%s has another unit here; use %s, in seconds to close 99%% of a gap", p.Verse, p.Key)
	case p.Type == VectorType:
		return fmt.Errorf("%s has other axes here; use %s, as [%s] in %s", p.Verse, p.Key, strings.Join(p.Axes, ", "), p.Unit)
	}
	return nil
}

// Keys lists the keys of some parameters.
func Keys(params []Param) []string {
	keys := make([]string, len(params))
	for i, p := range params {
		keys[i] = p.Key
	}
	return keys
}
