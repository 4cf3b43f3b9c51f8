package format

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

// View says from where a text map is drawn.
type View uint8

// The views of a text map.
const (
	FromAbove View = iota
	FromSide
)

const (
	sideLegend = `. air, # solid, = thin platform, / and \ slopes`
	// MaxSideSolids is the most solids in a map from the side, once neighbours are joined.
	MaxSideSolids = 100_000
	// thinShare is the part of a cell, at its top, that a thin platform fills.
	thinShare = 0.25
)

// sideRun is cells of one kind that lie side by side in a row.
type sideRun struct {
	char       byte
	first, end int
}

// ParseSideMap reads a plain text map that is drawn from the south, top row first. It stands on
// height 0, and reaches a cell north and south of y = 0. A fault in the text is a *LineError.
func ParseSideMap(text string, cell float64) (Geometry, error) {
	if err := checkLength("cell", cell, world.MinCell); err != nil {
		return Geometry{}, err
	}
	rows, err := splitRows(withLineFeeds(text), true)
	if err != nil {
		return Geometry{}, err
	}
	var g Geometry
	walls := map[sideRun]int{} // the box that the last such run became
	for n, row := range rows {
		if err := checkExtent(cell, len(row.text), len(rows)); err != nil {
			return Geometry{}, err
		}
		top := float64(len(rows)-n) * cell
		for first := 0; first < len(row.text); {
			run := runAt(row.text, first)
			box := world.Box{
				Min: mgl64.Vec3{float64(run.first) * cell, -cell, float64(len(rows)-n-1) * cell},
				Max: mgl64.Vec3{float64(run.end) * cell, cell, top},
			}
			switch above, known := walls[run]; {
			case run.char == '.' || run.char == ' ':
			case known && g.Boxes[above].Min[2] == top:
				g.Boxes[above].Min[2] = box.Min[2]
			case run.char == '#':
				walls[run] = len(g.Boxes)
				g.Boxes = append(g.Boxes, box)
			case run.char == '=':
				box.Min[2] = top - thinShare*cell
				g.Boxes = append(g.Boxes, box)
			case run.char == '/' || run.char == '\\':
				g.Triangles = append(g.Triangles, wedge(box, run.char == '/')...)
			default:
				return Geometry{}, row.unknown(first, sideLegend)
			}
			first = run.end
		}
		if len(g.Boxes)+len(g.Triangles)/wedgeTriangles > MaxSideSolids {
			return Geometry{}, errorAt(row.line, 1, "the map has more than the limit of %d separate solids", MaxSideSolids)
		}
	}
	if len(g.Boxes)+len(g.Triangles) == 0 {
		return Geometry{}, errorAt(rows[0].line, 1, "the map is all air; draw a floor with #")
	}
	return g, nil
}

func runAt(text string, first int) sideRun {
	run := sideRun{text[first], first, first + 1}
	for run.end < len(text) && text[run.end] == run.char {
		run.end++
	}
	return run
}

const wedgeTriangles = 8

// wedge is the half of a box that lies under a slope.
func wedge(box world.Box, risesEast bool) []world.Triangle {
	// The corners of its south face, anticlockwise from outside.
	south := world.Triangle{box.Min, {box.Max[0], box.Min[1], box.Min[2]}, {box.Min[0], box.Min[1], box.Max[2]}}
	if risesEast {
		south[2][0] = box.Max[0]
	}
	north := south
	for k := range north {
		north[k][1] = box.Max[1]
	}
	triangles := []world.Triangle{south, {north[2], north[1], north[0]}}
	for k := range south {
		next := (k + 1) % len(south)
		triangles = append(triangles,
			world.Triangle{south[k], north[k], north[next]},
			world.Triangle{south[k], north[next], south[next]})
	}
	return triangles
}
