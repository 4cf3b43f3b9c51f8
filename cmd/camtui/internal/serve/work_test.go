package serve_test

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/scenestore"
)

func TestEachVisitorHasTheirOwnSimulator(t *testing.T) {
	h := newHost(t).start()
	one, other := h.open(h.one, ""), h.open(h.other, "")
	one.do("set follow.orbit.distance 444").send("p").await("paused").await(`distance +444`)
	other.do("zoom 100").await("playing").await(`distance +300`)
	other.send("Odung\r").await("opened dungeon")
	one.await(`yard\*`)
	if got := h.scene(h.other, ""); got != yard {
		t.Errorf("another key's scene has become:\n%s", got)
	}
}

func TestEditsOutliveADropAndARestart(t *testing.T) {
	h := newHost(t).start()
	h.open(h.one, "").do("set far.orbit.distance 555").do("save").do("set follow.orbit.distance 444").await(`distance +444`).drop()
	screen := h.open(h.one, "").await("restored").await(`yard\*`).await(`distance +444`)

	screen.do("set follow.orbit.distance 445").await(`distance +445`)
	go h.stop()
	contains(t, screen.ended(2), "the server is stopping", "kept for next time")
	h.stop()

	h.start().open(h.one, "").await(`distance +445`).send("q").await("Save before you quit").send("X").ended(0)
	if got, want := h.scene(h.one, ""), strings.Replace(yard, "900", "555", 1); got != want {
		t.Errorf("after the unsaved edit is discarded the scene is:\n%s\nwant:\n%s", got, want)
	}
}

func TestTwoConnectionsOfOneKeyKeepEachOthersEdits(t *testing.T) {
	h := newHost(t).start()
	first, second := h.open(h.one, ""), h.open(h.one, "")
	first.do("set follow.orbit.distance 444").await(`distance +444`)
	second.do("set far.orbit.distance 555").do("save").await("saved yard")
	contains(t, h.scene(h.one, ""), "distance = 444", "distance = 555")
	first.do("save").await("saved yard").send("q").ended(0)
	out, _ := h.exec(h.one, "scenes", "", 0)
	contains(t, out, "2 saved, 0 unsaved")
}

func TestScenesAreSavedUnderNamesAndForgotten(t *testing.T) {
	h := newHost(t).start()
	screen := h.open(h.one, "").do("set follow.orbit.distance 444").do("save Mine.toml").await("saved mine")
	screen.do("save dungeon").await("already a scene named").send("q").ended(0)
	h.open(h.one, "").await(`camtui +mine `).await(`distance +444`).do("open yard").await(`distance +300`)
	h.exec(h.other, "scene mine", "", 2)
	contains(t, h.scene(h.one, "mine"), "distance = 444 # a comment to keep")

	h.exec(h.one, "forget mine", "", 0)
	h.exec(h.one, "scene mine", "", 2)
}

func TestTheQuotaRefusesAndLosesNothing(t *testing.T) {
	h := newHost(t).start()
	screen := h.open(h.one, "").send("p")
	for i := range scenestore.MaxScenes {
		screen.do(fmt.Sprint("save s", i))
	}
	screen.do("save another").await("the quota is 32 scenes")
	screen.do("open yard").do("set follow.orbit.distance 444").send("qq")
	contains(t, screen.ended(0), "the quota is", "\nset follow.orbit.distance 444")
}

func TestEditsWaitForASceneThatIsNoLongerServed(t *testing.T) {
	h := newHost(t).start()
	h.open(h.one, "").do("set follow.orbit.distance 444").do("save mine").send("q").ended(0)
	h.stop()
	served := h.Scene
	h.Scene = must(scenestore.BuiltIn(""))
	h.start().open(h.one, "").await("courtyard").do("open mine").await("not served now").drop()
	h.stop()
	h.Scene = served
	contains(t, h.start().scene(h.one, "mine"), "distance = 444")
}

func TestEditsWaitForARenamedRig(t *testing.T) {
	for command, name := range map[string]string{"": "", "room jam": "@jam"} {
		t.Run(command, func(t *testing.T) {
			h := newHost(t)
			restart := func(text string) {
				h.stop()
				h.Scene = must(scenestore.Read("yard.toml", []byte(text), nil))
				h.start()
			}
			h.start().open(h.one, command).do("set far.orbit.distance 555").do("save").do("set far.orbit.height 77").do("edit far").await(`height +77`).drop()
			restart(strings.Replace(yard, `"far"`, `"distant"`, 1))
			screen := h.attach(h.one, command, terminalSetup{}).await("no longer applies: set far.orbit.height 77").send("\r")
			screen.do("set follow.orbit.distance 444").do("save").await("saved yard").drop()
			restart(yard)
			contains(t, h.scene(h.one, name), "distance = 555", "height = 77", "distance = 444")
		})
	}
}

func TestADamagedStoreIsLeftAlone(t *testing.T) {
	h := newHost(t).start()
	h.open(h.one, "").do("set follow.orbit.distance 444").do("save").send("q").ended(0)
	file := must(filepath.Glob(filepath.Join(h.StateDir, "*", "*.json")))[0]
	check(t, os.WriteFile(file, []byte(`{"format": 2}`), 0o600))
	said := h.attach(h.one, "", terminalSetup{}).ended(2)
	if contains(t, said, "its log says why"); strings.Contains(said, h.dir) || string(must(os.ReadFile(file))) != `{"format": 2}` {
		t.Errorf("the path is shown or the file is changed: %s", said)
	}
	contains(t, h.log.String(), file)
}

