package link

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"net"
	"os"
	"sync"
	"testing"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model"
	"camtui/model/scene"
	"camtui/model/take"
)

// In "stiff" the camera is 300 behind a point 150 above the feet. "soft" lags by a time constant of 0.2 s.
const lab = `format = 1

[[world.box]]
min = [5000, -300, 0]
max = [6000, -200, 400]

[[entity]]
name = "player"
height = 180

[[entity]]
name = "enemy"
at = [-900, 0]

[[preset]]
name = "default"
views = ["stiff"]
states = { aim = "aim", soft = "soft", run = "behind" }
lock_on = "duel"

[[rig]]
name = "stiff"
lens = { vertical_fov = 50 }
modifier = [{ kind = "orbit", distance = 300, height = 60 }]

[[rig]]
name = "aim"
blend = 0
modifier = [{ kind = "orbit", distance = 100, height = 60 }]

[[rig]]
name = "soft"
modifier = [{ kind = "orbit", distance = 300, height = 60, lateral_damping = 0.9210340371976184 }]

[[rig]]
name = "behind"
modifier = [{ kind = "orbit", recentre = true }]

[[rig]]
name = "duel"
modifier = [{ kind = "lock_on" }]
`

func workspaceOf(t testing.TB, name string) *model.Workspace {
	t.Helper()
	if name == "lab" {
		name = t.TempDir() + "/lab.toml"
		must(t, os.WriteFile(name, []byte(lab), 0o666))
	}
	store, err := scenestore.Open(name, scenestore.Options{})
	must(t, err)
	workspace, err := model.NewWorkspace(store, model.Options{Hz: 60})
	must(t, err)
	return workspace
}

func sceneOf(t testing.TB, name string) *scene.Scene { return workspaceOf(t, name).Session.Scene() }

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// running is a server on a port of its own.
type running struct {
	*Server
	t       testing.TB
	address string
	stop    func() ([]string, error)
}

func serve(t testing.TB, tuning *scene.Scene, folders ...string) *running {
	t.Helper()
	listener, err := Listen("127.0.0.1:0")
	must(t, err)
	if folders == nil {
		folders = []string{t.TempDir()}
	}
	r := &running{Server: NewServer(tuning, 60, folders...), t: t, address: listener.Addr().String()}
	ctx, cancel := context.WithCancel(context.Background())
	served := sync.OnceValues(func() ([]string, error) { return r.Serve(ctx, listener) })
	go served() //nolint:errcheck // stop gives the same results
	r.stop = func() ([]string, error) {
		cancel()
		return served()
	}
	t.Cleanup(func() { _, _ = r.stop() })
	return r
}

// takes stops the server, and reads what it kept.
func (r *running) takes() (kept []*take.File) {
	r.t.Helper()
	paths, err := r.stop()
	must(r.t, err)
	for _, path := range paths {
		kept = append(kept, readTake(r.t, path))
	}
	return kept
}

func readTake(t testing.TB, path string) *take.File {
	t.Helper()
	file, err := os.Open(path)
	must(t, err)
	defer file.Close()
	read, err := take.Read(path, file, take.Camtui)
	must(t, err)
	return read
}

// client is a game.
type client struct {
	net.Conn
	t  testing.TB
	in *bufio.Reader
}

type answer struct {
	pose
	refusal
	greeting
}

func (a answer) at() mgl64.Vec3 { return mgl64.Vec3{a.X, a.Y, a.Z} }

func (r *running) dial() *client {
	r.t.Helper()
	conn, err := net.Dial("tcp", r.address)
	must(r.t, err)
	r.t.Cleanup(func() { conn.Close() })
	must(r.t, conn.SetDeadline(time.Now().Add(2*time.Minute)))
	return &client{conn, r.t, bufio.NewReader(conn)}
}

func (r *running) greet(axes string) *client {
	r.t.Helper()
	c := r.dial()
	if got := c.ask(`{"camtui": 1, "axes": %q}`, axes); got.Version != 1 {
		r.t.Fatalf("the greeting got %+v", got)
	}
	return c
}

func (c *client) ask(format string, args ...any) (got answer) {
	c.t.Helper()
	_, err := fmt.Fprintf(c, format+"\n", args...)
	must(c.t, err)
	line, err := c.in.ReadBytes('\n')
	must(c.t, err)
	must(c.t, json.Unmarshal(line, &got))
	return got
}

// stand sends a row of a player at some x, with more columns if any, and expects a pose.
func (c *client) stand(t, x float64, more string) answer {
	c.t.Helper()
	got := c.ask(`{"t": %v, "player.x": %v, "player.y": 0, "player.z": 0%s}`, t, x, more)
	if got.Error != "" {
		c.t.Fatalf("at %v s: %s", t, got.Error)
	}
	return got
}

// settle returns once the server has done all that follows its last answer.
func (c *client) settle() { c.ask("{}") }

func wantAt(t testing.TB, got answer, x, y, z float64) {
	t.Helper()
	if want := (mgl64.Vec3{x, y, z}); !(got.at().Sub(want).Len() < 0.01) {
		t.Fatalf("at %v s the camera is at %v, want %v", got.T, got.at(), want)
	}
}

// circling is a row of a player who runs round the start of a scene, and looks about.
func circling(s *scene.Scene, t float64) string {
	sin, cos := math.Sincos(t)
	at := s.Entities[0].At.Add(mgl64.Vec3{300 * sin, 300 * (1 - cos), 0})
	return fmt.Sprintf(`{"t":%v,"player.x":%v,"player.y":%v,"player.z":%v,"look.yaw":%v,"look.pitch":0,"state.aim":%v}`,
		t, at[0], at[1], at[2], 40*t, math.Mod(t, 5) > 4)
}
