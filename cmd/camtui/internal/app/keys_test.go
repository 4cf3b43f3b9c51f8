package app_test

import (
	"path/filepath"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/scenestore"
	"camtui/keymap"
	"camtui/model"
)

func TestANewUserCanAddRetuneCancelAndAimFromTheFooter(t *testing.T) {
	u, _ := openText(t, lab)
	u.sees("World", "Pose", "Stack follow", "Claims", "↑↓ select", "←→ tune", "n add", "x cancel", "e aim", "? help")
	u.press("n").sees("Add to follow", "fixed_point").types("off").press("enter")
	u.press("down down right right >").has("follow.offset.position_offset", "0,0,60").has("camera.z", "190").sees("2 offset moved 60 cm")
	u.press("x").has("camera.z", "130").sees("cancel follow.offset; u brings it back")
	u.press("e").sees("Stack aim", "▶ 10 state aim", "aim has the shot:", "the aim state is on", "follow → aim")
	u.wait(0.25 - 1.0/60).sees("raw 0.50 alpha 0.50")
}

func TestEveryActionDoesSomething(t *testing.T) {
	for _, group := range keymap.Default().Groups() {
		for _, row := range group.Rows {
			for _, action := range row.Actions() {
				u, seen := open(t, "", scenestore.Options{}), false
				u.OnInput = func(keymap.Stroke) { seen = true }
				u.press(keymap.Default().Key(action))
				u.Jobs.Close()
				if !seen {
					t.Errorf("nothing answers to %s", action)
				}
			}
		}
	}
}

func TestTypingAValueReplacesTheSuggestion(t *testing.T) {
	u, _ := openText(t, lab)
	u.press("enter").sees(":set follow.orbit.distance 400").types("275").press("enter").has("camera.y", "-275")
	u.sees("lab*", "*distance 275 cm")
	u.press("0").has("follow.orbit.distance", "180").press("backspace").has("follow.orbit.distance", "400")
}

func TestABadCommandChangesNothingAndSaysWhy(t *testing.T) {
	u, _ := openText(t, lab)
	for command, why := range map[string]string{
		"set follow.orbit.distanse 1":             `did you mean "distance"?`,
		"add follow.lift offset 1 up=3":           `unknown key "up"`,
		"set follow.orbit.ForwardDampingFactor 1": "use forward_damping, in seconds",
		"claim me aim 10 -1":                      "out of range",
		"cancel follow.lens":                      "always runs first",
		"rewnd 1":                                 `did you mean "rewind"?`,
		"move follow.orbit":                       "usage: move RIG.NAME POSITION",
	} {
		u.types(":"+command).press("enter").sees(why).has("shot.claims", "1")
		if len(u.Document.Unsaved()) > 0 {
			t.Fatalf("%q left %v", command, u.Document.Unsaved())
		}
	}
}

func TestThePromptCompletesRemembersAndEdits(t *testing.T) {
	u, _ := openText(t, lab)
	u.types(":set f").press("tab").sees("follow. final.", ":set follow.").types("o").press("tab").types("dis").press("tab")
	u.types(" 333").press("enter").has("follow.orbit.distance", "333")
	u.press(": up ctrl+w").types("22").press("left").types("5").press("enter").has("follow.orbit.distance", "252")
	u.press(":").Update(tea.PasteMsg{Content: "set follow.orbit.distance 90\nquit\n"})
	u.press("enter").has("follow.orbit.distance", "90")
	if u.Update(tea.PasteMsg{Content: "xq"}); u.Done() || u.order("follow") != "lens orbit" {
		t.Error("pasted text ran as keys")
	}
}

func TestMovingBypassingAndOverwritingShowInTheStack(t *testing.T) {
	u, _ := openText(t, lab)
	u.do("add follow.a offset 1 position_offset=0,0,10", "add follow.b offset 1")
	for _, step := range [][2]string{{"[", "lens b orbit a"}, {"[", "lens b orbit a"}, {"]", "lens orbit a b"}} {
		if u.press(step[0]); u.order("follow") != step[1] {
			t.Fatalf("after %s the order is %s, want %s", step[0], u.order("follow"), step[1])
		}
	}
	u.do("move follow.a 1/2").wait(0.1).sees("1/2 a overwritten by orbit")
	u.do("select follow.orbit").press("b").sees("1 orbit bypassed", "1/2 a moved 10 cm").has("camera.z", "10")
}

