// This program uses the action and the panel that the recipes in docs/architecture.md add.
package main

import (
	"fmt"
	"log"

	"camtui/keymap"
	"camtui/model"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/view"
	"camtui/view/canvas"
)

type oneRig struct{ model.Store }

func (oneRig) Load() (*scene.Scene, error) {
	return scene.Parse("one.toml", []byte("[[rig]]\nname = \"crane\""), nil)
}

func main() {
	workspace, err := model.NewWorkspace(oneRig{}, model.Options{Hz: 60})
	if err != nil {
		log.Fatal(err)
	}
	m := model.New(workspace, "", keymap.Default())
	m.OnCommand = func(line command.Line) { fmt.Println("ran", line) }
	m.Key(keymap.Stroke{Key: "f9"})
	m.Click("show rigs")
	screen := canvas.New(80, 24)
	new(view.Renderer).Draw(screen, m, view.Host{})
	fmt.Println(screen)
}
