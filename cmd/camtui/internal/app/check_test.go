package app_test

import (
	"context"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model"
	"camtui/model/check"
	"camtui/model/measure"
)

// A wall stands 3 m behind the player, and the boom has no collision: at 400 cm the camera is
// behind the wall, so the longest boom that works is a little under 300 cm.
const walled = `[[world.box]]
min = [-1000, -350, 0]
max = [1000, -300, 600]

[[entity]]
name = "player"
at = [0, 0]

[[rig]]
name = "follow"
modifier = [{ kind = "orbit", distance = 400, base_pitch = 0, collision = false }]
`

const distance = "follow.orbit.distance"

// looping opens the walled scene, with a second of standing still on the loop.
func looping(t *testing.T) user {
	t.Helper()
	u, _ := openText(t, walled)
	t.Cleanup(u.Jobs.Close)
	return u.wait(1).do("loop 1", "select "+distance)
}

// await lets the running job end and take effect, as a frame does.
func (u user) await() user {
	u.Jobs.Wait()
	u.Advance(0)
	return u
}

func (u user) number(path string) float64 {
	p, _ := u.Session().Scene().Param(path)
	value, _ := p.Float()
	return value
}

func TestACheckListsAMomentThatAnEditMends(t *testing.T) {
	u := looping(t).press("X").sees("checking the 1.0 s take").await()
	u.sees("1 limit failed", "The player cannot be seen for", "1 open hidden for 1.00 s", "1 of 1 open")
	u.press("enter").sees("looping moment 1")
	u.do("set "+distance+" 250").sees("1 mended", "0 of 1 open", "N next: check the 1.0 s take again")
	u.do("set "+distance+" 10").sees("1 traded for crowded_share", "1 of 1 open")
	u.press("u N").await().sees(check.Passes)
}

func TestEscapeGoesBackFromAMomentToItsTake(t *testing.T) {
	u := looping(t).do("loop off").wait(9).do("loop 10", "check").await().press("enter")
	if moment, whole := u.Session().Looping().Seconds(), u.press("esc").Session().Looping().Seconds(); moment > 8 || whole != 10 {
		t.Fatalf("the moment is %v s long, and then the take %v s", moment, whole)
	}
}

// Under the race detector, this also shows that a roam shares nothing with play that changes.
func TestPlayGoesOnDuringARoamAndLeavesItsVerdictAlone(t *testing.T) {
	verdict := func(meanwhile func(user)) measure.Values {
		u := open(t, "dungeon", scenestore.Options{}).do("check --takes 3")
		meanwhile(u)
		return u.await().Checks.Verdict.Scores.Overall()
	}
	busy := verdict(func(u user) {
		u.do("walk-to 2000,900", "set "+distance+" 100").wait(1).has("t", "1").screen()
	})
	if idle := verdict(func(user) {}); busy != idle {
		t.Fatalf("the verdict is %v after play, and %v without", busy, idle)
	}
}

func TestTheNextStepIsOneKeyAndOneUndo(t *testing.T) {
	u := looping(t).press("X").await().sees("N next:").press("N")
	if u.Session().Comparison.Pinned() == nil || len(u.Document.Unsaved()) == 0 {
		t.Fatalf("no B beside A:\n%s", u.screen())
	}
	u.wait(0.3).sees("0 of 1 open").press("u")
	if u.Session().Comparison.Pinned() != nil || !u.Document.Work().Empty() {
		t.Fatalf("undo left %v", u.Document.Work())
	}
}

func TestASearchArrivesAsBBesideA(t *testing.T) {
	u := looping(t).press("T").await().sees("the limits are met", "A/B")
	if got := u.number(distance); got < 280 || got > 300 {
		t.Fatalf("the boom is %v cm, and the wall 300 cm away", got)
	}
	u.press("2").has(distance, "400").press("2 u u u").has(distance, "400")
}

