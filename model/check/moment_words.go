package check

import (
	"fmt"
	"math"

	"camtui/camera"
	"camtui/model/measure"
)

// What a moment looks like, on the scene's camera or the game's. A size is as in [measure.Finding].

const reversalWords = "pulled in again as it eased out"

func pullInWords(size float64) string { return fmt.Sprintf("pulled in by %.0f cm", size) }

func turnWords(size float64) string { return fmt.Sprintf("turns at %.0f deg/s", size) }

func accelerationWords(size float64) string { return fmt.Sprintf("accelerates at %.0f cm/s2", size) }

func flipWords(size float64) string {
	return fmt.Sprintf("back after %.2f s", measure.FlipSeconds-size)
}

// jumpWords says what a jump looks like, and which part of the pose it is in.
func jumpWords(change measure.Change, pulledIn bool) (string, camera.Channels) {
	switch {
	case pulledIn:
		return pullInWords(change.Move.Len()), camera.LocationChannel
	case change.Move.Len() >= measure.JumpLength:
		return fmt.Sprintf("jumps %.0f cm", change.Move.Len()), camera.LocationChannel
	case change.Turn.Len() >= measure.JumpAngle:
		return fmt.Sprintf("jumps %.0f deg", change.Turn.Len()), camera.RotationChannel
	}
	return fmt.Sprintf("jumps %.0f deg in fov", math.Abs(change.Zoom)), camera.OpticsChannel
}
