package serve_test

import (
	"bytes"
	"context"
	"crypto/ed25519"
	"errors"
	"io"
	"log/slog"
	"net"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/cmd/camtui/internal/serve"
	"camtui/cmd/camtui/internal/serve/keys"
)

// yard is a scene that stands still, so that every number on the screen has a known cause.
const yard = `# A yard to test in.
name = "yard"

[[rig]]
name = "follow"
[[rig.modifier]]
kind = "orbit"
distance = 300 # a comment to keep

[[rig]]
name = "far"
[[rig.modifier]]
kind = "orbit"
distance = 900
`

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func check(tb testing.TB, err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

// patience is how long a test waits for what should happen.
const patience = 20 * time.Second

func eventually(holds func() bool) bool {
	for deadline := time.Now().Add(patience); time.Now().Before(deadline); time.Sleep(5 * time.Millisecond) {
		if holds() {
			return true
		}
	}
	return false
}

func contains(tb testing.TB, text string, wanted ...string) {
	tb.Helper()
	for _, want := range wanted {
		if !strings.Contains(text, want) {
			tb.Errorf("no %q in:\n%s", want, text)
		}
	}
}

// transcript is a buffer that is safe for concurrent use.
type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

// person is a user name and a key, or none.
type person struct {
	name string
	key  ssh.Signer
}

func newPerson(name string) person {
	_, key, _ := ed25519.GenerateKey(nil)
	return person{name, must(ssh.NewSignerFromKey(key))}
}

func (p person) line() string { return string(ssh.MarshalAuthorizedKey(p.key.PublicKey())) }

// host is a server on loopback that has authorized two keys.
type host struct {
	tb testing.TB
	serve.Options
	dir, addr  string
	nextWire   *wire
	pipes      *pipeListener // in place of TCP, if set
	one, other person
	log        transcript
	stop       func()
}

// newHost returns a server that has yet to start.
func newHost(tb testing.TB) *host {
	h := &host{tb: tb, dir: tb.TempDir(), one: newPerson("one"), other: newPerson("other")}
	h.authorize(h.one.line() + h.other.line())
	log := slog.New(slog.NewTextHandler(&h.log, nil))
	h.Options = serve.Options{
		Scene: must(scenestore.Read("yard.toml", []byte(yard), nil)), Keys: must(keys.File(filepath.Join(h.dir, "keys"), log)),
		HostKey: newPerson("").key, StateDir: filepath.Join(h.dir, "state"), Hz: 60, FPS: 10, Limits: serve.DefaultLimits(), Log: log,
	}
	return h
}

func (h *host) authorize(lines string) {
	check(h.tb, os.WriteFile(filepath.Join(h.dir, "draft"), []byte(lines), 0o600))
	check(h.tb, os.Rename(filepath.Join(h.dir, "draft"), filepath.Join(h.dir, "keys")))
}

func (h *host) start() *host {
	var listener net.Listener = h.pipes
	if h.pipes == nil {
		listener = must(net.Listen("tcp", "127.0.0.1:0"))
	}
	ctx, cancel := context.WithCancel(context.Background())
	ended, opts := make(chan error), h.Options
	go func() { ended <- serve.Serve(ctx, listener, opts) }()
	h.addr, h.stop = listener.Addr().String(), sync.OnceFunc(func() {
		cancel()
		if err := <-ended; err != nil {
			h.tb.Error(err)
		}
	})
	h.tb.Cleanup(h.stop)
	return h
}

// awaitLog waits until the log has some words a number of times.
func (h *host) awaitLog(words string, times int) {
	h.tb.Helper()
	if !eventually(func() bool { return strings.Count(h.log.String(), words) >= times }) {
		h.tb.Fatalf("the log lacks %q %d times:\n%s", words, times, h.log.String())
	}
}

// dial logs in. What the server says while it does is part of an error.
func (h *host) dial(p person) (*ssh.Client, error) {
	var said string
	config := &ssh.ClientConfig{User: p.name, HostKeyCallback: ssh.FixedHostKey(h.HostKey.PublicKey())}
	if p.key != nil {
		config.Auth = append(config.Auth, ssh.PublicKeys(p.key))
	}
	config.Auth = append(config.Auth, ssh.KeyboardInteractive(func(_, instruction string, _ []string, _ []bool) ([]string, error) {
		said += instruction
		return nil, nil
	}))
	conn, channels, requests, err := ssh.NewClientConn(h.plugIn(), h.addr, config)
	if err != nil {
		return nil, errors.Join(err, errors.New(said))
	}
	client := ssh.NewClient(conn, channels, requests)
	h.tb.Cleanup(func() { client.Close() })
	return client, nil
}

func (h *host) connect(p person) *ssh.Client {
	h.tb.Helper()
	client, err := h.dial(p)
	check(h.tb, err)
	return client
}

// exec runs a command with no terminal, which must end with a status, and returns what it wrote.
func (h *host) exec(p person, command, input string, status int) (out, errOut string) {
	h.tb.Helper()
	client := h.connect(p)
	defer client.Close()
	session := must(client.NewSession())
	var stdout, stderr strings.Builder
	session.Stdin = strings.NewReader(input)
	session.Stdout = &stdout
	session.Stderr = &stderr
	if got := statusOf(session.Run(command)); got != status {
		h.tb.Errorf("%q ends with status %d, want %d:\n%s%s", command, got, status, &stdout, &stderr)
	}
	return stdout.String(), stderr.String()
}

// scene returns what ssh HOST scene prints.
func (h *host) scene(p person, name string) string {
	h.tb.Helper()
	out, _ := h.exec(p, "scene "+name, "", 0)
	return out
}

func statusOf(err error) int {
	if exit, exited := errors.AsType[*ssh.ExitError](err); exited {
		return exit.ExitStatus()
	} else if err != nil && !errors.Is(err, io.EOF) {
		return -1
	}
	return 0
}
