package report

import (
	"fmt"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/wording"
	"camtui/keymap/tape"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// TapeName returns the file name for the tape of one of a report's moments.
func TapeName(r *check.Report, i int) string {
	return fmt.Sprintf("%02d-%v.tape", i+1, r.Moments[i].Measure)
}

// Origin is where a take comes from, with paths as a tape should name them.
type Origin struct {
	Scene string
	// If the take is a tape's: that tape, and the tuning that it ends with.
	Source string
	End    *scene.Scene
	// That tape names another scene or rate than it was played with.
	Overridden bool
	// If it is a game's: its file, and the axes of that.
	Take, Axes string
}

// Tape returns a tape that shows a moment of a take. It runs hidden up to there, so the camera has
// the same past.
func Tape(m *check.Moment, take *sim.Take, origin Origin) (string, error) {
	var text strings.Builder
	t := takeWriter{Writer: tape.NewWriter(&text)}
	hz := float64(take.Hz())
	_, last := take.Ticks()
	from, to := m.Span(take)
	caption := wording.Printable(fmt.Sprintf("%v at %.2f s: %s (%s)", m.Measure, m.Time, m.What, m.Cause))
	t.Line("# %s", caption)
	settings := func() {
		t.Text("Set Scene", origin.Scene)
		t.Line("Set Hz %d", take.Hz())
	}
	settings()
	if origin.Take != "" {
		t.Text("Set Take", origin.Take)
		t.Text("Set Axes", origin.Axes)
	}
	t.Line("\nHide")
	play := t.inputs
	switch {
	case origin.Take != "":
		play, t.tuning = t.replay, take.Prepare(nil).Scene
		play(take, 0, from)
	case origin.Source == "":
		play(take, 0, from)
	default:
		t.Text("Source", origin.Source)
		if origin.Overridden {
			settings()
		}
		t.Line("Hide")
		// Keys that are still down, or commands that still wait, would start another future.
		for _, key := range "wasdijkl" {
			t.Line("Release %s", string(key))
		}
		t.Line("Step 1")
		t.Text("Do", command.New("seek", wording.Number(float64(from)/hz)).String())
		play, t.tuning = t.replay, origin.End
		t.retune(take.Input(from).Scene)
	}
	t.Line("Show\n")
	t.Text("Caption", strings.ReplaceAll(caption, `"`, "'"))
	play(take, from, to)
	if end := min(last, m.Tick+m.Ticks); end > to { // a check of this tape must find the whole fault
		t.Line("\nHide")
		play(take, to, end)
	}
	t.Flush()
	return text.String(), t.Err()
}

// takeWriter writes the inputs of a take as the lines of a tape.
type takeWriter struct {
	*tape.Writer
	held   string       // the look key that is down
	tuning *scene.Scene // that a sourced tape's take is being played under
}

// replay writes a stretch of a take that is already in the history. Going back in time keeps the
// latest tuning, so the take's own edits are made again.
func (t *takeWriter) replay(take *sim.Take, from, to int) {
	for tick := from; tick < to; {
		t.retune(take.Input(tick).Scene)
		steps := 1
		for tick+steps < to && take.Input(tick+steps).Scene == t.tuning {
			steps++
		}
		t.Line("Step %d", steps)
		tick += steps
	}
}

func (t *takeWriter) retune(to *scene.Scene) {
	for _, edit := range t.tuning.Stepwise(scene.Diff(t.tuning, to).Lines()) {
		t.Text("Do", edit.String())
	}
	t.tuning = to
}

// inputs writes a stretch of a roam's take, which has only commands and one look key at a time.
func (t *takeWriter) inputs(take *sim.Take, from, to int) {
	for tick := from; tick < to; {
		in, steps := take.Input(tick), 1
		for _, event := range in.Events {
			t.Text("Do", event.String())
		}
		t.hold(lookKey(in.Look))
		for tick+steps < to && take.Input(tick+steps).Events == nil && take.Input(tick+steps).Look == in.Look {
			steps++
		}
		t.Line("Step %d", steps)
		tick += steps
	}
}

func (t *takeWriter) hold(key string) {
	if key != t.held && t.held != "" {
		t.Line("Release %s", t.held)
	}
	if key != t.held && key != "" {
		t.Line("Press %s", key)
	}
	t.held = key
}

func lookKey(look mgl64.Vec2) string {
	switch {
	case look[0] > 0:
		return "l"
	case look[0] < 0:
		return "j"
	case look[1] > 0:
		return "i"
	case look[1] < 0:
		return "k"
	}
	return ""
}
