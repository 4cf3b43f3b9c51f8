package main

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// BenchmarkCommands times the program itself on a usual job and on ten times that: a tape of 30 or
// 300 seconds, a level of 900 or 9,000 cells, a scene of 20 or 200 rigs.
func BenchmarkCommands(b *testing.B) {
	for _, job := range []struct{ name, args string }{
		{"run", "run walk.tape"},
		{"trace", "run walk.tape --trace out.csv"},
		{"cast", "run walk.tape --output out.cast"},
		{"gif", "run walk.tape --output out.gif"},
		{"check-tape", "check walk.tape --json"},
		{"check-roam", "check --scene level.txt --json"},
		{"tune", "tune walk.tape --limit peak_turn_rate<=110 --vary follow.orbit.recentre_damping=0..8 --vary watch.blend.default=0.5..4 --vary watch.fixed_point.reframe_damping=0..3"},
		{"export-json", "export json --scene rigs.toml"},
		{"export-gltf", "export gltf walk.tape --output out.glb"},
	} {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", job.name, times), func(b *testing.B) {
				dir := jobFiles(b, times)
				for b.Loop() {
					cmd := exec.Command("camtui", strings.Fields(job.args)...)
					cmd.Dir = dir
					if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() > statusFailed {
						b.Fatalf("%s", out)
					}
				}
			})
		}
	}
}

func jobFiles(b *testing.B, times int) string {
	var rigs strings.Builder
	for i := range 20 * times {
		fmt.Fprintf(&rigs, "[[rig]]\nname = \"r%d\"\nmodifier = [{ kind = \"orbit\", distance = %d }, { kind = \"shake\" }]\n", i, 200+i)
	}
	open, pillars := strings.Repeat(".", 30)+"\n", strings.Repeat("..##..", 5)+"\n"
	dir := b.TempDir()
	for name, text := range map[string]string{
		"walk.tape": fmt.Sprintf("Set Scene courtyard\nSleep %d\n", 30*times),
		"level.txt": strings.Repeat(open+open+pillars+open+open, 6*times),
		"rigs.toml": rigs.String(),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	return dir
}
