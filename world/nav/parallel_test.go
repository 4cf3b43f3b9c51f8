package nav_test

import (
	"slices"
	"testing"

	"camtui/world"
	. "camtui/world/internal/fixture"
	"camtui/world/nav"
)

func TestFloorsAreTheSameOnOneCoreAndOnAll(t *testing.T) {
	var boxes []world.Box
	for k := range 100 { // enough for several blocks to be joined side by side
		x, y := float64(k%10*410), float64(k/10*390)
		boxes = append(boxes, Cuboid(x, y, 0, x+250, y+230, float64(20+k%7*30)))
	}
	floorsOf := func(l *world.Level) []nav.Piece {
		agent := Person(l)
		all, _ := l.Bounds()
		return slices.Collect(agent.Playable(agent.Spawn()).Pieces(all))
	}
	limited := BoxLevel(boxes...)
	nav.UseOneCore(limited)
	one, all := floorsOf(limited), floorsOf(BoxLevel(boxes...))
	if len(one) < 2048 || !slices.Equal(one, all) {
		t.Errorf("one core finds %d pieces of floor and all find %d; want the same, and over 2048", len(one), len(all))
	}
}
