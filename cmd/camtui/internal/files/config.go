package files

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"camtui/internal/tomltree"
	"camtui/internal/userfile"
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
	doc, mistakes := tomltree.Parse([]byte(text))
	r := reader{path: path, doc: doc, config: keymap.Config{Keys: map[keymap.Action][]string{}}}
	for _, mistake := range mistakes {
		r.problems = append(r.problems, userfile.At(path, mistake.Line, mistake.Cause))
	}
	if r.problems != nil {
		return nil, r.problems
	}
	for _, field := range doc.Root.Items {
		r.top(field)
	}
	keys, faults := keymap.New(r.config)
	for _, fault := range faults {
		binding := doc.Root.Field("keys").Field(string(fault.Action))
		r.fault(cmp.Or(binding, doc.Root), fault)
	}
	if r.problems != nil {
		return nil, r.problems
	}
	return keys, nil
}

type reader struct {
	path     string
	doc      *tomltree.Document
	config   keymap.Config
	problems userfile.Problems
}

func (r *reader) top(field *tomltree.Node) {
	flags := map[string]*bool{"invert_pitch": &r.config.InvertPitch, "invert_yaw": &r.config.InvertYaw}
	switch flag := flags[strings.ToLower(field.Key)]; {
	case flag != nil && field.Kind == tomltree.Bool:
		*flag = field.Text == "true"
	case flag != nil:
		r.fault(field, fmt.Errorf("%s must be true or false", field.Key))
	case strings.EqualFold(field.Key, "keys") && field.Kind == tomltree.Table:
		for _, binding := range field.Items {
			r.bind(binding)
		}
	default:
		r.fault(field, wording.Unknown("key", field.Key, []string{"invert_pitch", "invert_yaw", "[keys]"}))
	}
}

func (r *reader) bind(binding *tomltree.Node) {
	const usage = `takes a key or a list of keys, in quotes, as in "e" or ["e", "f2"]; invert_pitch and invert_yaw go above [keys]`
	list := []*tomltree.Node{binding}
	if binding.Kind == tomltree.Array {
		list = binding.Items
	}
	keys := []string{}
	for _, item := range list {
		if item.Kind != tomltree.String {
			r.fault(binding, fmt.Errorf("%s %s", wording.Quote(binding.Key), usage))
			return
		}
		keys = append(keys, item.Text)
	}
	r.config.Keys[keymap.Action(strings.ToLower(binding.Key))] = keys
}

func (r *reader) fault(at *tomltree.Node, err error) {
	r.problems = append(r.problems, userfile.At(r.path, r.doc.Line(at), err.Error()))
}
