package nav

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

const (
	// planeDepth is the width that a platform counts as having, so that a metre of it is a square metre.
	planeDepth = 100
	// planeStorey is the height of a [Layer] of a plane. It holds several platforms, to jump between.
	planeStorey = 800
)

// planeFloors is a choice among the platforms of a plane.
type planeFloors struct {
	*plane
	chosen []bool
}

func (p *plane) reachable(from mgl64.Vec3) Floors {
	f := &planeFloors{p, make([]bool, len(p.platforms))}
	start := p.platformUnder(from)
	if start == nowhere {
		return f
	}
	f.chosen[start] = true
	for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
		for _, next := range p.leapsFrom(queue[0]) {
			if !f.chosen[next.to] {
				f.chosen[next.to] = true
				queue = append(queue, next.to)
			}
		}
	}
	return f
}

func (f *planeFloors) areaOf(k int) float64 {
	return float64(len(f.platforms[k].spots)) * f.spacing * planeDepth
}

func (f *planeFloors) Area() (area float64) {
	for k, chosen := range f.chosen {
		if chosen {
			area += f.areaOf(k)
		}
	}
	return area
}

func (f *planeFloors) Coarseness() float64 {
	if f.spacing > finestColumns {
		return f.spacing
	}
	return 0
}

func (f *planeFloors) LeftOut() (regions []Region) {
	for k := range f.platforms {
		on := &f.platforms[k]
		if f.chosen[k] || f.isNarrow(on) {
			continue
		}
		region := Region{Kind: Top, Area: f.areaOf(k), At: on.spots[len(on.spots)/2].Feet}
		if on.covered {
			region.Kind = Playable
		}
		regions = append(regions, region)
	}
	slices.SortStableFunc(regions, func(a, b Region) int { return cmp.Or(cmp.Compare(a.Kind, b.Kind), cmp.Compare(b.Area, a.Area)) })
	return regions
}

func layerAt(feet mgl64.Vec3) Layer { return Layer{Storey: int32(math.Floor(feet[2] / planeStorey))} }

// spotsOver lists the chosen spots in a box seen from above, with their platforms. A spot on the
// box's north or east side is not in it.
func (f *planeFloors) spotsOver(over world.Box) iter.Seq2[int, mgl64.Vec3] {
	return func(yield func(int, mgl64.Vec3) bool) {
		if f.y < over.Min[1] || f.y >= over.Max[1] {
			return
		}
		for k := range f.platforms {
			on := &f.platforms[k]
			if !f.chosen[k] || on.east() < over.Min[0] {
				continue
			}
			first := max(0, int((over.Min[0]-on.west())/f.spacing))
			for _, spot := range on.spots[first:] {
				if spot.Feet[0] >= over.Max[0] {
					break
				}
				if spot.Feet[0] >= over.Min[0] && !yield(k, spot.Feet) {
					return
				}
			}
		}
	}
}

func (f *planeFloors) Pieces(over world.Box) iter.Seq[Piece] {
	return func(yield func(Piece) bool) {
		for _, feet := range f.spotsOver(over) {
			if !yield(Piece{layerAt(feet), world.Box{Min: feet, Max: feet}, true}) {
				return
			}
		}
	}
}

func (f *planeFloors) Spots(over world.Box) (spots []Spot) {
	last := nowhere
	for k, feet := range f.spotsOver(over) {
		if k != last {
			spots = append(spots, Spot{Layer: layerAt(feet), Feet: feet})
			last = k
		}
		spots[len(spots)-1].Area += f.spacing * planeDepth
	}
	return spots
}
