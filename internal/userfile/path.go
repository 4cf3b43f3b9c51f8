package userfile

import (
	"path/filepath"
	"strings"
)

// Beside returns where a name that is written in a file leads. Either kind of slash will do.
func Beside(file, name string) string {
	name = filepath.FromSlash(strings.ReplaceAll(name, `\`, "/"))
	if filepath.IsAbs(name) {
		return name
	}
	// Not Join, whose tidying of ".." is wrong where the folder is a symbolic link.
	folder, _ := filepath.Split(file)
	return folder + name
}
