package move_test

import (
	"testing"

	"camtui/world/move"
)

func TestTheEyesStayOnAShortBody(t *testing.T) {
	standing := move.Entity{HeightFactor: 1}
	for height, want := range map[float64]float64{120: 120, 180: 170, 250: 170} {
		body := move.DefaultBody()
		body.Height = height
		if got := standing.Eye(&body).Z(); got != want {
			t.Errorf("a body of %v has its eyes at %v, want %v", height, got, want)
		}
	}
}
