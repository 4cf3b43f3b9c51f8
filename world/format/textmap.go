package format

import (
	"fmt"
	"slices"
	"strconv"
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
		amongSpaces := spaceIsGround && k > first && k < last && len(row.text) > indent
		switch {
		case !row.isSpaces():
			kept = append(kept, mapRow{row.text[indent:], row.line, indent})
		case fromSide && k > first && k < last, !fromSide && isPlain && (fillsWidth || amongSpaces):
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

// header splits a row into a Moving AI keyword and its value.
func (r mapRow) header() (keyword, value string) {
	text := strings.TrimSpace(r.text)
	if gap := strings.IndexAny(text, " \t"); gap >= 0 {
		text, value = text[:gap], strings.TrimSpace(text[gap:])
	}
	return strings.ToLower(text), value
}

func isMovingAI(rows []mapRow) bool {
	keyword, _ := rows[0].header()
	return keyword == "type" || keyword == "height" || keyword == "width"
}

func readMovingAI(rows []mapRow) (*drawing, error) {
	width, height, end, err := readHeader(rows)
	if err != nil {
		return nil, err
	}
	last := rows[len(rows)-1]
	rows = rows[end+1:]
	for k, row := range rows {
		if k == height {
			return nil, errorAt(row.line, 1, "the header says height %d, but there are more rows", height)
		}
		if n := utf8.RuneCountInString(row.text); n != width {
			return nil, errorAt(row.line, row.indent+min(n, width)+1, "the header says width %d, but this row has %d cells", width, n)
		}
	}
	if len(rows) < height {
		return nil, errorAt(last.line, 1, "the header says height %d, but the map ends after %d rows", height, len(rows))
	}
	return newDrawing(rows, width, movingAIMark, ". G S open, @ O T blocked, W water")
}

// readHeader gives a Moving AI map's size and the index of the row that ends its header.
func readHeader(rows []mapRow) (width, height, end int, err error) {
	for k, row := range rows {
		switch keyword, value := row.header(); keyword {
		case "type":
		case "width", "height":
			n, err := strconv.Atoi(value)
			if err != nil || n < 1 || n > MaxMapCells {
				return 0, 0, 0, errorAt(row.line, 1, "%s must be a whole number from 1 to %d, not %.20q", keyword, MaxMapCells, value)
			}
			if keyword == "width" {
				width = n
			} else {
				height = n
			}
			if width*height > MaxMapCells {
				return 0, 0, 0, tooManyCells(row.line)
			}
		case "map":
			if width == 0 || height == 0 {
				return 0, 0, 0, errorAt(row.line, 1, "the header needs both height and width before map")
			}
			return width, height, k, nil
		default:
			return 0, 0, 0, errorAt(row.line, 1, "expected type, height, width or map in the header, not %.20q", row.text)
		}
	}
	return 0, 0, 0, errorAt(rows[len(rows)-1].line, 1, "the header must end with a line that says map")
}
