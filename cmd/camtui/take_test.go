//go:build unix

package main

import (
	"os"
	"path/filepath"
	"testing"
)

func TestATakeLoopsOnTheBenchBesideTheGamesCamera(t *testing.T) {
	t.Parallel()
	const play = "t,player.x,player.y,player.z,camera.x,camera.y,camera.z\n0,2200,750,0,2200,450,200\n2,2200,1350,0,2200,1050,200\n"
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "play.csv"), []byte(play), 0o600); err != nil {
		t.Fatal(err)
	}
	v := watchIn(t, dir, "--take", "play.csv")
	v.after("", `(?s)looping +A game/B.*Viewfinder.* A game .* B `)
	v.after("p:seek 1.5\r", `1\.50 s +paused`)
	v.after(":plot player.y camera.y\r:show plots\r", `camera\.y \S+ A 900`)
	v.after("1", `paused +A/B`)
	v.after(":pin off\r", `paused +A game/B`)
	v.after("q", "")
	v.exits(0)
}

func TestAllOfALongTakeLoops(t *testing.T) {
	t.Parallel()
	// The player goes north at 1 cm/s. The game's camera is where the scene's is: 300 behind its pivot.
	const play = "t,player.x,player.y,player.z,camera.x,camera.y,camera.z\n0,0,0,0,0,-300,190\n1500,0,1500,0,0,1200,190\n"
	const scene = "format = 1\n[[entity]]\nname = 'player'\nheight = 180\n" +
		"[[rig]]\nname = 'boom'\nmodifier = [{ kind = 'orbit', distance = 300, height = 100 }]\n"
	dir := t.TempDir()
	for name, text := range map[string]string{"play.csv": play, "game.toml": scene} {
		if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	v := watchIn(t, dir, "game.toml", "--take", "play.csv", "--hz", "2")
	v.after("", `looping`)
	v.after("p:plot camera.boom player.y\r:show plots\r:seek 1300\r", `player\.y \S+ A 1300`)
	v.after("", `camera\.boom \S+ A 300`)
	v.after(":seek 599\r:step 4\r", `player\.y \S+ A 601`)
	v.after(":rewind 3\r", `player\.y \S+ A 598`)
	v.after(":seek 1499\r:step 16\r", `player\.y \S+ A 7\b`)
	v.after("q", "")
	v.exits(0)
}
