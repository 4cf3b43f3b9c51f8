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
