//go:build unix

package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestLinkWithNoTerminalFollowsTheFileAndKeepsThePlay(t *testing.T) {
	o := newOperator(t)
	writeScene := func(distance int) {
		text := fmt.Sprintf("format = 1\n[[rig]]\nname = 'boom'\nmodifier = [{ kind = 'orbit', distance = %d }]\n", distance)
		o.need(os.WriteFile(filepath.Join(o.home, "game.toml"), []byte(text), 0o666))
	}
	camtui := func(args ...string) *exec.Cmd {
		cmd := exec.CommandContext(t.Context(), "camtui", args...)
		cmd.Dir = o.home
		cmd.Env = append(os.Environ(), "HOME="+o.home, "XDG_STATE_HOME=", "XDG_CONFIG_HOME=")
		return cmd
	}
	writeScene(300)
	server := camtui("link", "game.toml", "--listen", "127.0.0.1:0")
	pipe, err := server.StdoutPipe()
	o.need(err)
	server.Stderr = server.Stdout
	o.need(server.Start())
	output := bufio.NewScanner(pipe)
	await := func(start string) string {
		for output.Scan() {
			if rest, found := strings.CutPrefix(output.Text(), start); found {
				return rest
			}
		}
		t.Fatalf("camtui never said %q", start)
		return ""
	}

	game, err := net.Dial("tcp", await("listening on "))
	o.need(err)
	defer game.Close()
	answers := json.NewDecoder(game)
	wantCameraAt := func(line string, y float64) {
		var answer struct {
			Y float64 `json:"camera.y"`
		}
		fmt.Fprintln(game, line)
		o.need(answers.Decode(&answer))
		if answer.Y != y {
			t.Errorf("after %s the camera's y is %v, want %v", line, answer.Y, y)
		}
	}
	wantCameraAt(`{"camtui": 1}`, 0)
	wantCameraAt(`{"t": 0, "player.x": 0, "player.y": 0, "player.z": 0}`, -300)
	writeScene(200)
	await("reloaded game.toml")
	wantCameraAt(`{"t": 1, "player.x": 0, "player.y": 50, "player.z": 0}`, -150)

	o.need(server.Process.Signal(syscall.SIGTERM))
	kept := await("wrote ")
	o.need(server.Wait())
	if report, err := camtui("run", kept, "--scene", "game.toml").CombinedOutput(); err != nil {
		t.Errorf("%s does not play: %v\n%s", kept, err, report)
	}
}
