package camera

import (
	"math"
	"slices"
)

// clearShot picks, among some rigs, the one with the best view of the player.
type clearShot struct {
	chosen string
	held   float64 // seconds since the choice changed
	reason string  // why it changed
}

// choice returns the rig to claim, or "" if the preset has no candidates.
func (c *clearShot) choice(preset *Preset) string {
	switch {
	case len(preset.ClearShot) == 0:
		return ""
	case slices.Contains(preset.ClearShot, c.chosen):
		return c.chosen
	}
	return preset.ClearShot[0]
}

// judge scores every candidate. Against flicker, a choice stands for the preset's hold time, and
// after that gives way only to a clearly better view.
func (c *clearShot) judge(d *Director) {
	const clearlyBetter = 1.3
	candidates := d.preset.ClearShot
	if len(candidates) == 0 {
		*c = clearShot{}
		return
	}
	c.held += d.frame.DT
	hasChoice := slices.Contains(candidates, c.chosen)
	best := c.choice(d.preset)
	bestScore := 0.0
	chosenSees := false
	for _, name := range candidates {
		score := viewScore(d.evaluate(name), d.frame.World)
		if name == c.chosen {
			chosenSees = score > 0
			score *= clearlyBetter
		}
		if score > bestScore {
			best, bestScore = name, score
		}
	}
	holding := hasChoice && c.held < d.preset.ClearShotHold-1e-9 // rounding must not cost a step
	if best == c.chosen || holding {
		return
	}
	reason := "the best view of the player"
	switch {
	case bestScore == 0:
		reason = "listed first, when no rig saw the player"
	case chosenSees:
		reason = "a clearly better view than " + c.chosen
	case hasChoice:
		reason = c.chosen + " lost sight of the player"
	}
	*c = clearShot{chosen: best, reason: reason}
	d.stale = true
}

// viewScore is how large the player stands on screen, or 0 when out of sight.
func viewScore(s *State, world World) float64 {
	player := world.Target(Player)
	if s == nil || player == nil || !s.Sees(player.Root, world) {
		return 0
	}
	const closeEnough = 400 // nearer than this is no better
	return 1 / s.WidthAt(math.Max(closeEnough, player.Root.Sub(s.Location).Len()))
}
