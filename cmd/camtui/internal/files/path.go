package files

import "path/filepath"

// PathFrom returns how a tape in a folder names a file. Only between two folders that are given
// as relative is that relative too, so that they can move together.
func PathFrom(dir, path string) string {
	if relative, err := filepath.Rel(dir, path); err == nil && !filepath.IsAbs(path) {
		return filepath.ToSlash(relative)
	}
	absolute, _ := filepath.Abs(path) // it fails only with no working folder, and the file was just read
	return filepath.ToSlash(absolute)
}
