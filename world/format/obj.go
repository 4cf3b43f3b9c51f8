package format

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/world"
)

func readOBJ(file File, o Options) (Geometry, error) {
	text, err := decodeText(file.Data)
	if err != nil {
		return Geometry{}, err
	}
	triangles, err := ParseOBJ(string(text), o.MeshScale, o.Up)
	return Geometry{Triangles: triangles}, err
}

// ParseOBJ reads the faces of a Wavefront OBJ file as triangles. scale is the centimetres in one
// of the file's units. A fault in the text is a *LineError.
func ParseOBJ(text string, scale float64, up Axis) ([]world.Triangle, error) {
	if err := checkScale(scale); err != nil {
		return nil, err
	}
	r := objReader{words: objWords{text: withLineFeeds(text), line: 1}, scale: scale, up: up}
	// Growing these lists would take as long as filling them.
	r.vertices = make([]mgl64.Vec3, 0, min(strings.Count(text, "\nv ")+1, MaxVertices))
	r.triangles = make([]world.Triangle, 0, min(strings.Count(text, "\nf "), MaxTriangles))
	for more := true; more; more = r.words.nextStatement() {
		var err error
		// The other statements name groups, materials and the like, which do not change the shape.
		switch keyword := r.words.next(); keyword {
		case "v", "V":
			err = r.vertex()
		case "f", "F", "fo":
			err = r.face()
		case "":
		default:
			if !unicode.IsLetter(rune(keyword[0])) || keyword[0] > unicode.MaxASCII {
				err = r.words.fault("expected a statement such as v or f, not %.20q", keyword)
			}
		}
		if err != nil {
			return nil, err
		}
	}
	if len(r.triangles) == 0 {
		return nil, errorAt(1, 1, "the file has no faces (lines that start with f); export the level as a polygon mesh")
	}
	return r.triangles, nil
}

type objReader struct {
	words     objWords
	scale     float64
	up        Axis
	vertices  []mgl64.Vec3
	corners   []mgl64.Vec3
	triangles []world.Triangle
}

func (r *objReader) vertex() error {
	if len(r.vertices) == MaxVertices {
		return r.words.fault("the file has more than the limit of %d vertices", MaxVertices)
	}
	var p mgl64.Vec3
	for axis := range p {
		word := r.words.next()
		value, err := strconv.ParseFloat(word, 64)
		p[axis] = value * r.scale
		switch {
		case word == "":
			return r.words.fault("a vertex needs three numbers, and this has %d", axis)
		case err != nil:
			return r.words.fault("%.20q is not a number", word)
		case !world.InRange(p):
			return r.words.fault("%.20s times the scale of %v is not within %.0f cm of the origin", word, r.scale, world.MaxCoordinate)
		}
	}
	r.vertices = append(r.vertices, r.up.toWorld(p))
	return nil
}

func (r *objReader) face() error {
	r.corners = r.corners[:0]
	for word := r.words.next(); word != ""; word = r.words.next() {
		number, _, _ := strings.Cut(word, "/")
		n, err := strconv.Atoi(number)
		if n < 0 {
			n += len(r.vertices) + 1
		}
		switch {
		case err != nil:
			return r.words.fault("%.20q is not the number of a vertex", word)
		case n < 1 || n > len(r.vertices):
			return r.words.fault("there is no vertex %.20s; they count from 1, and %d come before this face", number, len(r.vertices))
		case len(r.corners) == MaxFaceCorners:
			return r.words.fault("the face has more than the limit of %d corners", MaxFaceCorners)
		}
		r.corners = append(r.corners, r.vertices[n-1])
	}
	if len(r.corners) < 3 {
		return r.words.fault("a face needs at least three corners, and this has %d", len(r.corners))
	}
	if len(r.triangles)+len(r.corners)-2 > MaxTriangles {
		return r.words.fault("the file has more than the limit of %d triangles", MaxTriangles)
	}
	r.triangles = triangulate(r.triangles, r.corners)
	return nil
}

// objWords splits OBJ text into statements and words. A backslash at the end of a line joins it
// to the next.
type objWords struct {
	text            string
	start, end      int // of the last word
	line, lineStart int
}

// next is the statement's next word, or "" at its end.
func (w *objWords) next() string {
	w.skipGap()
	w.start = w.end
	w.end = w.wordEnd()
	return w.text[w.start:w.end]
}

func (w *objWords) wordEnd() int {
	for at := w.start; at < len(w.text); at++ {
		switch w.text[at] {
		case ' ', '\t', '\r', '\n', '#':
			return at
		case '\\':
			if w.continuation(at) > 0 {
				return at
			}
		}
	}
	return len(w.text)
}

func (w *objWords) skipGap() {
	for w.end < len(w.text) {
		switch w.text[w.end] {
		case ' ', '\t', '\r':
			w.end++
		case '\\':
			n := w.continuation(w.end)
			if n == 0 {
				return
			}
			w.startLine(w.end + n)
		default:
			return
		}
	}
}

// continuation is the length of a backslash and the line end after it, or 0 if none follows.
func (w *objWords) continuation(at int) int {
	rest := strings.TrimLeft(w.text[at+1:], " \t\r")
	if !strings.HasPrefix(rest, "\n") {
		return 0
	}
	return len(w.text) - len(rest) + 1 - at
}

func (w *objWords) startLine(at int) {
	w.line++
	w.lineStart, w.end = at, at
}

// nextStatement skips the rest of this statement and reports whether there is another.
func (w *objWords) nextStatement() bool {
	for w.next() != "" {
		continue
	}
	n := strings.IndexByte(w.text[w.end:], '\n')
	if n >= 0 {
		w.startLine(w.end + n + 1)
	}
	return n >= 0
}

// fault reports a problem with the last word.
func (w *objWords) fault(format string, args ...any) error {
	return errorAt(w.line, w.start-w.lineStart+1, format, args...)
}
