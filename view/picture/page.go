package picture

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model"
	"camtui/world"
	"camtui/world/nav"
)

// pageShare is the middle part of the map in which the player walks without turning the page.
const pageShare = 0.6

// nudge puts a point on a lattice line in the cell north or east of it, as the terrain does.
const nudge = 1e-6

// page is the part of the world that the map shows. Its cells lie on a lattice fixed in the world,
// so the level looks the same on every page.
type page struct {
	column, row  int // the lattice cell at the top left; rows count northwards
	w, h         int
	width, depth float64 // of a cell

	sideOn bool    // rows count upwards instead
	plane  float64 // the y that is shown then
}

// columnWidth is the centimetres of a column at some zoom, or at none.
func columnWidth(zoom float64) float64 {
	if !(zoom > 0) {
		return model.DefaultZoom
	}
	return max(model.MinZoom, min(zoom, model.MaxZoom))
}

// FittingZoom is the zoom for a map of w columns and h rows while nobody has chosen one. It enlarges
// a level that would fill little of the map, but by less than a step of the zoom keys.
func FittingZoom(w, h int, s *Subject) float64 {
	const closest, furthest = model.DefaultZoom * 2.0 / 3, model.DefaultZoom * 0.8
	level := s.level()
	bounds, _ := level.Bounds()
	size := bounds.Max.Sub(bounds.Min)
	zoom := max(size[0]/float64(w), size[1]/float64(h)/cellAspect)
	hasEdges := level.HasMap() || level.HasMesh() && level.Plain() == world.Abyss
	if !hasEdges || s.isSideOn() || !(zoom <= furthest) {
		return model.DefaultZoom
	}
	return max(zoom, closest)
}

func newPage(w, h int, s *Subject, zoom float64) page {
	zoom = columnWidth(zoom)
	sizes, views := [2]float64{zoom, zoom * cellAspect}, [2]int{w, h}
	level, _ := s.level().Bounds()
	low, high, isTake := s.takeBounds()
	sideOn, feet := s.isSideOn(), s.Runtime.Player().Position
	player, lens := onMap(feet, sideOn), onMap(s.Viewer.Pose().Location, sideOn)
	least, most := onMap(level.Min, sideOn), onMap(level.Max, sideOn)
	bounded := s.level().HasMap()
	if sideOn {
		bounded = level.Contains(feet)
	}
	var first, withCamera [2]int
	bothFit := true
	for axis, size := range sizes {
		pages := pager{
			view: float64(views[axis]), low: least[axis] / size, high: most[axis] / size,
			bounded: bounded,
		}
		middle := pages.middle(player[axis] / size)
		holdsTake := isTake && pages.holds(low[axis]/size, high[axis]/size)
		holdsLevel := pages.bounded && pages.fits()
		if holdsTake && !holdsLevel {
			middle = pages.confine((low[axis] + high[axis]) / 2 / size)
		}
		first[axis] = floor(middle - pages.view/2 + 0.5)
		slid, fits := slide(first[axis], views[axis], floor(player[axis]/size+nudge), floor(lens[axis]/size+nudge))
		withCamera[axis] = slid
		if holdsTake { // a take is compared on one page
			withCamera[axis] = first[axis]
		}
		bothFit = bothFit && fits
	}
	if bothFit {
		first = withCamera
	}
	p := page{column: first[0], row: first[1] + h - 1, w: w, h: h, width: sizes[0], depth: sizes[1]}
	if sideOn {
		p.sideOn, p.plane = true, feet[1]
	}
	return p
}

// slide moves a page of some cells along one axis until it shows the player and the camera, if they
// fit. It moves by as large a share of a page as it can, so that the map stays still in between.
func slide(first, view, player, lens int) (slid int, fits bool) {
	for _, margin := range [...]int{1, 0} { // the player's facing takes a cell
		least := max(player+margin, lens) - view + 1
		most := min(player-margin, lens)
		if least > most {
			continue
		}
		if lens >= first && lens < first+view {
			return first, true
		}
		for step := max(1, view/4); ; step /= 2 {
			slid = first + roundUp(least-first, step) - roundUp(first-most, step)
			if slid >= least && slid <= most {
				return slid, true
			}
		}
	}
	return first, false
}

// roundUp is the least multiple of step that is at least n, and not negative.
func roundUp(n, step int) int { return (max(0, n) + step - 1) / step * step }

// pager chooses what one axis of the map shows. It counts in cells.
type pager struct {
	view      float64
	low, high float64 // the level's extent
	bounded   bool    // nobody can leave the level
}

func (p pager) fits() bool { return p.high-p.low <= p.view+nudge }

// middle is the middle of the page that shows a place. Turning whole pages keeps the map still
// nearly all the time, which is calmer and far cheaper than scrolling.
func (p pager) middle(focus float64) float64 {
	centre := (p.low + p.high) / 2
	if p.fits() && (p.bounded || math.Abs(focus-centre) < p.view/2-1) {
		return centre
	}
	// Routes run along round numbers, where a page would flap with every rounding error.
	const offBeat = 0.137
	step := max(1, math.Floor(p.view*pageShare))
	if spare := p.high - p.low - p.view; p.bounded {
		step = spare / math.Ceil(spare/step) // the fewest pages that reach from edge to edge
		centre = p.low + p.view/2
	}
	return p.confine(centre + step*math.Round((focus-centre+offBeat)/step))
}

// holds reports whether one page can show all of a stretch.
func (p pager) holds(low, high float64) bool { return high-low <= p.view-1 }

func (p pager) confine(middle float64) float64 {
	if !p.bounded {
		return middle
	}
	return max(p.low+p.view/2, min(middle, p.high-p.view/2))
}

// spot is where a point of the world falls.
func (p *page) spot(x, y float64) spot {
	return spot{x/p.width - float64(p.column) + nudge, float64(p.row+1) - y/p.depth - nudge}
}

func (p *page) above(point mgl64.Vec3) spot { return p.spot(onMap(point, p.sideOn).Elem()) }

// east and north give the middle of a column and of a row.
func (p *page) east(x int) float64  { return (float64(p.column+x) + 0.5) * p.width }
func (p *page) north(y int) float64 { return (float64(p.row-y) + 0.5) * p.depth }

// MapPoint returns the place under a cell of a map of w columns and h rows.
func MapPoint(w, h int, s *Subject, zoom float64, x, y int) nav.Place {
	p := newPage(w, h, s, zoom)
	if p.sideOn {
		return nav.On(mgl64.Vec3{p.east(x), p.plane, p.north(y)})
	}
	return nav.At(p.east(x), p.north(y))
}
