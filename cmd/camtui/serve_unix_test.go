//go:build unix

package main

import (
	"bufio"
	"fmt"
	"io"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"golang.org/x/crypto/ssh"

	"camtui/cmd/camtui/internal/serve/keys"
)

// TestServeAdmitsItsOwnerAndStopsOnSIGTERM starts the server twice, with nothing but a home folder.
func TestServeAdmitsItsOwnerAndStopsOnSIGTERM(t *testing.T) {
	need := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	home := t.TempDir()
	pair := func(private, public string) ssh.Signer {
		key, err := keys.Host(filepath.Join(home, private))
		need(err)
		need(os.WriteFile(filepath.Join(home, public), ssh.MarshalAuthorizedKey(key.PublicKey()), 0o600))
		return key
	}
	own, stranger := pair(".ssh/work", ".ssh/work.pub"), pair("elsewhere", ".ssh/colleague.pub")
	hostKeys := map[string]bool{}
	login := func(addr string, key ssh.Signer) (*ssh.Client, error) {
		return ssh.Dial("tcp", addr, &ssh.ClientConfig{Auth: []ssh.AuthMethod{ssh.PublicKeys(key)}, HostKeyCallback: func(_ string, _ net.Addr, key ssh.PublicKey) error {
			hostKeys[string(key.Marshal())] = true
			return nil
		}})
	}

	for range 2 {
		server := exec.CommandContext(t.Context(), "camtui", "serve", "--listen", "127.0.0.1:0")
		server.Env = append(server.Environ(), "HOME="+home, "XDG_STATE_HOME=")
		said, err := server.StdoutPipe()
		need(err)
		need(server.Start())
		var port string
		for lines := bufio.NewScanner(said); port == "" && lines.Scan(); {
			_, _ = fmt.Sscanf(lines.Text(), " ssh -p %s 127.0.0.1", &port) // most lines are not the command
		}
		if _, err := login("127.0.0.1:"+port, stranger); err == nil {
			t.Error("someone else's public key in ~/.ssh lets them in")
		}
		client, err := login("127.0.0.1:"+port, own)
		need(err)
		session, err := client.NewSession()
		need(err)
		var farewell strings.Builder
		session.Stderr = &farewell
		_, err = session.StdinPipe()
		need(err)
		screen, err := session.StdoutPipe()
		need(err)
		need(session.RequestPty("xterm", 24, 80, nil))
		need(session.Shell())
		_, err = io.CopyN(io.Discard, screen, 1000)
		need(err)

		need(server.Process.Signal(syscall.SIGTERM))
		rest, _ := io.ReadAll(screen)
		if _ = session.Wait(); !strings.Contains(farewell.String(), "the server is stopping") || !strings.Contains(string(rest), "\x1b[?1049l") {
			t.Errorf("the visitor is told %q, or left on the alternate screen", &farewell)
		}
		client.Close()
		need(server.Wait())
	}
	info, err := os.Stat(filepath.Join(home, ".local/state/camtui/host_key"))
	if need(err); info.Mode() != 0o600 || len(hostKeys) != 1 {
		t.Errorf("%d host keys with mode %v, want one with 0600", len(hostKeys), info.Mode())
	}
}
