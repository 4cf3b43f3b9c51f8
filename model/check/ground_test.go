package check_test

import (
	"fmt"
	"strings"
	"testing"

	"camtui/model/check"
	"camtui/model/scene"
	"camtui/world/nav"
)

// highestFeet plays a roam, and gives the highest floor that the player stood on.
func highestFeet(t *testing.T, s *scene.Scene, takes int) (roamed *check.Roam, z float64) {
	roamed = must(check.NewRoam(t.Context(), s, check.RoamOptions{Hz: 20, Seed: 1, Takes: takes}, nil))
	for _, run := range roamed.Runs {
		for r := range run.Take.Play(nil) {
			if !r.Player().Airborne {
				z = max(z, r.Player().Position.Z())
			}
		}
	}
	return roamed, z
}

func TestARoamGoesUpstairsOrSaysThatItDidNot(t *testing.T) {
	// Three slabs of 8 by 8 m with no stairs, 990 km from the origin: two storeys and a roof.
	tower := "[world]\nplain = false\n"
	for _, z := range []int{0, 300, 600} {
		tower += fmt.Sprintf("[[world.box]]\nmin = [99000000, 0, %d]\nmax = [99000800, 800, %d]\n", z-20, z)
	}
	roamed, z := highestFeet(t, parse(tower+boom), 8)
	near(t, "the highest floor", z, 300, 0)
	near(t, "square metres", float64(roamed.Places), 128, 0)
	near(t, "covered", float64(roamed.Covered), 128, 0)

	roamed, z = highestFeet(t, parse(tower+"[[entity]]\nat = [99000400, 400]\n"+boom), 8)
	near(t, "the highest floor from a given start", z, 0, 0)
	if out := roamed.LeftOut; len(out) != 2 || out[0].Kind != nav.Playable || out[0].Area != 800*800 || out[0].At.Z() != 300 || out[1].Kind != nav.Roof {
		t.Errorf("left out %v", out)
	}
}

func TestARoamFindsTheOneBuildingOnAVastMap(t *testing.T) {
	field := "[world]\nmap = '''\n" + strings.Repeat(strings.Repeat(".", 400)+"\n", 400) + "'''\n"
	shelter := "[[world.box]]\nmin = [39200, 39200, 300]\nmax = [40000, 40000, 320]\n[[entity]]\nat = [500, 500]\n"
	s := parse(field + shelter + boom)
	roamed := must(check.NewRoam(t.Context(), s, check.RoamOptions{Hz: 20, Seed: 1, Takes: 16}, nil))
	near(t, "square metres", float64(roamed.Places), 400*400, 0)
	sheltered, quarters := false, map[[2]bool]bool{}
	for _, run := range roamed.Runs {
		for r := range run.Take.Play(nil) {
			at := r.Player().Position
			sheltered = sheltered || at.X() > 39200 && at.Y() > 39200
			quarters[[2]bool{at.X() > 20000, at.Y() > 20000}] = true
		}
	}
	if !sheltered || len(quarters) != 4 {
		t.Errorf("under the roof: %v; quarters of the map: %v", sheltered, quarters)
	}
}

func TestARoamSpendsFewTakesOnBareGround(t *testing.T) {
	// 400 tiles on a slab, whose rim is a drop that no ray meets. Only the 14 by 14 in the middle are far from it.
	const slab = "[world]\nplain = false\n[[world.box]]\nmin = [0, 0, -20]\nmax = [%[1]d, %[1]d, 0]\n"
	for side, want := range map[int][2]int{16_000: {220, 290}, 400_000: {128, 128}} {
		roamed := must(check.NewRoam(t.Context(), parse(fmt.Sprintf(slab, side)+boom), check.RoamOptions{Hz: 2, Seed: 1, Takes: 390}, nil))
		if takes := len(roamed.Runs); takes < want[0] || takes > want[1] {
			t.Errorf("a slab of %d cm gets %d takes, want %v", side, takes, want)
		}
	}
}
