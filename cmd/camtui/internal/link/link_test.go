package link

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/sim"
	"camtui/model/take"
)

func TestThePoseIsInTheGamesAxes(t *testing.T) {
	// The player is at 1,2,3 of the game's units and looks east, which is a quarter turn about up.
	half := math.Sqrt(0.5)
	for axes, want := range map[string]struct {
		at   mgl64.Vec3
		turn mgl64.Quat
	}{
		"camtui": {mgl64.Vec3{-299, 2, 153}, mgl64.Quat{W: half, V: mgl64.Vec3{0, 0, -half}}},
		"godot":  {mgl64.Vec3{-2, 3.5, 3}, mgl64.Quat{W: half, V: mgl64.Vec3{0, -half, 0}}},
		"Unity":  {mgl64.Vec3{-2, 3.5, 3}, mgl64.Quat{W: half, V: mgl64.Vec3{0, half, 0}}},
		"unreal": {mgl64.Vec3{1, -298, 153}, mgl64.Quat{W: half, V: mgl64.Vec3{0, 0, half}}},
	} {
		got := serve(t, sceneOf(t, "lab")).greet(axes).ask(`{"t": 7, "player.x": 1, "player.y": 2, "player.z": 3, "look.yaw": 90}`)
		wantAt(t, got, want.at[0], want.at[1], want.at[2])
		turn := mgl64.Quat{W: got.QW, V: mgl64.Vec3{got.QX, got.QY, got.QZ}}
		if math.Abs(turn.Dot(want.turn)) < 1-1e-9 || math.Abs(got.VerticalFOV-50) > 1e-9 || got.Rig != "stiff" {
			t.Errorf("%s: got %+v, want the turn %v", axes, got.pose, want.turn)
		}
	}
}

func TestUnevenFramesGetThePoseOfTheirOwnTime(t *testing.T) {
	const speed, lag = 400, 0.2
	game, random := serve(t, sceneOf(t, "lab")).greet("camtui"), rand.New(rand.NewPCG(1, 2))
	for time := 0.0; time < 3; time += 0.001 + 0.04*random.Float64() {
		got := game.stand(1000+time, speed*time, `, "state.soft": true`)
		wantAt(t, got, speed*(time-lag*(1-math.Exp(-time/lag))), -300, 150)
	}
}

func TestTheKeptTakeReplaysAsTheGameSawIt(t *testing.T) {
	tuning := sceneOf(t, "courtyard")
	server, random := serve(t, tuning), rand.New(rand.NewPCG(3, 4))
	game, seen := server.greet("camtui"), map[int]mgl64.Vec3{}
	for tick := 0; tick < 600; tick += 1 + random.IntN(2) {
		seen[tick] = game.ask("%s", circling(tuning, float64(tick)/60)).at()
		game.ask("%s", circling(tuning, (float64(tick)+0.1+0.8*random.Float64())/60))
	}
	kept := server.takes()[0].Recording
	r := sim.StartRuntime(tuning, 60, kept)
	for r.Tick < kept.Ticks(60) {
		if at, drawn := seen[r.Tick]; drawn && at.Sub(r.Viewer.Pose().Location).Len() > 0.5 {
			t.Fatalf("on tick %d the game saw %v, and the replay has %v", r.Tick, at, r.Viewer.Pose().Location)
		}
		in := sim.TickOf(kept, r.Tick, 60).Input(tuning)
		r.Step(&in)
	}
}

func TestAnEntityThatComesLateReplaysAsTheGameSawIt(t *testing.T) {
	tuning := sceneOf(t, "lab")
	server := serve(t, tuning)
	game := server.greet("camtui")
	var seen []mgl64.Vec3
	for tick := range 90 {
		more := `, "lock_on": "enemy"`
		if tick >= 40 {
			more += fmt.Sprintf(`, "enemy.x": %d, "enemy.y": 600, "enemy.z": 0`, 5*tick)
		}
		seen = append(seen, game.stand(float64(tick)/60, 0, more).at())
	}
	kept := server.takes()[0].Recording
	r := sim.StartRuntime(tuning, 60, kept)
	for tick, at := range seen {
		if at.Sub(r.Viewer.Pose().Location).Len() > 0.01 {
			t.Fatalf("on tick %d the game saw %v, and the replay has %v", tick, at, r.Viewer.Pose().Location)
		}
		r.Step(new(sim.TickOf(kept, r.Tick, 60).Input(tuning)))
	}
}

