//go:build unix

package main

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"

	"charm.land/cvt"
	"golang.org/x/crypto/ssh"

	"camtui/cmd/camtui/internal/serve/keys"
)

// operator runs camtui serve on loopback, in a home folder of their own.
type operator struct {
	t          *testing.T
	home, addr string
	stateHome  string
	server     *exec.Cmd
	hostKeys   map[string]bool // that clients have been shown
}

func newOperator(t *testing.T) *operator {
	return &operator{t: t, home: t.TempDir(), hostKeys: map[string]bool{}}
}

func (o *operator) need(err error) {
	o.t.Helper()
	if err != nil {
		o.t.Fatal(err)
	}
}

// pair makes a key, with each half in a file.
func (o *operator) pair(private, public string) ssh.Signer {
	key, err := keys.Host(filepath.Join(o.home, private))
	o.need(err)
	o.need(os.WriteFile(filepath.Join(o.home, public), ssh.MarshalAuthorizedKey(key.PublicKey()), 0o600))
	return key
}

// serve starts the server, and reads its address from the command that it prints.
func (o *operator) serve(args ...string) {
	o.server = exec.CommandContext(o.t.Context(), "camtui", append([]string{"serve", "--listen", "127.0.0.1:0"}, args...)...)
	o.server.Dir = o.home
	o.server.Env = append(o.server.Environ(), "HOME="+o.home, "XDG_STATE_HOME="+o.stateHome)
	said, err := o.server.StdoutPipe()
	o.need(err)
	o.need(o.server.Start())
	var port string
	for lines := bufio.NewScanner(said); port == "" && lines.Scan(); {
		_, _ = fmt.Sscanf(lines.Text(), " ssh -p %s 127.0.0.1", &port) // most lines are not the command
	}
	o.addr = "127.0.0.1:" + port
	if port == "" {
		o.t.Fatalf("the server prints no command to connect with: %v", o.server.Wait())
	}
}

func (o *operator) stop() {
	o.t.Helper()
	o.need(o.server.Process.Signal(syscall.SIGTERM))
	o.need(o.server.Wait())
}

func (o *operator) login(key ssh.Signer) (*ssh.Client, error) {
	return ssh.Dial("tcp", o.addr, &ssh.ClientConfig{Auth: []ssh.AuthMethod{ssh.PublicKeys(key)}, HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
		o.hostKeys[string(key.Marshal())] = true
		return nil
	}})
}

// caller is a simulator over SSH, at 80x24.
type caller struct {
	t        *testing.T
	client   *ssh.Client
	session  *ssh.Session
	keyboard io.Writer
	output   io.Reader
	farewell strings.Builder
	screen   *cvt.Emulator
}

func (o *operator) visit(key ssh.Signer) *caller {
	o.t.Helper()
	c := o.startSession(key)
	c.after("", " add ")
	return c
}

func (o *operator) startSession(key ssh.Signer) *caller {
	o.t.Helper()
	c, err := &caller{t: o.t, screen: cvt.NewEmulator(80, 24)}, error(nil)
	c.client, err = o.login(key)
	o.need(err)
	c.session, err = c.client.NewSession()
	o.need(err)
	c.session.Stderr = &c.farewell
	c.keyboard, err = c.session.StdinPipe()
	o.need(err)
	c.output, err = c.session.StdoutPipe()
	o.need(err)
	o.need(cmp.Or(c.session.RequestPty("xterm", 24, 80, nil), c.session.Shell()))
	go func() { _, _ = io.Copy(io.Discard, c.screen) }() // the emulator waits for its answers to be read
	o.t.Cleanup(func() { c.screen.InputPipe().(io.Closer).Close() })
	return c
}

// after types, and reads until the screen matches. It returns each header that it saw on the way.
func (c *caller) after(typed, pattern string) map[string]bool {
	c.t.Helper()
	_, err := io.WriteString(c.keyboard, typed)
	headers := map[string]bool{}
	for wanted := regexp.MustCompile(pattern); !wanted.MatchString(c.screen.String()); {
		if err != nil {
			c.t.Fatalf("%v, with no /%s/ on the screen:\n%s", err, pattern, c.screen)
		}
		chunk, n := make([]byte, 4096), 0
		n, err = c.output.Read(chunk)
		_, _ = c.screen.Write(chunk[:n])
		header, _, _ := strings.Cut(c.screen.String(), "\n")
		headers[header] = true
	}
	return headers
}

