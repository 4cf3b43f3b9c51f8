//go:build unix

package main

import "testing"

func TestATuneShowsProgressAndAnInterruptKeepsTheBestSoFar(t *testing.T) {
	// No camera follows a walk from rest without speeding up, so the search is a long one.
	args := []string{"tune", "a.tape", "--limit", "peak_acceleration<=0", "--write"}
	for _, key := range []string{"distance", "height", "forward_damping", "lateral_damping", "vertical_damping", "collision_radius"} {
		args = append(args, "--vary", "follow.orbit."+key+"=1..9")
	}
	v := watch(t, "Hold l 1s\nHold w 10m\n", args...)
	v.after("", `tune \[`)
	v.after("\x03", "interrupted: this is the best so far")
	if v.exits(statusFailed); v.file("flat.toml") != flatScene {
		t.Error("a search that failed changed the scene")
	}
}
