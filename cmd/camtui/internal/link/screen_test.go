package link

import (
	"slices"
	"strings"
	"testing"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/app"
	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
)

// bench is the screen, and a game that is linked to it.
type bench struct {
	*Screen
	t      testing.TB
	server *running
	game   *client
	frames int
}

func newBench(t testing.TB, sceneName string) *bench {
	workspace := workspaceOf(t, sceneName)
	server := serve(t, workspace.Session.Scene())
	screen := NewScreen(&app.App{Model: model.New(workspace, "", keymap.Default())}, server.Server, server.address)
	screen.Update(tea.WindowSizeMsg{Width: 160, Height: 48})
	return &bench{Screen: screen, t: t, server: server, game: server.greet("camtui")}
}

// play runs the game and the screen for some frames, in each of which the player goes 5 cm east.
func (b *bench) play(frames int) (last answer) {
	for range frames {
		last = b.game.stand(float64(b.frames)/60, float64(5*b.frames), `, "camera.x": 0, "camera.y": -50, "camera.z": 99`)
		b.frames++
		b.game.settle()
		b.Advance(time.Second / 60)
	}
	return last
}

// command types on the : line.
func (b *bench) command(text string) {
	b.Update(tea.KeyPressMsg{Code: ':', Text: ":"})
	b.Update(tea.PasteMsg{Content: text})
	b.Update(tea.KeyPressMsg{Code: tea.KeyEnter})
}

func (b *bench) wantPlayerAt(x float64) {
	b.t.Helper()
	if got := b.Session().Now().Player().Position[0]; got != x {
		b.t.Errorf("the screen has the player at %v, want %v", got, x)
	}
}

func (b *bench) wantOnScreen(text string) {
	b.t.Helper()
	c := canvas.New(160, 48)
	b.Draw(c)
	if shown := c.String(); !strings.Contains(shown, text) {
		b.t.Errorf("the screen lacks %q:\n%s", text, shown)
	}
}

func TestEditsShowInTheNextPose(t *testing.T) {
	b := newBench(t, "lab")
	b.wantOnScreen("no game on 127.0.0.1:")
	b.play(10)
	b.wantOnScreen("LINKED")
	if slices.ContainsFunc(b.Footer(), func(hint model.Hint) bool { return hint.Label == "walk" }) {
		t.Error("the footer offers to walk the game's player")
	}
	for i, then := range []string{"resume", "pause", "loop"} {
		b.command(then)
		b.command("nudge stiff.orbit.distance 1")
		if got := b.play(1); got.Y >= -300 {
			t.Errorf("step %d: a longer boom leaves the camera at %v", i, got.at())
		}
		b.command("undo")
		wantAt(t, b.game.stand(float64(b.frames-1)/60, 0, ""), float64(5*(b.frames-1)), -300, 150) // the game is paused
	}
	b.command("hold aim")
	if got := b.play(1); got.Rig != "aim" {
		t.Errorf("a hold leaves the game on %s", got.Rig)
	}
}

func TestTheScreenFollowsTheGameAndLoopsItsPlay(t *testing.T) {
	b := newBench(t, "lab")
	b.play(62)
	b.wantPlayerAt(305)
	b.Advance(time.Second)
	b.wantPlayerAt(305) // a stalled game is waited for
	b.command("teleport player 0,0")
	b.wantOnScreen("the game moves the characters")

	b.command("loop 1")
	wantAt(t, b.play(30), 455, -300, 150)
	if tracks := b.Member.Tracks(); tracks.B.Len() != 61 || tracks.PoseA().Location[2] != 99 {
		t.Errorf("the loop has %d ticks and A is at %v, want 61 and the game's camera", tracks.B.Len(), tracks.PoseA().Location)
	}
	b.command("loop off")
	b.wantPlayerAt(455)

	b.command("pause")
	b.play(10)
	b.wantPlayerAt(455)
	b.command("resume")
	b.play(1)
	b.wantPlayerAt(510)
}

func TestARestartWaitsForTheLoopAndKeepsTheWork(t *testing.T) {
	b := newBench(t, "lab")
	b.play(62)
	b.command("pin")
	b.command("set stiff.orbit.distance 400")
	b.command("loop 1")
	b.game, b.frames = b.server.greet("camtui"), 0
	wantAt(t, b.play(12), 55, -400, 150)
	if b.Session().Looping() == nil {
		t.Error("the restart ended the loop")
	}
	b.command("loop off")
	b.play(1)
	b.wantPlayerAt(60)
	b.wantOnScreen("A/B")
	b.command("loop again")
	b.wantOnScreen("looping")
	wantRows(t, b.server.takes(), 62, 13)
}
