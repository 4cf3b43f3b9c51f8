package scene

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"golang.org/x/text/encoding/unicode"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/internal/tomlparam"
	"camtui/world"
	"camtui/world/move"
	"camtui/world/nav"
)

func TestFormat1KeepsOpening(t *testing.T) {
	s := parse(t, testFile(t, "format1.toml"))
	wantValues(t, s, map[string]string{
		"follow.orbit.distance": "400", "follow.orbit.boom_offset": "10,0,5", "follow.rail.points": "0,0,100;500,0,100",
		"follow.blend.default": "0.25", "follow.blend.function": "unset", "post.blend.function": "ease_in",
		"post.fixed_point.targets": "player,guard", "post.fixed_point.low_reframe_damping": "2",
		"post.accepts_input": "false", "post.cinematic": "true", "post.blocks_lower": "true",
		"blend.default": "0.4", "player.speed": "250,250", "guard.speed": "100,150", "player.height": "170",
	})
	fov, _ := s.Param("follow.lens.fov")
	if degrees, _ := fov.Float(); math.Abs(degrees-90) > 1e-9 {
		t.Errorf("fov is %v; at an aspect of 1 it equals vertical_fov, whichever is written first", degrees)
	}
	base := camera.Preset{
		Name: "base", Views: []string{"follow", "post"}, Priorities: map[camera.Rung]float64{camera.StateRung: 12, camera.LockOn: 6},
		Devices: map[string]string{"gamepad": "follow"}, States: map[string]string{"aim": "post"}, UrgentStates: map[string]string{"ragdoll": "post"},
		Idle: "post", IdleAfter: 3, LockOn: "follow", LockRange: 900, Cinematic: "post", ClearShot: []string{"post"}, ClearShotHold: 2,
	}
	low := s.Camera.Preset("low")
	for _, c := range []struct{ got, want any }{
		{s.Name, "all"},
		{s.Gravity, 1200.0},
		{order(s, "follow"), "lens@first (offset)@1/10 tilt@1/10 orbit@1 rail@2"},
		{order(s, "final"), "keep_clear@1"},
		{s.EntityNames(), []string{"player", "guard"}},
		{s.Entities[0].At, mgl64.Vec3{700, 500, 100}},
		{s.Entities[0].Yaw, 90.0},
		{s.Entities[0].Route, []nav.Place{nav.At(300, 500), nav.At(900, 300)}},
		{s.Entities[1].At, mgl64.Vec3{300, 300, 220}},
		{s.Level.Ground(mgl64.Vec3{100, 100, 1000}), 250.0},
		{s.Volumes[0], Volume{"door", world.Box{Max: mgl64.Vec3{300, 300, 300}}, camera.StateRung.Priority(), "post", ""}},
		{s.Volumes[1].Priority, camera.Number(3.5)},
		{s.Volumes[1].Preset, "low"},
		{s.Camera.Pairs, []camera.BlendPair{{From: "post", Settings: param.Settings{"default": "2"}}}},
		{s.Camera.Presets[0], base},
		{low.Views, []string{}},
		{low.States["aim"], ""},
		{low.Blend, param.Settings{"function": "cut"}},
		{s.Limits, map[string]float64{"pops": 0, "hidden_share": 0.01}},
	} {
		if !reflect.DeepEqual(c.got, c.want) {
			t.Errorf("got %v, want %v", c.got, c.want)
		}
	}
}

func TestOnlyARigIsRequired(t *testing.T) {
	s, err := Parse("dir/my.scene.toml", []byte(oneRig), nil)
	if err != nil {
		t.Fatal(err)
	}
	player := Entity{Name: "player", Body: move.DefaultBody()}
	if s.Name != "my.scene" || s.Gravity != 980 || s.Level.HasMap() || s.Camera.Final == nil || !reflect.DeepEqual(s.Entities, []Entity{player}) {
		t.Errorf("got %+v", s)
	}
}

func TestSpellingsAgree(t *testing.T) {
	const plain = "[[rig]]\nname = \"é\"\nlens = { fov = 60 }\n[[rig.modifier]]\nkind = \"orbit\"\nboom_offset = [0, 0, 16]\n"
	utf16 := func(order unicode.Endianness) string {
		text, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(plain)
		return text
	}
	for _, text := range []string{
		`rig = [{ name = "é", lens.fov = 6e1, modifier = [{ kind = "orbit", boom_offset.up = 0x10 }] }]`,
		"[[RIG]]\nName = 'é'\n[[Rig.Modifier]]\nKIND = \"Orbit\"\nBoom_Offset = \"0,0,16\"\n[rig.lens]\nFOV = +60.0",
		"\ufeff" + strings.ReplaceAll(plain, "\n", " \r\n\r\n"),
		utf16(unicode.LittleEndian), utf16(unicode.BigEndian),
	} {
		if tuning(parse(t, text)) != tuning(parse(t, plain)) {
			t.Errorf("%q reads differently", text)
		}
	}
}

