package app_test

import (
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/app"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
)

const zones = `[[rig]]
name = "side"
[[rig.modifier]]
kind = "frame"
[[rig.modifier]]
kind = "shake"
`

// project is a scene file and its journals, which outlast a run.
type project struct {
	user
	path    string
	options scenestore.Options
}

func newProject(t failer, dir, text string) *project {
	d := &project{path: write(t, filepath.Join(dir, "lab.toml"), text), options: scenestore.Options{StateDir: dir}}
	d.user = open(t, d.path, d.options)
	return d
}

// kill ends the run with no warning, and starts another.
func (d *project) kill() user {
	d.Document.Store().(*scenestore.Files).Close()
	d.user = open(d.t, d.path, d.options)
	return d.user
}

func (d *project) change(old, new string) user {
	write(d.t, d.path, strings.Replace(read(d.t, d.path), old, new, 1))
	d.Update(model.SourceChanged{})
	return d.user
}

// room is two people in a server's room, whose edits outlast the server.
type room struct {
	driver, member user
	dir            string
	collection     *scenestore.Collection
}

// restart ends the server if it runs, and starts it on a scene.
func (r *room) restart(t failer, text string) *room {
	t.Helper()
	check := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	if r.collection != nil {
		check(r.collection.Close())
	}
	source, err := scenestore.Read("yard.toml", []byte(text), nil)
	check(err)
	gallery, err := scenestore.NewGallery(source)
	check(err)
	r.collection, err = (&scenestore.Folder{Dir: r.dir, Gallery: gallery, Log: slog.Default()}).Open("jam")
	check(err)
	store, err := r.collection.Open("")
	check(err)
	workspace, err := model.NewWorkspace(store, model.Options{Hz: 60, Shared: true})
	check(err)
	join := func(name string) user {
		return user{&app.App{Model: model.New(workspace, name, keymap.Default())}, t, canvas.New(0, 0)}.resize(80, 24)
	}
	r.driver, r.member = join("driver"), join("member")
	r.driver.Recover()
	return r
}

func newRoom(t *testing.T, dir, text string) *room {
	r := &room{dir: dir}
	t.Cleanup(func() { r.collection.Close() })
	return r.restart(t, text)
}

func TestBothTuningsComeBack(t *testing.T) {
	for keys, want := range map[string][2]string{
		"1 > 2":               {"500", "400"},
		"1 > 2 ctrl+s":        {"500", "400"},
		"1 > ctrl+s 2 ctrl+s": {"500", "400"},
		"1 > 2 <":             {"300", "500"},
		"> 1 > ctrl+s":        {"600", "500"},
		"> 1 > 2 q q":         {"500", "600"},
		"> 1 > 2 q s":         {"600", "500"},
	} {
		d := newProject(t, t.TempDir(), lab)
		d.press(keys)
		d.kill().sees("Unsaved edits from last time").press("enter").has("follow.orbit.distance", want[0])
		d.press("2").has("follow.orbit.distance", want[1])
	}
}

func TestQuittingAsksAboutATuningThatIsNotOnShow(t *testing.T) {
	d := newProject(t, t.TempDir(), lab)
	d.press("1 > 2 ctrl+s").sees("A is kept, but not saved")
	d.press("q").sees("A: set follow.orbit.distance 500", "s save A").press("s")
	if !d.Done() || !strings.Contains(read(t, d.path), "distance = 500") || d.kill().Dialog != nil {
		t.Errorf("after saving A the file is\n%s", read(t, d.path))
	}
	if d.press("1 > ctrl+s q"); !d.Done() {
		t.Error("asked about an A that is only the file as it was")
	}
}

func TestAnAThatIsReplacedLeavesItsEditsAside(t *testing.T) {
	for _, keys := range []string{"1 > 2 3", "1 > 2 1", "1 > ctrl+s 2 3 ctrl+s"} {
		d := newProject(t, t.TempDir(), lab)
		d.press(keys).sees("1 waiting")
		d.kill().press("enter").do("reload").has("follow.orbit.distance", "400")
		d.do("waiting").sees("1 set follow.orbit.distance 500 (set aside)").press("a").has("follow.orbit.distance", "500")
	}
	d := newProject(t, t.TempDir(), lab)
	if d.press("> 1 > 2 2 1 3"); len(d.Document.Waiting()) > 0 {
		t.Errorf("B grew out of A, but these were set aside: %v", d.Document.Waiting())
	}
}

func TestAnEditWaitsForItsRig(t *testing.T) {
	for name, meanwhile := range map[string]func(*project){
		"no answer": func(*project) {},
		"a save":    func(d *project) { d.press("enter ctrl+s") },
		"a kill":    func(d *project) { d.kill().press("enter").sees("no longer applies").press("enter") },
		"an undo":   func(d *project) { d.press("enter u U") },
	} {
		t.Run(name, func(t *testing.T) {
			d := newProject(t, t.TempDir(), lab)
			d.do("set aim.orbit.distance 75", "add aim.sway shake")
			d.change(`"aim"`, `"close"`).sees("no longer applies: set aim.orbit.distance 75")
			meanwhile(d)
			d.change(`"close"`, `"aim"`).has("aim.orbit.distance", "75")
			if d.Dialog != nil || len(d.Document.Waiting()) > 0 || d.order("aim") != "lens orbit sway" {
				t.Errorf("something is left:\n%s", d.screen())
			}
		})
	}
}

