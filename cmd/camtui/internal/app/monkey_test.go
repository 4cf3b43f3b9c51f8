package app_test

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/internal/testsize"
	"camtui/keymap"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/view/canvas"
)

var monkeySteps = flag.Int("monkey", testsize.Pick(3600, 13_500), "how many things the monkey does")

type monkey struct {
	user
	*rand.Rand
	keys []string
}

// inMemory is a store that rewrites a built-in scene's text, and keeps a monkey's saves off the disk.
type inMemory struct{ scenestore.Source }

func (s *inMemory) Load() (*scene.Scene, error) { return s.Scene, nil }
func (s *inMemory) Label() string               { return s.Scene.Name }
func (s *inMemory) Journal(model.Work) error    { return nil }
func (s *inMemory) Recover() model.Work         { return model.Work{} }

func (s *inMemory) Open(name string) (model.Store, error) {
	source, err := scenestore.BuiltIn(name)
	return &inMemory{source}, err
}

func (s *inMemory) Save(edits []command.Line, name string) (*scene.Scene, error) {
	if name == "" {
		return nil, model.ErrNeedsName
	}
	edited, err := s.Edited(edits, "monkey.toml", nil)
	if err == nil {
		s.Source = edited
	}
	return edited.Scene, err
}

func pick[T any](m *monkey, list []T) T { return list[m.IntN(len(list))] }

func TestMonkey(t *testing.T) {
	lifetime := testsize.Pick(400, 1500) // steps, after which a new monkey starts on the next scene
	keys := strings.Fields("enter enter esc esc esc tab X s é 猫 \x1b f1")
	for _, group := range keymap.Default().Groups() {
		for _, row := range group.Rows {
			for _, binding := range row.Bindings {
				keys = append(keys, binding.Keys...)
			}
		}
	}
	scenes := scene.BuiltInNames()
	for seed := range (*monkeySteps + lifetime - 1) / lifetime {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			kept, _ := new(inMemory).Open(scenes[seed%len(scenes)])
			m := &monkey{sit(t, kept), rand.New(rand.NewPCG(uint64(seed), 1)), keys}
			m.Workspace.Bounds.RoamTakes = 1
			m.Jobs.Scripted = true
			for step := range lifetime {
				m.act()
				m.settleJob()
				if !m.Member.Viewer().Pose().Valid() {
					t.Fatalf("step %d: the pose is %+v", step, m.Member.Viewer().Pose())
				}
				if step%8 == 0 {
					m.inspect()
				}
			}
		})
	}
}

func (m *monkey) act() {
	x, y := m.IntN(m.Width+2)-1, m.IntN(m.Height+2)-1
	switch n := m.IntN(100); {
	case n < 60:
		m.Key(keymap.Stroke{Key: pick(m, m.keys), Phase: keymap.Phase(m.IntN(5) % 3)})
	case n < 75:
		m.Clock.Tick()
		m.wait(m.Float64() / 10)
	case n < 85:
		m.command()
	case n < 99:
		m.Update(pick(m, []tea.Msg{
			tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft}, tea.MouseMotionMsg{X: x, Y: y, Button: tea.MouseLeft},
			tea.MouseReleaseMsg{X: x, Y: y}, tea.MouseWheelMsg{X: x, Y: y, Button: tea.MouseWheelUp},
			tea.MouseWheelMsg{X: x, Y: y, Button: tea.MouseWheelDown}, tea.BlurMsg{}, tea.PasteMsg{Content: "\x1b[2J\xff set"},
		}))
	default:
		m.resize(1+m.IntN(180), 1+m.IntN(60))
	}
}

// settleJob lets some jobs take effect, and stops the rest, which would cost more than all else.
func (m *monkey) settleJob() {
	const oneIn = 12
	switch done := m.Jobs.Awaited(); {
	case done != nil && m.IntN(oneIn) == 0:
		<-done
		_ = m.Jobs.Finish()
	default:
		m.Jobs.Stop()
	}
}

// command types one, with arguments that are completed or else wild.
func (m *monkey) command() {
	wild := strings.Fields("0 1 -1 0.001 3/2 7 90 250 1e7 -1e7 1e999999999 nan on off cut 0,0,50 900,900 1e7,-1e7 x \"")
	spec := pick(m, model.Commands())
	m.press("esc esc").types(":" + spec.Name)
	for range strings.FieldsSeq(spec.Usage) {
		m.types(" ")
		if m.Prompt == nil || len(m.Completion().Candidates) == 0 || m.IntN(3) == 0 && !strings.Contains(spec.Usage, "RIG") {
			m.types(pick(m, wild))
			continue
		}
		for more := true; more; more = strings.HasSuffix(string(m.Prompt.Text), ".") && len(m.Completion().Candidates) > 0 && m.IntN(9) > 0 {
			for range 1 + m.IntN(6) {
				m.Key(keymap.Stroke{Key: "tab"})
			}
			m.Key(keymap.Stroke{Key: "end"}) // settles on the candidate
		}
		if strings.HasSuffix(string(m.Prompt.Text), ".") || strings.HasSuffix(string(m.Prompt.Text), "=") {
			m.types(pick(m, wild))
		}
	}
	m.press("enter")
}

func (m *monkey) inspect() {
	screen := m.screen()
	lines := strings.Split(screen, "\n")
	for _, line := range lines {
		if canvas.Width(line) > m.Width || len(lines) > m.Height || strings.Contains(line, "NaN") || strings.Contains(line, "\x1b") {
			m.t.Fatalf("a bad line at %dx%d: %q\n%s", m.Width, m.Height, line, screen)
		}
	}
}
