package report

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera/param"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// The seconds that a tape shows before a moment and after it, and the most of the moment itself.
const leadIn, leadOut, longestShown = 2.5, 1.5, 4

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
}

// Tape returns a tape that shows a moment of a take. It runs hidden up to there, so the camera has
// the same past.
func Tape(m *check.Moment, take *sim.Take, origin Origin) (string, error) {
	var t tapeText
	hz := float64(take.Hz())
	_, last := take.Ticks()
	from, to := max(0, m.Tick-int(leadIn*hz)), min(last, m.Tick+int(math.Ceil(min(float64(m.Ticks), longestShown*hz)+leadOut*hz)))
	caption := param.Printable(fmt.Sprintf("%v at %.2f s: %s (%s)", m.Measure, m.Time, m.What, m.Cause))
	t.line("# " + caption)
	t.quoted("Set Scene", origin.Scene)
	t.line("Set Hz " + strconv.Itoa(take.Hz()))
	t.line("\nHide")
	play := t.inputs
	if origin.Source == "" {
		play(take, 0, from)
	} else {
		t.quoted("Source", origin.Source)
		t.line("Hide")
		// Keys that are still down, or commands that still wait, would start another future.
		for _, key := range "wasdijkl" {
			t.line("Release " + string(key))
		}
		t.line("Step 1")
		t.do(command.New("seek", param.Format(float64(from)/hz)))
		play, t.tuning = t.replay, origin.End
		t.retune(take.Input(from).Scene)
	}
	t.line("Show\n")
	t.quoted("Caption", strings.ReplaceAll(caption, `"`, "'"))
	play(take, from, to)
	if end := min(last, m.Tick+m.Ticks); end > to { // a check of this tape must find the whole fault
		t.line("\nHide")
		play(take, to, end)
	}
	return t.String(), t.err
}

type tapeText struct {
	strings.Builder
	held   string       // the look key that is down
	tuning *scene.Scene // that a sourced tape's take is being played under
	err    error
}

func (t *tapeText) line(text string) { t.WriteString(text + "\n") }

// quoted writes a keyword and its text. A tape's strings have no escapes, but three kinds of quotes.
func (t *tapeText) quoted(keyword, text string) {
	for _, quote := range []string{`"`, "'", "`"} {
		if !strings.Contains(text, quote) && !strings.ContainsFunc(text, unicode.IsControl) {
			t.line(keyword + " " + quote + text + quote)
			return
		}
	}
	t.err = fmt.Errorf("a tape cannot hold the name %s", param.Quote(text))
}

func (t *tapeText) do(line command.Line) {
	text := line.String()
	if strings.Contains(text, "`") { // a command's own quotes do have escapes
		text = line.Name
		for _, arg := range line.Args {
			text += " " + strings.ReplaceAll(strconv.Quote(arg), "`", `\x60`)
		}
	}
	t.quoted("Do", text)
}

// replay writes a stretch of a take that is already in the history. Going back in time keeps the
// latest tuning, so the take's own edits are made again.
func (t *tapeText) replay(take *sim.Take, from, to int) {
	for tick := from; tick < to; {
		t.retune(take.Input(tick).Scene)
		steps := 1
		for tick+steps < to && take.Input(tick+steps).Scene == t.tuning {
			steps++
		}
		t.line("Step " + strconv.Itoa(steps))
		tick += steps
	}
}

func (t *tapeText) retune(to *scene.Scene) {
	for _, edit := range t.tuning.Stepwise(scene.Diff(t.tuning, to).Lines()) {
		t.do(edit)
	}
	t.tuning = to
}

// inputs writes a stretch of a roam's take, which has only commands and one look key at a time.
func (t *tapeText) inputs(take *sim.Take, from, to int) {
	for tick := from; tick < to; {
		in, steps := take.Input(tick), 1
		for _, event := range in.Events {
			t.do(event)
		}
		t.hold(lookKey(in.Look))
		for tick+steps < to && take.Input(tick+steps).Events == nil && take.Input(tick+steps).Look == in.Look {
			steps++
		}
		t.line("Step " + strconv.Itoa(steps))
		tick += steps
	}
}

func (t *tapeText) hold(key string) {
	if key != t.held && t.held != "" {
		t.line("Release " + t.held)
	}
	if key != t.held && key != "" {
		t.line("Press " + key)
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
