package picture_test

import (
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"

	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/session"
	"camtui/model/sim"
	"camtui/view/canvas"
	"camtui/view/picture"
)

func colourful() picture.Palette { return picture.Palette{Profile: colorprofile.ANSI256} }
func plain() picture.Palette     { return picture.Palette{Profile: colorprofile.ASCII, ASCII: true} }

// stage is a running scene to draw.
type stage struct {
	testing.TB
	*session.Session
	seat *session.Member
}

func stageFile(tb testing.TB, file, text string) *stage {
	tb.Helper()
	s, err := scene.Parse(file, []byte(text), nil)
	if err != nil {
		tb.Fatal(err)
	}
	started := session.New(s, sim.DefaultHz, 0)
	return &stage{tb, started, started.Members.Join("")}
}

func newStage(tb testing.TB, text string) *stage {
	tb.Helper()
	return stageFile(tb, "test.toml", text)
}

func courtyard(tb testing.TB) *stage {
	tb.Helper()
	return stageFile(tb, "courtyard.toml", string(scene.BuiltIns()[0].Text))
}

// still is a rig whose camera stands at a place and faces a way. The roll may be left out.
func still(location, rotation string, more ...string) string {
	if strings.Count(rotation, ",") == 1 {
		rotation += ", 0"
	}
	keys := append([]string{"location = [" + location + "]", "rotation = [" + rotation + "]"}, more...)
	return "[[rig]]\nname = \"still\"\nlens = { " + strings.Join(keys, ", ") + " }\n"
}

func box(low, high string) string {
	return "[[world.box]]\nmin = [" + low + "]\nmax = [" + high + "]\n"
}

func entity(name, at string, more ...string) string {
	return "[[entity]]\nname = \"" + name + "\"\nat = [" + at + "]\n" + strings.Join(more, "\n") + "\n"
}

// room is a map of some cells with a wall round it.
func room(columns, rows int) string {
	wall := strings.Repeat("#", columns) + "\n"
	return wall + strings.Repeat("#"+strings.Repeat(".", columns-2)+"#\n", rows-2) + wall
}

func terrain(rows string) string { return "[world]\nmap = '''\n" + rows + "'''\n" }

func (s *stage) run(seconds float64) *stage {
	for range int(seconds * sim.DefaultHz) {
		s.Tick()
	}
	return s
}

// do carries out an edit or an event, and runs one tick.
func (s *stage) do(text string) *stage {
	s.Helper()
	line, err := command.Parse(text)
	if err != nil {
		s.Fatal(err)
	}
	if edited, err := s.Scene().Edit(line); err == nil {
		s.Use(edited)
	} else if err := s.Do(line); err != nil {
		s.Fatal(err)
	}
	s.Tick()
	return s
}

func (s *stage) subject() *picture.Subject {
	return &picture.Subject{Runtime: s.Now(), Viewer: s.seat.Viewer(), Tracks: s.seat.Tracks(), Looping: s.Looping() != nil}
}

// screen is a picture in plain text.
type screen struct {
	*canvas.Canvas
	w, h int
}

func newScreen(w, h int) screen { return screen{canvas.New(w, h), w, h} }

func (s screen) all() canvas.Region { return s.Region(canvas.Rect{W: s.w, H: s.h}) }

func (s *stage) chart(w, h int, zoom float64) screen {
	out := newScreen(w, h)
	picture.Map(out.all(), s.subject(), zoom, plain())
	return out
}

func (s *stage) viewfinder(w, h int) screen {
	out := newScreen(w, h)
	picture.Viewfinder(out.all(), s.subject(), plain())
	return out
}

func (s *stage) side() screen {
	out := newScreen(60, 16)
	picture.Side(out.all(), s.subject(), plain())
	return out
}

// extent is the rectangle round the cells that hold any of some glyphs. It is empty if none does.
func (s screen) extent(glyphs string) canvas.Rect {
	left, top, right, bottom := s.w, s.h, -1, -1
	for y := range s.h {
		for x := range s.w {
			if strings.ContainsRune(glyphs, s.At(x, y).Rune) {
				left, top, right, bottom = min(left, x), min(top, y), max(right, x), max(bottom, y)
			}
		}
	}
	if right < 0 {
		return canvas.Rect{}
	}
	return canvas.Rect{X: left, Y: top, W: right - left + 1, H: bottom - top + 1}
}

func (s screen) want(tb testing.TB, glyphs string, want canvas.Rect) {
	tb.Helper()
	if got := s.extent(glyphs); got != want {
		tb.Errorf("%q covers %+v, want %+v in\n%s", glyphs, got, want, s)
	}
}

func (s screen) shows(tb testing.TB, text string, want bool) {
	tb.Helper()
	if strings.Contains(s.String(), text) != want {
		tb.Errorf("shows %q: want %v in\n%s", text, want, s)
	}
}
