package link

import (
	"bytes"
	"encoding/json"
	"io"
	"testing"

	"golang.org/x/time/rate"

	"camtui/cmd/camtui/internal/trace"
	"camtui/model/take"
)

// FuzzRows checks that each line gets a pose or an error, and that what is kept opens as a take.
func FuzzRows(f *testing.F) {
	const feet = `"player.x":900,"player.y":900,"player.z":0`
	f.Add([]byte(`{"t":0,` + feet + "}\n" + `{"t":0.02,` + feet + `,"look.yaw":12,"state.aim":true,"lock_on":"guard"}`))
	f.Add([]byte(`{"t":5,` + feet + "}\n" + `{"t":1,` + feet + "}\n" + `{"t":1.1,` + feet + `,"input.commands":"impulse 3; look 1 2"}`))
	f.Add([]byte(`{"t":-1e308,` + feet + "}\n" + `{"t":1e308,` + feet + `,"player.qx":0,"player.qy":0,"player.qz":0,"player.qw":1}`))
	f.Add([]byte(`{"t":1,` + feet + "}\n" + `{"t":1.000003,` + feet + `,"a.x":1,"a.y":1,"a.z":1,"camera.x":1,"camera.y":1,"camera.z":1}`))
	tuning := sceneOf(f, "courtyard")
	f.Fuzz(func(t *testing.T, lines []byte) {
		server := NewServer(tuning, 10)
		server.newPlays.SetLimit(rate.Inf)
		g := &game{server: server, decoder: take.NewDecoder(take.Camtui)}
		for line := range bytes.Lines(lines) {
			must(t, g.reply(t.Context(), json.NewEncoder(io.Discard), line))
		}
		for _, p := range server.keeper.arrived {
			var file bytes.Buffer
			must(t, trace.WriteTake(take.JSONL, &file, p.published.Load()))
			kept, err := take.Read("kept.jsonl", &file, take.Camtui)
			must(t, err)
			wantRows(t, []*take.File{kept}, p.recording.Rows())
		}
	})
}
