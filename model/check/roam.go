package check

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/scene"
)

// How many takes a roam has. A small level is walked several times over.
const (
	fewestTakes  = 128
	DefaultTakes = 1024 // the most, unless a number is asked for
	MaxTakes     = 10_000
)

// tileSide is the side of the square that one take walks, in centimetres.
const tileSide = 800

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
	// Places counts the square metres that can be reached, and Covered those that were passed.
	Places, Covered int
}

// plan is what one take is to do.
type plan struct {
	places []int  // where to walk, as indices into the ground's
	preset string // claimed throughout, if not ""
	cue    int    // the one cue to hold, or anyCue
}

const anyCue = -1

// NewRoam makes the takes of a roam.
func NewRoam(ctx context.Context, s *scene.Scene, opts RoamOptions, progress Progress) (*Roam, error) {
	if opts.Takes == 0 {
		opts.Takes = DefaultTakes
	}
	g := survey(s)
	plans := g.plans(s, opts.Takes, rand.New(rand.NewPCG(opts.Seed, 0)))
	roam, passed := &Roam{Runs: make([]Run, len(plans)), Places: len(g.places)}, make([]map[int]bool, len(plans))
	err := each(ctx, len(plans), progress, func(i int) {
		w := newWanderer(s, g, &plans[i], opts.Hz, rand.New(rand.NewPCG(opts.Seed, uint64(i)+1)))
		roam.Runs[i], passed[i] = Run{Take: w.wander(), Settles: true}, w.passed
	})
	covered := make([]bool, len(g.places))
	for _, places := range passed {
		for i := range places {
			if !covered[i] {
				covered[i] = true
				roam.Covered++
			}
		}
	}
	return roam, err
}

// ground is where the player can go.
type ground struct {
	places  []mgl64.Vec3
	byMetre map[square][]int
}

type square struct{ x, y int }

func squareOf(p mgl64.Vec3, side float64) square {
	return square{int(math.Floor(p[0] / side)), int(math.Floor(p[1] / side))}
}

func survey(s *scene.Scene) *ground {
	player := &s.Entities[0]
	g := &ground{places: player.Body.Agent(s.Level, s.Gravity).Reachable(player.At), byMetre: map[square][]int{}}
	if len(g.places) == 0 {
		g.places = []mgl64.Vec3{player.At}
	}
	for i, p := range g.places {
		g.byMetre[squareOf(p, 100)] = append(g.byMetre[squareOf(p, 100)], i)
	}
	return g
}

// pass marks the places in the square metre of some feet and in those round it, on the same floor.
func (g *ground) pass(feet mgl64.Vec3, passed map[int]bool) {
	const floorGap = 150
	at := squareOf(feet, 100)
	for n := range 9 {
		for _, i := range g.byMetre[square{at.x + n%3 - 1, at.y + n/3 - 1}] {
			if math.Abs(g.places[i][2]-feet[2]) < floorGap {
				passed[i] = true
			}
		}
	}
}

// tiles groups the places that pass a test, in an order that owes nothing to a map's.
func (g *ground) tiles(wanted func(mgl64.Vec3) bool) (tiles [][]int) {
	index := map[square]int{}
	for i, p := range g.places {
		if !wanted(p) {
			continue
		}
		tile, found := index[squareOf(p, tileSide)]
		if !found {
			tile, index[squareOf(p, tileSide)], tiles = len(tiles), len(tiles), append(tiles, nil)
		}
		tiles[tile] = append(tiles[tile], i)
	}
	return tiles
}

// plans gives every cue of every preset and every volume a take, up to half of all, and then the tiles.
func (g *ground) plans(s *scene.Scene, most int, random *rand.Rand) []plan {
	plans := g.cuePlans(s, random)
	random.Shuffle(len(plans), func(i, j int) { plans[i], plans[j] = plans[j], plans[i] })
	plans = plans[:min(len(plans), most/2)]
	tiles := g.tiles(func(mgl64.Vec3) bool { return true })
	order := random.Perm(len(tiles))
	for n := 0; len(plans) < most && (n < len(tiles) || len(plans) < fewestTakes); n++ {
		plans = append(plans, plan{places: tiles[order[n%len(tiles)]], cue: anyCue})
	}
	return plans
}

func (g *ground) cuePlans(s *scene.Scene, random *rand.Rand) (plans []plan) {
	add := func(tiles [][]int, preset string, cues int) {
		for cue := 0; cue < cues && len(tiles) > 0; cue++ {
			// Of two tiles the larger, so that few takes are spent in a sliver.
			a, b := tiles[random.IntN(len(tiles))], tiles[random.IntN(len(tiles))]
			if len(b) > len(a) {
				a = b
			}
			plans = append(plans, plan{a, preset, cue})
		}
	}
	root := mgl64.Vec3{0, 0, s.Entities[0].Body.Height / 2}
	outside := g.tiles(func(p mgl64.Vec3) bool {
		return !slices.ContainsFunc(s.Volumes, func(v scene.Volume) bool { return v.Box.Contains(p.Add(root)) })
	})
	for i, preset := range s.Camera.PresetNames() {
		switch cues := len(cuesOf(s, s.Camera.Preset(preset))); {
		case i == 0:
			add(outside, "", cues)
		case !slices.ContainsFunc(s.Volumes, func(v scene.Volume) bool { return v.Preset == preset }):
			add(outside, preset, cues)
		}
	}
	for _, volume := range s.Volumes {
		cues := 1
		if volume.Preset != "" {
			cues = len(cuesOf(s, s.Camera.Preset(volume.Preset)))
		}
		add(g.tiles(func(p mgl64.Vec3) bool { return volume.Box.Contains(p.Add(root)) }), "", cues)
	}
	return plans
}
