package taperecord_test

import (
	"testing"
	"time"

	"camtui/keymap"
)

// Play goes on while a job runs, so a replay must let it take effect on the same tick.
func TestChecksAndSearchesReplay(t *testing.T) {
	b := newPerson(t, 60, keymap.Default())
	b.must(b.recorder.Start("jobs.tape"))
	playThrough := func(ticks int) {
		for range ticks {
			b.Clock.Tick()
		}
		b.tap("j") // the last input is one that is written as a key
		b.Jobs.Wait()
		b.Advance(200 * time.Millisecond)
		b.Advance(200 * time.Millisecond)
	}
	b.command("cancel follow.avoid")
	b.command("set follow.orbit.distance 55")
	b.command("set follow.orbit.forward_damping 0")
	playThrough(60)
	b.tap("o", "X")
	playThrough(7)
	b.tap("enter")
	b.command("select follow.orbit.distance")
	b.tap("down", "T", "T", "up") // started and stopped
	b.command("tune")
	playThrough(13)
	if b.Session().Comparison.Pinned() == nil {
		t.Fatalf("the search changed nothing: %s", b.Notice().Text)
	}
	b.tap("N")
	playThrough(5)
	b.tap("u")
	playThrough(5)
	b.replays("jobs.tape")
}
