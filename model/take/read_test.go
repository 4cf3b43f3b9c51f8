package take_test

import (
	"bytes"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/text/encoding/unicode"

	"camtui/model/take"
)

const cleanCSV = `t,player.x,player.y,player.z,state.aim,lock_on,boss.x,boss.y,boss.z
0,1.5,-2,0,false,,9,9,0.25
0.25,2.5,-2,0,true,boss,9,9,0.25
0.5,3.5,-2,0,true,,9,9,0.25
`

const cleanJSON = `{"t":0,"player.x":1.5,"player.y":-2,"player.z":0,"boss.x":9,"boss.y":9,"boss.z":0.25}
{"t":0.25,"player.x":2.5,"player.y":-2,"player.z":0,"state.aim":true,"lock_on":"boss","boss.x":9,"boss.y":9,"boss.z":0.25}
{"t":0.5,"player.x":3.5,"player.y":-2,"player.z":0,"state.aim":true,"lock_on":null,"boss.x":9,"boss.y":9,"boss.z":0.25}
`

func read(t *testing.T, name, text string, axes take.Axes) *take.File {
	t.Helper()
	file, err := take.Read(name, strings.NewReader(text), axes)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func rowsOf(file *take.File) (rows []take.Row) {
	for row := range file.All() {
		rows = append(rows, *row)
		rows[len(rows)-1].Entities = slices.Clone(row.Entities)
	}
	return rows
}

func replaced(text string, pairs ...string) string {
	return strings.NewReplacer(pairs...).Replace(text)
}

func TestEveryColumnHasItsMeaning(t *testing.T) {
	file := read(t, "a.csv", cleanCSV, take.Godot)
	row := rowsOf(file)[1]
	player, boss := row.Entities[0], file.Path("BOSS")[1]
	if row.T != 0.25 || player.Feet != (mgl64.Vec3{250, 0, -200}) || boss.Feet != (mgl64.Vec3{900, -25, 900}) {
		t.Errorf("the row is %+v", row)
	}
	if !slices.Equal(row.States, []string{"aim"}) || row.LockOn != "boss" || row.HasCamera || row.HasLook {
		t.Errorf("its signals are %+v", row)
	}
}

func TestFilesAsPeopleSaveThemGiveTheCleanResult(t *testing.T) {
	header, body, _ := strings.Cut(cleanCSV, "\n")
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(replaced(cleanCSV, ",", "\t"))
	want := rowsOf(read(t, "a.csv", cleanCSV, take.Camtui))
	for name, text := range map[string]string{
		"semicolons.csv":      replaced(cleanCSV, ",", ";"),
		"decimal commas.csv":  "sep=;\n" + replaced(header, ",", ";") + "\n" + replaced(body, ",", ";", ".", ",", "true", "WAHR", "-", "\u2212"),
		"quoted commas.csv":   header + "\n" + replaced(body, "0.25,2.5", `"0,25","2,5"`, "0.5,3.5", `"0,5","3,5"`, "1.5", `"1,5"`, "0.25", `"0,25"`),
		"utf-16.csv":          utf16,
		"bom and crlf.csv":    "\ufeff" + replaced(cleanCSV, "\n", "\r\n"),
		"cr.csv":              replaced(cleanCSV, "\n", "\r"),
		"case and spaces.csv": replaced(cleanCSV, "t,player.x", `"T", Player.X `, "true", " TRUE", "boss.y", "Boss.Y", "state.", "State.", "lock_on", "Lock On"),
		"blank rows.csv":      replaced(cleanCSV, "\n", "\n\n,,,\n"),
		"title.csv":           "Play of player.x, level 2\n\n" + cleanCSV,
		"late start.csv":      replaced(cleanCSV, "\n0,", "\n1700000000,", "\n0.", "\n1700000000."),
		"other columns.csv":   "mouse.x,note," + header + ",\n" + replaced("\n"+body, "\n0", "\nleft,\"a,\n\"\"b\",0"),
		"no last end.csv":     strings.TrimSpace(cleanCSV),
		"cut in a row.csv":    cleanCSV + "0.75,4.5,-",
		"cut in a number.csv": cleanCSV + "0.75,4.5,-2,0,true,,9,9,0.2",
		"cut and zeroed.csv":  cleanCSV + "0.7\x00\x00\x00",
		"clean.jsonl":         cleanJSON,
		"loose.JSONL":         "\ufeff{\"camtui\": 1}\n" + replaced(cleanJSON, "\n", "\r\n\r\n", ":", " : ", `"t"`, `"T"`, "{", `{"n": [{"a": "}\""}], "fps": NaN, `),
		"python.jsonl":        replaced(cleanJSON, ":true", ": True", `"boss.x"`, `"fps": -Infinity, "camera.fov":NaN, "boss.x"`),
		"cut.jsonl":           cleanJSON + `{"t":0.75,"player.x":4`,
	} {
		file, err := take.Read(name, strings.NewReader(text), take.Camtui)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		if got := rowsOf(file); !reflect.DeepEqual(got, want) {
			t.Errorf("%s gives\n%+v, want\n%+v", name, got, want)
		}
		if cut := strings.HasPrefix(name, "cut"); cut != (len(file.Notices) == 1) {
			t.Errorf("%s has the notices %v", name, file.Notices)
		}
	}
}

func TestAMistakeGetsItsLineAndCause(t *testing.T) {
	const head = "t,player.x,player.y,player.z"
	for text, want := range map[string]string{
		"": "a.csv:1: there is no header",
		"title\ntime,player.x,player.y,player.z\n": "a.csv:2: there is no column t",
		head + ",Player.X\n":                       `a.csv:1: the columns "player.x" and "Player.X" mean the same`,
		head + "\n0,0,0,0\n":                       "a.csv:2: a take needs at least two rows",
		head + "\n0,0,0,0\n1,x,0,0\n":              `a.csv:3: player.x is "x", which is not a number`,
		head + "\n0,0,0,0\n1,0,NaN,0\n":            `a.csv:3: player.y is "NaN", which is not a number`,
		head + "\n0,0,0,0\n1,0,,0\n":               "a.csv:3: player.y has no value",
		head + "\n0,0,0,0\n1,0,0\n2,0,0,0\n":       "a.csv:3: this row has 3 cells and the header 4",
		head + "\n0,0,5,0,0\n":                     "a.csv:2: this row has 5 cells and the header 4; if its numbers have decimal commas",
		head + "\n5,0,0,0\n\n4,0,0,0\n":            "a.csv:4: t must rise, but 4 follows 5",
		head + "\n5,0,0,0\n5,0,0,0\n":              "a.csv:3: t must rise",
		head + "\n0,0,0,0\n" + head + "\n":         "a.csv:3: here is the header again",
		head + "\n0,0,0,0\n30000,0,0,0\n":          "a.csv:3: t is in seconds, and here the take goes past the limit of 6 hours",
		head + "\n0,1e9,0,0\n":                     "a.csv:2: player.x, player.y and player.z lie beyond the limit",
		head + "\n0,999.5,0,0\n1,\"1,001\",0,0\n":  `a.csv:3: player.x is "1,001", but other numbers have '.' as the decimal mark`,
		head + "\n0,\"1,001.5\",0,0\n":             "which has a separator of thousands",
		head + ",state.aim\n0,0,0,0,maybe\n":       `a.csv:2: state.aim is "maybe", which is not true or false`,
		head + ",player.qx\n0,0,0,0,1\n":           "a.csv:2: a quaternion needs all four",
		head + "\n" + strings.Repeat("0", 2<<20):   "a.csv:2: a line has at most",
		cleanJSON:                                  "a.csv:1: this is JSON Lines",
	} {
		if _, err := take.Read("a.csv", strings.NewReader(text), take.Camtui); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives %v, want %s", text, err, want)
		}
	}
	for text, want := range map[string]string{
		cleanJSON + "{\"t\":1\n" + cleanJSON:       "a.jsonl:4: this is not JSON",
		cleanJSON + "{\"t\":1,}\n":                 "a.jsonl:4: this is not JSON",
		replaced(cleanJSON, ":2.5,", ":Infinity,"): `a.jsonl:2: player.x is "Infinity", which is not a number`,
		cleanJSON + "{\"t\":1} {}\n":               "a.jsonl:4: each line must be one object",
		cleanJSON + "[1]\n":                        "a.jsonl:4: each line must be one object",
		cleanJSON + "{\"t\":1}\n":                  "a.jsonl:4: player.x has no value",
		`{"t":0,"player":{"x":1,"y":2,"z":3}}`:     "a.jsonl:1: there is no player.x",
		replaced(cleanJSON, ":2.5,", ":[2, 5],"):   `a.jsonl:2: player.x is "[2, 5]", which is not a number`,
		cleanCSV:                                   "a.jsonl:1: this is not JSON",
	} {
		if _, err := take.Read("a.jsonl", strings.NewReader(text), take.Camtui); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.80q gives %v, want %s", text, err, want)
		}
	}
}

