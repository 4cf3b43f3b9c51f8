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
	const rounding = 1e-9 // must not cost a step
	candidates := d.preset.ClearShot
	if len(candidates) == 0 {
		*c = clearShot{}
		return
	}
	player := d.frame.World.Target(Player)
	hasChoice := slices.Contains(candidates, c.chosen)
	best, bestScore := c.choice(d.preset), 0.0
	var chosen view
	for _, name := range candidates {
		v := viewOf(player, d.evaluate(name), d.frame.World)
		if name == c.chosen {
			v.score *= clearlyBetter
			chosen = v
		}
		if v.score > bestScore {
			best, bestScore = name, v.score
		}
	}
	c.held += d.frame.DT
	c.beaten += d.frame.DT
	// A player who has left the picture, or the place, will not be back in a moment.
	teleported := player != nil && player.Teleports != c.teleports
	if teleported {
		c.held, c.teleports = d.preset.ClearShotHold, player.Teleports
	}
	if teleported || !chosen.inFrame {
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
	case chosen.score > 0:
		reason = "a clearly better view than " + c.chosen
	case hasChoice:
		reason = c.chosen + " lost sight of the player"
	}
	*c = clearShot{chosen: best, teleports: c.teleports, reason: reason}
	d.stale = true
}

// view is how well a rig shows the player.
type view struct {
	inFrame bool
	score   float64 // how large the player stands on screen, or 0 when out of sight
}

func viewOf(player *Target, s *State, geometry Geometry) view {
	if s == nil || player == nil || !s.InFrame(player.Root) {
		return view{}
	}
	if s.Hidden(player.Root, geometry) {
		return view{inFrame: true}
	}
	const closeEnough = 400 // nearer than this is no better
	return view{true, 1 / s.WidthAt(math.Max(closeEnough, player.Root.Sub(s.Location).Len()))}
}
