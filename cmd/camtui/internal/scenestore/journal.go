package scenestore

import (
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"camtui/internal/userfile"
	"camtui/model"
)

const (
	journalSuffix = ".journal"
	lockSuffix    = ".lock"
	draftSuffix   = ".draft"
)

// DefaultStateDir returns the folder for journals: camtui in $XDG_STATE_HOME, or else in
// ~/.local/state. It is "" for a user with no home.
func DefaultStateDir() string {
	if state := os.Getenv("XDG_STATE_HOME"); filepath.IsAbs(state) {
		return filepath.Join(state, "camtui")
	}
	home, err := os.UserHomeDir()
	if err != nil {
		return ""
	}
	return filepath.Join(home, ".local", "state", "camtui")
}

// journal is one run's record of its unsaved edits to one scene. Each run has a file of its own,
// and holds a lock that the system lets go when the run ends in any way.
type journal struct {
	folder, prefix, subject string

	stem string // the path of its files, less their suffixes
	lock *flock.Flock
}

func newJournal(stateDir, subject string) *journal {
	return &journal{folder: filepath.Join(stateDir, "journals"), prefix: fmt.Sprintf("%.8x-", sha256.Sum256([]byte(subject))), subject: subject}
}

func (j *journal) acquire(stem string) (bool, error) {
	lock := flock.New(stem + lockSuffix)
	free, err := lock.TryLock()
	if free {
		j.stem, j.lock = stem, lock
	}
	return free, err
}

func (j *journal) release() {
	if j.lock != nil {
		_ = j.lock.Unlock() // at worst it is held until the process ends
		os.Remove(j.stem + lockSuffix)
		j.stem, j.lock = "", nil
	}
}

func (j *journal) write(work model.Work) error {
	if work.Empty() {
		return j.discard()
	}
	if j.lock == nil {
		err := os.MkdirAll(j.folder, 0o700)
		if err == nil {
			_, err = j.acquire(filepath.Join(j.folder, j.prefix+rand.Text()))
		}
		if err != nil {
			return userfile.Named(j.folder, err)
		}
	}
	// The rename keeps the last record whole through a kill. Waiting for the disk as well would
	// cost a frame on every nudge.
	err := os.WriteFile(j.stem+draftSuffix, encodeJournal(j.subject, work), 0o600)
	if err == nil {
		err = os.Rename(j.stem+draftSuffix, j.stem+journalSuffix)
	}
	return userfile.Named(j.folder, err)
}

func (j *journal) discard() error {
	if j.lock == nil {
		return nil
	}
	os.Remove(j.stem + draftSuffix)
	if err := os.Remove(j.stem + journalSuffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
		return userfile.Named(j.folder, err)
	}
	j.release()
	return nil
}

// recover takes over the newest journal that no run holds. It leaves alone one that it cannot read,
// such as a newer version's.
func (j *journal) recover() model.Work {
	if j.lock != nil {
		return j.read()
	}
	for _, file := range j.newestFirst() {
		if free, _ := j.acquire(filepath.Join(j.folder, strings.TrimSuffix(file.Name(), journalSuffix))); !free {
			continue
		}
		if work := j.read(); !work.Empty() {
			return work
		}
		j.release()
	}
	return model.Work{}
}

func (j *journal) newestFirst() []fs.FileInfo {
	entries, _ := os.ReadDir(j.folder)
	var found []fs.FileInfo
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), j.prefix) || !strings.HasSuffix(entry.Name(), journalSuffix) {
			continue
		}
		if info, err := entry.Info(); err == nil {
			found = append(found, info)
		}
	}
	slices.SortStableFunc(found, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	return found
}

func (j *journal) read() model.Work {
	data, _ := readFile(j.stem + journalSuffix)
	return decodeJournal(data)
}
