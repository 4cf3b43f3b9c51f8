// Package examples_test runs the clients in their own runtimes, against the real program. That
// needs an engine, so these tests run only with -engines; see .ci/run.
package examples_test

import (
	"bufio"
	"bytes"
	"context"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"camtui/model/take"
)

var engines = flag.Bool("engines", false, "run the clients under Godot and Mono")

// project is a folder of a user's, with camtui at hand.
type project struct {
	*testing.T
	dir, home string
	camtui    string
}

func newProject(t *testing.T) *project {
	t.Helper()
	if !*engines {
		t.Skip("it needs -engines")
	}
	p := &project{T: t, dir: t.TempDir(), home: t.TempDir()}
	p.camtui = filepath.Join(p.home, "camtui.exe") // a name that every system runs
	if output, err := exec.Command("go", "build", "-o", p.camtui, "../cmd/camtui").CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, output)
	}
	return p
}

func (p *project) command(program string, args ...string) *exec.Cmd {
	ctx, stop := context.WithTimeout(p.Context(), 3*time.Minute)
	p.Cleanup(stop)
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Dir = p.dir
	cmd.Env = os.Environ()
	for _, name := range []string{"HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"} {
		cmd.Env = append(cmd.Env, name+"="+filepath.Join(p.home, name))
	}
	return cmd
}

// run returns the output of a program that must exit with some status.
func (p *project) run(status int, program string, args ...string) string {
	p.Helper()
	cmd := p.command(program, args...)
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		p.Fatalf("%s %v: %v, want status %d\n%s", program, args, err, status, output)
	}
	return string(output)
}

// link starts camtui link. stop ends it, and returns the takes that it kept.
func (p *project) link(scene string) (port string, stop func() []string) {
	p.Helper()
	cmd := p.command(p.camtui, "link", scene, "--listen", "127.0.0.1:0")
	var news bytes.Buffer
	cmd.Stderr = &news
	pipe, err := cmd.StdoutPipe()
	p.must(err)
	p.must(cmd.Start())
	lines := bufio.NewScanner(pipe)
	lines.Scan()
	port, listens := strings.CutPrefix(lines.Text(), "listening on 127.0.0.1:")
	if !listens {
		p.Fatalf("camtui link: %v\n%s", cmd.Wait(), &news)
	}
	return port, func() (takes []string) {
		p.must(cmd.Process.Signal(os.Interrupt))
		for lines.Scan() {
			takes = append(takes, strings.TrimPrefix(lines.Text(), "wrote "))
		}
		p.must(cmd.Wait())
		return takes
	}
}

// replay returns the trace of a take under a scene.
func (p *project) replay(file, axes, scene string) *take.File {
	p.Helper()
	p.run(0, p.camtui, "run", file, "--axes", axes, "--scene", scene, "--trace", "replay.csv")
	text, err := os.ReadFile(filepath.Join(p.dir, "replay.csv"))
	p.must(err)
	trace, err := take.Read("replay.csv", bytes.NewReader(text), take.Camtui)
	p.must(err)
	return trace
}

func (p *project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}
