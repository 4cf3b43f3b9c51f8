package session_test

import (
	"reflect"
	"testing"

	"camtui/model/session"
)

func TestSkimmingEndsOnWhatTickingShows(t *testing.T) {
	const recent = session.RecentSeconds * hz
	s := courtyard()
	for _, ticks := range []int{1, 7, recent, recent + 1, recent + 2, 3 * recent} {
		ticked, skimmed := start(t, s), start(t, s)
		guests := [2]*session.Member{ticked.Members.Join("guest"), skimmed.Members.Join("guest")}
		ticked.Comparison.Pin(s)
		skimmed.Comparison.Pin(s)
		ticked.run(ticks)
		for more := ticks - 1; more >= 0; more-- {
			skimmed.Skim(more)
		}

		want, got := ticked.member.Tracks(), skimmed.member.Tracks()
		sameTrack(t, want.B, got.B)
		sameTrack(t, want.A, got.A)
		sameTrack(t, guests[0].Tracks().B, guests[1].Tracks().B)
		rig := ticked.member.Sample().Rig
		if !reflect.DeepEqual(ticked.member.Viewer().Effects(rig), skimmed.member.Viewer().Effects(rig)) {
			t.Errorf("after %d ticks, the effects differ", ticks)
		}
		if !reflect.DeepEqual(ticked.Log.Entries(), skimmed.Log.Entries()) {
			t.Errorf("after %d ticks, the logs differ", ticks)
		}
	}
}

func TestSeekingIntoWhatWasSkimmed(t *testing.T) {
	const ticks = 50 * hz
	ticked, skimmed := start(t, courtyard()), start(t, courtyard())
	ticked.run(ticks)
	for more := ticks - 1; more >= 0; more-- {
		skimmed.Skim(more)
	}
	for _, tick := range []int{45 * hz, 20*hz + 1, 32 * hz} {
		ticked.Seek(tick)
		skimmed.Seek(tick)
		got, want := skimmed.member.Sample(), ticked.member.Sample()
		if got.Pose != want.Pose || got.Body != want.Body {
			t.Errorf("tick %d is\n%+v, want\n%+v", tick, got, want)
		}
	}
}

func TestKeysInALongSkimCountAsInAnyTick(t *testing.T) {
	const ticks = 90 * hz
	s := courtyard()
	ticked, skimmed := start(t, s), start(t, s)
	for tick := range ticks {
		for _, r := range []rig{ticked, skimmed} {
			switch tick {
			case 15 * hz:
				r.do("jump")
			case 20 * hz:
				r.do("walk-to 700,1900")
			case 40 * hz:
				r.member.Controls.Walk.Press(north())
			}
		}
		ticked.Tick()
		skimmed.Skim(ticks - tick - 1)
		for i, want := range ticked.Now().Actors {
			if got := skimmed.Now().Actors[i]; got.Target != want.Target {
				t.Fatalf("on tick %d, entity %d is\n%+v, want\n%+v", tick, i, got.Target, want.Target)
			}
		}
	}
	sameTrack(t, ticked.member.Tracks().B, skimmed.member.Tracks().B)
}

func sameTrack(t *testing.T, want, got *session.Track) {
	t.Helper()
	if got.Len() != want.Len() {
		t.Fatalf("%d samples, want %d", got.Len(), want.Len())
	}
	for i := range want.Len() {
		if !reflect.DeepEqual(got.At(i), want.At(i)) {
			t.Fatalf("sample %d is\n%+v, want\n%+v", i, got.At(i), want.At(i))
		}
	}
}

func TestTheOldestTickOfASkimmedHistoryIsExplained(t *testing.T) {
	const littleRoom = 100 << 10
	s := session.New(flat(""), nil, hz, littleRoom)
	for more := 100 * hz; more >= 0; more-- {
		s.Skim(more)
	}
	s.Seek(0)
	if r := s.Now(); r.Tick == 0 || len(r.Viewer.Effects("follow")) != 2 {
		t.Errorf("tick %d has %d effects, want a later tick with the lens and the orbit", r.Tick, len(r.Viewer.Effects("follow")))
	}
}
