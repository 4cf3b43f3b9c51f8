package link

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/wording"
	"camtui/model/sim"
	"camtui/model/take"
)

// Version is that of the protocol.
const Version = 1

// greeting is the first line in each direction.
type greeting struct {
	Version int    `json:"camtui"`
	Axes    string `json:"axes,omitempty"`
}

// refusal answers a line that is of no use.
type refusal struct {
	Error string `json:"error"`
}

// pose answers a row, in the game's axes and unit.
type pose struct {
	T           float64 `json:"t"`
	X           float64 `json:"camera.x"`
	Y           float64 `json:"camera.y"`
	Z           float64 `json:"camera.z"`
	QX          float64 `json:"camera.qx"`
	QY          float64 `json:"camera.qy"`
	QZ          float64 `json:"camera.qz"`
	QW          float64 `json:"camera.qw"`
	VerticalFOV float64 `json:"camera.vertical_fov"`
	FOV         float64 `json:"camera.fov"`
	Near        float64 `json:"camera.near"`
	Far         float64 `json:"camera.far"`
	OrthoHeight float64 `json:"camera.ortho_height,omitempty"`
	Rig         string  `json:"shot.rig"`
	Cut         bool    `json:"cut"`
}

var errNoGreeting = errors.New(`the first line must be a greeting, such as {"camtui": 1, "axes": "godot"}`)

// readGreeting returns the axes that a game says it uses.
func readGreeting(line []byte) (take.Axes, error) {
	var hello greeting
	line = bytes.TrimPrefix(line, []byte("\uFEFF")) // as .NET's writers begin
	switch err := json.Unmarshal(line, &hello); {
	case err != nil || hello.Version == 0:
		return 0, errNoGreeting
	case hello.Version != Version:
		return 0, fmt.Errorf("this camtui speaks version %d of the link, not %d", Version, hello.Version)
	case hello.Axes == "":
		return take.Camtui, nil
	}
	return take.ParseAxes(hello.Axes)
}

// checkRow keeps a game to what the camera may hear of. An edit could name a file.
func checkRow(row *take.Row) error {
	if len(row.Edits) > 0 {
		return fmt.Errorf("a game cannot edit the scene; leave out %s", take.EditsColumn)
	}
	if len(row.Commands) > MaxRowCommands {
		return fmt.Errorf("a row has at most %d commands", MaxRowCommands)
	}
	for _, line := range row.Commands {
		if !sim.Replayable(line) {
			return fmt.Errorf("a game cannot give the command %s", wording.Quote(line.Name))
		}
	}
	return nil
}

func poseOf(t float64, shown shot, axes take.Axes) pose {
	state := &shown.pose
	at, turn := axes.FromWorld(state.Location), axes.Quaternion(state.Rotation)
	unit := axes.ToWorld(mgl64.Vec3{1, 0, 0}).Len()
	answer := pose{
		T: t,
		X: at[0], Y: at[1], Z: at[2],
		QX: turn.V[0], QY: turn.V[1], QZ: turn.V[2], QW: turn.W,
		VerticalFOV: state.VerticalFOV(), FOV: state.FOV,
		Near: state.Near / unit, Far: state.Far / unit,
		Rig: shown.rig, Cut: shown.cut,
	}
	if state.Projection == camera.Orthographic {
		answer.OrthoHeight = state.OrthoWidth / state.Aspect / unit
	}
	return answer
}
