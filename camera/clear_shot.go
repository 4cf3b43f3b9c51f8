package camera

import (
	"math"
	"slices"
)

// clearShotPatience is the seconds for which another view must stay the better one.
const clearShotPatience = 0.5

// clearShot picks, among some rigs, the one with the best view of the player.
type clearShot struct {
	chosen    string
	held      float64 // seconds since the choice changed
	beaten    float64 // seconds for which another has been better
	teleports int     // the player's
	reason    string  // why it changed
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
// after that gives way only to a view that is clearly better, and for more than a moment.
func (c *clearShot) judge(d *Director) {
	const clearlyBetter = 1.3
	candidates := d.preset.ClearShot
	if len(candidates) == 0 {
		*c = clearShot{}
		return
	}
	player := d.frame.World.Target(Player)
	hasChoice := slices.Contains(candidates, c.chosen)
	best, bestScore := c.choice(d.preset), 0.0
	chosenSees, worthWaiting := false, false
	for _, name := range candidates {
		state := d.evaluate(name)
		score := viewScore(player, state, d.frame.World)
		if name == c.chosen {
			chosenSees = score > 0
			worthWaiting = chosenSees || maySoonSee(player, state, d.frame.World)
			score *= clearlyBetter
		}
		if score > bestScore {
			best, bestScore = name, score
		}
	}
	c.held += d.frame.DT
	c.beaten += d.frame.DT
	teleported := player != nil && player.Teleports != c.teleports
	if teleported {
		c.held, c.teleports = d.preset.ClearShotHold, player.Teleports
	}
	if teleported || !worthWaiting {
		c.beaten = clearShotPatience
	}
	if best == c.chosen {
		c.beaten = 0
		return
	}
	tooSoon := c.held < d.preset.ClearShotHold-rounding || c.beaten < clearShotPatience-rounding
	if hasChoice && tooSoon {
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
	*c = clearShot{chosen: best, teleports: c.teleports, reason: reason}
	d.stale = true
}

// viewScore is how large the player stands on screen, or 0 when out of sight.
func viewScore(player *Target, s *State, geometry Geometry) float64 {
	if s == nil || player == nil || !s.seesBody(player, geometry) {
		return 0
	}
	const closeEnough = 400 // nearer than this is no better
	return 1 / s.WidthAt(math.Max(closeEnough, player.Root.Sub(s.Location).Len()))
}

// maySoonSee reports whether a hidden player may be back in a moment: they stand still, or their way
// leads out into the open again.
func maySoonSee(player *Target, s *State, geometry Geometry) bool {
	if s == nil || player == nil || !s.framesBody(player) {
		return false
	}
	way := player.Velocity.Mul(clearShotPatience)
	if way.Len() < 1 {
		return true
	}
	return !s.Hidden(player.Root.Add(way), geometry) || !s.Hidden(player.Root.Add(way.Mul(0.5)), geometry)
}