func TestTheScenesLevelBlocksTheBoom(t *testing.T) {
	if got := serve(t, sceneOf(t, "lab")).greet("camtui").stand(0, 5500, ""); got.Y < -200 || got.Y > -150 {
		t.Errorf("the camera is at %v, want it just before the wall at -200", got.at())
	}
}

func TestEachCutIsToldOnce(t *testing.T) {
	game := serve(t, sceneOf(t, "lab")).greet("camtui")
	for frame := range 60 {
		more := fmt.Sprintf(`, "player.teleport": %v, "state.aim": %v`, frame == 21, frame >= 42)
		if got, want := game.stand(float64(frame)/240, 0, more).Cut, frame%21 == 0; got != want {
			t.Errorf("frame %d: cut is %v", frame, got)
		}
	}
}

func TestNonsenseIsRefusedAndChangesNothing(t *testing.T) {
	const feet = `"player.x": 0, "player.y": 0, "player.z": 0`
	server := serve(t, sceneOf(t, "lab"))
	game, rows := server.greet("camtui"), 1
	game.stand(100, 0, "")
	for line, want := range map[string]string{
		"\x1b[2J\xff":                           "not JSON",
		"[1]":                                   "one object",
		"{\"t\":" + strings.Repeat("[", 20_000): "not JSON",
		strings.Repeat("x", 3*MaxLineBytes):     "a line has at most",
		`{"t": 200}`:                            "player.x",
		`{"t": 1e999, ` + feet + `}`:            "not a number",
		`{"t": 5, ` + feet + `}`:                "t must rise",
		`{"t": 200, "player.x": 1e30, "player.y": 0, "player.z": 0}`:             "limit",
		`{"t": 200, ` + feet + `, "input.edits": "set world.mesh_file a.obj"}`:   "cannot edit",
		`{"t": 200, ` + feet + `, "input.commands": "save a.toml"}`:              "cannot give",
		`{"t": 200, ` + feet + `, "input.commands": "look 0 0; open a.toml"}`:    "cannot give",
		`{"t": 200, ` + feet + `, "camera.x": 0, "camera.y": 0, "camera.z": {}}`: "camera.z",
	} {
		if got := game.ask("%s", line); !strings.Contains(got.Error, want) {
			t.Errorf("%.60q got %+v, want %q", line, got, want)
		}
		wantAt(t, game.stand(100+float64(rows), float64(rows), ""), float64(rows), -300, 150)
		rows++
	}
	game.stand(1e15, 0, "") // by itself, a leap in time is nonsense too
	game.stand(100+float64(rows), 0, "")
	wantRows(t, server.takes(), rows+1)
}

func wantRows(t testing.TB, takes []*take.File, want ...int) {
	t.Helper()
	var got []int
	for _, kept := range takes {
		got = append(got, kept.Rows())
	}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("the takes have %v rows, want %v", got, want)
	}
}

func TestARestartBeginsAnotherTake(t *testing.T) {
	server := serve(t, sceneOf(t, "lab"))
	game := server.greet("camtui")
	for _, time := range []float64{10, 11, 11, 70} { // a pause, and a stall
		game.stand(time, 0, "")
	}
	game.ask(`{"t": 0, "player.x": 0, "player.y": 0, "player.z": 0}`)
	for _, time := range []float64{1, 2, 3, 9000, 9001} {
		wantAt(t, game.stand(time, 7, ""), 7, -300, 150)
	}
	game.settle()
	fmt.Fprint(game, `{"t": 9002, "pla`) // it hangs, and is started again
	again := server.greet("camtui")
	for time := range 5 {
		again.stand(float64(time), 0, "")
	}
	wantRows(t, server.takes(), 3, 4, 2, 5)
}

