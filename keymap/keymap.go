package keymap

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// Interrupt quits from anywhere, whatever the bindings.
const Interrupt = "ctrl+c"

// Keymap is a set of bindings. It never changes.
type Keymap struct {
	groups  []Group
	actions map[string]Action
	keys    map[Action][]string
}

// Default returns the bindings that tapes use, and everyone who has not changed them.
func Default() *Keymap { return index(defaults()) }

func index(groups []Group) *Keymap {
	k := &Keymap{groups: groups, actions: map[string]Action{}, keys: map[Action][]string{}}
	for binding := range bindings(groups) {
		k.keys[binding.Action] = binding.Keys
		for _, key := range binding.Keys {
			k.actions[key] = binding.Action
		}
	}
	return k
}

func bindings(groups []Group) func(yield func(*Binding) bool) {
	return func(yield func(*Binding) bool) {
		for _, group := range groups {
			for _, row := range group.Rows {
				for i := range row.Bindings {
					if !yield(&row.Bindings[i]) {
						return
					}
				}
			}
		}
	}
}

// Action returns what a key does, or "".
func (k *Keymap) Action(key string) Action { return k.actions[key] }

// Key returns an action's first key, or "".
func (k *Keymap) Key(action Action) string {
	if keys := k.keys[action]; len(keys) > 0 {
		return keys[0]
	}
	return ""
}

// Groups returns the table, to read.
func (k *Keymap) Groups() []Group { return k.groups }

// Label shows the keys of some actions as help does: "wasd", "↑↓", "tab shift+tab".
func (k *Keymap) Label(actions ...Action) string {
	if len(actions) == 1 {
		return Label(k.Key(actions[0]))
	}
	labels := make([]string, len(actions))
	for i, action := range actions {
		labels[i] = Label(k.Key(action))
	}
	isArrow := func(label string) bool { return strings.ContainsAny(label, "↑↓←→") }
	unlike := func(label string) bool { return !IsText(label) || isArrow(label) != isArrow(labels[0]) }
	if !slices.ContainsFunc(labels, unlike) && (len(labels) == 4 || isArrow(labels[0])) {
		return strings.Join(labels, "")
	}
	return strings.Join(labels, " ")
}

// Actions lists the row's actions.
func (r Row) Actions() []Action {
	actions := make([]Action, len(r.Bindings))
	for i, binding := range r.Bindings {
		actions[i] = binding.Action
	}
	return actions
}

// Label shows one key.
func Label(key string) string {
	switch key {
	case "up":
		return "↑"
	case "down":
		return "↓"
	case "left":
		return "←"
	case "right":
		return "→"
	}
	return key
}

// IsText reports whether a key is a character, as opposed to a named key such as "enter".
func IsText(key string) bool { return utf8.RuneCountInString(key) == 1 }
