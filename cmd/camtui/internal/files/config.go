package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"camtui/internal/wording"
	"camtui/keymap"
)

// MaxConfigBytes is the size of the largest config file.
const MaxConfigBytes = 64 << 10

// ConfigPath returns where the user's config file would be, or "" if there is no config directory.
func ConfigPath() string {
	usual, _ := os.UserConfigDir()
	dir := cmp.Or(os.Getenv("XDG_CONFIG_HOME"), usual)
	if dir == "" {
		return ""
	}
	return filepath.Join(dir, "camtui", "config.toml")
}

// Keys returns the bindings in the user's config file, or the default ones if there is none.
func Keys() (*keymap.Keymap, error) {
	path := ConfigPath()
	file, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return keymap.Default(), nil
	}
	if err != nil {
		return nil, err
	}
	defer file.Close()
	text, err := io.ReadAll(io.LimitReader(transform.NewReader(file, unicode.BOMOverride(transform.Nop)), MaxConfigBytes+1))
	if err != nil {
		return nil, err
	}
	return ParseKeys(path, string(text))
}

// ParseKeys reads a config file's text. The error has a line for every problem.
func ParseKeys(path, text string) (*keymap.Keymap, error) {
	if len(text) > MaxConfigBytes {
		return nil, fmt.Errorf("%s:1: a config file has at most %d bytes", path, MaxConfigBytes)
	}
	var tables map[string]any
	if err := toml.Unmarshal([]byte(text), &tables); err != nil {
		line := 1
		if located, ok := errors.AsType[*toml.DecodeError](err); ok {
			line, _ = located.Position()
		}
		return nil, fmt.Errorf("%s:%d: %w", path, line, err)
	}
	r := reader{path: path, text: text, config: keymap.Config{Keys: map[keymap.Action][]string{}}}
	for _, key := range slices.Sorted(maps.Keys(tables)) {
		r.top(key, tables[key])
	}
	keys, faults := keymap.New(r.config)
	for _, fault := range faults {
		r.fault(string(fault.Action), fault)
	}
	return keys, errors.Join(r.faults...)
}

type reader struct {
	path, text string
	config     keymap.Config
	faults     []error
}

func (r *reader) top(key string, value any) {
	flags := map[string]*bool{"invert_pitch": &r.config.InvertPitch, "invert_yaw": &r.config.InvertYaw}
	on, isFlag := value.(bool)
	bindings, isTable := value.(map[string]any)
	switch flag := flags[strings.ToLower(key)]; {
	case flag != nil && isFlag:
		*flag = on
	case flag != nil:
		r.fault(key, fmt.Errorf("%s must be true or false", key))
	case strings.EqualFold(key, "keys") && isTable:
		for _, action := range slices.Sorted(maps.Keys(bindings)) {
			r.bind(action, bindings[action])
		}
	default:
		r.fault(key, wording.Unknown("key", key, []string{"invert_pitch", "invert_yaw", "[keys]"}))
	}
}

func (r *reader) bind(action string, value any) {
	list, isList := value.([]any)
	if !isList {
		list = []any{value}
	}
	keys := []string{}
	for _, item := range list {
		key, isText := item.(string)
		if !isText {
			r.fault(action, fmt.Errorf(`%s takes a key or a list of keys, in quotes, as in "e" or ["e", "f2"]; invert_pitch and invert_yaw go above [keys]`, wording.Quote(action)))
			return
		}
		keys = append(keys, key)
	}
	r.config.Keys[keymap.Action(strings.ToLower(action))] = keys
}

// fault records a problem at the line where a key is set.
func (r *reader) fault(key string, err error) {
	line := 1
	if at := regexp.MustCompile(`(?mi)^[^#\n]*\b` + regexp.QuoteMeta(key) + `["']?\s*[=\]]`).FindStringIndex(r.text); at != nil {
		line += strings.Count(r.text[:at[0]], "\n")
	}
	r.faults = append(r.faults, fmt.Errorf("%s:%d: %w", r.path, line, err))
}
