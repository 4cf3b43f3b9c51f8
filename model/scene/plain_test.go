package scene_test

import (
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/scene"
	"camtui/world/nav"
)

func TestAMeshWithFloorsHasNoPlainUnlessItIsUsed(t *testing.T) {
	// A floor of 10 by 10 m at a height of 5 m, and a wall with no floor.
	const floor = "v 0 5 0\nv 10 5 0\nv 10 5 -10\nv 0 5 -10\nf 1 2 3 4\n"
	const wall = "v 5 0 0\nv 9 0 0\nv 9 3 0\nv 5 3 0\nf 1 2 3 4\n"
	const player = "[[entity]]\nname = 'player'\n"
	for _, c := range []struct {
		mesh, text string
		plain      bool
		z          float64
		problem    string
	}{
		{mesh: floor, z: 500},
		{mesh: floor, text: player + "at = [500, 500]", z: 500},
		{mesh: floor, text: player + "at = [-500, 500]", plain: true},
		{mesh: floor, text: player + "at = [500, 500, 0]", plain: true},
		{mesh: floor, text: player + "route = [[500, 500, 500], [-500, 500]]", plain: true, z: 500},
		{mesh: floor, text: "plain = true", plain: true, z: 500},
		{mesh: wall, plain: true},
		{mesh: floor, text: "plain = false\n" + player + "at = [-500, 500]", problem: "-500,500 has no floor"},
		{mesh: floor, text: "plain = false\n" + player + "at = [500, 500, 100]", problem: "no floor under it"},
		{mesh: wall, text: "plain = false", problem: "nothing to stand on"},
		{mesh: floor, text: "plain = false\nmap = '..'", problem: "a map lies on the plain"},
	} {
		text := "[world]\nmesh_file = 'level.obj'\n" + c.text + "\n[[rig]]\nname = 'still'\n"
		s, err := scene.Parse("test.toml", []byte(text), func(_, _ string) ([]byte, error) { return []byte(c.mesh), nil })
		switch {
		case err != nil || c.problem != "":
			if err == nil || c.problem == "" || !strings.Contains(err.Error(), c.problem) {
				t.Errorf("%q: got %v, want %q", c.text, err, c.problem)
			}
		case s.Level.HasPlain() != c.plain || s.Entities[0].At.Z() != c.z:
			t.Errorf("%q: plain is %v, and the player at %v", c.text, s.Level.HasPlain(), s.Entities[0].At)
		}
	}
}

func TestRoutePointsTakeAHeight(t *testing.T) {
	s := open(t, "test.toml", []byte("[[entity]]\nroute = [[1, 2], [3, 4, 5]]\n[[rig]]\nname = 'still'\n"))
	if route := s.Entities[0].Route; route[0] != nav.At(1, 2) || route[1] != nav.On(mgl64.Vec3{3, 4, 5}) {
		t.Errorf("the route is %v", route)
	}
}
