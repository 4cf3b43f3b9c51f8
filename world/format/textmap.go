package format

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"camtui/world"
)

func readMap(file File, o Options) (Geometry, error) {
	text, err := decodeText(file.Data)
	if err != nil {
		return Geometry{}, err
	}
	return ParseText(string(text), o)
}

// ParseText reads a text map in the view that the options give.
func ParseText(text string, o Options) (Geometry, error) {
	if o.View == FromSide {
		return ParseSideMap(text, o.Cell)
	}
	terrain, err := ParseMap(text, o.Cell, o.WallHeight)
	return Geometry{Terrain: terrain}, err
}

// mapRow is a row of a map, with its place in the text.
type mapRow struct {
	text         string
	line, indent int
}

// ParseMap reads a plain text map, north row first, or a Moving AI .map file. cell is the side of
// one character and wallHeight the height of a wall above the ground beside it. A fault in the
// text is a *LineError.
func ParseMap(text string, cell, wallHeight float64) (*world.Terrain, error) {
	if err := checkLength("cell", cell, world.MinCell); err != nil {
		return nil, err
	}
	if err := checkLength("wall_height", wallHeight, 0); err != nil {
		return nil, err
	}
	rows, err := splitRows(withLineFeeds(text), false)
	if err != nil {
		return nil, err
	}
	read := readPlain
	if isMovingAI(rows) {
		read = readMovingAI
	}
	drawn, err := read(rows)
	if err != nil {
		return nil, err
	}
	if err := checkExtent(cell, drawn.columns, len(drawn.rows)); err != nil {
		return nil, err
	}
	return drawn.build(cell, wallHeight)
}

func checkExtent(cell float64, columns, rows int) error {
	if cell*float64(max(columns, rows)) > world.MaxCoordinate {
		return fmt.Errorf("%d by %d cells of %v cm reach past %.0f cm; use a smaller cell", columns, rows, cell, world.MaxCoordinate)
	}
	return nil
}

// withLineFeeds turns the line ends of a text into LF, if they are a bare CR.
func withLineFeeds(text string) string {
	if strings.Contains(strings.TrimRight(text, "\r\n"), "\n") {
		return text
	}
	return strings.ReplaceAll(text, "\r", "\n")
}

// splitRows drops blank lines, trailing space and the indentation that all rows share. A line of
// spaces alone is a row of open ground where the map plainly means it as one. In a map from the
// side, any blank line between two rows is a row of air.
func splitRows(text string, fromSide bool) ([]mapRow, error) {
	const headerRoom = 100
	var rows []mapRow
	var line, size, width int
	indent := len(text)
	spaceIsGround := false
	for row := range strings.Lines(text) {
		line++
		row = strings.TrimRight(row, "\r\n")
		drawn := strings.TrimRight(row, " \t\r")
		body := strings.TrimLeft(drawn, " \t")
		switch {
		case drawn != "":
			indent = min(indent, len(drawn)-len(body))
			width = max(width, len(drawn))
			spaceIsGround = spaceIsGround || strings.Contains(body, " ")
			rows = append(rows, mapRow{text: drawn, line: line})
		case strings.HasSuffix(row, " "):
			rows = append(rows, mapRow{text: row, line: line})
		case fromSide:
			rows = append(rows, mapRow{text: " ", line: line})
		default:
			continue
		}
		size += max(len(body), 1)
		if size > MaxMapCells+headerRoom {
			return nil, tooManyCells(line)
		}
	}
	first := slices.IndexFunc(rows, func(r mapRow) bool { return !r.isSpaces() })
	if first < 0 {
		return nil, errorAt(1, 1, "the map is empty; draw rows of . for ground and # for wall")
	}
	last := len(rows) - 1
	for rows[last].isSpaces() {
		last--
	}
	isPlain := !isMovingAI(rows[first:])
	kept := rows[:0]
	for k, row := range rows {
		fillsWidth := len(row.text) >= width
		isInner := k > first && k < last
		amongSpaces := spaceIsGround && isInner && len(row.text) > indent
		isAir := fromSide && isInner
		isGround := !fromSide && isPlain && (fillsWidth || amongSpaces)
		switch {
		case !row.isSpaces():
			kept = append(kept, mapRow{row.text[indent:], row.line, indent})
		case isAir || isGround:
			kept = append(kept, mapRow{" ", row.line, indent})
		}
	}
	return kept, nil
}

// isSpaces relies on every other row having lost its trailing space.
func (r mapRow) isSpaces() bool { return strings.HasSuffix(r.text, " ") }

func tooManyCells(line int) error {
	return errorAt(line, 1, "the map has more than the limit of %d cells", MaxMapCells)
}

// unknown reports the character at byte i of a row. All before it are ASCII, so i is its column too.
func (r mapRow) unknown(i int, legend string) error {
	char, _ := utf8.DecodeRuneInString(r.text[i:])
	return errorAt(r.line, r.indent+i+1, "%q is not in the legend: %s", char, legend)
}

func readPlain(rows []mapRow) (*drawing, error) {
	columns := 0
	for k, row := range rows {
		columns = max(columns, len(row.text))
		if columns*(k+1) > MaxMapCells {
			return nil, tooManyCells(row.line)
		}
	}
	return newDrawing(rows, columns, plainMark,
		". ground, # wall, = low wall, ~ water, 0-9 platforms, a-z hills, / and ^ ramps")
}
