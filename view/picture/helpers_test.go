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

// running is a scene to draw.
type running struct {
	testing.TB
	*session.Session
	picture.Renderer
	member *session.Member
}

func runFile(tb testing.TB, file, text string) *running {
	tb.Helper()
	s, err := scene.Parse(file, []byte(text), nil)
	if err != nil {
		tb.Fatal(err)
	}
	started := session.New(s, nil, sim.DefaultHz, 0)
	return &running{TB: tb, Session: started, member: started.Members.Join("")}
}

func runScene(tb testing.TB, text string) *running {
	tb.Helper()
	return runFile(tb, "test.toml", text)
}

func courtyard(tb testing.TB) *running {
	tb.Helper()
	return runFile(tb, "courtyard.toml", string(scene.BuiltIns()[0].Text))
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

func (s *running) run(seconds float64) *running {
	for range int(seconds * sim.DefaultHz) {
		s.Tick()
	}
	return s
}

// do carries out an edit or an event, and runs one tick.
func (s *running) do(text string) *running {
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

func (s *running) subject() *picture.Subject {
	return &picture.Subject{Runtime: s.Now(), Viewer: s.member.Viewer(), Tracks: s.member.Tracks(), Looping: s.Looping() != nil}
}

// screen is a picture.
type screen struct {
	*canvas.Canvas
	w, h int
}

func newScreen(w, h int) screen { return screen{canvas.New(w, h), w, h} }

func (s screen) all() canvas.Region { return s.Region(canvas.Rect{W: s.w, H: s.h}) }

func (s *running) chart(w, h int, zoom float64) screen {
	out := newScreen(w, h)
	s.Map(out.all(), s.subject(), picture.MapOptions{Zoom: zoom}, plain())
	return out
}

func (s *running) details(w, h int) screen {
	out := newScreen(w, h)
	s.Map(out.all(), s.subject(), picture.MapOptions{Zoom: 50, Details: true}, plain())
	return out
}

func (s *running) inColour(w, h int) screen {
	out := newScreen(w, h)
	s.Viewfinder(out.all(), s.subject(), colourful())
	return out
}

func (s *running) viewfinder(w, h int) screen {
	out := newScreen(w, h)
	s.Viewfinder(out.all(), s.subject(), plain())
	return out
}

func (s *running) side() screen {
	out := newScreen(60, 16)
	s.Side(out.all(), s.subject(), plain())
	return out
}

// extent is the rectangle round the cells that hold any of some glyphs. It is empty if none does.
func (s screen) extent(glyphs string) canvas.Rect {
	return s.extentOf(func(cell canvas.Cell) bool { return strings.ContainsRune(glyphs, cell.Rune) })
}

func (s screen) extentOf(picks func(canvas.Cell) bool) canvas.Rect {
	left, right := s.w, -1
	top, bottom := s.h, -1
	for y := range s.h {
		for x := range s.w {
			if picks(s.At(x, y)) {
				left, right = min(left, x), max(right, x)
				top, bottom = min(top, y), max(bottom, y)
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

// differences counts the cells that another screen of the same size does not share.
func (s screen) differences(other screen) (count int) {
	for i := range s.w * s.h {
		if s.At(i%s.w, i/s.w) != other.At(i%s.w, i/s.w) {
			count++
		}
	}
	return count
}
