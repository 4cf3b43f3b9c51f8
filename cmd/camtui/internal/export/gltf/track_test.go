package gltf

import (
	"slices"
	"testing"

	"camtui/model/sim"
)

// Playing two million ticks at each rate would take minutes, so this feeds a track directly.
func TestTimesRiseWithACutOnEachOfTheLastTicks(t *testing.T) {
	for hz := sim.MinHz; hz <= sim.MaxHz; hz++ {
		var keys track
		for tick := MaxTicks - 100; tick <= MaxTicks; tick++ {
			keys.record(float64(tick)/float64(hz), true, float32(tick))
		}
		for i := 1; i < len(keys.times); i++ {
			if keys.times[i] <= keys.times[i-1] {
				t.Fatalf("at %d Hz, %v follows %v", hz, keys.times[i], keys.times[i-1])
			}
		}
	}
}

// An importer may keep either of two keys that are a float apart.
func TestACutBetweenStillShotsSurvivesTheMergingOfCloseKeys(t *testing.T) {
	const hz, cut = 60, 100
	var keys track
	for tick := range 2 * cut {
		keys.record(float64(tick)/hz, tick == cut, float32(tick/cut))
	}
	for tick, want := range map[int]float32{cut - 1: 0, cut + 1: 1} {
		i := slices.Index(keys.times, float32(float64(tick)/hz))
		if i < 0 || keys.key(i)[0] != want {
			t.Errorf("tick %d has no key of %v among %v", tick, want, keys.times)
		}
	}
	if len(keys.times) > 6 {
		t.Errorf("two still shots have %d keys", len(keys.times))
	}
}
