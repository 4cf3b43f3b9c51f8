package check

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/scene"
	"camtui/world"
	"camtui/world/nav"
)

// How many takes a roam has. A small level is walked several times over.
const (
	fewestTakes  = 128
	QuickTakes   = fewestTakes // the most, for a quick search
	DefaultTakes = 1024        // the most, unless a number is asked for
	MaxTakes     = 10_000
)

// RoamOptions says which roam to make.
type RoamOptions struct {
	Hz    int
	Seed  uint64
	Takes int // the most; 0 is [DefaultTakes]
}

// Roam is a seeded set of takes that go through a level, in every situation that its presets know.
// Nothing in it depends on a value that can be tuned on the camera.
type Roam struct {
	Runs []Run
	// Places counts the square metres that it set out to walk, and Covered those that were passed.
	Places, Covered int
	// LeftOut is the floor that is no part of Places, with what looks playable first.
	LeftOut []nav.Region
	// Coarseness is that of the search for floors; see [nav.Floors.Coarseness].
	Coarseness float64
}

// plan is what one take is to do.
type plan struct {
	tile   tile
	keep   func(feet mgl64.Vec3) bool // picks the places of the tile to walk; nil for all
	preset string                     // claimed throughout, if not ""
	cue    int                        // the one cue to hold, or anyCue
}

const anyCue = -1

// NewRoam makes the takes of a roam.
func NewRoam(ctx context.Context, s *scene.Scene, opts RoamOptions, progress Progress) (*Roam, error) {
	if opts.Takes == 0 {
		opts.Takes = DefaultTakes
	}
	g := newGround(s)
	plans := g.plans(s, opts.Takes, rand.New(rand.NewPCG(opts.Seed, 0)))
	roam := &Roam{Runs: make([]Run, len(plans)), LeftOut: g.LeftOut(), Coarseness: g.Coarseness()}
	passed := make([]map[placeID]float64, len(plans))
	err := each(ctx, len(plans), progress, func(i int) {
		w := newWanderer(s, g, &plans[i], opts.Hz, rand.New(rand.NewPCG(opts.Seed, uint64(i)+1)))
		roam.Runs[i], passed[i] = Run{Take: w.wander(), Settles: true}, w.coverage.passed
	})
	roam.Places = max(1, int(math.Round(g.Area()/SquareMetre)))
	roam.Covered = min(roam.Places, int(math.Round(unionArea(passed)/SquareMetre)))
	return roam, err
}

// plans gives every cue of every preset and every volume a take, up to half of all, and then the tiles.
func (g *ground) plans(s *scene.Scene, most int, random *rand.Rand) []plan {
	tiles, built := g.tiles(everywhere(), random)
	if len(tiles) == 0 { // the player stands where no floor was found
		tiles = []tile{{square: squareOf(g.start, tileSide)}}
	}
	plans := g.cuePlans(s, tiles, random)
	random.Shuffle(len(plans), func(i, j int) { plans[i], plans[j] = plans[j], plans[i] })
	plans = plans[:min(len(plans), most/2)]
	if len(tiles) > most-len(plans) {
		tiles = g.thinned(sample(tiles, built, most-len(plans), random), built, s.Level, random)
	}
	order := random.Perm(len(tiles))
	for n := 0; len(plans) < most && (n < len(tiles) || len(plans) < fewestTakes); n++ {
		plans = append(plans, plan{tile: tiles[order[n%len(tiles)]], cue: anyCue})
	}
	return plans
}

// sample picks among tiles that are too many to walk. Cameras fail at walls and under ceilings, so
// those tiles get three quarters of the takes if they need them, however much open ground there is.
func sample(tiles []tile, built map[tile]bool, most int, random *rand.Rand) []tile {
	open := slices.DeleteFunc(slices.Clone(tiles), func(t tile) bool { return built[t] })
	walled := slices.DeleteFunc(slices.Clone(tiles), func(t tile) bool { return !built[t] })
	walled = evenSample(walled, most-min(len(open), most/4), random)
	return append(walled, evenSample(open, most-len(walled), random)...)
}

// thinned keeps only a few of the tiles on bare ground, where every take would be much the same.
func (g *ground) thinned(tiles []tile, built map[tile]bool, level *world.Level, random *rand.Rand) (kept []tile) {
	const mostBare = 64
	var bare []tile
	for _, t := range tiles {
		if !built[t] && g.isBare(t, level) {
			bare = append(bare, t)
		} else {
			kept = append(kept, t)
		}
	}
	return append(kept, evenSample(bare, mostBare, random)...)
}

// evenSample cuts a list that is too long into equal stretches, and picks a tile from each. Near
// tiles follow one another, so no part of the level goes without.
func evenSample(tiles []tile, most int, random *rand.Rand) []tile {
	if len(tiles) <= most {
		return tiles
	}
	picked := make([]tile, most)
	for k := range picked {
		stretch := tiles[k*len(tiles)/most : (k+1)*len(tiles)/most]
		picked[k] = stretch[random.IntN(len(stretch))]
	}
	return picked
}

func (g *ground) cuePlans(s *scene.Scene, tiles []tile, random *rand.Rand) (plans []plan) {
	add := func(tiles []tile, keep func(mgl64.Vec3) bool, preset string, cues int) {
		for cue := range cues {
			if t, found := g.roomyTile(tiles, keep, random); found {
				plans = append(plans, plan{t, keep, preset, cue})
			}
		}
	}
	root := mgl64.Vec3{0, 0, s.Entities[0].Body.Height / 2}
	outside := func(feet mgl64.Vec3) bool {
		return !slices.ContainsFunc(s.Volumes, func(v scene.Volume) bool { return v.Box.Contains(feet.Add(root)) })
	}
	for i, preset := range s.Camera.PresetNames() {
		switch cues := len(cuesOf(s, s.Camera.Preset(preset))); {
		case i == 0:
			add(tiles, outside, "", cues)
		case !slices.ContainsFunc(s.Volumes, func(v scene.Volume) bool { return v.Preset == preset }):
			add(tiles, outside, preset, cues)
		}
	}
	for _, volume := range s.Volumes {
		cues := 1
		if volume.Preset != "" {
			cues = len(cuesOf(s, s.Camera.Preset(volume.Preset)))
		}
		inside := func(feet mgl64.Vec3) bool { return volume.Box.Contains(feet.Add(root)) }
		within, _ := g.tiles(volume.Box, random)
		add(within, inside, "", cues)
	}
	return plans
}

// roomyTile picks two tiles that have places to keep, and gives the one with more, so that few takes
// are spent in a sliver.
func (g *ground) roomyTile(tiles []tile, keep func(mgl64.Vec3) bool, random *rand.Rand) (best tile, found bool) {
	const mostTries = 2000
	most, picked := 0, 0
	order := random.Perm(len(tiles))
	for _, k := range order[:min(len(order), mostTries)] {
		places := len(g.places(tiles[k], keep))
		if places > most {
			best, most = tiles[k], places
		}
		if places > 0 {
			picked++
		}
		if picked == 2 {
			break
		}
	}
	return best, most > 0
}

func everywhere() world.Box {
	corner := mgl64.Vec3{1, 1, 1}.Mul(world.MaxCoordinate)
	return world.Box{Min: corner.Mul(-1), Max: corner}
}
