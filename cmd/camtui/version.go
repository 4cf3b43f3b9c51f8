package main

import (
	"cmp"
	"runtime/debug"
)

// release is set by the linker for release archives, and never after.
var release string

// version returns the release's name, or else what the Go toolchain recorded of the source.
func version() string {
	info, _ := debug.ReadBuildInfo() // every binary of a module has it
	return cmp.Or(release, info.Main.Version)
}
