package nav

import (
	"math"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// survey is every floor of a level that an agent fits on, cut into patches and joined into regions.
// It is safe for concurrent use.
type survey struct {
	Agent
	*squares
	area    world.Box
	asked   detail
	patches []patch
	regions []region
	exits   []exits // of each region
}

// patch is one floor of one square.
type patch struct {
	Stance        // near the middle of the square
	square  int32 // its index among the nodes
	region  int32
	links   uint8 // a bit for each direction along an axis in which the floor goes on
	covered bool  // it has a ceiling
	roomy   bool  // nothing is in the way as far as half-way to the next cells
	byWall  bool
	back    bool
	plain   bool
}

const allLinks = 1<<axisDirections - 1

// surveyCache holds a level's latest surveys.
type surveyCache struct {
	sync.Mutex
	surveys []*survey
}

// survey looks at the level, and at the plain as far as some points.
func (a *Agent) survey(points ...mgl64.Vec3) *survey { return a.surveyIn(fullDetail, points) }

// quickSurvey is enough to open a level. For most it is the survey itself. A large mesh gets an outline,
// which has wider cells and does not follow miles of bare edge, such as the rim of a town's ground.
func (a *Agent) quickSurvey(points ...mgl64.Vec3) *survey {
	if !a.Level.HasMesh() {
		return a.survey(points...)
	}
	return a.surveyIn(outline, points)
}

func (a *Agent) surveyIn(detail detail, points []mgl64.Vec3) *survey {
	area := surveyArea(a.Level, points)
	cache := a.Level.Derived[surveyCache]()
	cache.Lock()
	defer cache.Unlock()
	for _, s := range cache.surveys {
		sameDetail := s.asked == detail || s.asked == outline && !s.skimmed
		if s.Agent == *a && s.area == area && sameDetail {
			return s
		}
	}
	s := &survey{Agent: *a, area: area, asked: detail, squares: newSquares(&a.Shape, area, detail)}
	s.findPatches()
	s.joinPatches()
	s.measureRegions()
	s.judgeRegions()
	s.exits = make([]exits, len(s.regions))
	const older = 3 // how many others are kept
	cache.surveys = append([]*survey{s}, cache.surveys[:min(older, len(cache.surveys))]...)
	return s
}

// surveyed is a survey on the lattice of paths that has been made already, or nil.
func (a *Agent) surveyed() *survey {
	cache := a.Level.Derived[surveyCache]()
	cache.Lock()
	defer cache.Unlock()
	for _, s := range cache.surveys {
		if s.Agent == *a && s.spacing == latticeSpacing(a.Level) {
			return s
		}
	}
	return nil
}

func surveyArea(l *world.Level, points []mgl64.Vec3) world.Box {
	if !l.HasPlain() {
		points = nil
	}
	return extent(l, surroundings, points...)
}

// squareBudget bounds the work of a survey. Squares of bare terrain are cheap, and the largest map
// may need one for each cell.
func squareBudget(l *world.Level) int {
	switch {
	case l.HasMesh():
		return 1 << 18
	case l.HasSlopes() || !terrainOnly(l):
		return 1 << 21
	}
	return 1 << 24
}

func (s *survey) findPatches() {
	s.patches = gather(cores(s.Level), len(s.nodes), func(patches []patch, n int) []patch {
		q := &s.nodes[n]
		if q.children != 0 {
			return patches
		}
		return s.patchesAt(patches, int32(n), q.i+q.side/2, q.j+q.side/2)
	})
	for n := range int32(len(s.patches)) {
		own := &s.nodes[s.patches[n].square].patches
		if own.end == 0 {
			own.first = n
		}
		own.end = n + 1
	}
}

// patchesAt appends the floors in a cell of the lattice, lowest first.
func (s *survey) patchesAt(patches []patch, square, i, j int32) []patch {
	const highestCeiling = 3000 // anything higher is as good as sky
	at := s.cell(i, j)
	if !covers(s.area, at) {
		return patches
	}
	s.eachFloor(at[0], at[1], 0.75*s.spacing, s.room(), func(f floor) {
		patches = append(patches, patch{
			Stance: f.Stance, square: square, covered: f.Headroom < highestCeiling, roomy: f.roomy, back: f.Back,
			plain: f.Surface == world.Ground && !s.Level.HasMap(),
		})
	})
	return patches
}

// room is how much wider the body must fit in two neighbouring cells, to be sure of fitting between
// them. It is 0 if they are so far apart that it could fall between them, which an outline overlooks.
func (s *survey) room() float64 {
	if !s.overlap(s.cell(0, 0), s.cell(1, 0)) && !s.skimmed {
		return 0
	}
	return math.Sqrt(s.Radius*s.Radius+s.spacing*s.spacing/4) - s.Radius
}

// patchesOfCell is the floors in a cell of the lattice, if the survey looked at that very cell.
func (s *survey) patchesOfCell(i, j int32) (patches []patch, known bool) {
	if s == nil || !covers(s.area, s.cell(i, j)) {
		return nil, false
	}
	q := s.leafAt(i, j)
	if q == nil || q.side > 1 {
		return nil, false
	}
	return s.patches[q.patches.first:q.patches.end], true
}

// nearestPatch is the patch of a square that lies closest to a height, or nowhere.
func (s *survey) nearestPatch(q *square, z float64) int32 {
	nearest, gap := int32(nowhere), math.Inf(1)
	for n := q.patches.first; n < q.patches.end; n++ {
		if apart := math.Abs(s.patches[n].Feet[2] - z); apart < gap {
			nearest, gap = n, apart
		}
	}
	return nearest
}

// floorsIn appends the floors in one cell of a square. Only a square of more than one cell needs
// a fresh look.
func (s *survey) floorsIn(floors []floorInCell, q *square, i, j int32) []floorInCell {
	if q.side == 1 || q.patches.first == q.patches.end {
		for n := q.patches.first; n < q.patches.end; n++ {
			floors = append(floors, floorInCell{s.patches[n].Stance, n})
		}
		return floors
	}
	found := s.patchesAt(make([]patch, 0, 8), nowhere, i, j)
	sameFloors := q.even && len(found) == int(q.patches.end-q.patches.first)
	for k, p := range found {
		n := q.patches.first + int32(k)
		if !sameFloors {
			n = s.nearestPatch(q, p.Feet[2])
		}
		// In an uneven square, a floor here may be none of those in the middle.
		middle := s.patches[n].Feet
		if math.Abs(middle[2]-p.Feet[2]) <= s.Step+world.MaxSlope*Apart(middle, p.Feet) {
			floors = append(floors, floorInCell{p.Stance, n})
		}
	}
	return floors
}

// floorInCell is a place to stand on a patch.
type floorInCell struct {
	Stance
	patch int32
}