func TestTapesRunUnderLimits(t *testing.T) {
	h := newHost(t).start()
	h.open(h.one, "").do("set follow.orbit.distance 444").do("save").send("q").ended(0) // which no tape sees
	contains(t, h.attach(h.one, "run", terminalSetup{}).ended(2), "leave out -t")
	for _, tc := range []struct {
		tape   string
		status int
		want   string
	}{
		{"Hold w 1s\nExpect follow.orbit.distance == 300\nExpect Screen /yard/", 0, "ok    stdin  1.00 s, 2 checks"},
		{"Set Scene 'yard.toml'\nExpect far.orbit.distance == 900", 0, "1 check"},
		{"Set Scene 'garden.toml'", 2, `stdin:1:1: unknown scene "garden`},
		{"Set Scene dungeon\nExpect Screen /dungeon/\nOutput a.gif", 0, "a server writes no files"},
		{"Screenshot a.png\nSleep 1s", 0, "a server writes no files"},
		{"Sleep 1s\nExpect t == 2", 1, "stdin:2: at t = 1 s, wanted t == 2, got 1"},
		{"Sleap 1s", 2, "stdin:1:"},
		{"Sleep 601s", 2, "stdin:1:"},
		{strings.Repeat("# padding\n", 30_000), 2, "at most 256 KiB"},
		{"Sleep 61s\nDo \"loop 61\"", 2, "at most 60 seconds"},
		{repeated(`Do "add far.m%d offset"`, 31), 2, "stdin:31:1: on this server a rig holds at most 32 modifiers"},
		{repeated(`Do "copy-rig far r%d"`, 63), 2, "stdin:63:1: on this server a scene holds at most 64 rigs"},
	} {
		out, errOut := h.exec(h.one, "run", tc.tape, tc.status)
		contains(t, out+errOut, tc.want)
	}
}

func repeated(format string, times int) string {
	var lines strings.Builder
	for i := range times {
		fmt.Fprintf(&lines, format+"\n", i)
	}
	return lines.String()
}

func TestWorkThatIsSwappedOutOfSightIsNotLost(t *testing.T) {
	const edit = "set follow.orbit.distance 444"
	h, guest := newHost(t), person{name: "guest"}
	h.Public = true
	h.start()
	swapped := func(p person, command string) *tty {
		return h.open(p, command).do("pin").do(edit).do("swap").await("swapped A and B").await(`distance +300`)
	}
	contains(t, swapped(guest, "room guests").send("q").ended(0), "\n"+edit)
	swapped(h.one, "").drop()
	h.open(h.one, "").await(`distance +444`).drop()
	contains(t, swapped(h.one, "room jam").send("q").ended(0), "kept for next time")
	h.open(h.other, "room jam").await(`distance +444`).drop()

	// With edits in both tunings, both come back, also after a restart.
	both := h.open(h.other, "").do("set follow.orbit.distance 555").do("pin").do(edit).do("swap").send("q")
	contains(t, both.await("A: "+edit).send("q").ended(0), "kept for next time")
	h.stop()
	h.start().open(h.other, "").await(`distance +555`).send("2").await(`distance +444`).drop()

	// A guest is given both.
	both = h.open(guest, "").do("set follow.orbit.distance 555").do("pin").do(edit).do("swap").send("qq")
	contains(t, both.ended(0), "\nset follow.orbit.distance 555", "the other tuning", "\n"+edit)

	alone := swapped(guest, "")
	go h.stop()
	contains(t, alone.ended(2), "\n"+edit)
}

func TestAGuestLeavesWithEditsThatAreStillOnOffer(t *testing.T) {
	h := newHost(t)
	h.Public = true
	screen := h.start().open(person{name: "guest"}, "").do("set follow.orbit.distance 444").do("open dungeon").send("q")
	screen.do("open yard").await("Unsaved edits from last time").send("\x03")
	contains(t, screen.ended(0), "Edits to yard", "\nset follow.orbit.distance 444")
}

func TestEverySceneInTheCollectionCanBePicked(t *testing.T) {
	h := newHost(t).start()
	screen := h.open(h.one, "open dungeon").do("set blend.default 2").do("save mine").await(`camtui +mine `)
	screen.send("Oya\r").await("opened yard").send("Omi\r").await("opened mine").do("open ya\t").await("opened yard")
	out, _ := h.exec(h.one, "scenes", "", 0)
	contains(t, strings.Join(strings.Fields(out), " "), "yard no edits courtyard no edits", "mine edits: 1 saved, 0 unsaved")
	h.open(h.one, "room jam").send("O").await("a room keeps its scene")
}

func TestHelpListsTheDocumentedCommands(t *testing.T) {
	h := newHost(t).start()
	help, _ := h.exec(h.one, "help", "", 0)
	page := string(must(os.ReadFile("../../../../docs/serving.md")))
	documented := regexp.MustCompile(`(?m)^\| .ssh (?:-t )?HOST (\w+)`).FindAllStringSubmatch(page, -1)
	for _, row := range documented {
		contains(t, "\n"+help, "\n"+row[1]+" ")
	}
	if list, _, _ := strings.Cut(help, "\n\n"); strings.Count(list, "\n")+1 != len(documented) {
		t.Errorf("%d commands are documented, of:\n%s", len(documented), list)
	}
	if out, _ := h.exec(h.one, "room --help", "", 0); out != help {
		t.Errorf("--help prints:\n%s", out)
	}
	_, misused := h.exec(h.one, "run demo.tape", "", 2)
	contains(t, misused, "usage: run", "run < demo.tape")
	_, unknown := h.exec(h.one, "ls", "", 2)
	contains(t, unknown, "not a shell", "help")
}
