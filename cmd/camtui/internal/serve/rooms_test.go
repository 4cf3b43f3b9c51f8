package serve_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"camtui/internal/testsize"
)

func TestARoomSharesEditsAndClaims(t *testing.T) {
	h := newHost(t).start()
	one, other := h.open(h.one, "room jam"), h.open(h.other, "room JAM")
	one.await("one drives, other")
	other.do("set follow.orbit.distance 444")
	one.await(`distance +444`).await("other: set follow.orbit.distance 444").do("add follow.lift offset")
	other.await("lift").do("claim cutscene far 100 cut")
	one.await("Viewfinder far")
	other.await("Viewfinder far")

	late := h.open(h.one, "room jam").await("one drives, other, one-2").await("Viewfinder far")
	late.do("release cutscene cut").await(`distance +444`)
	h.open(h.one, "room elsewhere").await(`distance +300`)
	contains(t, h.attach(h.one, "room jam dungeon", terminalSetup{}).ended(2), `is on the scene "yard"`)
}

func TestLookingAroundDisturbsNobody(t *testing.T) {
	h := newHost(t).start()
	one, other := h.open(h.one, "room jam"), h.open(h.other, "room jam")
	other.send("l").await(`yaw 10\.0`)
	one.do("look -45 0").await(`yaw -45\.0`).do("teleport player 5000,0").await(`x 5212`) // 300 sin 45° east of the player
	other.await(`x 4948`).await(`yaw 10\.0`)                                              // 300 sin 10° west

	other.send("G").await("other drives").do("rewind 0").await(`yaw 10\.0`)
	one.await("other drives").await(`yaw -45\.0`)
}

func TestTheClockIsTheDriversAndUndoIsYourOwn(t *testing.T) {
	h := newHost(t).start()
	one, other := h.open(h.one, "room jam"), h.open(h.other, "room jam")
	for _, command := range []string{"pause", "rewind 1", "jump"} {
		other.do(command).await("only the driver").do("zoom 50")
	}
	one.send("p").do("seek 0").do("step 30")
	other.await(`0\.50 s +paused`).do("set follow.orbit.distance 444")
	one.await(`distance +444`).send("u").await("nothing to undo").do("set follow.orbit.height 77")
	other.await(`height +77`).send("u")
	one.await(`distance +300`).await(`height +77`).drop()
	other.await("other drives").send("p").await("playing|replaying")
}

func TestUndoSparesWhatOthersHaveSet(t *testing.T) {
	h := newHost(t).start()
	one, other := h.open(h.one, "room jam"), h.open(h.other, "room jam")
	one.do("set follow.orbit.height 77").do("nudge follow.orbit.distance 1")
	other.await(`distance +310`).do("set follow.orbit.distance 550")
	one.await(`distance +550`).do("nudge follow.orbit.distance 1").await(`distance +560`).send("u").await(`distance +550`)
	one.send("u").await("someone has changed it since").send("u").await(`height +40`).await(`distance +550`)
	one.send("q").ended(0)
	other.send("q").ended(0)

	h.open(h.one, "room jam").await("restored the room's").send("u").await("nothing to undo").await(`distance +550`)
}

func TestAPausedRoomSaysWhoChangedWhat(t *testing.T) {
	h := newHost(t).start()
	one, other := h.open(h.one, "room jam"), h.open(h.other, "room jam")
	one.send("p").do("set follow.orbit.height 77")
	other.await("one: set follow.orbit.height 77").do("set follow.orbit.distance 444")
	one.await("other: set follow.orbit.distance 444")
}

func TestTimePassesOnceInARoom(t *testing.T) {
	onVirtualClock(t, func(t *testing.T, h *host) {
		h.start()
		start := time.Now()
		one := h.open(h.one, "room jam")
		h.open(h.other, "room jam")
		h.open(h.other, "room jam")
		if one.await(` [1-9]\d*\.\d\d s +playing`); one.clock() > time.Since(start).Seconds() {
			t.Errorf("the room's clock shows %v s after %v", one.clock(), time.Since(start))
		}
	})
}

func TestAnEmptyRoomIsKeptForItsMembers(t *testing.T) {
	h, guest := newHost(t), person{name: "one"}
	h.Public = true
	first := h.start().open(guest, "room jam dungeon").do("set blend.default 2").await(`dungeon\*`)
	member := h.open(h.one, "room jam").await("~one drives, one")
	_, refusal := h.exec(h.one, "forget @jam", "", 2)
	contains(t, refusal, "someone is in that room")
	first.send("q").ended(0)
	member.send("q").ended(0)
	h.stop()

	contains(t, h.start().attach(guest, "room jam", terminalSetup{}).ended(2), "kept for its members")
	h.exec(guest, "scene @jam", "", 2)
	contains(t, h.scene(h.one, "@jam"), "default = 2")
	h.open(h.other, "room jam").await(`dungeon\*`).send("q").ended(0)
	if h.exec(h.one, "forget @jam", "", 0); strings.Contains(strings.Join(h.files(), " "), "rooms") {
		t.Errorf("a forgotten room left %s", h.files())
	}
}

func TestWhateverMembersDoTheyEndUpSeeingTheSame(t *testing.T) {
	h, random := newHost(t).start(), rand.New(rand.NewPCG(5, 8))
	deeds := []string{
		"drive", "drive", "step 20", "step -7", "rewind 0.2", "resume", "mark", "loop 1", "loop off", "pin", "swap", "pin off",
		"look 90 10", "jump", "walk-to 300,300", "claim x far 50", "release x", "hold far", "hold off", "undo", "redo", "save", "reload",
		"nudge follow.orbit.distance 1", "add far.o offset", "cancel far.o", "copy-rig far near", "snap-to near", "remove-rig near",
	}
	members := []*tty{h.open(h.one, "room jam"), h.open(h.other, "room jam"), h.open(h.one, "room jam")}
	for round := range testsize.Pick(2, 6) {
		for range 60 {
			members[random.IntN(len(members))].do(deeds[random.IntN(len(deeds))]).send("\x1b[27ul")
		}
		for _, member := range members {
			member.do(fmt.Sprint("round", round)).await(fmt.Sprintf(`unknown command "round%d"`, round))
		}
		leaving := random.IntN(len(members))
		members[leaving].drop()
		members[leaving] = h.open(h.other, "room jam")
	}
	members[0].do("set follow.orbit.distance 444")
	for _, member := range members {
		member.do("select follow.orbit.distance").await(`distance +444`)
	}
}