func TestPositionsAreExact(t *testing.T) {
	s := parse(t, oneRig+`modifier = [
		{ kind = "eye", position = 0.30000000000000000001 }, { kind = "offset", position = 0.3 },
		{ kind = "orbit", position = 9007199254740993 }, { kind = "shake" }]`)
	const want = "lens@first offset@3/10 eye@30000000000000000001/100000000000000000000 orbit@9007199254740993 shake@9007199254740994"
	if got := order(s, "a"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEveryParameterCanBeWritten(t *testing.T) {
	for _, m := range modifier.All() {
		described := m.Describe()
		text := oneRig + "[[rig.modifier]]\nkind = \"" + described.Kind + "\"\n"
		for _, p := range described.Params {
			text += p.Key + " = " + tomlparam.Literal(p) + "\n"
			if slices.Contains([]string{"kind", "name", "position", "bypass"}, p.Key) {
				t.Errorf("%s.%s has the name of a modifier's own key", described.Kind, p.Key)
			}
		}
		if tuning(parse(t, text)) != tuning(edited(t, parse(t, oneRig), "add a."+described.Kind+" "+described.Kind+" 1")) {
			t.Errorf("%s reads back differently", described.Kind)
		}
	}
}

const (
	roomMap = "##########\n#........#\n#........#\n#........#\n#...##...#\n#........#\n#........#\n#........#\n##########\n"
	slabOBJ = "v -9 1 -9\nv 9 1 -9\nv 9 1 9\nv -9 1 9\nf 4 3 2 1\n"
)

func greyPNG(level uint8) string {
	picture := image.NewGray(image.Rect(0, 0, 20, 20))
	copy(picture.Pix, bytes.Repeat([]byte{level}, len(picture.Pix)))
	var data bytes.Buffer
	_ = png.Encode(&data, picture)
	return data.String()
}

func TestLevelFiles(t *testing.T) {
	read := files(map[string]string{"m.txt": "\ufeff" + roomMap, "h.png": greyPNG(51), "b.obj": slabOBJ})
	for keys, want := range map[string]float64{
		`map_file = "m.txt", wall_height = 120`:     120,
		`map = ["##", ".."], cell = 40`:             0,
		`height_file = "h.png", height_scale = 500`: 100,
		`mesh_file = "b.obj", mesh_scale = 30`:      30,
	} {
		s, err := Parse("s.toml", []byte("world = { "+keys+" }\n"+oneRig), read)
		if err != nil {
			t.Fatal(err)
		}
		if got := s.Level.Ground(mgl64.Vec3{20, 20, 1000}); math.Abs(got-want) > 1e-3 {
			t.Errorf("%s: the ground is at %v, want %v", keys, got, want)
		}
	}
}

func TestBareLevelsOpenAndCanBeSaved(t *testing.T) {
	for name, data := range map[string]string{"100% room.TXT": roomMap, "h.png": greyPNG(51), "b.obj": slabOBJ} {
		s, text, err := FromLevel("levels/"+name, []byte(data), nil)
		if err != nil {
			t.Fatal(err)
		}
		saved, err := Parse("levels/s.toml", text, files(map[string]string{name: data}))
		if err != nil {
			t.Fatal(err)
		}
		if len(s.Entities[0].Route) < 2 || !reflect.DeepEqual(s.Entities, saved.Entities) || tuning(s) != tuning(saved) {
			t.Errorf("%s opens as %v, and once saved as %v", name, s.Entities, saved.Entities)
		}
	}
}

func TestRetuningABodyKeepsTheSceneValid(t *testing.T) {
	s := parse(t, "[world]\nmap = '''\n"+roomMap+"'''\n[[entity]]\nat = [150, 150]\nradius = 5000\nroute = [[250, 150]]\n"+oneRig)
	if got := s.Entities[0].At; got != (mgl64.Vec3{150, 150, 0}) {
		t.Errorf("a giant stands at %v", got)
	}
}
