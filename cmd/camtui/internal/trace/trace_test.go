package trace_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"camtui/cmd/camtui/internal/trace"
	"camtui/model/take"
)

// written returns a take of two rows, the second of which locks on to a name.
func written(t *testing.T, format take.Format, time float64, name string) *bytes.Buffer {
	var recording take.Recording
	player := []take.Entity{{Name: "player"}}
	for _, row := range []take.Row{
		{Entities: player, HasLook: true, LockOn: "before"},
		{T: time, Entities: player, LockOn: name},
	} {
		if err := recording.Append(&row); err != nil {
			t.Fatal(err)
		}
	}
	var out bytes.Buffer
	if err := trace.WriteTake(format, &out, &recording); err != nil {
		t.Fatal(err)
	}
	return &out
}

func TestNamesStayTextInACSV(t *testing.T) {
	for name, want := range map[string]string{
		"follow": "follow", "": "", "=1+2": "'=1+2", "-a": "'-a", "+a": "'+a", "@a": "'@a", "\ta": "'\ta", "a,\"b\"\nc": "a,\"b\"\nc",
	} {
		out := written(t, take.CSV, 0.125, name)
		rows, err := csv.NewReader(bytes.NewReader(out.Bytes())).ReadAll()
		if err != nil || rows[2][slices.Index(rows[0], "lock_on")] != want || rows[2][0] != "0.125" {
			t.Errorf("%q gives %q, %v", name, rows, err)
		}
		if file, err := take.Read("a.csv", out, take.Camtui); err != nil || file.Changes()[1].LockOn != name {
			t.Errorf("%q is not read back: %v", name, err)
		}
	}
}

func TestJSONLinesKeepTypes(t *testing.T) {
	var row struct {
		T        float64  `json:"t"`
		Locked   string   `json:"lock_on"`
		Teleport *bool    `json:"player.teleport"`
		Yaw      *float64 `json:"look.yaw"`
	}
	_, second, _ := bytes.Cut(written(t, take.JSONL, 0.5, `="a"`).Bytes(), []byte("\n"))
	if err := json.Unmarshal(second, &row); err != nil || row.T != 0.5 || row.Locked != `="a"` || row.Teleport == nil || row.Yaw != nil {
		t.Errorf("%s gives %v, %v", second, row, err)
	}
}

func TestAWrittenTakeReadsBackWhole(t *testing.T) {
	const play = `{"t":5,"player.x":1,"player.y":2,"player.z":3,"player.yaw":10,"look.yaw":4,"state.aim":true,"camera.x":1,"camera.y":1,"camera.z":9,"camera.vertical_fov":50}
{"t":5.25,"player.x":2,"player.y":2,"player.z":3,"boss.x":7,"boss.y":8,"boss.z":9,"lock_on":"boss","input.commands":"view top; claim \"a;b\" top 5"}
{"t":5.5,"player.x":9,"player.y":2,"player.z":3,"player.teleport":true,"camera.x":2,"camera.y":1,"camera.z":9,"camera.yaw":-20,"cut":true}
`
	rowsOf := func(name, text string) (*take.File, []take.Row) {
		file, err := take.Read(name, strings.NewReader(text), take.Godot)
		if name != "game.jsonl" {
			file, err = take.Read(name, strings.NewReader(text), take.Camtui)
		}
		if err != nil {
			t.Fatal(err)
		}
		var rows []take.Row
		for row := range file.All() {
			rows = append(rows, *row)
			rows[len(rows)-1].Entities = slices.Clone(row.Entities)
		}
		return file, rows
	}
	game, want := rowsOf("game.jsonl", play)
	for _, format := range []take.Format{take.CSV, take.JSONL} {
		var out strings.Builder
		if err := trace.WriteTake(format, &out, game.Recording); err != nil {
			t.Fatal(err)
		}
		if _, got := rowsOf("saved"+string(format), out.String()); !reflect.DeepEqual(got, want) {
			t.Errorf("%s\nreads as %v\nwant %v", &out, got, want)
		}
	}
}
