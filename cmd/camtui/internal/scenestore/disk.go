package scenestore

import (
	"bytes"
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"camtui/internal/userfile"
	"camtui/model/scene"
)

// readFile reads at most one byte past the largest file that is allowed, and nothing that could
// block or never end, such as a pipe or a device.
func readFile(path string) ([]byte, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return nil, err
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not an ordinary file")
	case info.Size() > scene.MaxLevelSize:
		return nil, fmt.Errorf("it is over the limit of %d MiB", scene.MaxLevelSize>>20)
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	data := bytes.NewBuffer(make([]byte, 0, info.Size()+bytes.MinRead))
	_, err = data.ReadFrom(io.LimitReader(file, scene.MaxLevelSize+1))
	return data.Bytes(), err
}

// resolve returns the absolute path that is behind any symbolic links, as far as it can.
func resolve(path string) string {
	if real, err := filepath.EvalSymlinks(path); err == nil {
		path = real
	}
	absolute, err := filepath.Abs(path)
	if err != nil {
		return path
	}
	// The working directory may itself be reached through a link.
	if folder, err := filepath.EvalSymlinks(filepath.Dir(absolute)); err == nil {
		return filepath.Join(folder, filepath.Base(absolute))
	}
	return absolute
}

// Create writes a new scene file, whole or not at all. If the path is taken, even while it works,
// the error is [fs.ErrExist].
func Create(path string, data []byte) error {
	if err := checkSceneName(path); err != nil {
		return err
	}
	temporary, err := writeTemporary(path, data, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("%w; make its folder first", userfile.Named(path, err))
	}
	if err != nil {
		return userfile.Named(path, err)
	}
	defer os.Remove(temporary)
	// A link, unlike a rename, fails if the name is taken. Some disks have no links.
	err = os.Link(temporary, path)
	if err != nil && !errors.Is(err, fs.ErrExist) {
		err = writeNew(path, data, 0o666)
	}
	if errors.Is(err, fs.ErrExist) {
		return fmt.Errorf("%w; choose another name", userfile.Named(path, fs.ErrExist))
	}
	return userfile.Named(path, err)
}

// writeTemporary writes a hidden file beside a path, and returns its name.
func writeTemporary(path string, data []byte, mode fs.FileMode) (string, error) {
	temporary := userfile.Beside(path, ".camtui-"+rand.Text())
	return temporary, writeNew(temporary, data, mode)
}

func writeNew(path string, data []byte, mode fs.FileMode) error {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil {
		err = file.Sync()
	}
	err = cmp.Or(err, file.Close())
	if err != nil {
		os.Remove(path)
	}
	return err
}

// replace gives a file other contents, whole or not at all, and keeps its mode.
func replace(path string, data []byte) error {
	info, err := os.Stat(path)
	if err != nil {
		return err
	}
	// A rename asks only the folder, so the file's own permission is tried first.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err == nil {
		err = file.Close()
	}
	if errors.Is(err, fs.ErrPermission) || info.Mode()&0o222 == 0 {
		return errors.New("the file is read-only; make it writable, or save under another name")
	}
	if err != nil {
		return err
	}
	return swapIn(path, data, info.Mode().Perm())
}
