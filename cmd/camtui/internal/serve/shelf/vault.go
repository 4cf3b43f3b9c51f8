package shelf

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"sync"

	"github.com/gofrs/flock"
	"github.com/google/renameio/v2/maybe"
)

// format is the version of a shelf's file.
const format = 1

// MaxShelves is how many shelves one vault keeps on the disk.
const MaxShelves = 1000

// errDisk stands in for an error that would show a path. The log has the cause.
var errDisk = errors.New("the server cannot read or write its store; its log says why")

// Vault keeps shelves in a folder, a file each.
type Vault struct {
	Dir     string
	Gallery *Gallery
	Log     *slog.Logger

	mu   sync.Mutex
	open map[string]*Shelf
}

// file is a shelf's place on the disk.
type file struct {
	vault *Vault
	path  string
	lock  *flock.Flock // against another server with the same folder
	users int          // guarded by the vault

	writing sync.Mutex
	dirty   bool  // guarded by the shelf, like err
	err     error // of the last write
}

func (v *Vault) path(owner string) string {
	return filepath.Join(v.Dir, fmt.Sprintf("%.16x.json", sha256.Sum256([]byte(owner))))
}

// Holds reports whether something is kept for an owner.
func (v *Vault) Holds(owner string) bool {
	_, err := os.Stat(v.path(owner))
	return err == nil
}

// Open returns an owner's shelf, which the caller must close.
func (v *Vault) Open(owner string) (*Shelf, error) {
	v.mu.Lock()
	defer v.mu.Unlock()
	path := v.path(owner)
	if s := v.open[path]; s != nil {
		s.file.users++
		return s, nil
	}
	s := New(v.Gallery)
	return s, v.attach(s, path)
}

// Adopt starts to keep a shelf that was in memory only. The caller must close it.
func (v *Vault) Adopt(s *Shelf, owner string) error {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.open[v.path(owner)] != nil || v.Holds(owner) {
		return errors.New("something else is kept under that name")
	}
	err := v.attach(s, v.path(owner))
	s.mu.Lock()
	defer s.mu.Unlock()
	s.changed()
	return err
}

func (v *Vault) attach(s *Shelf, path string) error {
	f := &file{vault: v, path: path, lock: flock.New(path + ".lock"), users: 1}
	if err := os.MkdirAll(v.Dir, 0o700); err != nil {
		return v.hide(err)
	}
	if free, err := f.lock.TryLock(); err != nil {
		return v.hide(err)
	} else if !free {
		return errors.New("these scenes are open on another camtui server on the same machine; leave that one first")
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if err := v.load(path, &s.contents); err != nil {
		f.unlock()
		return err
	}
	if v.open == nil {
		v.open = map[string]*Shelf{}
	}
	v.open[path], s.file = s, f
	return nil
}

// load leaves alone a file that it cannot read, such as a newer version's.
func (v *Vault) load(path string, into *contents) error {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if entries, _ := os.ReadDir(v.Dir); len(entries)-len(v.open) > MaxShelves {
			return fmt.Errorf("the server has no room for more: it keeps at most %d rooms, and as many keys' scenes", MaxShelves)
		}
		return nil
	}
	if err == nil {
		err = json.Unmarshal(text, into)
	}
	if err == nil && (into.Format != format || into.Scenes == nil) {
		err = fmt.Errorf("it is not a list of scenes in format %d", format)
	}
	if err != nil {
		return v.hide(fmt.Errorf("%s: %w", path, err))
	}
	return nil
}

func (v *Vault) hide(err error) error {
	if err == nil {
		return nil
	}
	v.Log.Error("the store failed", "error", err)
	return errDisk
}

func (f *file) unlock() {
	os.Remove(f.lock.Path())
	_ = f.lock.Unlock() // at worst it is held until the process ends
}

// Kept reports whether the shelf is on the disk.
func (s *Shelf) Kept() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.file != nil
}

// Close waits until the shelf is written, and reports whether all of it is.
func (s *Shelf) Close() error {
	if !s.Kept() {
		return nil
	}
	err := s.flush()
	v := s.file.vault
	v.mu.Lock()
	defer v.mu.Unlock()
	if s.file.users--; s.file.users == 0 {
		delete(v.open, s.file.path)
		s.file.unlock()
	}
	return err
}

// changed marks the shelf as ahead of its file, and starts a write unless one is about to begin.
// The shelf is locked.
func (s *Shelf) changed() {
	if s.file != nil && !s.file.dirty {
		s.file.dirty = true
		go func() { _ = s.flush() }() // fault tells of a failure
	}
}

// fault returns the error of the last write. The shelf is locked.
func (s *Shelf) fault() error {
	if s.file == nil {
		return nil
	}
	return s.file.err
}

// flush returns once the file has every change so far.
func (s *Shelf) flush() error {
	if !s.Kept() {
		return nil
	}
	f := s.file
	f.writing.Lock()
	defer f.writing.Unlock()

	s.mu.Lock()
	now, needed := s.contents, f.dirty || f.err != nil
	f.dirty = false
	s.mu.Unlock()
	if !needed {
		return nil
	}
	err := f.vault.hide(f.write(now))
	s.mu.Lock()
	defer s.mu.Unlock()
	f.err = err
	return err
}

func (f *file) write(c contents) error {
	if len(c.Scenes) == 0 {
		return os.RemoveAll(f.path)
	}
	text, err := json.MarshalIndent(c, "", "  ")
	if err != nil {
		return err
	}
	return maybe.WriteFile(f.path, text, 0o600)
}
