package examples_test

import (
	"encoding/json"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/take"
)

const level = "camtui/level.glb"

// frame is what the game had on screen.
type frame struct {
	T      float64
	Linked bool
	At     mgl64.Vec3
}

// play runs the tour in Godot; see godot/test/play.gd.
func (p *project) play(fps string, args ...string) (frames []frame) {
	p.Helper()
	output := p.run(0, "godot", append([]string{"--headless", "--fixed-fps", fps, "--script", "test/play.gd", "--"}, args...)...)
	for line := range strings.Lines(output) {
		if strings.Contains(line, "ERROR") || strings.Contains(line, "WARNING") {
			p.Fatalf("Godot says: %s", line)
		}
		if text, found := strings.CutPrefix(line, "shown "); found {
			frames = append(frames, frame{})
			p.must(json.Unmarshal([]byte(text), &frames[len(frames)-1]))
		}
	}
	return frames
}

func TestGodot(t *testing.T) {
	game := newProject(t)
	game.must(os.CopyFS(game.dir, os.DirFS("godot")))
	game.must(os.RemoveAll(game.dir + "/camtui")) // from playing it by hand
	game.run(0, "godot", "--headless", "--import")
	alone := game.play("60", "sound") // which exports the level too
	in := func(t *testing.T) *project { return &project{t, game.dir, game.home, game.camtui} }

	t.Run("check finds a fault in the spring arm, and none without it", func(t *testing.T) {
		p := in(t)
		p.run(0, p.camtui, "check", "camtui/sound.jsonl", "--axes", "godot", "--scene", level, "--recorded")
		p.play("60", "faulty")
		report := p.run(1, p.camtui, "check", "camtui/faulty.jsonl", "--axes", "godot", "--scene", level, "--recorded")
		if !strings.Contains(report, "in a wall") {
			t.Errorf("the report misses the wall:\n%s", report)
		}
	})

	for name, fps := range map[string]string{"even": "60", "uneven": "240"} {
		t.Run("linked play agrees with its replay at "+name+" frames", func(t *testing.T) {
			p := in(t)
			port, stop := p.link(level)
			frames := p.play(fps, name, port)
			kept := stop()
			if len(kept) != 1 {
				t.Fatalf("camtui kept %q, want one take", kept)
			}
			p.compare(frames, p.replay(kept[0], "camtui", level))
			p.compare(frames, p.replay("camtui/"+name+".jsonl", "godot", level))
		})
	}

	t.Run("without camtui the game keeps its own camera", func(t *testing.T) {
		p := in(t)
		port, stop := p.link(level)
		stop()
		looking := p.play("60", "looking", port)
		if len(alone) < 500 || !slices.Equal(alone, looking) {
			t.Errorf("%d frames with the link off differ from %d with it on", len(alone), len(looking))
		}
	})
}

// compare checks each frame that falls on a tick against the replay.
func (p *project) compare(frames []frame, replay *take.File) {
	p.Helper()
	worst, compared := 0.0, 0
	for _, f := range frames {
		if !f.Linked {
			p.Fatalf("at %v s the game showed its own camera", f.T)
		}
		time := f.T - frames[0].T
		if onTick := math.Abs(math.Remainder(time*60, 1)) < 1e-6; onTick {
			worst = max(worst, take.Godot.ToWorld(f.At).Sub(replay.Camera(time, time).Location).Len())
			compared++
		}
	}
	p.Logf("%d frames are within %.4f cm", compared, worst)
	if worst > 0.5 || compared < 200 {
		p.Error("want at least 200, within 0.5 cm")
	}
}