func TestASearchLeavesAloneWhatWasEditedMeanwhile(t *testing.T) {
	u := looping(t).do("tune "+distance+"=100..500", "set "+distance+" 380").await()
	u.has(distance, "380").sees("N next: try these values as B")
	u.press("N u").has(distance, "380")
}

func TestASearchKeepsAnEarlierA(t *testing.T) {
	u := looping(t).do("set follow.lens.fov 60", "pin", "set follow.lens.fov 70")
	a := u.Session().Comparison.Pinned()
	u.do("tune "+distance).await().has("follow.lens.fov", "70").press("u")
	if u.has(distance, "400").Session().Comparison.Pinned() != a {
		t.Fatal("A was replaced")
	}
}

func TestANearestMissWaitsToBeAskedFor(t *testing.T) {
	u := looping(t).do("tune --vary " + distance + "=410..500").await()
	u.has(distance, "400").sees("nothing tried meets the limits", "N next: try the nearest miss")
	u.do("check").await().do("tune " + distance + "=410..500").await().sees("N next: add follow.avoid")
}

func TestASearchDoesNotHideInThePlayersHead(t *testing.T) {
	u := looping(t).do("set follow.orbit.height 70", "tune "+distance+"=0..25").await()
	u.has(distance, "400").sees("nothing tried meets the limits")
}

func TestTheMapShowsWhereAMomentIs(t *testing.T) {
	u := looping(t).do("check").await().do("teleport player 500,0").wait(0.1)
	playerX, playerY := u.find("@")
	if x, y := u.find("[1]"); x+1 != playerX-500/model.DefaultZoom || y != playerY {
		t.Fatalf("the moment is at %d,%d:\n%s", x, y, u.screen())
	}
	x, y := u.find("1 open")
	u.Update(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	u.sees("looping moment 1")
}

func TestAJobEndsWithWhatItIsFor(t *testing.T) {
	for _, end := range []string{"stop", "open arena", "quit"} {
		u, ended := looping(t), make(chan struct{})
		started := make(chan struct{})
		u.Jobs.Around = func(ctx context.Context, work func(context.Context)) {
			close(started)
			<-ctx.Done()
			work(ctx)
			close(ended)
		}
		u.do("tune roam " + distance)
		<-started
		u.do(end)
		<-ended
		if u.await().Jobs.Busy() || u.Checks.Used() || !u.Document.Work().Empty() {
			t.Errorf("after %s, something came of the search", end)
		}
	}
}

func TestAPausedScreenRunsUntilItsJobHasEnded(t *testing.T) {
	u := looping(t).do("pause", "check")
	if !u.Running() || u.await().Running() {
		t.Fatal("frames must come while a job runs, and only then")
	}
}

func TestAGuestIsOfferedAnAnswerAndChangesNothing(t *testing.T) {
	driver := looping(t)
	guest := driver
	guest.App = new(*driver.App)
	guest.Model = model.New(driver.Workspace, "guest", driver.Keymap)
	guest.do("tune "+distance).await().has(distance, "400")
	if err := guest.Do("mend"); err == nil {
		t.Fatal("a guest pinned A")
	}
	if guest.do("drive", "mend").number(distance) > 300 {
		t.Fatal("the answer was lost")
	}
}

func TestBadWordsForCheckAndTuneNameTheCause(t *testing.T) {
	u := looping(t)
	u.Workspace.Bounds.RoamTakes = 8
	for line, want := range map[string]string{
		"check --json":           "here check takes --limit",
		"check walk.tape":        "loop it first",
		"check 'lost<=0.1'":      "lost_share",
		"check --takes 9":        "at most 8 takes",
		"check --recorded":       "game's own camera",
		"tune follow.orbit.nope": "nope",
		"tune player.walk_speed": "cannot vary",
		"moment 1":               "nothing has been checked",
		"background quit":        "only check, tune and mend",
	} {
		if err := u.Do(line); err == nil || !strings.Contains(err.Error(), want) || u.Jobs.Busy() {
			t.Errorf("%s gives %v, want a word of %q", line, err, want)
		}
	}
}
