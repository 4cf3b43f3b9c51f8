package scene

import (
	"fmt"
	"strings"
	"testing"
)

// sizes runs a benchmark on the default scene, and on one with ten times its rigs.
func sizes(b *testing.B, run func(b *testing.B, text string, s *Scene)) {
	usual := string(BuiltIns()[0].Text)
	rigs := usual[strings.Index(usual, "[[rig]]"):strings.Index(usual, "[[final.modifier]]")]
	large := usual
	for i := range 9 {
		large += strings.ReplaceAll(rigs, "name = \"", fmt.Sprintf("name = \"copy%d_", i))
	}
	b.Run("size=1", func(b *testing.B) { run(b, usual, parse(b, usual)) })
	b.Run("size=10", func(b *testing.B) { run(b, large, parse(b, large)) })
}

func BenchmarkLoad(b *testing.B) {
	sizes(b, func(b *testing.B, text string, _ *Scene) {
		for b.Loop() {
			parse(b, text)
		}
	})
}

// BenchmarkSave changes a value in every rig, and adds a modifier to each.
func BenchmarkSave(b *testing.B) {
	sizes(b, func(b *testing.B, text string, s *Scene) {
		var commands []string
		for _, name := range s.Camera.RigNames() {
			commands = append(commands, "set "+name+".lens.fov 33", "add "+name+".extra offset 1")
		}
		to := edited(b, s, commands...)
		for b.Loop() {
			saved, err := Rewrite([]byte(text), s, to)
			if err != nil || len(Diff(parse(b, string(saved)), to)) > 0 {
				b.Fatal(err)
			}
		}
	})
}
