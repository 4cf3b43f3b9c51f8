package picture_test

import (
	"math"
	"strings"
	"testing"
)

const orbitRig = "[[rig]]\nname = \"follow\"\nmodifier = [{ kind = \"orbit\", distance = 400, height = 40, collision_radius = 20 }]\n"

func TestSideShowsWhatCollisionTook(t *testing.T) {
	free := runScene(t, orbitRig).side()
	free.shows(t, "height 130  boom 400", true)
	free.shows(t, "took", false)

	blocked := runScene(t, box("-500, -270, 0", "500, -260, 300")+orbitRig).side()
	blocked.shows(t, "boom 240  wall took 160", true)
	player := blocked.extent("@").X
	full, left := float64(player-free.extent("C").X), float64(player-blocked.extent("C").X)
	if math.Abs(left-full*240/400) > 1 || blocked.extent("x").X != free.extent("C").X {
		t.Errorf("the camera is %v of %v columns back in\n%s", left, full, blocked)
	}
}

func TestSideCutsAlongTheHeading(t *testing.T) {
	// Each is far thinner than a cell.
	ceiling, wall := box("-2000, -50, 300", "2000, 50, 301"), box("200, -50, 0", "201, 50, 150")
	s := runScene(t, ceiling+wall+orbitRig)
	longestCeiling := func(out screen) (longest int) {
		for _, row := range strings.Split(out.String(), "\n")[:out.extent("O").Y] {
			longest = max(longest, strings.Count(row, `"`)+strings.Count(row, "_"))
		}
		return longest
	}
	wallAhead := func(out screen) bool {
		player := out.extent("@")
		return strings.Contains(strings.Split(out.String(), "\n")[player.Y][player.X:], "#")
	}
	if east := s.do("look 90 0").side(); longestCeiling(east) != 60 || !wallAhead(east) {
		t.Errorf("facing east, want a ceiling all along and a wall ahead in\n%s", east)
	}
	if north := s.do("look 0 0").side(); longestCeiling(north) == 0 || longestCeiling(north) > 10 || wallAhead(north) {
		t.Errorf("facing north, want a short ceiling and no wall in\n%s", north)
	}
}
