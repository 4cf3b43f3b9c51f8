package picture

import (
	"math"

	"camtui/camera"
	"camtui/internal/xyz"
	"camtui/view/picture/raster"
)

// tileSide is in centimetres.
const tileSide = 200

// grid lays tiles that are fixed in the world over the level's materials, and fades them with
// distance. A tile has one tone all over, so that distance adds no edge to the picture: on a slow
// link, each edge that moves costs bytes.
type grid struct {
	image         *raster.Image
	eye           xyz.Vec
	side          float64 // of a tile
	far, furthest float64 // the distances from which tiles take those tones
}

// newGrid fits the grid to a camera whose subject is at some distance. From afar, tiles are doubled
// until those round the subject can be made out.
func newGrid(image *raster.Image, pose *camera.State, distance float64) grid {
	const (
		fewestColumns = 4    // across a tile at the subject's distance
		usualDistance = 600  // further off, the fading starts later
		usualReach    = 850  // of the tiles
		usualColumns  = 46.0 // a wider picture shows tiles further
		usualSpread   = 1.7  // of the view, to its depth; so does a longer lens
	)
	columns := float64(image.W / cellColumns)
	scale := 1.0
	for tileSide*scale < fewestColumns*pose.BlendedWidthAt(distance)/max(columns, usualColumns) {
		scale *= 2
	}
	start := max(0, distance-usualDistance)
	zoom := max(1, usualSpread*distance/pose.BlendedWidthAt(max(distance, 1)))
	reach := usualReach * scale * math.Sqrt(zoom*columns/usualColumns)
	return grid{
		image: image, eye: xyz.Of(&pose.Location), side: tileSide * scale,
		far: start + reach, furthest: start + 2.5*reach,
	}
}

// lay tones every pixel. The two pixels across a cell share a tone: only the edges of things need
// the finer step.
func (g *grid) lay() {
	for y := range g.image.H {
		g.layRow(y)
	}
}

func (g *grid) layRow(y int) {
	image := g.image
	side, perSide := g.side, 1/g.side
	first, step := image.Row(y)
	shades := image.Tags[y*image.W:][:image.W]
	nearness := image.Nearness[y*image.W:][:len(shades)]
	for x := 0; x < len(shades); x++ {
		material := shades[x]
		if !isTiled(material) {
			continue
		}
		depth := image.Depth(nearness[x])
		at := first.Origin.Plus(depth, first.Way).Plus(float64(x), step.Origin.Plus(depth, step.Way))
		var u, v int
		switch {
		case material <= ceilingShade:
			u, at.X = tileAt(at.X, side, perSide)
			v, at.Y = tileAt(at.Y, side, perSide)
		case material <= northEastWallShade:
			u, at.Y = tileAt(at.Y, side, perSide)
			v, at.Z = tileAt(at.Z, side, perSide)
		default:
			u, at.X = tileAt(at.X, side, perSide)
			v, at.Z = tileAt(at.Z, side, perSide)
		}
		toned := material + g.tone(at.Sub(g.eye), u, v)
		shades[x] = toned
		if x%cellColumns == 0 && shades[x+1] == material {
			x++
			shades[x] = toned
		}
	}
}

// tileAt numbers the tile that a coordinate lies in, and gives its middle.
func tileAt(at, side, perSide float64) (number int, middle float64) {
	const pastAnyLevel = 1 << 24 // so that converting rounds down, in less time than math.Floor
	number = int(at*perSide+pastAnyLevel) - pastAnyLevel
	return number, (float64(number) + 0.5) * side
}

// tone is that of tile u, v, at an offset from the camera. Far tiles would be smaller than a cell
// and only flicker, so they are joined four by four.
func (g *grid) tone(offset xyz.Vec, u, v int) shade {
	switch squared := offset.Dot(offset); {
	case squared < g.far*g.far:
		return nearTone + shade(u+v)&oddTile
	case squared < g.furthest*g.furthest:
		return farTone + shade(u>>2+v>>2)&oddTile
	}
	return furthestTone + shade(u>>2+v>>2)&oddTile
}

// drawEdges draws a line where a surface ends in front of another of its own material, and the two
// are too near for distance to tell them apart. It must come before lay.
func (g *grid) drawEdges() {
	w := g.image.W
	shades := g.image.Tags
	nearness := g.image.Nearness
	least := g.image.NearnessAt(g.far)
	try := func(i, next int) {
		if shades[i] != shades[i+next] || !isTiled(shades[i]) || !breaks(nearness, i, next) {
			return
		}
		if nearness[i+next] < nearness[i] {
			i += next
		}
		if nearness[i] > least {
			shades[i] += edgeTone
		}
	}
	for y := range g.image.H {
		row := nearness[y*w:][:w]
		for x := 1; x < len(row)-2; x++ {
			if differ(row[x], row[x+1]) {
				try(y*w+x, 1)
			}
		}
	}
	for y := 1; y < g.image.H-2; y++ {
		row := nearness[y*w:][:w]
		above, below := nearness[(y-1)*w:][:w], nearness[(y+1)*w:][:w]
		for x, here := range row {
			if differ(below[x]-here+above[x], here) && below[x] > least {
				try(y*w+x, w)
			}
		}
	}
}

// differ reports whether two nearnesses are far enough apart for an edge.
func differ(a, b float32) bool {
	const share = 0.08
	return (a-b)*(a-b) > share*share*b*b
}

// breaks reports whether nearness jumps from a pixel to the next, against its course on both sides.
func breaks(nearness []float32, i, next int) bool {
	a, b := nearness[i], nearness[i+next]
	expectedB := 2*a - nearness[i-next]
	expectedA := 2*b - nearness[i+2*next]
	isFold := (b-expectedB)*(a-expectedA) > 0
	return differ(expectedB, b) && differ(expectedA, a) && !isFold
}
