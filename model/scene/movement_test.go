package scene_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/scene"
	"camtui/world/move"
)

func TestAMovementBringsItsOwnDefaults(t *testing.T) {
	const rig = "[[rig]]\nname = 'a'\n"
	s := open(t, "t.toml", []byte("[[entity]]\nMovement = 'Drive'\nspeed = 1500\n[[entity]]\nname = 'b'\nacceleration = 90\n"+rig))
	kart, walker := move.BodyFor(move.Drive{}), move.DefaultBody()
	kart.Speed = mgl64.Vec2{1500, 1500}
	walker.Acceleration = 90
	if s.Entities[0].Body != kart || s.Entities[1].Body != walker {
		t.Errorf("%+v", s.Entities)
	}
	_, err := scene.Parse("t.toml", []byte("[[entity]]\nmovement = 'fly'\n"+rig), nil)
	if err == nil || !strings.Contains(err.Error(), "t.toml:2") || !strings.Contains(err.Error(), "drive") {
		t.Errorf("an unknown movement gives %v", err)
	}
}

func TestASideOnPlayerStartsOnALongLineOfALevelSeenFromAbove(t *testing.T) {
	const shaft = "###########.......###########\n"
	level := strings.Repeat(shaft, 11) + strings.Repeat(strings.Repeat(".", 29)+"\n", 3)
	s := open(t, "t.toml", []byte("[world]\ncell = 100\nmap = '''\n"+level+"'''\n[[entity]]\nmovement = 'side'\n[[rig]]\nname = 'a'\n"))
	if at := s.Entities[0].At; at[1] > 300 {
		t.Errorf("it starts at %v, in the shaft", at)
	}
}

func TestTheExamplesOfGamesOpen(t *testing.T) {
	page, err := os.ReadFile("../../docs/games.md")
	if err != nil {
		t.Fatal(err)
	}
	examples := regexp.MustCompile("(?s)```toml\r?\n(.*?)```").FindAllSubmatch(page, -1)
	side, drive := open(t, "games.md", examples[0][1]), open(t, "games.md", examples[1][1])
	player := side.Entities[0]
	onWestFloor := player.At[0] < 600 && player.At[1] == 0 && player.At[2] == 100
	if !onWestFloor || side.Level.HasPlain() || !drive.Entities[0].Body.Traits().Steers {
		t.Errorf("the platformer starts at %v; the kart is %+v", player.At, drive.Entities[0].Body)
	}
}
