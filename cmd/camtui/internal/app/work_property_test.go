package app_test

import (
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"camtui/internal/testsize"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
)

// slots is how many values each rig has for the edits of one run, none of which overwrites another.
const slots = 6

func slotScene() string {
	var text strings.Builder
	for _, rig := range []string{"follow", "aim"} {
		fmt.Fprintf(&text, "[[rig]]\nname = %q\n", rig)
		for i := range slots {
			fmt.Fprintf(&text, "[[rig.modifier]]\nkind = \"frame\"\nname = \"f%d\"\n", i)
		}
	}
	return text.String()
}

// renameAim renames the second rig, or renames it back.
func renameAim(text string) string {
	return strings.NewReplacer(`"aim"`, `"close"`, `"close"`, `"aim"`).Replace(text)
}

// editLog is the edits that nobody has discarded. Each has a mark, a text that no other has.
type editLog struct {
	*rand.Rand
	t     *testing.T
	made  int
	marks map[string]string // by the edit's command
	owed  map[string]bool   // by mark
	story []string

	// Marks that were in the saved scene at a restart. From then on they are the scene's own values.
	settled []string
}

func newEditLog(t *testing.T, seed int) *editLog {
	return &editLog{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), t: t, marks: map[string]string{}, owed: map[string]bool{}}
}

func (l *editLog) edit(u user) {
	rigs := u.Session().Scene().Camera.RigNames()
	rig := rigs[l.IntN(len(rigs))]
	l.made++
	mark := fmt.Sprintf("added%dx", l.made)
	line := fmt.Sprintf("add %s.%s offset", rig, mark)
	if l.made < slots && l.IntN(3) > 0 { // two margins that are valid only together
		mark = fmt.Sprintf("0.7%02d1", l.made)
		line = fmt.Sprintf("set %[1]s.f%[2]d.dead_zone_left %[3]s %[1]s.f%[2]d.dead_zone_right=0.1", rig, l.made, mark)
	}
	if u.Do(line) != nil { // an undone reload can leave the rig without that frame
		return
	}
	l.story = append(l.story, line)
	l.marks[line], l.owed[mark] = mark, true
}

// act does one thing at random, other than ending the run or changing the scene's file.
func (l *editLog) act(u user) {
	commands := []string{"undo", "undo", "redo", "pin", "pin", "pin off", "swap", "swap", "swap", "save", "save"}
	if l.IntN(3) == 0 {
		l.edit(u)
		return
	}
	line := commands[l.IntN(len(commands))]
	before := editsOf(u.Document.Saved())
	removesRig := strings.Contains(fmt.Sprint(u.Document.Unsaved()), "remove-rig")
	if u.Do(line) != nil {
		return
	}
	l.story = append(l.story, fmt.Sprintf("%s: %s (%.30s)", u.Member.Name, line, u.Notice().Text))
	undone := strings.TrimPrefix(u.Notice().Text, line+" ")
	switch {
	case undone == "restore" || undone == "reload":
		// Taking back a whole restore discards it. Taking back a reload discards only what the file brought.
		live, saved := editsOf(u.Session().Scene()), editsOf(u.Document.Saved())
		maps.DeleteFunc(l.owed, func(mark string, _ bool) bool {
			wasTakenBack := undone == "restore" || strings.Contains(saved, mark)
			return wasTakenBack && !strings.Contains(live, mark)
		})
	case line == "save" && removesRig: // as an undone reload can; what was saved in that rig goes with it
		held := holdings(u)
		maps.DeleteFunc(l.owed, func(mark string, _ bool) bool { return strings.Contains(before, mark) && !strings.Contains(held, mark) })
	case line == "undo":
		delete(l.owed, l.marks[undone])
	case line == "redo" && l.marks[undone] != "":
		l.owed[l.marks[undone]] = true
	case strings.HasPrefix(line, "pin"):
		for _, mark := range l.settled {
			delete(l.owed, mark)
		}
	}
}

func editsOf(s *scene.Scene) string {
	bare, _ := scene.Parse("bare.toml", []byte("[[rig]]\nname = \"bare\""), nil)
	return fmt.Sprint(scene.Diff(bare, s).Lines())
}

// holdings lists every edit that a user can get at.
func holdings(u user) string {
	return fmt.Sprint(editsOf(u.Document.Saved()), command.Texts(u.Document.Work().All()), u.Document.Waiting())
}

// recovered checks a run that has just started.
func (l *editLog) recovered(u user) {
	l.t.Helper()
	l.story = append(l.story, "restart")
	held, saved := holdings(u), editsOf(u.Document.Saved())
	for _, mark := range slices.Sorted(maps.Keys(l.owed)) {
		if !strings.Contains(held, mark) {
			l.t.Fatalf("%s is lost after:\n%s", mark, strings.Join(l.story, "\n"))
		}
		if strings.Contains(saved, mark) {
			l.settled = append(l.settled, mark)
		}
	}
}

func forSeeds(t *testing.T, run func(t *testing.T, l *editLog)) {
	for seed := range *workSeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { run(t, newEditLog(t, seed)) })
	}
}

var workSeeds = flag.Int("work-seeds", testsize.Pick(2, 10), "how many runs look for lost edits")

const workSteps = 40

func TestNoEditIsLostAlone(t *testing.T) {
	forSeeds(t, func(t *testing.T, l *editLog) {
		d := newProject(t, t.TempDir(), slotScene())
		restart := func() {
			d.kill()
			if l.IntN(3) == 0 { // killed again before the offer is answered
				d.kill()
			}
			for d.Dialog != nil {
				d.press("enter")
			}
			l.recovered(d.user)
		}
		for range workSteps {
			switch text := read(t, d.path); l.IntN(14) {
			case 0:
				restart()
			case 1, 2:
				l.story = append(l.story, "rename")
				d.change(text, renameAim(text))
			case 3: // an editor in mid-write
				l.story = append(l.story, "rewrite")
				write(t, d.path, text[:l.IntN(len(text))])
				d.Update(model.SourceChanged{})
				write(t, d.path, text)
				d.Update(model.SourceChanged{})
			default:
				l.act(d.user)
			}
		}
		restart()
	})
}

func TestNoEditIsLostInARoom(t *testing.T) {
	forSeeds(t, func(t *testing.T, l *editLog) {
		text := slotScene()
		r := newRoom(t, t.TempDir(), text)
		for range workSteps {
			switch n := l.IntN(14); {
			case n == 0:
				l.recovered(r.restart(t, text).driver)
			case n == 1:
				text = renameAim(text)
				l.story = append(l.story, "rename")
				l.recovered(r.restart(t, text).driver)
			case n < 6:
				l.act(r.member)
			default:
				l.act(r.driver)
			}
		}
		l.recovered(r.restart(t, text).driver)
	})
}
