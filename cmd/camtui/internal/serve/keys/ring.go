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

// Ring is the keys in some files. It reads them again for every question, so that a key stops
// working as soon as it is removed.
type Ring struct {
	files func() []string
	log   *slog.Logger

	mu     sync.Mutex
	parsed map[string]keyFile
}

// keyFile is a file as it was last read.
type keyFile struct {
	text []byte
	keys map[string]bool // in wire format
}

// File returns the ring of one authorized_keys file, which must be readable now.
func File(path string, log *slog.Logger) (*Ring, error) {
	if _, err := os.ReadFile(path); err != nil {
		return nil, fmt.Errorf("the authorized keys cannot be read: %w", err)
	}
	return &Ring{files: func() []string { return []string{path} }, log: log}, nil
}

// Own returns the ring of the user's authorized_keys and public keys.
func Own(log *slog.Logger) *Ring {
	return &Ring{log: log, files: func() (paths []string) {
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

// Has reports whether a key is on the ring now.
func (r *Ring) Has(key ssh.PublicKey) bool {
	if key == nil {
		return false
	}
	for _, file := range r.read() {
		if file.keys[string(key.Marshal())] {
			return true
		}
	}
	return false
}

// Len returns how many different keys are on the ring now.
func (r *Ring) Len() int {
	all := map[string]bool{}
	for _, file := range r.read() {
		for key := range file.keys {
			all[key] = true
		}
	}
	return len(all)
}

func (r *Ring) read() map[string]keyFile {
	r.mu.Lock()
	defer r.mu.Unlock()
	now := map[string]keyFile{}
	for _, path := range r.files() {
		text, err := os.ReadFile(path)
		before, seen := r.parsed[path]
		switch {
		case seen && bytes.Equal(text, before.text):
			now[path] = before
		case err != nil && !errors.Is(err, fs.ErrNotExist):
			r.log.Warn("keys cannot be read", "error", err)
			now[path] = keyFile{}
		default:
			now[path] = keyFile{text, r.parse(path, text)}
		}
	}
	r.parsed = now
	return now
}

func (r *Ring) parse(path string, text []byte) map[string]bool {
	text, _, _ = transform.Bytes(unicode.BOMOverride(transform.Nop), text) // what it cannot decode is no key
	keys := map[string]bool{}
	for i, line := range bytes.Split(text, []byte("\n")) {
		if line = bytes.TrimSpace(line); len(line) == 0 || line[0] == '#' {
			continue
		}
		place := fmt.Sprintf("%s:%d", path, i+1)
		switch key, _, options, _, err := ssh.ParseAuthorizedKey(line); {
		case err != nil:
			r.log.Warn("skipped a line that is not a public key", "at", place)
		case len(options) > 0:
			r.log.Warn("skipped a key with options, which camtui cannot enforce", "at", place, "options", strings.Join(options, ","))
		default:
			keys[string(key.Marshal())] = true
		}
	}
	return keys
}
