package scene_test

import (
	"strings"
	"testing"

	"camtui/model/command"
)

func TestTheKeysThatAvoidOnceHadAreStillTaken(t *testing.T) {
	s := open(t, "old.toml", []byte(`
[[rig]]
name = "follow"
[[rig.modifier]]
kind = "orbit"
[[rig.modifier]]
kind = "avoid"
max_angle = 45
margin = 30
anticipation = 0.5
move_in = false
damping = 0.7
curve = "exponential"
collision = true
collision_radius = 25
collision_safe_offset = [0, 0, 10]
collision_hold = 0.2
collision_recovery = 0.6
target = "player"
`))
	for _, line := range []string{"set follow.avoid.move_in true", "add follow.again avoid curve=spring"} {
		words := strings.Fields(line)
		if _, err := s.Edit(command.New(words[0], words[1:]...)); err != nil {
			t.Errorf("%s: %v", line, err)
		}
	}
	if p, err := s.Param("follow.avoid.max_angle"); err != nil || p.String() != "45" {
		t.Errorf("max_angle is not 45: %v", err)
	}
}
