package take_test

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"camtui/model/take"
)

// BenchmarkReadAnHour reads an hour at 144 Hz of a player, its steering and the game's camera.
func BenchmarkReadAnHour(b *testing.B) {
	names := strings.Fields("t player.x player.y player.z player.yaw look.yaw look.pitch camera.x camera.y camera.z " +
		"camera.qx camera.qy camera.qz camera.qw camera.vertical_fov state.aim")
	for _, format := range []take.Format{take.CSV, take.JSONL} {
		b.Run(string(format[1:]), func(b *testing.B) {
			layout := strings.Repeat("%.6f,", len(names)-1) + "%v\n"
			text := []byte(strings.Join(names, ",") + "\n")
			if format == take.JSONL {
				layout = `{"` + strings.Join(names, `":%.6f,"`) + "\":%v}\n"
				text = nil
			}
			for row := range 144 * 3600 {
				t := float64(row) / 144
				sin, cos := math.Sincos(t)
				text = fmt.Appendf(text, layout, t, 5*sin, 0.0, 5*cos, 90*sin, 90*cos, -10.0, 9*sin, 2.0, 9*cos, 0.0, sin, 0.0, cos, 55.0, row%1000 < 200)
			}
			b.SetBytes(int64(len(text)))
			for b.Loop() {
				if _, err := take.Read("hour"+string(format), bytes.NewReader(text), take.Godot); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
