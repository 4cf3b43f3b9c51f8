package scenestore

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

// collectionFormat is the version of a collection's file. Every earlier one reads as it is.
const collectionFormat = 2

// MaxCollections is how many collections one folder keeps on the disk.
const MaxCollections = 1000

// errDisk stands in for an error that would show a path. The log has the cause.
var errDisk = errors.New("the server cannot read or write its store; its log says why")

// Folder keeps collections in a folder, a file each.
type Folder struct {
	Dir     string
	Gallery *Gallery
	Log     *slog.Logger

	mu   sync.Mutex
	open map[string]*Collection
}

// collectionFile is a collection's place on the disk.
type collectionFile struct {
	folder *Folder
	path   string
	lock   *flock.Flock // against another server with the same folder
	users  int          // guarded by the folder

	writing sync.Mutex
	dirty   bool  // guarded by the collection, like err
	err     error // of the last write
}

func (d *Folder) path(owner string) string {
	return filepath.Join(d.Dir, fmt.Sprintf("%.16x.json", sha256.Sum256([]byte(owner))))
}

// Holds reports whether something is kept for an owner.
func (d *Folder) Holds(owner string) bool {
	_, err := os.Stat(d.path(owner))
	return err == nil
}

// Open returns an owner's collection, which the caller must close.
func (d *Folder) Open(owner string) (*Collection, error) {
	d.mu.Lock()
	defer d.mu.Unlock()
	path := d.path(owner)
	if c := d.open[path]; c != nil {
		c.file.users++
		return c, nil
	}
	c := NewCollection(d.Gallery)
	return c, d.attach(c, path)
}

// Adopt starts to keep a collection that was in memory only. The caller must close it.
func (d *Folder) Adopt(c *Collection, owner string) error {
	d.mu.Lock()
	defer d.mu.Unlock()
	if d.open[d.path(owner)] != nil || d.Holds(owner) {
		return errors.New("something else is kept under that name")
	}
	err := d.attach(c, d.path(owner))
	c.mu.Lock()
	defer c.mu.Unlock()
	c.changed()
	return err
}

func (d *Folder) attach(c *Collection, path string) error {
	f := &collectionFile{folder: d, path: path, lock: flock.New(path + ".lock"), users: 1}
	if err := os.MkdirAll(d.Dir, 0o700); err != nil {
		return d.hide(err)
	}
	if free, err := f.lock.TryLock(); err != nil {
		return d.hide(err)
	} else if !free {
		return errors.New("these scenes are open on another camtui server on the same machine; leave that one first")
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := d.load(path, &c.contents); err != nil {
		f.unlock()
		return err
	}
	if d.open == nil {
		d.open = map[string]*Collection{}
	}
	d.open[path], c.file = c, f
	return nil
}

// load leaves alone a file that it cannot read, such as a newer version's.
func (d *Folder) load(path string, into *contents) error {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if entries, _ := os.ReadDir(d.Dir); len(entries)-len(d.open) > MaxCollections {
			return fmt.Errorf("the server has no room for more: it keeps at most %d rooms, and as many keys' scenes", MaxCollections)
		}
		return nil
	}
	var read contents
	if err == nil {
		err = json.Unmarshal(text, &read)
	}
	isKnown := read.Format >= 1 && read.Format <= collectionFormat
	if err == nil && (!isKnown || read.Scenes == nil) {
		err = fmt.Errorf("it is not a list of scenes in a format up to %d", collectionFormat)
	}
	if err != nil {
		return d.hide(fmt.Errorf("%s: %w", path, err))
	}
	*into = read
	into.Format = collectionFormat
	return nil
}

func (d *Folder) hide(err error) error {
	if err == nil {
		return nil
	}
	d.Log.Error("the store failed", "error", err)
	return errDisk
}

func (f *collectionFile) unlock() {
	os.Remove(f.lock.Path())
	_ = f.lock.Unlock() // at worst it is held until the process ends
}

// Kept reports whether the collection is on the disk.
func (c *Collection) Kept() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.file != nil
}

// Close waits until the collection is written, and reports whether all of it is.
func (c *Collection) Close() error {
	if !c.Kept() {
		return nil
	}
	err := c.flush()
	d := c.file.folder
	d.mu.Lock()
	defer d.mu.Unlock()
	c.file.users--
	if c.file.users == 0 {
		delete(d.open, c.file.path)
		c.file.unlock()
	}
	return err
}

// changed marks the collection as ahead of its file, and starts a write unless one is about to begin.
// The collection is locked.
func (c *Collection) changed() {
	if c.file != nil && !c.file.dirty {
		c.file.dirty = true
		go func() { _ = c.flush() }() // fault tells of a failure
	}
}

// fault returns the error of the last write. The collection is locked.
func (c *Collection) fault() error {
	if c.file == nil {
		return nil
	}
	return c.file.err
}

// flush returns once the file has every change so far.
func (c *Collection) flush() error {
	if !c.Kept() {
		return nil
	}
	f := c.file
	f.writing.Lock()
	defer f.writing.Unlock()

	c.mu.Lock()
	now, needed := c.contents, f.dirty || f.err != nil
	f.dirty = false
	c.mu.Unlock()
	if !needed {
		return nil
	}
	err := f.folder.hide(f.write(now))
	c.mu.Lock()
	defer c.mu.Unlock()
	f.err = err
	return err
}

func (f *collectionFile) write(kept contents) error {
	if len(kept.Scenes) == 0 {
		return os.RemoveAll(f.path)
	}
	text, err := json.MarshalIndent(kept, "", "  ")
	if err != nil {
		return err
	}
	return maybe.WriteFile(f.path, text, 0o600)
}
