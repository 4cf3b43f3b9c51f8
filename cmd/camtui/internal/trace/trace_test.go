package trace_test

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"encoding/json"
	"math"
	"slices"
	"testing"

	"camtui/cmd/camtui/internal/trace"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/world"
)

func traced(t *testing.T, format trace.Format, samples ...sim.Sample) *bytes.Buffer {
	var out bytes.Buffer
	w := trace.New(format, &out)
	for _, sample := range samples {
		sample.Level = world.NewLevel(nil, nil, nil)
		if err := cmp.Or(w.Row(&sample), w.Flush()); err != nil {
			t.Fatal(err)
		}
	}
	return &out
}

func TestNamesStayTextInACSV(t *testing.T) {
	for name, want := range map[string]string{
		"follow": "follow", "": "", "=1+2": "'=1+2", "-a": "'-a", "+a": "'+a", "@a": "'@a", "\ta": "'\ta", "a,\"b\"\n": "a,\"b\"\n",
	} {
		rows, err := csv.NewReader(traced(t, trace.CSV, sim.Sample{Rig: "before"}, sim.Sample{Time: -1.0 / 3, Rig: name})).ReadAll()
		if err != nil || rows[2][slices.Index(rows[0], "shot.rig")] != want || rows[2][0] != "-0.3333333333333333" {
			t.Errorf("%q gives %q, %v", name, rows, err)
		}
	}
}

func TestEveryEntityHasColumns(t *testing.T) {
	const text = `entity = [{ name = "player" }, { name = "=front", at = [0, 500] }, { name = 'be"hind', at = [0, -900] }]
rig = [{ name = "follow", modifier = [{ kind = "orbit" }] }]`
	s, err := scene.Parse("s.toml", []byte(text), nil)
	if err != nil {
		t.Fatal(err)
	}
	var sample sim.Sample
	r := sim.NewRuntime(s, 60)
	r.Sample(&sample, &r.Viewer, nil)
	rows, err := csv.NewReader(traced(t, trace.CSV, sample)).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	for column, want := range map[string]string{"'=front.y": "500", "'=front.screen_x": "0.5", "'=front.visible": "true", `be"hind.visible`: "false"} {
		if i := slices.Index(rows[0], column); i < 0 || rows[1][i] != want {
			t.Errorf("%s is not %s in %q", column, want, rows)
		}
	}
	if line := traced(t, trace.JSONL, sample).Bytes(); !json.Valid(line) {
		t.Errorf("%s is no JSON", line)
	}
}

func TestJSONLinesKeepTypes(t *testing.T) {
	var row struct {
		T      float64  `json:"t"`
		Rig    string   `json:"shot.rig"`
		Active *bool    `json:"blend.active"`
		Turn   *float64 `json:"camera.turn_rate"`
	}
	out := traced(t, trace.JSONL, sim.Sample{Time: 1e-12, Rig: "=\"a\"", TurnRate: math.Inf(1)})
	if err := json.Unmarshal(out.Bytes(), &row); err != nil || row.T != 1e-12 || row.Rig != `="a"` || row.Active == nil || row.Turn != nil {
		t.Errorf("%s gives %v, %v", out, row, err)
	}
}
