package format

import (
	"math"

	"camtui/world"
)

// lowWallHeight is the height of = above the ground beside it.
const lowWallHeight = 100

// form is what a character of a map stands for.
type form uint8

const (
	unknownForm form = iota
	platform
	hill
	pool
	highWall
	lowWall
	eastRamp
	northRamp
)

// mark is a form and, for platforms and hills, its height in units.
type mark struct {
	form  form
	units uint8
}

func (m mark) height() float32 { return float32(m.units) * world.HeightUnit }
func (m mark) isGround() bool  { return m.form == platform || m.form == hill || m.form == pool }
func (m mark) isWall() bool    { return m.form == highWall || m.form == lowWall }

func plainMark(char byte) mark {
	switch {
	case char == '.' || char == ' ':
		return mark{form: platform}
	case char >= '0' && char <= '9':
		return mark{platform, char - '0'}
	case char >= 'a' && char <= 'z':
		return mark{hill, char - 'a' + 1}
	case char == '#':
		return mark{form: highWall}
	case char == '=':
		return mark{form: lowWall}
	case char == '~':
		return mark{form: pool}
	case char == '/':
		return mark{form: eastRamp}
	case char == '^':
		return mark{form: northRamp}
	}
	return mark{}
}

// drawing is a map's marks, south row first, beside the text that they came from.
type drawing struct {
	rows    []mapRow
	columns int
	marks   []mark
}

func newDrawing(rows []mapRow, columns int, markOf func(byte) mark, legend string) (*drawing, error) {
	d := &drawing{rows, columns, make([]mark, columns*len(rows))}
	for n, row := range rows {
		marks := d.marks[(len(rows)-1-n)*columns:][:columns]
		for i := range marks {
			marks[i] = mark{form: platform}
			if i < len(row.text) {
				marks[i] = markOf(row.text[i])
			}
			if marks[i].form == unknownForm {
				return nil, row.unknown(i, legend)
			}
		}
	}
	return d, nil
}

func (d *drawing) at(i, j int) mark {
	if i < 0 || j < 0 || i >= d.columns || j >= len(d.rows) {
		return mark{}
	}
	return d.marks[j*d.columns+i]
}

func (d *drawing) build(size, wallHeight float64) (*world.Terrain, error) {
	t := world.NewTerrainBuilder(size, d.columns, len(d.rows))
	for k, m := range d.marks {
		i, j := k%d.columns, k/d.columns
		switch m.form {
		case platform:
			z := m.height()
			t.Ground(i, j, [4]float32{z, z, z, z})
		case pool:
			t.Water(i, j)
		case hill:
			t.Ground(i, j, [4]float32{d.hillCorner(i, j), d.hillCorner(i+1, j), d.hillCorner(i, j+1), d.hillCorner(i+1, j+1)})
		case eastRamp, northRamp:
			if err := d.ramp(t, i, j); err != nil {
				return nil, err
			}
		}
	}
	d.raiseWalls(t, float32(wallHeight))
	return t.Finish(), nil
}

// hillCorner is the height at the south-west corner of cell i, j: the mean of the hills that meet
// there, or, where flat ground meets them too, the flat height nearest to that.
func (d *drawing) hillCorner(i, j int) float32 {
	around := [4]mark{d.at(i-1, j-1), d.at(i, j-1), d.at(i-1, j), d.at(i, j)}
	var sum, count float32
	for _, m := range around {
		if m.form == hill {
			sum += m.height()
			count++
		}
	}
	height, gap := sum/count, math.Inf(1)
	for _, m := range around {
		off := math.Abs(float64(m.height() - sum/count))
		isFlat := m.isGround() && m.form != hill
		if isFlat && off < gap {
			height, gap = m.height(), off
		}
	}
	return height
}

// ramp shapes the whole run of ramp marks that starts at i, j, if one does.
func (d *drawing) ramp(t world.TerrainBuilder, i, j int) error {
	own := d.at(i, j)
	di, dj := 1, 0
	ends := "a / ramp needs open ground to its west and east"
	if own.form == northRamp {
		di, dj = 0, 1
		ends = "a ^ ramp needs open ground to its north and south"
	}
	if d.at(i-di, j-dj) == own {
		return nil
	}
	length := 1
	for d.at(i+length*di, j+length*dj) == own {
		length++
	}
	start, end := d.at(i-di, j-dj), d.at(i+length*di, j+length*dj)
	if !start.isGround() || !end.isGround() {
		row := d.rows[len(d.rows)-1-j]
		return errorAt(row.line, row.indent+i+1, "%s, to take its heights from", ends)
	}
	for n := range length {
		var z [4]float32
		for c := range z {
			along := n + di*(c&1) + dj*(c>>1)
			z[c] = start.height() + (end.height()-start.height())*float32(along)/float32(length)
		}
		t.Ground(i+n*di, j+n*dj, z)
	}
	return nil
}

// raiseWalls stands each wall on the highest open ground that touches it.
func (d *drawing) raiseWalls(t world.TerrainBuilder, wallHeight float32) {
	feet := make([]float32, len(d.marks))
	for k, m := range d.marks {
		i, j := k%d.columns, k/d.columns
		if m.isWall() || t.Top(i, j) == 0 {
			continue
		}
		for n := range 9 {
			column, row := i+n%3-1, j+n/3-1
			if d.at(column, row).isWall() {
				wall := row*d.columns + column
				feet[wall] = max(feet[wall], t.Top(i, j))
			}
		}
	}
	for k, m := range d.marks {
		switch m.form {
		case highWall:
			t.Wall(k%d.columns, k/d.columns, feet[k]+wallHeight, false)
		case lowWall:
			t.Wall(k%d.columns, k/d.columns, feet[k]+lowWallHeight, true)
		}
	}
}
