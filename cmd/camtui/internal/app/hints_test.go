package app_test

import (
	"testing"

	"camtui/cmd/camtui/internal/scenestore"
)

func TestTheFooterOffersOnlyKeysThatDoSomething(t *testing.T) {
	open(t, "courtyard", scenestore.Options{}).resize(160, 48).sees("e aim", "ijkl look")
	open(t, "kart", scenestore.Options{}).resize(160, 48).lacks("e aim", "ijkl look")
}

func TestTheMeasuresAreOneKeyFromACheck(t *testing.T) {
	looping(t).press("X").await().press("enter").sees("L measures").press("L").sees("Compare")
}

func TestAMissIsDroppedOnceTheTuningMovesOn(t *testing.T) {
	u := looping(t).do("tune " + distance + "=410..500").await().sees("nearest miss")
	u.do("set " + distance + " 250").lacks("nearest miss")
}

func TestSpareRowsOfTheStackNameTheFoldedValues(t *testing.T) {
	u := open(t, "courtyard", scenestore.Options{}).resize(160, 48).sees("A third-person boom", "min_pitch")
	u.resize(80, 24).lacks("min_pitch")
}

func TestLongHelpIsReadWholeInASmallWindow(t *testing.T) {
	u := open(t, "courtyard", scenestore.Options{}).resize(80, 24)
	u.do("select follow.orbit.by_pitch").wait(6).sees("What is added to distance", "in between")
}