func TestWaitingEditsGoWhenTheUserSaysSo(t *testing.T) {
	d := newProject(t, t.TempDir(), lab)
	d.do("set aim.orbit.distance 75", "set aim.orbit.height 5")
	d.change(`"aim"`, `"close"`).press("enter")
	for command, want := range map[string]string{"waiting discard 3": "from 1 to 2", "waiting apply": `"aim"`, "waiting drop": "discard"} {
		if err := d.Do(command); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", command, err)
		}
	}
	d.do("waiting").sees("1 set aim.orbit.distance 75 (does not fit)").press("esc").do("waiting discard 1")
	d.change(`"close"`, `"aim"`).has("aim.orbit.distance", "150").has("aim.orbit.height", "5")
}

func TestAServerKeepsEditsThatDoNotFitToday(t *testing.T) {
	renamed := strings.Replace(lab, `"aim"`, `"close"`, 1)
	r := newRoom(t, t.TempDir(), lab)
	r.member.do("set aim.orbit.distance 75", "save", "set aim.orbit.height 5")
	r.restart(t, renamed).driver.sees("no longer applies: set aim.orbit.distance 75", "set aim.orbit.height 5")
	r.restart(t, renamed).member.do("set follow.orbit.distance 444", "save")
	r.restart(t, lab).member.has("aim.orbit.distance", "75").has("aim.orbit.height", "5").has("follow.orbit.distance", "444")
	if unsaved := r.member.Document.Unsaved(); len(unsaved) != 1 {
		t.Errorf("only the height was never saved, not %v", unsaved.Lines())
	}

	r.restart(t, renamed).member.do("waiting").sees("75 (saved, does not fit)").press("X")
	r.restart(t, lab).member.has("aim.orbit.distance", "150").has("follow.orbit.distance", "444")
}

func TestUndoingASwapKeepsWhatAMemberDidSince(t *testing.T) {
	r := newRoom(t, t.TempDir(), lab)
	r.driver.do("pin", "set follow.orbit.distance 500", "swap")
	r.member.do("set aim.orbit.height 5")
	r.driver.do("undo").has("follow.orbit.distance", "500").do("swap").has("aim.orbit.height", "5")
}

func TestUndoKeepsAModifierOrARigThatAMemberHasTuned(t *testing.T) {
	for made, path := range map[string]string{"add aim.sway shake": "aim.sway.strength", "copy-rig aim spare": "spare.orbit.height"} {
		r := newRoom(t, t.TempDir(), lab)
		r.driver.do(made, "undo", "redo")
		r.member.do("set " + path + " 5")
		r.driver.press("u").sees("someone has changed it since").has(path, "5")
	}
}

func TestValuesThatDependOnEachOtherTravelTogether(t *testing.T) {
	d := newProject(t, t.TempDir(), zones)
	d.do("set side.frame.dead_zone_right 0.1", "set side.frame.dead_zone_left 0.7", "set side.shake.strength 2")
	d.change("[[rig.modifier]]\nkind = \"shake\"\n", "").has("side.frame.dead_zone_left", "0.7")
	d.kill().press("enter enter").has("side.frame.dead_zone_left", "0.7").has("side.frame.dead_zone_right", "0.1")

	// As a guest is given them, to type one at a time.
	again := newProject(t, t.TempDir(), zones)
	for _, line := range d.Document.Work().Script(d.Document.Saved()) {
		if !strings.HasPrefix(line, "#") {
			again.do(line)
		}
	}
	again.has("side.frame.dead_zone_left", "0.7").has("side.shake.strength", "2")
}

func TestAValueThatContradictsTheFileWaitsAlone(t *testing.T) {
	const right = "dead_zone_right = 0.6\n"
	d := newProject(t, t.TempDir(), zones)
	d.do("set side.frame.dead_zone_left 0.5 side.frame.dead_zone_top=0.1 side.frame.dead_zone_bottom=0.8", "set side.shake.strength 2")
	d.change("\"frame\"\n", "\"frame\"\n"+right).sees("no longer applies: set side.frame.dead_zone_left 0.5").press("enter")
	d.has("side.frame.dead_zone_bottom", "0.8").has("side.shake.strength", "2")
	d.change(right, "").has("side.frame.dead_zone_left", "0.5")
}

// The files in testdata/version1 were written by the first release.
func TestWorkThatTheFirstVersionKeptOpensWhole(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS("testdata/version1")); err != nil {
		t.Fatal(err)
	}
	u := open(t, "courtyard", scenestore.Options{StateDir: dir}).press("enter")
	u.has("follow.orbit.distance", "602").has("side.frame.dead_zone_left", "0.7").has("side.frame.dead_zone_right", "0.1")
	if entry, _ := u.Session().Scene().Camera.Rig("side").Stack.Find("frame"); !entry.Bypassed || u.Dialog != nil {
		t.Errorf("the journal is not whole:\n%s", u.screen())
	}

	yard := read(t, filepath.Join(dir, "yard.toml"))
	r := newRoom(t, filepath.Join(dir, "rooms"), yard)
	for range 2 { // as it was written, and as it is written back
		m := r.member.has("follow.orbit.distance", "555").has("follow.frame.dead_zone_left", "0.7").has("follow.orbit.height", "5")
		if m.order("follow") != "lens orbit frame" || len(m.Document.Unsaved()) != 2 || m.Document.Store().Label() != "mine" {
			t.Errorf("the room is not whole:\n%s", m.screen())
		}
		if text, err := r.collection.Text("yard"); err != nil || !strings.Contains(string(text), "distance = 555") {
			t.Errorf("the other scene is %s, %v", text, err)
		}
		m.do("set follow.orbit.height 6", "undo")
		r.restart(t, yard)
	}
}
