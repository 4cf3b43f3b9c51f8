package gltf

import (
	"fmt"

	spec "camtui/internal/gltf"
	"camtui/model/scene"
	"camtui/model/sim"
)

// Limits on a take.
const (
	// MaxTicks leaves four float32 times to every tick, which is room for a cut.
	MaxTicks = 2_000_000
	// MaxKeyBytes bounds the characters' keys, which grow with both the take and their number.
	MaxKeyBytes = 1 << 30
)

// FromTake plays a take, and returns its level, its characters and its camera as one animation.
func FromTake(take *sim.Take) (*Document, error) {
	first, last := take.Ticks()
	if last-first > MaxTicks {
		return nil, fmt.Errorf("the take has %d ticks, and glTF's 32-bit times allow %d; shorten it, or lower --hz", last-first, MaxTicks)
	}
	var opening *scene.Scene
	var breaks sim.Breaks
	var shooting cameraTracks
	everyone := characters{known: map[string]bool{}}
	for r := range take.Play(nil) {
		seconds := float64(r.Tick-first) / float64(r.Hz)
		if r.Tick == first {
			opening, breaks = r.Scene, sim.WatchBreaks(r)
		}
		everyone.record(seconds, r)
		shooting.record(seconds, r.Tick > first && breaks.After(r, take.Input(r.Tick-1)), new(r.Viewer.Mode()))
		if everyone.bytes() > MaxKeyBytes {
			return nil, fmt.Errorf("the characters' movement passes the limit of %d MiB at %.0f s; shorten the take, or lower --hz", MaxKeyBytes>>20, seconds)
		}
	}

	d := &Document{}
	d.root.Asset = spec.Asset{Version: "2.0", Generator: spec.Generator}
	d.root.Scenes = []spec.Scene{{Name: opening.Name}}
	d.root.Animations = []spec.Animation{{Name: "take"}}
	d.addCamera(&shooting)
	d.addCharacters(&everyone)
	d.addLevel(opening.Level, &everyone)
	return d, nil
}
