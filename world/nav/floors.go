package nav

import (
	"cmp"
	"iter"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// Floors is a choice among a level's floors. It is safe for concurrent use.
type Floors interface {
	// Area is that of the chosen floors, in cm².
	Area() float64
	// Coarseness is 0, unless the level had too many walls and ledges to look at closely. Then it is the
	// longest distance between the places that were tried along them, and a narrower gap may have been missed.
	Coarseness() float64
	// LeftOut lists the regions that are not chosen, but for mere ledges: those that look playable
	// first, and larger before smaller.
	LeftOut() []Region
	// Pieces lists the chosen floors that overlap a box seen from above, near ones after one another.
	// A piece of open ground may be of any size.
	Pieces(over world.Box) iter.Seq[Piece]
	// Spots lists the chosen floors in a box, about a metre across, seen from above.
	Spots(over world.Box) []Spot
}

// surveyFloors is a choice among the regions of a survey.
type surveyFloors struct {
	survey *survey
	chosen []bool // for each region
}

// Reachable is the floors that walking, jumping and dropping lead to from a point. With no map to
// fence it in, the plain counts for some way round the level and the point.
func (a *Agent) Reachable(from mgl64.Vec3) Floors {
	if a.SideOn {
		return a.plane(from).reachable(from)
	}
	return a.floorsFrom(from, anyRegion)
}

// Playable is the floor at a point, every floor that looks playable, and what those lead to.
func (a *Agent) Playable(from mgl64.Vec3) Floors {
	if a.SideOn {
		return a.Reachable(from)
	}
	// To fall on a back or a backdrop is to have left the level.
	f := a.floorsFrom(from, func(r *region) bool { return r.kind != Back && r.kind != Backdrop })
	var islands []int32
	for k, r := range f.survey.regions {
		if r.kind == Playable && !f.chosen[k] {
			f.chosen[k] = true
			islands = append(islands, int32(k))
		}
	}
	// An island is only a guess, and a wrong one must not bring the roofs in with it.
	f.survey.spread(f.chosen, islands, func(r *region) bool { return r.kind == Top || r.kind == Narrow })
	return f
}

func (a *Agent) floorsFrom(at mgl64.Vec3, mayEnter func(*region) bool) *surveyFloors {
	s := a.survey(at)
	f := &surveyFloors{s, make([]bool, len(s.regions))}
	if k := s.regionOf(at); k != nowhere {
		f.chosen[k] = true
		s.spread(f.chosen, []int32{k}, mayEnter)
	}
	return f
}

func (f *surveyFloors) Area() (area float64) {
	for k, r := range f.survey.regions {
		if f.chosen[k] {
			area += r.area
		}
	}
	return area
}

func (f *surveyFloors) Coarseness() float64 { return f.survey.coarsest }

// Region is floor that can be walked from any part to any other.
type Region struct {
	Kind Kind
	Area float64    // cm²
	At   mgl64.Vec3 // a place on it
}

func (f *surveyFloors) LeftOut() (regions []Region) {
	s := f.survey
	for k, at := range s.middles() {
		if r := &s.regions[k]; !f.chosen[k] && r.kind != Narrow {
			regions = append(regions, Region{r.kind, r.area, at})
		}
	}
	slices.SortStableFunc(regions, func(a, b Region) int {
		return cmp.Or(cmp.Compare(min(a.Kind, 1), min(b.Kind, 1)), cmp.Compare(b.Area, a.Area))
	})
	return regions
}

// middles is, for each region, a place on it near its middle, and away from its edges if it is wide.
func (s *survey) middles() []mgl64.Vec3 {
	places := make([]mgl64.Vec3, len(s.regions))
	nearest := slices.Repeat([]float64{math.Inf(1)}, len(s.regions))
	for _, p := range s.patches {
		r := &s.regions[p.region]
		if distance := p.Feet.Sub(r.middle).Len(); distance < nearest[p.region] && !s.atEdge(&p) {
			places[p.region], nearest[p.region] = p.Feet, distance
		}
	}
	return places
}

// atEdge reports whether a patch is at the edge of a region that has others which are not.
func (s *survey) atEdge(p *patch) bool {
	return s.regions[p.region].wide && p.links != allLinks && !s.nodes[p.square].even
}

// Layer tells apart the floors in one part of the map: by region, and by how many floors of the
// same region lie beneath.
type Layer struct{ Region, Storey int32 }

// Piece is a part of a chosen floor.
type Piece struct {
	Layer
	Square world.Box // seen from above
	Built  bool      // it is beside a wall or under a ceiling
}

func (f *surveyFloors) Pieces(over world.Box) iter.Seq[Piece] {
	s := f.survey
	return func(yield func(Piece) bool) {
		wanted := true
		s.leaves(0, &over, func(q *square) {
			for n := q.patches.first; n < q.patches.end && wanted; n++ {
				if f.chosen[s.patches[n].region] {
					wanted = yield(s.piece(q, n))
				}
			}
		})
	}
}

func (s *survey) piece(q *square, n int32) Piece {
	p := &s.patches[n]
	layer := Layer{Region: p.region}
	for k := q.patches.first; k < n; k++ {
		if s.patches[k].region == p.region {
			layer.Storey++
		}
	}
	return Piece{layer, s.box(*q), p.byWall || p.covered}
}

// Spot is the part of one floor that lies in a small box.
type Spot struct {
	Layer
	Feet mgl64.Vec3
	Area float64 // cm²
}

func (f *surveyFloors) Spots(over world.Box) (spots []Spot) {
	s := f.survey
	s.leaves(0, &over, func(q *square) {
		shared := s.box(*q)
		for axis := range 2 {
			shared.Min[axis] = max(shared.Min[axis], over.Min[axis])
			shared.Max[axis] = min(shared.Max[axis], over.Max[axis])
		}
		size, middle := shared.Max.Sub(shared.Min), shared.Min.Add(shared.Max).Mul(0.5)
		i, j := int32(math.Floor(middle[0]/s.spacing)), int32(math.Floor(middle[1]/s.spacing))
		for _, floor := range s.floorsIn(make([]floorInCell, 0, 8), q, i, j) {
			if !f.chosen[s.patches[floor.patch].region] {
				continue
			}
			layer := s.piece(q, floor.patch).Layer
			k := slices.IndexFunc(spots, func(spot Spot) bool {
				return spot.Region == layer.Region && math.Abs(spot.Feet[2]-floor.Feet[2]) < s.Height
			})
			if k < 0 {
				k = len(spots)
				spots = append(spots, Spot{Layer: layer, Feet: floor.Feet})
			}
			spots[k].Area += size[0] * size[1]
		}
	})
	return spots
}
