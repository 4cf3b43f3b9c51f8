package report

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/model/check"
	"camtui/model/measure"
	"camtui/world"
)

// The largest heat map, in characters.
const mapColumns, mapRows = 76, 42

// grid lays characters over a level. One is half as wide as it is tall, and never straddles a metre.
type grid struct {
	west, south   int // metres
	tall          int // metres a row: 1, or even
	columns, rows int
}

// extent is a rectangle of whole metres.
type extent struct{ west, south, east, north int }

func (e extent) grown(by int) extent {
	return extent{e.west - by, e.south - by, e.east + by, e.north + by}
}

func (e extent) union(other extent) extent {
	return extent{min(e.west, other.west), min(e.south, other.south), max(e.east, other.east), max(e.north, other.north)}
}

func (e extent) within(other extent) extent {
	return extent{max(e.west, other.west), max(e.south, other.south), min(e.east, other.east), min(e.north, other.north)}
}

// newGrid covers the spots, and the whole level unless that would make them tiny.
func newGrid(level *world.Level, spots []measure.Spot) grid {
	const margin, mostContext = 2, 24
	visited := extent{spots[0].X, spots[0].Y, spots[0].X, spots[0].Y}
	for _, s := range spots {
		visited = visited.union(extent{s.X, s.Y, s.X + 1, s.Y + 1})
	}
	shown := visited.grown(margin)
	if box, found := level.Bounds(); found && level.HasMap() {
		metres := func(cm float64) int { return int(math.Round(cm / 100)) }
		whole := extent{metres(box.Min[0]), metres(box.Min[1]), metres(box.Max[0]), metres(box.Max[1])}
		shown = visited.union(whole.within(visited.grown(mostContext)))
	}
	over := func(a, b int) int { return (a + b - 1) / b }
	width, height := shown.east-shown.west, shown.north-shown.south
	tall := max(over(2*width, mapColumns), over(height, mapRows))
	if tall > 1 {
		tall += tall % 2
	}
	return grid{shown.west, shown.south, tall, over(2*width, tall), over(height, tall)}
}

// index returns the character for a point, given in metres.
func (g *grid) index(x, y float64) int {
	column, row := int((x-float64(g.west))*2/float64(g.tall)), int((y-float64(g.south))/float64(g.tall))
	return max(0, min(g.rows-1, row))*g.columns + max(0, min(g.columns-1, column))
}

// area returns what a character covers, in centimetres.
func (g *grid) area(i int) (west, south, east, north float64) {
	tall := 100 * float64(g.tall)
	west, south = 100*float64(g.west)+float64(i%g.columns)*tall/2, 100*float64(g.south)+float64(i/g.columns)*tall
	return west, south, west + tall/2, south + tall
}

func (p *Page) heatMap(level *world.Level, r *check.Report) {
	if len(r.Spots) == 0 {
		return
	}
	g := newGrid(level, r.Spots)
	sums, cells := make([]measure.Spot, g.columns*g.rows), make([]string, g.columns*g.rows)
	for _, s := range r.Spots {
		x, y := float64(s.X), float64(s.Y)+0.5
		for i := g.index(x+0.25, y); i <= g.index(x+0.75, y); i++ {
			sums[i].Add(s)
		}
	}
	p.scenery(level, &g, cells)
	for i, sum := range sums {
		if sum.Ticks > 0 {
			cells[i] = p.heat(sum)
		}
	}
	for i, moment := range slices.Backward(r.Moments) {
		cells[g.index(moment.Player[0]/100, moment.Player[1]/100)] = p.momentMark(r, i)
	}
	p.section("Where", fmt.Sprintf("north is up; a row is %d m; the bottom left is %d,%d", g.tall, 100*g.west, 100*g.south))
	for row := g.rows - 1; row >= 0; row-- {
		p.line("  %s", strings.Join(cells[row*g.columns:(row+1)*g.columns], ""))
	}
	poor := func(ticks int) string { return p.heat(measure.Spot{Ticks: 100, Poor: ticks}) }
	p.line("  %s clear  lost or crowded: %s <10%% %s <50%% %s more  %s pull-in  %s pop or in a wall",
		poor(0), poor(1), poor(11), poor(51), p.heat(measure.Spot{Jumps: 1}), p.heat(measure.Spot{Broken: 1}))
}

func (p *Page) heat(s measure.Spot) string {
	switch {
	case s.Broken > 0:
		return p.bad.Render("!")
	case 2*s.Poor > s.Ticks:
		return p.bad.Render(p.glyph("●", "@"))
	case 10*s.Poor > s.Ticks:
		return p.warm.Render(p.glyph("•", "*"))
	case s.Jumps > 0:
		return p.warm.Render("^")
	case s.Poor > 0:
		return p.warm.Render(":")
	}
	return p.good.Render(p.glyph("·", "."))
}

// scenery draws water, and what stands in the way at waist height.
func (p *Page) scenery(level *world.Level, g *grid, cells []string) {
	const waist = 90
	solid := p.dim.Render(p.glyph("▒", "#"))
	for i := range cells {
		west, south, east, north := g.area(i)
		x, y := (west+east)/2, (south+north)/2
		floor, surface := level.Floor(x, y, math.Inf(1), false)
		mostlyWall := level.WallShare(west, south, east, north) >= 0.5
		onWall := g.tall == 1 && surface == world.Wall
		switch {
		case surface == world.Water:
			cells[i] = p.dim.Render("~")
		case mostlyWall, onWall, level.Inside(mgl64.Vec3{x, y, floor + waist}, 0):
			cells[i] = solid
		default:
			cells[i] = " "
		}
	}
	west, south, _, _ := g.area(0)
	_, _, east, north := g.area(len(cells) - 1)
	for _, box := range level.Boxes() { // a thin one misses the middles of its characters
		first, last := g.index(box.Min[0]/100, box.Min[1]/100), g.index((box.Max[0]-1)/100, (box.Max[1]-1)/100)
		atWaist := box.Min[2] <= waist && box.Max[2] >= waist
		onMap := box.Max[0] > west && box.Max[1] > south && box.Min[0] < east && box.Min[1] < north
		if !atWaist || !onMap {
			continue
		}
		for row := first / g.columns; row <= last/g.columns; row++ {
			for column := first % g.columns; column <= last%g.columns; column++ {
				cells[row*g.columns+column] = solid
			}
		}
	}
}
