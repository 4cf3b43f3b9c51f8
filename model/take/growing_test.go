package take_test

import (
	"math/rand/v2"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/take"
)

func TestLaterRowsLeaveSettledTicksAlone(t *testing.T) {
	const hz = 100
	random := rand.New(rand.NewPCG(1, 2))
	var recording take.Recording
	var settled []mgl64.Vec2
	for time := 0.0; time < 10; time += 0.002 + 0.06*random.Float64() {
		look := mgl64.Vec2{20 * random.Float64(), time * time / 2}
		if err := recording.Append(&take.Row{T: time, Entities: []take.Entity{{Name: "player"}}, Look: look, HasLook: true}); err != nil {
			t.Fatal(err)
		}
		for tick := len(settled); tick <= recording.SettledTicks(hz); tick++ {
			look, _ := recording.Look(float64(tick) / hz)
			settled = append(settled, look)
		}
	}
	if len(settled) < 980 {
		t.Errorf("only %d ticks of 10 s have settled", len(settled))
	}
	for tick, want := range settled {
		if got, _ := recording.Look(float64(tick) / hz); got != want {
			t.Errorf("tick %d settled at %v, and is now %v", tick, want, got)
		}
	}
}
