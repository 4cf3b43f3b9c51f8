// Package keys says whose public keys a server admits, and keeps the server's own key.
package keys

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"golang.org/x/crypto/ssh"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Authorized is the keys in some files. It reads them again for every question, so that a key stops
// working as soon as it is removed.
type Authorized struct {
	files func() []string
	log   *slog.Logger

	mu     sync.Mutex
	parsed map[string]keyFile
}

// keyFile is a file as it was last read.
type keyFile struct {
	text []byte
	keys map[string]Access // by wire format
}

// File returns the keys in one authorized_keys file, which must be readable now.
func File(path string, log *slog.Logger) (*Authorized, error) {
	if _, err := os.ReadFile(path); err != nil {
		return nil, fmt.Errorf("the authorized keys cannot be read: %w", err)
	}
	return &Authorized{files: func() []string { return []string{path} }, log: log}, nil
}

// Own returns the user's authorized_keys and public keys.
func Own(log *slog.Logger) *Authorized {
	return &Authorized{log: log, files: func() (paths []string) {
		home, err := os.UserHomeDir()
		if err != nil {
			return nil
		}
		entries, _ := os.ReadDir(filepath.Join(home, ".ssh")) // with no folder there are no keys
		for _, entry := range entries {
			name := entry.Name()
			// Other .pub files there are often other people's, or a certificate authority's.
			if name == "authorized_keys" || isOwnPublicKey(filepath.Join(home, ".ssh", name)) {
				paths = append(paths, filepath.Join(home, ".ssh", name))
			}
		}
		return paths
	}}
}

// isOwnPublicKey picks out a .pub file with ssh-keygen's usual name, or with its private key beside it.
func isOwnPublicKey(path string) bool {
	private, isPublic := strings.CutSuffix(path, ".pub")
	if !isPublic || strings.HasSuffix(private, "-cert") {
		return false
	}
	_, err := os.Stat(private)
	return err == nil || strings.HasPrefix(filepath.Base(path), "id_")
}

// Access returns what a key may do now. If it is listed twice, the wider access counts.
func (a *Authorized) Access(key ssh.PublicKey) Access {
	access := Refused
	if key == nil {
		return access
	}
	for _, file := range a.read() {
		access = max(access, file.keys[string(key.Marshal())])
	}
	return access
}

// Has reports whether a key is authorized now.
func (a *Authorized) Has(key ssh.PublicKey) bool { return a.Access(key) != Refused }

// Len returns how many different keys are authorized now.
func (a *Authorized) Len() int {
	all := map[string]bool{}
	for _, file := range a.read() {
		for key := range file.keys {
			all[key] = true
		}
	}
	return len(all)
}

func (a *Authorized) read() map[string]keyFile {
	a.mu.Lock()
	defer a.mu.Unlock()
	now := map[string]keyFile{}
	for _, path := range a.files() {
		text, err := os.ReadFile(path)
		before, seen := a.parsed[path]
		switch {
		case seen && bytes.Equal(text, before.text):
			now[path] = before
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			a.log.Warn("keys cannot be read", "error", err)
			now[path] = keyFile{}
		default:
			now[path] = keyFile{text, a.parse(path, text)}
		}
	}
	a.parsed = now
	return now
}

func (a *Authorized) parse(path string, text []byte) map[string]Access {
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text) // what it cannot decode is no key
	keys := map[string]Access{}
	for i, line := range bytes.Split(text, []byte("\n")) {
		line = bytes.TrimSpace(line)
		if len(line) == 0 || line[0] == '#' {
			continue
		}
		place := fmt.Sprintf("%s:%d", path, i+1)
		key, _, options, _, err := ssh.ParseAuthorizedKey(line)
		if err != nil {
			a.log.Warn("skipped a line that is not a public key", "at", place)
			continue
		}
		access, unenforced := accessWith(options)
		if access == Refused {
			a.log.Warn("skipped a key with an option that camtui cannot enforce", "at", place, "option", unenforced)
			continue
		}
		wire := string(key.Marshal())
		keys[wire] = max(keys[wire], access)
	}
	return keys
}
