//go:build unix

package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"sync"
	"testing"
	"time"

	"charm.land/cvt"
	"github.com/creack/pty"
)

// viewer is camtui on a pseudo-terminal, in a folder of its own.
type viewer struct {
	t        testing.TB
	cmd      *exec.Cmd
	keyboard *os.File

	mu     sync.Mutex
	screen *cvt.Emulator
}

const flatScene = "[[rig]]\nname = \"follow\"\nmodifier = [{ kind = \"orbit\", distance = 400 }]\n"

func watch(t *testing.T, tape string, args ...string) *viewer {
	dir := t.TempDir()
	for name, text := range map[string]string{"flat.toml": flatScene, "a.tape": "Set Scene flat.toml\n" + tape} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return watchIn(t, dir, args...)
}

// watchIn starts camtui in a folder that is its home as well.
func watchIn(t testing.TB, dir string, args ...string) *viewer {
	v := &viewer{t: t, cmd: exec.Command("camtui", args...), screen: cvt.NewEmulator(120, 40)}
	v.cmd.Dir = dir
	v.cmd.Env = []string{"TERM=xterm-256color", "HOME=" + dir, "GORACE=atexit_sleep_ms=0"}
	keyboard, err := pty.StartWithSize(v.cmd, &pty.Winsize{Cols: 120, Rows: 40})
	v.must(err)
	v.keyboard = keyboard
	go func() { _, _ = io.Copy(v, keyboard) }()
	go func() { _, _ = io.Copy(keyboard, v.screen); _, _ = io.Copy(io.Discard, v.screen) }() // its answers to queries
	t.Cleanup(func() { _ = v.cmd.Process.Kill(); _ = v.cmd.Wait(); keyboard.Close() })
	return v
}

func (v *viewer) must(err error) {
	v.t.Helper()
	if err != nil {
		v.t.Fatal(err)
	}
}

func (v *viewer) Write(data []byte) (int, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.screen.Write(data)
}

// after types some keys, and waits until the screen matches a pattern.
func (v *viewer) after(keys, pattern string) {
	v.t.Helper()
	if keys != "" {
		_, err := v.keyboard.WriteString(keys)
		v.must(err)
	}
	for deadline := time.Now().Add(20 * time.Second); ; time.Sleep(time.Millisecond) {
		v.mu.Lock()
		text := v.screen.String()
		v.mu.Unlock()
		if regexp.MustCompile(pattern).MatchString(text) {
			return
		} else if time.Now().After(deadline) {
			v.t.Fatalf("after %q, /%s/ is not on the screen:\n%s", keys, pattern, text)
		}
	}
}

func (v *viewer) exits(status int) {
	v.t.Helper()
	_ = v.cmd.Wait()
	if v.cmd.ProcessState.ExitCode() != status {
		v.t.Fatalf("it ended with %v, want status %d", v.cmd.ProcessState, status)
	}
}

func (v *viewer) file(name string) string {
	text, err := os.ReadFile(filepath.Join(v.cmd.Dir, name))
	v.must(err)
	return string(text)
}
