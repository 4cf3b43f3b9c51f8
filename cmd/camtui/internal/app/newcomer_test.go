package app_test

import (
	"regexp"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"camtui/camera/modifier"
	"camtui/cmd/camtui/internal/scenestore"
	"camtui/model/scene"
)

const porch = `
[[volume]]
name = "porch"
min = [-200, 200, 0]
max = [200, 2000, 400]
rig = "aim"
priority = 8
`

func (u user) lacks(texts ...string) {
	u.t.Helper()
	screen := u.screen()
	for _, text := range texts {
		if strings.Contains(screen, text) {
			u.t.Fatalf("%q is on the screen:\n%s", text, screen)
		}
	}
}

func TestASmallWindowShowsTheFivePanelsAndFoldsEmptyRungs(t *testing.T) {
	u, _ := openText(t, lab)
	for _, size := range [][2]int{{64, 20}, {80, 24}} {
		u.resize(size[0], size[1]).sees("World", "Viewfinder", "Pose", "Stack", "Claims", "5 view_mode follow", "it is the chosen view")
		u.lacks("urgent_state")
	}
	u.resize(120, 40).sees("20 urgent_state", "0 manual")
}

func TestTheLegendIsWhole(t *testing.T) {
	u, _ := openText(t, lab)
	u.press("/")
	for _, size := range [][2]int{{80, 24}, {100, 30}, {112, 32}, {120, 40}, {100, 60}} {
		u.resize(size[0], size[1]).sees("in its view", "point framed")
	}
}

func TestTheSimulationNeverMovesTheSelection(t *testing.T) {
	u, _ := openText(t, lab+porch)
	u.types("W").wait(2).has("shot.rig", "aim").sees("Stack follow (aim has the shot)", "the player is in porch")
	u.press("n").sees("Add to follow").press("esc esc").sees("Stack aim")
	u.types("S").wait(4).has("shot.rig", "follow").sees("Stack aim (follow has the shot)")
}

func TestYourOwnClaimTakesTheSelectionAlongOnce(t *testing.T) {
	u, _ := openText(t, lab+porch)
	u.press("right e").sees("Stack aim").press("e").sees("Stack follow")
	u.do("state aim on").sees("Stack aim").do("state aim off").sees("Stack follow")
	u.types("W").wait(2).sees("Stack follow (aim has the shot)")
}

func TestMainValuesComeFirstAndTheRestOnRequest(t *testing.T) {
	u, _ := openText(t, lab)
	u.resize(120, 40).sees("distance 400", "vertical_damping").lacks("base_pitch")
	u.press("down down down down down right").sees("▾", "min_pitch -89").press("left").lacks("-89")
	u.do("set follow.orbit.recentre true").sees("*▸")

	x, y := u.find(" more")
	u.Update(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft})
	u.sees("max_pitch 89").press("pgdown pgup").lacks("max_pitch")
	u.do("select follow.orbit.collision_radius").press("right").has("follow.orbit.collision_radius", "21")
}

func TestEveryKindOpensOnAFewValues(t *testing.T) {
	u, _ := openText(t, lab)
	for _, kind := range modifier.Kinds() {
		if main := u.do("add aim.new " + kind).Outline().Main; main < 1 || main > 7 {
			t.Errorf("%s opens on %d values", kind, main)
		}
		u.do("cancel aim.new")
	}
}

func TestThePickerLeadsWithWhatFits(t *testing.T) {
	u, _ := openText(t, lab)
	u.press("n").sees("These take over from orbit").press("enter").lacks("overwritten", "orbit2")
	if u.do("add-rig bare", "edit bare").press("n enter"); u.order("bare") != "lens orbit" {
		t.Errorf("a bare rig got %s", u.order("bare"))
	}
	u.do("edit final").press("n enter").sees("add final.keep_clear")
}

func TestBoomHasOneMeaning(t *testing.T) {
	u, _ := openText(t, lab)
	u.resize(120, 40).do("add follow.back offset 2 position_offset=0,-100,0", "show side").wait(1)
	booms := regexp.MustCompile(`boom (\d+)`).FindAllStringSubmatch(u.screen(), -1)
	for _, boom := range booms {
		if boom[1] != "500" { // 400 along the view, and then 100 more
			t.Errorf("the screen says %s", boom[0])
		}
	}
	if len(booms) != 3 {
		t.Errorf("want the pose, the plot and the side view to give it:\n%s", u.screen())
	}
}

func TestOnlyTheLastToMeetAWallSaysWhatItTook(t *testing.T) {
	u, _ := openText(t, "[[world.box]]\nmin = [-500, -300, 0]\nmax = [500, -250, 400]\n"+lab)
	u.resize(200, 60).do("add follow.avoid avoid").wait(3).sees("orbit 400 cm back │")
}

func TestValuesOutOfSightAreCounted(t *testing.T) {
	u, _ := openText(t, lab)
	u.do("add follow.lens2 speed_fov", "add follow.sway shake", "select follow.orbit.distance").sees("more below")
}

func TestNoFirstScreenNamesAnEngine(t *testing.T) {
	for _, builtIn := range scene.BuiltIns() {
		open(t, builtIn.Name, scenestore.Options{}).resize(200, 60).lacks("Cinemachine", "Centimeters", "Unity", "Unreal", "Godot")
	}
}

func TestHelpIsShortAndStartsWithTheBasics(t *testing.T) {
	u, _ := openText(t, lab)
	u.press("?").sees("Help start here", "wasd walk", "select a value", "page 1/4")
}
