package app_test

import (
	"math"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
)

const lab = `# A note that must survive.
[[rig]]
name = "follow"

[[rig.modifier]]
kind = "orbit"
distance = 400 # arm

[[rig]]
name = "aim"
modifier = [{ kind = "orbit", distance = 150 }]
`

// failer is what tests, benchmarks and properties have in common.
type failer interface {
	Helper()
	Fatal(args ...any)
	Fatalf(format string, args ...any)
}

// user is someone at the keyboard.
type user struct {
	*app.App
	t      failer
	canvas *canvas.Canvas
}

func open(t failer, name string, options scenestore.Options) user {
	t.Helper()
	store, err := scenestore.Open(name, options)
	if err != nil {
		t.Fatal(err)
	}
	return sit(t, store)
}

func sit(t failer, kept model.Store) user {
	t.Helper()
	workspace, err := model.NewWorkspace(kept, model.Options{Hz: 60})
	if err != nil {
		t.Fatal(err)
	}
	u := user{&app.App{Model: model.New(workspace, "", keymap.Default())}, t, canvas.New(0, 0)}
	u.OfferRecovery()
	return u.resize(80, 24)
}

func write(t failer, path, text string) string {
	t.Helper()
	if err := os.WriteFile(path, []byte(text), 0o644); err != nil {
		t.Fatal(err)
	}
	return path
}

func read(t failer, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func openText(t *testing.T, text string) (user, string) {
	t.Helper()
	path := write(t, filepath.Join(t.TempDir(), "lab.toml"), text)
	return open(t, path, scenestore.Options{}), path
}

func (u user) resize(width, height int) user {
	u.Update(tea.WindowSizeMsg{Width: width, Height: height})
	u.canvas.Resize(width, height)
	return u
}

// press taps keys, a tick apart.
func (u user) press(keys string) user {
	for key := range strings.FieldsSeq(keys) {
		u.Key(keymap.Stroke{Key: key})
		u.wait(1.0 / 60)
	}
	return u
}

func (u user) types(text string) user {
	for _, stroke := range keymap.Typed(text) {
		u.Key(stroke)
	}
	return u
}

func (u user) do(commands ...string) user {
	u.t.Helper()
	for _, command := range commands {
		if err := u.Do(command); err != nil {
			u.t.Fatalf("%s: %v", command, err)
		}
	}
	return u
}

func (u user) wait(seconds float64) user {
	u.Clock.Advance(time.Duration(math.Ceil(seconds * float64(time.Second))))
	return u
}

func (u user) screen() string {
	u.canvas.Clear()
	u.Draw(u.canvas)
	return u.canvas.String()
}

// sees checks for texts on the screen, whatever the spaces between their words.
func (u user) sees(texts ...string) user {
	u.t.Helper()
	screen := u.screen()
	for _, text := range texts {
		if !strings.Contains(strings.Join(strings.Fields(screen), " "), text) {
			u.t.Fatalf("%q is not on the screen:\n%s", text, screen)
		}
	}
	return u
}

// find returns the cell where a text first starts.
func (u user) find(text string) (x, y int) {
	u.t.Helper()
	for y, line := range strings.Split(u.screen(), "\n") {
		if before, _, found := strings.Cut(line, text); found {
			return canvas.Width(before), y
		}
	}
	u.t.Fatalf("%q is not on the screen:\n%s", text, u.screen())
	return 0, 0
}

// has checks a field or a parameter; numbers may differ by rounding.
func (u user) has(name, want string) user {
	u.t.Helper()
	got, err := u.Value(name)
	if err != nil {
		u.t.Fatal(err)
	}
	a, notNumber := strconv.ParseFloat(got, 64)
	b, _ := strconv.ParseFloat(want, 64)
	if got != want && (notNumber != nil || !(math.Abs(a-b) < 1e-6)) {
		u.t.Fatalf("%s is %s, want %s\n%s", name, got, want, u.screen())
	}
	return u
}

func (u user) order(rig string) string {
	var names []string
	for _, entry := range u.Session().Scene().Camera.Rig(rig).Stack.Entries() {
		names = append(names, entry.Name)
	}
	return strings.Join(names, " ")
}