func TestTheStackSaysWhatCollisionTook(t *testing.T) {
	u, _ := openText(t, "[[world.box]]\nmin = [-500, -300, 0]\nmax = [500, -250, 400]\n"+lab)
	u.sees("230 cm back, wall took 170", "boom 230")
}

func TestDampingIsShownInOtherToolsTerms(t *testing.T) {
	u, _ := openText(t, lab)
	u.do("set follow.orbit.lateral_damping 1", "select follow.orbit.lateral_damping").wait(6)
	u.sees("camera's heading. As Cinemachine 1.038, dolly 1.803").resize(120, 40)
	u.sees("Cinemachine damping 1.038, dolly smoothness 1.803")                            // at the rate 60 ln(1 + 4.605 / 60)
	u.do("set follow.orbit.curve spring").wait(6).sees("camera-controls smooth time 0.31") // 1 / 3.319 + 1 / 120
}

func TestAnyRigCanBeEditedHeldAndCopied(t *testing.T) {
	u, _ := openText(t, lab)
	u.press("tab").sees("Stack aim (follow has the shot)", "h watch aim esc edit follow", "asleep").press("right").has("aim.orbit.distance", "160")
	u.press("h").has("shot.rig", "aim").press("y enter").has("aim2.orbit.distance", "160")
	u.press("h").has("shot.rig", "follow")
}

func TestAChangeOfShotDoesNotMoveTheCursorWhileTuning(t *testing.T) {
	u, _ := openText(t, lab)
	u.press("right").do("claim door aim 50").wait(1).press("right").has("follow.orbit.distance", "420").has("aim.orbit.distance", "150")
	u.press("esc").sees("Stack aim")
}

func TestAWalkKeyTakesOverAndOneKeyHandsBack(t *testing.T) {
	u := open(t, "", scenestore.Options{})
	u.sees("patrol on").press("d").sees("patrol off").press("g").sees("patrol on")
}

func TestALatchedWalkGoesOnWhileLookingAndTyping(t *testing.T) {
	u, _ := openText(t, lab)
	u.types("Wl:").wait(2).has("player.y", "600").has("camera.yaw", "10")
	u.Key(keymap.Stroke{Key: "esc"})
	u.types("W").wait(1).has("player.y", "600")
}

func TestKeysDoNotStick(t *testing.T) {
	promise, press := tea.KeyboardEnhancementsMsg{Flags: 3}, tea.KeyPressMsg{Code: 'w', Text: "w"}
	u, _ := openText(t, lab)
	u.Update(promise)
	u.Update(press)
	u.wait(3).has("player.y", "150") // releases were promised, but none has come

	for name, stop := range map[string]tea.Msg{
		"a release": tea.KeyReleaseMsg{Code: 'w'}, "losing focus": tea.BlurMsg{}, "the prompt": tea.KeyPressMsg{Code: ':', Text: ":"},
	} {
		t.Run(name, func(t *testing.T) {
			u, _ := openText(t, lab)
			for _, msg := range []tea.Msg{promise, tea.KeyReleaseMsg{Code: tea.KeyEnter}, press} {
				u.Update(msg)
			}
			u.wait(2).Update(stop)
			u.wait(2).has("player.y", "600")
		})
	}
}

func TestTimeCanBePausedSteppedSlowedAndRewound(t *testing.T) {
	u, _ := openText(t, lab)
	u.types("W").wait(3).types("Wp").wait(1).has("t", "3").sees("paused")
	if u.Running() {
		t.Error("a paused app asks for frames")
	}
	u.types(",,,.").has("player.y", "890").types("r").has("player.y", "590").types("zzp").wait(2).has("player.y", "740").sees("replaying 1/4×")
}

func TestLoopPinSwapAndUndo(t *testing.T) {
	u, _ := openText(t, lab)
	u.resize(120, 40).types("mW").wait(2).types("m1").sees("looping", "A/B").press("right right").do("show compare")
	u.sees("follow.orbit.distance 400 420", "longest_hidden")
	u.press("2").sees("follow.orbit.distance 420 400").press("u").sees("follow.orbit.distance 400 420")
	u.press("u").has("follow.orbit.distance", "400") // both nudges are one step
	u.press("U").has("follow.orbit.distance", "420").press("o").sees("playing")
}

