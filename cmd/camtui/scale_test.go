package main

import (
	"fmt"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// BenchmarkCommands times the program itself on a usual job and on ten times that: a tape or a take
// of 30 or 300 seconds, a level of 900 or 9,000 cells, a scene of 20 or 200 rigs.
func BenchmarkCommands(b *testing.B) {
	for _, job := range []struct{ name, args string }{
		{"run", "run walk.tape"},
		{"trace", "run walk.tape --trace out.csv"},
		{"cast", "run walk.tape --output out.cast"},
		{"gif", "run walk.tape --output out.gif"},
		{"check-tape", "check walk.tape --json"},
		{"check-roam", "check --scene level.txt --json"},
		{"check-side", "check --scene side.toml --json"},
		{"check-drive", "check --scene drive.toml --json"},
		{"check-screen", "run check.tape"},
		{"tune", "tune walk.tape --limit peak_turn_rate<=110 --vary follow.orbit.recentre_damping=0..8 --vary watch.blend.default=0.5..4 --vary watch.fixed_point.reframe_damping=0..3"},
		{"run-take", "run play.csv --scene level.txt"},
		{"check-take", "check play.csv --scene level.txt --json"},
		{"check-recorded", "check play.csv --scene level.txt --recorded --json"},
		{"match", "tune play.csv --scene level.txt --match --vary follow.orbit.distance=150..600 --vary follow.orbit.height=0..150 --vary follow.orbit.base_pitch=-40..0"},
		{"export-json", "export json --scene rigs.toml"},
		{"export-phantom", "export phantom --scene rigs.toml"},
		{"export-cinemachine", "export cinemachine --scene rigs.toml"},
		{"export-gltf", "export gltf walk.tape --output out.glb"},
	} {
		for _, times := range []int{1, 10} {
			b.Run(fmt.Sprintf("%s/x%d", job.name, times), func(b *testing.B) {
				dir := jobFiles(b, times)
				var cpu time.Duration
				for b.Loop() {
					cmd := exec.Command("camtui", strings.Fields(job.args)...)
					cmd.Dir = dir
					if out, _ := cmd.CombinedOutput(); cmd.ProcessState.ExitCode() > statusFailed {
						b.Fatalf("%s", out)
					}
					cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
				}
				b.ReportMetric(cpu.Seconds()*1e3/float64(b.N), "cpu-ms/op")
			})
		}
	}
}

const sideScene = `[world]
map_view = "side"
map = """
%s"""
[[entity]]
movement = "side"
jump_speed = 700
[[rig]]
name = "follow"
modifier = [{ kind = "frame", distance = 1500, collision = false }]
`

const driveScene = `[world]
map_file = "level.txt"
[[entity]]
movement = "drive"
[[rig]]
name = "chase"
modifier = [{ kind = "chase" }, { kind = "avoid" }]
`

func jobFiles(b *testing.B, times int) string {
	var rigs, side strings.Builder
	for i := range 20 * times {
		fmt.Fprintf(&rigs, "[[rig]]\nname = \"r%d\"\nmodifier = [{ kind = \"orbit\", distance = %d }, { kind = \"shake\" }]\n", i, 200+i)
	}
	for _, row := range strings.Fields("########## .......... .......... .......... .......... .....===.. .......... .##....... ##########") {
		fmt.Fprintf(&side, "#%s#\n", strings.Repeat(row, 10*times))
	}
	open, pillars := strings.Repeat(".", 30)+"\n", strings.Repeat("..##..", 5)+"\n"
	dir := b.TempDir()
	for name, text := range map[string]string{
		"walk.tape":  fmt.Sprintf("Set Scene courtyard\nSleep %d\n", 30*times),
		"check.tape": "Set Scene \"level.txt\"\nDo \"check\"\nSleep 5\n",
		"play.csv":   gamePlay(30 * times),
		"level.txt":  strings.Repeat(open+open+pillars+open+open, 6*times),
		"side.toml":  fmt.Sprintf(sideScene, &side),
		"drive.toml": driveScene,
		"rigs.toml":  rigs.String(),
	} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
			b.Fatal(err)
		}
	}
	return dir
}

// gamePlay is a take at 144 Hz of a player who runs to and fro between two rows of pillars, and looks about.
func gamePlay(seconds int) string {
	text := []byte("t,player.x,player.y,player.z,look.yaw,look.held,camera.x,camera.y,camera.z\n")
	for row := range 144 * seconds {
		t := float64(row) / 144
		x, yaw := 1500+900*math.Sin(t/3), t/2
		sin, cos := math.Sincos(yaw)
		text = fmt.Appendf(text, "%.5f,%.2f,1500,0,%.2f,true,%.2f,%.2f,300\n", t, x, yaw*180/math.Pi, x-320*sin, 1500-320*cos)
	}
	return string(text)
}
