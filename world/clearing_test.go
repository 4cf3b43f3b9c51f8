package world_test

import (
	"testing"

	"camtui/world"
	"camtui/world/internal/fixture"
)

func TestAClearingChangesNoSweep(t *testing.T) {
	var clearing world.Clearing
	for seed := range 20 {
		r := fixture.Seeded(seed)
		level := fixture.RandomLevel(t, r)
		bounds, _ := level.Bounds()
		for range 20 {
			pivot, drift := fixture.PointIn(r, bounds), fixture.AnyWay(r).Mul(10)
			boom, radius := fixture.AnyWay(r).Mul(300*r.Float64()), 40*r.Float64()
			for range 40 {
				pivot = pivot.Add(drift)
				end := pivot.Add(boom)
				if got, want := clearing.Sweep(level, &pivot, &end, radius), level.Sweep(pivot, end, radius); got != want {
					t.Fatalf("seed %d: from %v to %v, the share is %v, want %v", seed, pivot, end, got, want)
				}
			}
		}
	}
}