func TestTheMouseSelectsRetunesWalksZoomsAndScrubs(t *testing.T) {
	u, _ := openText(t, lab)
	click := func(x, y int) { u.Update(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft}) }
	x, y := u.find("height")
	click(x, y)
	u.Update(tea.MouseWheelMsg{X: x, Y: y, Button: tea.MouseWheelUp})
	u.sees(">*height 45 cm")

	x, y = u.find("@")
	click(x+8, y)
	u.wait(10)
	if feet := u.Member.Sample().Feet; feet[0] < 350 || feet[0] > 450 { // eight columns of 50 cm
		t.Errorf("the player walked to %v", feet)
	}
	if u.Update(tea.MouseWheelMsg{X: x, Y: y, Button: tea.MouseWheelDown}); u.Screen.Zoom != 100 {
		t.Errorf("the zoom is %v, want 100", u.Screen.Zoom)
	}

	_, y = u.find("0:30")
	click(0, y)
	u.has("t", "0").Update(tea.MouseMotionMsg{X: 79, Y: 3, Button: tea.MouseLeft})
	u.has("t", "10")
}

func TestASmallLevelIsEnlargedUntilAZoomIsChosen(t *testing.T) {
	hall := "############\n" + strings.Repeat("#..........#\n", 3) + "############\n" // 12 m long
	u := open(t, write(t, filepath.Join(t.TempDir(), "hall.txt"), hall), scenestore.Options{})
	u.resize(160, 48).do("patrol off", "teleport player 250,250").wait(1)
	wall := func(columns int) string { return " " + strings.Repeat("#", columns) + " " }

	x, y := u.sees(wall(36)).find("@") // three columns to a metre
	u.Update(tea.MouseClickMsg{X: x + 18, Y: y, Button: tea.MouseLeft})
	if feet := u.wait(10).Member.Sample().Feet; feet[0] < 820 || feet[0] > 880 {
		t.Errorf("the player walked to %v, want 6 m east", feet)
	}
	u.press("+").sees(wall(48)).press("-").sees(wall(24))
}

func TestAClickChoosesFromAListAndOneOutsideClosesIt(t *testing.T) {
	u, _ := openText(t, lab)
	click := func(x, y int) { u.Update(tea.MouseClickMsg{X: x, Y: y, Button: tea.MouseLeft}) }
	u.resize(80, 20).press("n up") // the list is longer than the window, and shows its end
	click(u.find("lock_on"))
	u.has("follow.lock_on.target", "player")

	u.press("n")
	click(u.find("look_ahead"))
	u.has("follow.look_ahead.target", "player")

	u.press("O").sees("Open a scene")
	if click(0, 0); u.Covered() {
		t.Errorf("the list is still open:\n%s", u.screen())
	}
}

func TestHelpListsEveryKeyAndCommand(t *testing.T) {
	u, _ := openText(t, lab)
	var all strings.Builder
	u.press("?")
	for range 4 {
		all.WriteString(u.screen())
		u.press("right")
	}
	for _, group := range keymap.Default().Groups() {
		for _, row := range group.Rows {
			if !strings.Contains(all.String(), row.Help) {
				t.Errorf("the help lacks %q at 80x24", row.Help)
			}
		}
	}
	for _, spec := range model.Commands() {
		if !strings.Contains(all.String(), spec.Name) {
			t.Errorf("the help lacks %q", spec)
		}
	}
}

func TestLoopTakesTheLastSecondsUnlessItHasJustEnded(t *testing.T) {
	u, _ := openText(t, lab)
	u.wait(10).types("o").has("t", "0").types("c").sees("that ended the loop").wait(1).types("o").has("t", "0")
	u.types("o").wait(20).types("o").has("t", "21")
}

func TestAClaimInALoopOverrulesTheRecordedOnes(t *testing.T) {
	u, _ := openText(t, lab)
	u.wait(2).types("e").wait(1).types("e").wait(3).types("oe").do("seek 5").has("shot.rig", "aim")
}

func TestInputSaysWhatItDoesToAPauseOrAReplay(t *testing.T) {
	u, _ := openText(t, lab)
	u.wait(5).types("pe").sees("from the next tick").types(".").do("set aim.orbit.distance 90", "step 60", "seek 2")
	u.sees("showing an earlier tuning").types("e").sees("in place of the 4.0 s that followed")
}