func TestALongFileKeepsItsOrderAndItsLineNumbers(t *testing.T) {
	const rows = 4000 // of 1 kB, so that there are many batches
	var text []byte
	for i := range rows {
		text = fmt.Appendf(text, `{"t":%d,"player.x":%[1]d,"player.y":0,"player.z":0,"note":"%1000[1]d"}`+"\n\n", i)
	}
	if path := read(t, "a.jsonl", string(text), take.Camtui).Player(); len(path) != rows || path[rows-1].Feet[0] != rows-1 {
		t.Errorf("there are %d rows, want %d", len(path), rows)
	}
	_, err := take.Read("a.jsonl", strings.NewReader(replaced(string(text), `"t":3000,`, `"t":?,`)), take.Camtui)
	if err == nil || !strings.HasPrefix(err.Error(), "a.jsonl:6001: this is not JSON") {
		t.Errorf("a mistake on line 6001 gives %v", err)
	}
}

func TestASnapshotStaysAsItWas(t *testing.T) {
	file := read(t, "a.jsonl", cleanJSON, take.Camtui)
	snapshot := file.Snapshot()
	row, err := take.NewDecoder(take.Camtui).JSON([]byte(`{"t":2,"player.x":0,"player.y":0,"player.z":0,"bat.x":1,"bat.y":1,"bat.z":1}`))
	if err == nil {
		err = file.Append(row)
	}
	if err != nil || file.Seconds() != 2 || len(file.Path("bat")) != 1 || snapshot.Seconds() != 0.5 || snapshot.Path("bat") != nil {
		t.Errorf("the take lasts %v s and its snapshot %v s: %v", file.Seconds(), snapshot.Seconds(), err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add([]byte(cleanCSV), false)
	f.Add([]byte(cleanJSON), true)
	f.Add([]byte("t;player.x;player.y;player.z;camera.x;camera.y;camera.z;look.yaw;clock.rewound;input.commands\n"+
		"1;0;0;0;1;1;1;5;0;view top\n2;0,5;0;0;900;1;1;6;0;\n1;1;0;0;1;1;1;7;1;\n3;1;0;0;1;1;1;7;0;\n"), false)
	f.Fuzz(func(t *testing.T, text []byte, isJSON bool) {
		name := "a.csv"
		if isJSON {
			name = "a.jsonl"
		}
		file, err := take.Read(name, bytes.NewReader(text), take.Godot)
		if err != nil {
			if !strings.HasPrefix(err.Error(), name+":") {
				t.Fatalf("the error names no place: %v", err)
			}
			return
		}
		last := -1.0
		for row := range file.All() {
			if row.T <= last || len(row.Entities) == 0 {
				t.Fatalf("%+v follows t = %v", row, last)
			}
			last = row.T
		}
		middle := file.Seconds() / 3
		sum := file.Steering(0, middle).Len() + file.Changes()[0].Time
		if file.HasCamera() {
			sum += file.Camera(0, middle).Location.Len()
		}
		if !(sum < 1e12) {
			t.Fatalf("at %v s the take has no numbers", middle)
		}
	})
}
