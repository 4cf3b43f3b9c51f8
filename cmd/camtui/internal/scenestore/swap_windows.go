package scenestore

import (
	"io/fs"
	"os"
)

// swapIn renames by itself, because on Windows renameio only writes in place.
func swapIn(path string, data []byte, mode fs.FileMode) error {
	temporary, err := writeTemporary(path, data, mode)
	if err != nil {
		return err
	}
	defer os.Remove(temporary)
	return os.Rename(temporary, path)
}
