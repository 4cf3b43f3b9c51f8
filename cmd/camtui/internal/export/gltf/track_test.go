package gltf

import (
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
