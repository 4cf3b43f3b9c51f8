package serve_test

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camtui/cmd/camtui/internal/scenestore"
)

func (h *host) refuses(p person, reason string) {
	h.tb.Helper()
	_, err := h.dial(p)
	contains(h.tb, fmt.Sprint(err), reason)
}

// files lists what is in the server's state directory.
func (h *host) files() (paths []string) {
	_ = filepath.WalkDir(h.StateDir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			paths = append(paths, path)
		}
		return nil
	})
	return paths
}

func TestOnlyAuthorizedKeysGetIn(t *testing.T) {
	h, restricted := newHost(t), newPerson("restricted")
	h.authorize("\ufeff" + strings.TrimSpace(h.one.line()) + " a comment\r\n\r\nnot a key\r\nrestrict,from=\"10.0.0.1\" " + restricted.line())
	h.start().exec(h.one, "help", "", 0)
	for _, p := range []person{h.other, restricted, {name: "keyless"}} {
		h.refuses(p, "none of your keys is authorized")
	}
	contains(t, h.log.String(), "keys:3", "skipped a key with an option", "keys:4")
	if n := strings.Count(h.log.String(), "skipped"); n != 2 {
		t.Errorf("%d notices, want one for each bad line", n)
	}
}

func TestKeyOptionsAreKeptOrRefused(t *testing.T) {
	h := newHost(t).start()
	for _, options := range []string{
		"restrict", "restrict,pty", "no-pty,pty", `permitopen="a,b:80",permitlisten="80"`,
		"No-Port-Forwarding,no-X11-forwarding,no-agent-forwarding,no-user-rc",
	} {
		h.authorize(options + " " + h.one.line())
		h.open(h.one, "").drop()
	}
	h.authorize("no-pty " + h.one.line())
	h.exec(h.one, "scenes", "", 0)
	contains(t, h.attach(h.one, "", terminalSetup{}).ended(2), "no-pty")

	for _, options := range []string{
		`from="127.0.0.1"`, `restrict,command="true"`, `expiry-time="20000101"`, "cert-authority", "verify-required", "no-such-option",
	} {
		h.authorize(options + " " + h.one.line())
		h.refuses(h.one, "none of your keys is authorized")
	}
}

func TestARemovedKeyStopsWorking(t *testing.T) {
	h := newHost(t)
	h.Limits.Recheck = 20 * time.Millisecond
	inside, waiting := h.start().open(h.one, ""), h.connect(h.one)
	h.authorize(h.other.line())
	h.refuses(h.one, "none of your keys")
	contains(t, inside.ended(2), "no longer authorized")
	said, _ := must(waiting.NewSession()).CombinedOutput("scene")
	contains(t, string(said), "no longer authorized")
	h.exec(h.other, "help", "", 0)
}

func TestThereIsNoShellAndNoForwarding(t *testing.T) {
	h := newHost(t).start()
	for _, command := range []string{"sh", "scp -t x", "scene; id", `"`} {
		if out, errOut := h.exec(h.one, command, "", 2); out != "" || errOut == "" {
			t.Errorf("%q printed %q and %q, want only a refusal", command, out, errOut)
		}
	}
	client := h.connect(h.one)
	_, local := client.Dial("tcp", h.addr)
	_, remote := client.Listen("tcp", "127.0.0.1:0")
	session := must(client.NewSession())
	agent := must(session.SendRequest("auth-agent-req@openssh.com", true, nil))
	if sftp := session.RequestSubsystem("sftp"); local == nil || remote == nil || agent || sftp == nil {
		t.Errorf("local: %v, remote: %v, agent: %v, sftp: %v; want each refused", local, remote, agent, sftp)
	}
}

func TestNoCommandReachesAFile(t *testing.T) {
	h := newHost(t)
	served := filepath.Join(h.dir, "served.toml")
	level := filepath.Join(h.dir, "level.txt")
	made := filepath.Join(h.dir, "made")
	text := fmt.Sprintf("world.map_file = %q\n%s", level, yard)
	check(t, os.WriteFile(served, []byte(text), 0o600))
	check(t, os.WriteFile(level, []byte(strings.Repeat("............\n", 12)), 0o600))
	store := must(scenestore.Open(served, scenestore.Options{}))
	must(store.Load())
	h.Scene = store.Source()

	screen := h.start().open(h.one, "")
	screen.do("open " + served).await("unknown scene")
	screen.do("save " + made).await("not in a file")
	screen.send("\x14").await("only in a local simulator")
	screen.do("set follow.orbit.distance 444").do("save").await("saved yard")
	h.exec(h.one, "scene "+served, "", 2)
	h.exec(h.one, "forget ../keys", "", 2)
	h.attach(h.one, "room ../made", terminalSetup{}).ended(2)
	for _, tape := range []string{"Set Scene %q", "Source %q", "Do `open %q`"} {
		h.exec(h.one, "run", fmt.Sprintf(tape, served), 2)
	}
	h.exec(h.one, "run", fmt.Sprintf("Do `save %q`", made), 0)

	home := h.scene(h.one, "")
	if contains(t, home, `"level.txt"`, "distance = 444"); strings.Contains(home, h.dir) {
		t.Errorf("the scene shows a path of the server's:\n%s", home)
	}
	if now := string(must(os.ReadFile(served))); now != text {
		t.Errorf("the operator's file has become:\n%s", now)
	}
	if found := must(filepath.Glob(made + "*")); found != nil {
		t.Errorf("a visitor made %s", found)
	}
}

func TestGuestsStoreNothingAndLeaveWithTheirEdits(t *testing.T) {
	h := newHost(t)
	h.Public = true
	h.start()
	for _, guest := range []person{newPerson("unknown"), {name: "keyless"}} {
		screen := h.open(guest, "").await("guest").await(`distance +300`)
		screen.do("set follow.orbit.distance 444").do("save").await("keeps nothing for guests")
		screen.do("open courtyard").await("switch; these are printed").send("q").await("opened courtyard")
		screen.do("set blend.default 2").send("q").await("quit; these are printed").send("q")
		contains(t, screen.ended(0), "Edits to yard", "\nset follow.orbit.distance 444", "Edits to courtyard", "\nset blend.default 2")
	}
	room := h.open(person{name: "keyless"}, "room jam").do("set far.orbit.distance 555").send("q")
	contains(t, room.ended(0), "\nset far.orbit.distance 555")
	if h.stop(); h.files() != nil {
		t.Errorf("guests left %s", h.files())
	}
}

func TestTheLogHoldsNoControlCharacters(t *testing.T) {
	h := newHost(t).start()
	_, errOut := h.exec(person{"a\x1b[2J\nb", h.one.key}, "\x1b]0;x\a\u009b\r", "", 2)
	h.stop()
	for _, text := range []string{h.log.String(), errOut} {
		if strings.ContainsAny(text, "\x1b\a\u009b\r") {
			t.Errorf("raw control characters in %q", text)
		}
	}
	for line := range strings.Lines(h.log.String()) {
		if !strings.HasPrefix(line, "time=") {
			t.Errorf("the line %q is not a record", line)
		}
	}
}
