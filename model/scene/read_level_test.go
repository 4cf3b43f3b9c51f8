package scene

import (
	"strings"
	"testing"
)

func TestLevelsInOtherUnitsNameMeshScale(t *testing.T) {
	// A floor 20 m square with walls 3 m high, in centimetres.
	const room = "v 0 0 0\nv 2000 0 0\nv 2000 0 -2000\nv 0 0 -2000\nv 0 300 0\nv 2000 300 0\nv 2000 300 -2000\nv 0 300 -2000\n" +
		"f 1 2 3 4\nf 1 5 6 2\nf 2 6 7 3\nf 3 7 8 4\nf 4 8 5 1\n"
	read := files(map[string]string{"room.obj": room})
	for file, text := range map[string]string{"room.obj": room, "a.toml": oneRig + "[world]\nmesh_file = 'room.obj'"} {
		if _, err := Parse(file, []byte(text), read); err == nil || !strings.Contains(err.Error(), "mesh_scale") {
			t.Errorf("%s: %v", file, err)
		}
	}
	if _, err := Parse("a.toml", []byte(oneRig+"[world]\nmesh_file = 'room.obj'\nmesh_scale = 1"), read); err != nil {
		t.Error(err)
	}
}

func TestAFileOfAnotherKindIsNamed(t *testing.T) {
	_, err := Parse("level.fbx", []byte("Kaydara FBX Binary  \x00\x1a\x00"), nil)
	if err == nil || !strings.Contains(err.Error(), "an FBX file") {
		t.Error(err)
	}
}

func TestThePlayersNameInAnyCase(t *testing.T) {
	const aimed = "[[entity]]\nname = 'Player'\n[[rig]]\nname = 'Player'\n[[rig.modifier]]\nkind = 'orbit'\ntarget = 'Player'"
	if _, err := Parse("a.toml", []byte(aimed), nil); err != nil {
		t.Error(err)
	}
	for text, want := range map[string]string{
		"[[entity]]\nname = 'Player'\nheight = 90":                              "player",
		"[[entity]]\nname = 'PLAYER'\n[[entity]]\nname = 'player'\nheight = 90": "player PLAYER",
	} {
		text = oneRig + text
		s, err := Parse("a.toml", []byte(text), nil)
		if err != nil {
			t.Fatal(err)
		}
		if got := strings.Join(s.EntityNames(), " "); got != want || s.Entities[0].Body.Height != 90 {
			t.Errorf("got %s, and a player %v high", got, s.Entities[0].Body.Height)
		}
		taller := *s
		taller.Entities = append([]Entity(nil), s.Entities...)
		taller.Entities[0].Body.Height = 95
		if saved, err := Rewrite([]byte(text), s, &taller); string(saved) != strings.Replace(text, "90", "95", 1) {
			t.Errorf("saved %q, %v", saved, err)
		}
	}
}
