package check_test

import (
	"fmt"
	"strings"
	"testing"

	"camtui/model/check"
	"camtui/model/sim"
	"camtui/model/take"
)

func TestAMatchFindsARigThatALongTakeShowsOnlyOnce(t *testing.T) {
	const hz = 2
	s := parse(`
preset = [{ name = "default", views = ["follow"], states = { aim = "aim" } }]
blend = { default = 0 }
rig = [
  { name = "follow", modifier = [{ kind = "orbit", distance = 300, height = 60 }] },
  { name = "aim", modifier = [{ kind = "orbit", distance = 300, height = 60 }] },
]`)
	// For 20 minutes the game's camera is 450 behind the player, and for 4 s of aiming it is 120.
	text := "t,player.x,player.y,player.z,state.aim,camera.x,camera.y,camera.z\n"
	var rows []string
	for tick := range 1200 * hz {
		time, boom := float64(tick)/hz, 450.0
		aims := time >= 700 && time < 704
		if aims {
			boom = 120
		}
		rows = append(rows, fmt.Sprintf("%v,0,%[1]v,0,%v,0,%v,150", time, aims, time-boom))
	}
	played := must(take.Read("play.csv", strings.NewReader(text+strings.Join(rows, "\n")), take.Camtui))
	var inputs []sim.Input
	for tick := range played.Ticks(hz) {
		inputs = append(inputs, sim.TickOf(played.Recording, tick, hz).Input(s))
	}
	whole := sim.TakeFrom(sim.StartRuntime(s, hz, played.Recording), inputs, 0)
	varied := must(check.ParseVaried(s, "follow.orbit.distance=100..900", "aim.orbit.distance=100..900"))
	match := must(check.Fit(t.Context(), s, whole, varied, 1, nil))
	if got := fmt.Sprint(match.Values); got != "[450 120]" || match.After.Worst > 0.01 {
		t.Errorf("it finds %s, which is up to %v cm off", got, match.After.Worst)
	}
}
