//go:build !windows

package scenestore

import (
	"io/fs"
	"path/filepath"

	"github.com/google/renameio/v2"
)

func swapIn(path string, data []byte, mode fs.FileMode) error {
	return renameio.WriteFile(path, data, mode, renameio.WithTempDir(filepath.Dir(path)))
}