func TestOnlyAGreetingOpensTheLink(t *testing.T) {
	server := serve(t, sceneOf(t, "lab"))
	for first, want := range map[string]string{
		"POST / HTTP/1.1\r":             "greeting",
		`{"t": 0}`:                      "greeting",
		`{"camtui": 2}`:                 "version 1",
		`{"camtui": 1, "axes": "godo"}`: "godot",
	} {
		game := server.dial()
		got := game.ask("%s", first)
		if _, err := game.in.ReadByte(); !strings.Contains(got.Error, want) || !errors.Is(err, io.EOF) {
			t.Errorf("%q got %q and then %v, want %q and the end", first, got.Error, err, want)
		}
	}
	if got := server.dial().ask("\uFEFF{\"camtui\": 1}\r"); got.Version != 1 {
		t.Errorf("a greeting with a BOM and a CRLF got %+v", got)
	}
}

func TestIdleConnectionsGiveWay(t *testing.T) {
	server := serve(t, sceneOf(t, "lab"))
	game := server.greet("camtui")
	game.stand(0, 0, "")
	game.settle()
	first := server.greet("camtui")
	for range MaxConnections - 1 {
		server.greet("camtui")
	}
	game.stand(1, 0, "")
	if _, err := first.in.ReadByte(); !errors.Is(err, io.EOF) {
		t.Errorf("the oldest idle connection got %v, want it closed", err)
	}
}

func TestItListensOnLoopbackOnly(t *testing.T) {
	for _, address := range []string{":0", "0.0.0.0:0", "[::]:0", "192.0.2.1:0", "example.invalid:0", "127.0.0.1", ""} {
		if _, err := loopback(address); err == nil {
			t.Errorf("%q is accepted", address)
		}
	}
	for _, address := range []string{"127.0.0.1:0", "LocalHost:0", "[::1]:0"} {
		_, err := loopback(address)
		must(t, err)
	}
}

func TestAPlayOutlastsAFolderThatCannotBeWritten(t *testing.T) {
	blocked := t.TempDir() + "/file"
	must(t, os.WriteFile(blocked, nil, 0o666))
	play := func(folders ...string) *running {
		server := serve(t, sceneOf(t, "lab"), folders...)
		game := server.greet("camtui")
		game.stand(0, 0, "")
		game.stand(1, 0, "")
		return server
	}
	wantRows(t, play(blocked, t.TempDir()).takes(), 2)
	if _, err := play(blocked).stop(); err == nil || !strings.Contains(err.Error(), blocked) {
		t.Errorf("with nowhere to write, it says %v", err)
	}
}

func TestNoRigTurnsALookThatThePlayerWalksBy(t *testing.T) {
	// The player runs east while looking north, locks on for a while, and lets go.
	finalYaw := func(held bool) (linked, replayed float64) {
		tuning := sceneOf(t, "lab")
		server := serve(t, tuning)
		game := server.greet("camtui")
		var got answer
		for frame := range 301 {
			time, lock := float64(frame)/30, ""
			if time > 1 && time < 3 {
				lock = "enemy"
			}
			got = game.stand(time, 200*time, fmt.Sprintf(`, "state.run": true, "look.yaw": 0, "look.held": %v, "lock_on": %q`, held, lock))
		}
		kept := server.takes()[0].Recording
		r := sim.StartRuntime(tuning, 60, kept)
		for r.Tick < kept.Ticks(60) {
			in := sim.TickOf(kept, r.Tick, 60).Input(tuning)
			r.Step(&in)
		}
		turn := mgl64.Quat{W: got.QW, V: mgl64.Vec3{got.QX, got.QY, got.QZ}}
		return take.Camtui.Rotation(turn).Yaw, r.Viewer.Pose().Rotation.Yaw
	}
	if linked, replayed := finalYaw(true); math.Abs(linked) > 0.1 || math.Abs(replayed) > 0.1 {
		t.Errorf("a held look ends at %v in the game and %v in its take, want north", linked, replayed)
	}
	if linked, replayed := finalYaw(false); math.Abs(linked-90) > 1 || math.Abs(replayed-90) > 1 {
		t.Errorf("a free look ends at %v in the game and %v in its take, want east", linked, replayed)
	}
}
