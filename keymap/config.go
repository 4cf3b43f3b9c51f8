package keymap

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"camtui/internal/wording"
)

// Config is a user's changes to the default bindings.
type Config struct {
	Keys        map[Action][]string // each replaces all of an action's keys
	InvertPitch bool
	InvertYaw   bool
}

// ConfigError is a fault in the binding of one action.
type ConfigError struct {
	Action Action
	Err    error
}

func (e ConfigError) Error() string { return e.Err.Error() }

// New returns the default bindings with a user's changes. Every fault is a [ConfigError].
func New(config Config) (*Keymap, []ConfigError) {
	groups := defaults()
	var faults []ConfigError
	var names []string
	for binding := range bindings(groups) {
		names = append(names, string(binding.Action))
		if keys, changed := config.Keys[binding.Action]; changed {
			binding.Keys = nil
			for _, key := range keys {
				if name, err := KeyName(key); err != nil {
					faults = append(faults, ConfigError{binding.Action, err})
				} else {
					binding.Keys = append(binding.Keys, name)
				}
			}
		}
	}
	for _, action := range slices.Sorted(maps.Keys(config.Keys)) {
		if !slices.Contains(names, string(action)) {
			faults = append(faults, ConfigError{action, wording.Unknown("action", string(action), names)})
		}
	}
	faults = append(faults, clashes(groups, config)...)
	if faults != nil {
		return nil, faults
	}
	invert(groups, config)
	return index(groups), nil
}

func clashes(groups []Group, config Config) []ConfigError {
	var faults []ConfigError
	owners := map[string]Action{Interrupt: Quit}
	for binding := range bindings(groups) {
		for _, key := range binding.Keys {
			if owner, taken := owners[key]; taken && owner != binding.Action {
				blamed := binding.Action
				if _, changed := config.Keys[blamed]; !changed {
					blamed = owner
				}
				faults = append(faults, ConfigError{blamed, fmt.Errorf("the key %q is bound to both %s and %s; give one of them another key", key, owner, binding.Action)})
			}
			owners[key] = binding.Action
		}
	}
	return faults
}

// invert swaps the keys of opposite looks, so that nothing else needs to know.
func invert(groups []Group, config Config) {
	found := map[Action]*Binding{}
	for binding := range bindings(groups) {
		found[binding.Action] = binding
	}
	if up, down := found[LookUp], found[LookDown]; config.InvertPitch {
		up.Keys, down.Keys = down.Keys, up.Keys
	}
	if left, right := found[LookLeft], found[LookRight]; config.InvertYaw {
		left.Keys, right.Keys = right.Keys, left.Keys
	}
}

// KeyName returns a key as the terminal reports it: "W" for "Shift+w", "esc" for "Escape".
func KeyName(text string) (string, error) {
	if text == " " {
		return "space", nil
	}
	if IsText(text) {
		return text, nil
	}
	if text == "" {
		return "", errors.New("a key must not be empty; use [] to unbind an action")
	}
	split := strings.LastIndex(text[:len(text)-1], "+") + 1
	given, base := strings.ToLower(text[:split]), strings.ToLower(text[split:])
	chord := ""
	for _, modifier := range []string{"ctrl+", "alt+", "shift+"} {
		if strings.Contains(given, modifier) {
			chord += modifier
		}
	}
	base = strings.NewReplacer("escape", "esc", "pageup", "pgup", "pagedown", "pgdown", "return", "enter").Replace(base)
	switch {
	case len(chord) != len(given):
		return "", fmt.Errorf("the key %s has an unknown modifier; use ctrl, alt or shift", wording.Quote(text))
	case !IsText(base) && !slices.Contains(namedKeys(), base):
		return "", wording.Unknown("key", base, namedKeys())
	case chord == "shift+" && IsText(base):
		return strings.ToUpper(base), nil
	}
	return chord + base, nil
}

func namedKeys() []string {
	names := []string{"space", "enter", "tab", "backspace", "esc", "up", "down", "left", "right", "pgup", "pgdown", "home", "end", "insert", "delete"}
	for n := range 12 {
		names = append(names, "f"+strconv.Itoa(n+1))
	}
	return names
}
