package link

import (
	"bytes"
	"fmt"
	"os"
	"slices"
	"testing"
	"time"

	"camtui/model/take"
)

func TestAFileThatGrowsRowByRowIsTheWholeTake(t *testing.T) {
	var played take.Recording
	var file takeFile
	decoder := take.NewDecoder(take.Camtui)
	for i, more := range []string{
		``,
		`, "state.aim": true, "input.commands": "view top"`,
		`, "state.aim": true, "look.yaw": 5, "look.held": true`,
		`, "state.aim": true, "look.yaw": 6, "look.held": true, "bat.x": 1, "bat.y": 2, "bat.z": 3`,
		`, "lock_on": "bat", "camera.x": 1, "camera.y": 2, "camera.z": 3`,
		``,
	} {
		row, err := decoder.JSON(fmt.Appendf(nil, `{"t": %d, "player.x": %[1]d, "player.y": 0, "player.z": 0%s}`, i, more))
		must(t, err)
		must(t, played.Append(row))
		if i == 0 {
			file, err = startTake(t.TempDir(), time.Now(), &played)
		} else {
			err = file.extend(&played)
		}
		must(t, err)
	}
	if got, want := rowsOf(readTake(t, file.path).Recording), rowsOf(&played); !slices.Equal(got, want) {
		t.Errorf("the file has\n%+v, want\n%+v", got, want)
	}
}

func rowsOf(recording *take.Recording) (rows []string) {
	for row := range recording.All() {
		rows = append(rows, fmt.Sprint(row.T, row.Entities, row.Look, row.Camera, row.Signals))
	}
	return rows
}

func TestRowsReachTheDiskWhileTheGamePlays(t *testing.T) {
	folder := t.TempDir()
	game := serve(t, sceneOf(t, "lab"), folder).greet("camtui")
	awaitRows := func(rows int) (path string) {
		for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			entries, _ := os.ReadDir(folder)
			if len(entries) == 0 {
				continue
			}
			path = folder + "/" + entries[0].Name()
			text, _ := os.ReadFile(path)
			if bytes.Count(text, []byte("\n")) == rows {
				return path
			}
		}
		t.Fatalf("no file got %d rows", rows)
		return ""
	}
	game.stand(0, 0, "")
	game.stand(1, 0, "")
	awaitRows(2)
	game.stand(2, 0, "")
	must(t, os.Remove(awaitRows(3)))
	game.stand(3, 0, "")
	wantRows(t, []*take.File{readTake(t, awaitRows(4))}, 4)
}

func TestALookThatIsSentOnlyNowAndThenReplaysAsItWasShown(t *testing.T) {
	server := serve(t, sceneOf(t, "lab"))
	game := server.greet("camtui")
	looks := map[int]string{2: `, "look.yaw": 90`, 5: `, "look.yaw": 0`}
	yaws := []float64{0, 0, 90, 90, 90, 0}
	for frame, yaw := range yaws {
		wantAt(t, game.stand(float64(frame)/60, 0, looks[frame]), -300*yaw/90, -300*(1-yaw/90), 150)
	}
	kept := server.takes()[0]
	for frame, yaw := range yaws {
		if look, _ := kept.Look(float64(frame) / 60); look[0] != yaw {
			t.Errorf("on frame %d the take looks at %v, want %v", frame, look[0], yaw)
		}
	}
}
