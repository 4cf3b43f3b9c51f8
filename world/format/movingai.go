package format

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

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

func movingAIMark(char byte) mark {
	switch char {
	case '.', 'G', 'S', 'g', 's':
		return mark{form: platform}
	case '@', 'O', 'T', 'o', 't':
		return mark{form: highWall}
	case 'W', 'w':
		return mark{form: pool}
	}
	return mark{}
}