// isSentHome waits for the server to end the session, with a reason and the main screen.
func (c *caller) isSentHome(reason string) {
	c.t.Helper()
	rest, _ := io.ReadAll(c.output)
	_ = c.session.Wait()
	if !strings.Contains(c.farewell.String(), reason) || !strings.Contains(string(rest), "\x1b[?1049l") {
		c.t.Errorf("the visitor is told %q, want %q; or is left on the alternate screen", &c.farewell, reason)
	}
	c.client.Close()
}

// TestServeAdmitsItsOwnerAndStopsOnASignal starts the server with nothing but a home folder.
func TestServeAdmitsItsOwnerAndStopsOnASignal(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	own, stranger := o.pair(".ssh/work", ".ssh/work.pub"), o.pair("elsewhere", ".ssh/colleague.pub")
	for signal, key := range map[syscall.Signal]ssh.Signer{
		syscall.SIGTERM: own,
		syscall.SIGINT:  o.pair("token", ".ssh/id_ed25519.pub"),
		syscall.SIGHUP:  o.pair("laptop", ".ssh/authorized_keys"),
	} {
		o.serve()
		if _, err := o.login(stranger); err == nil {
			t.Error("someone else's public key in ~/.ssh lets them in")
		}
		visitor := o.visit(key)
		o.need(o.server.Process.Signal(signal))
		visitor.isSentHome("the server is stopping")
		o.need(o.server.Wait())
	}
	info, err := os.Stat(filepath.Join(o.home, ".local/state/camtui/host_key"))
	if o.need(err); info.Mode() != 0o600 || len(o.hostKeys) != 1 {
		t.Errorf("%d host keys with mode %v, want one with 0600", len(o.hostKeys), info.Mode())
	}
}

func TestServeUsesTheFilesThatItIsGiven(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	own := o.pair(".ssh/work", ".ssh/work.pub")
	member := o.pair("member", "team.keys")
	host := o.pair("host", "host.pub")
	o.need(os.WriteFile(filepath.Join(o.home, "flat.toml"), []byte(flatScene), 0o600))
	o.serve("flat.toml", "--authorized-keys", "team.keys", "--host-key", "host", "--state-dir", "state/camtui")
	if _, err := o.login(own); err == nil {
		t.Error("a key that is not in the file gets in")
	}
	visitor := o.visit(member)
	visitor.after(right, `(?s)flat\*.*distance +410`)
	visitor.client.Close()
	if o.stop(); len(o.hostKeys) != 1 || !o.hostKeys[string(host.PublicKey().Marshal())] {
		t.Error("the host key is not the one in the file")
	}

	// The same folder by its other name, and a scene that the operator has changed since.
	o.stateHome = filepath.Join(o.home, "state")
	o.need(os.WriteFile(filepath.Join(o.home, "flat.toml"), []byte(strings.Replace(flatScene, "400", "400, height = 77", 1)), 0o600))
	o.serve("flat.toml", "--authorized-keys", "team.keys", "--public")
	for key, pattern := range map[ssh.Signer]string{member: `(?s)distance +410.*height +77`, own: `(?s)guest.*distance +400`} {
		visitor = o.visit(key)
		visitor.after("", pattern)
		visitor.client.Close()
	}
	o.stop()
}

func TestServeDrawsAsItsFlagsSay(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	o.serve("--public", "--hz", "20", "--fps", "2", "--ascii")
	visitor := o.visit(o.pair("guest", "guest.pub"))
	// One frame comes in that time, and it may be read in two parts. A slow machine draws no more.
	if frames := len(visitor.after("", ` (0\.[4-9]|[1-9]\d*\.\d)\d s +playing`)); frames > 4 {
		t.Errorf("%d frames in half a second, want 1", frames)
	}
	visitor.after("p:seek 0\r:step 7\r", `0\.35 s +paused`)
	if text := visitor.screen.String(); strings.ContainsFunc(text, func(c rune) bool { return c > '~' }) {
		t.Errorf("--ascii draws:\n%s", text)
	}
	visitor.client.Close()
	o.stop()
}

func TestServeKeepsToTheLimitsThatItIsGiven(t *testing.T) {
	t.Parallel()
	o := newOperator(t)
	guest := o.pair("guest", "guest.pub")
	for flag, reason := range map[string]string{"--max-connections": "the server is full", "--max-per-address": "your address already has"} {
		o.serve("--public", flag, "1")
		first, err := o.login(guest)
		o.need(err)
		if _, err = o.login(guest); !strings.Contains(fmt.Sprint(err), reason) {
			t.Errorf("with %s 1, a second connection gets: %v", flag, err)
		}
		first.Close()
		o.stop()
	}
	o.serve("--public", "--idle", "50ms")
	o.startSession(guest).isSentHome("closed after 50ms with no input")
	o.stop()
}
