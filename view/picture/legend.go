package picture

import "camtui/view/canvas"

// The glyphs of the map and the side view.
const (
	glyphPlayer      = '@'
	glyphOther       = '&'
	glyphCamera      = 'C'
	glyphCameraA     = 'A'
	glyphGoal        = 'X'
	glyphRoute       = '`'
	glyphRail        = '$'
	glyphRegion      = '!'
	glyphTaken       = 'x'
	glyphPlayerTrail = 'o'
	glyphCameraTrail = '*'
	glyphTrailA      = '+'
	glyphWall        = '#'
	glyphThinWall    = 'H'
	glyphLowWall     = '='
	glyphBox         = '%'
	glyphRoof        = '"'
	glyphWater       = '~'
	glyphFloor       = '.'
	glyphHigher      = ':'
	glyphLower       = ','
)

// The glyphs of the viewfinder.
const (
	glyphIdeal  = '◇'
	glyphFramed = 'x'
	glyphCentre = '+'
)

// symbol is an entry of the legend.
type symbol struct {
	sample  [3]canvas.Cell
	meaning string // short enough for two columns in the smallest panel
}

// legend lists the symbols, the most needed first.
func legend(p *pens) []symbol {
	cell := func(glyph rune, style canvas.Style) canvas.Cell { return canvas.Cell{Rune: glyph, Style: style} }
	blank := cell(' ', canvas.Style{})
	one := func(c canvas.Cell) [3]canvas.Cell { return [3]canvas.Cell{blank, c, blank} }
	three := func(c canvas.Cell) [3]canvas.Cell { return [3]canvas.Cell{c, c, c} }
	between := func(before, glyph, after rune, style canvas.Style) [3]canvas.Cell {
		return [3]canvas.Cell{cell(before, style), cell(glyph, style), cell(after, style)}
	}
	ground := func(of patch) [3]canvas.Cell {
		return [3]canvas.Cell{p.patches[of].plain, p.patches[of].dotted, p.patches[of].plain}
	}
	return []symbol{
		{[3]canvas.Cell{blank, cell(glyphPlayer, plate(p.player)), cell('▶', p.player)}, "player"},
		{one(cell(glyphCamera, plate(p.camera))), "camera"},
		{three(cell(glyphFloor, on(p.cone, p.seen))), "in its view"},
		{three(cell('-', p.camera.Bold())), "boom"},
		{three(cell(glyphTaken, p.bad)), "gave way"},
		{between('(', glyphCamera, ')', plate(p.camera)), "off the map"},
		{between(' ', glyphOther, '▶', p.other.Bold()), "character"},
		{between('[', glyphOther, ']', p.bad.Bold()), "locked on"},
		{ground(highWall), "wall"},
		{ground(lowWall), "low wall"},
		{ground(boxSide), "box"},
		{ground(water), "water"},
		{ground(above), "higher floor"},
		{ground(below), "lower floor"},
		{between('┌', '┄', '┐', p.good), "volume"},
		{three(cell(glyphCameraTrail, p.camera)), "camera path"},
		{three(cell(glyphPlayerTrail, p.playerTrail)), "player path"},
		{[3]canvas.Cell{cell(glyphTrailA, p.cameraA), cell(glyphTrailA, p.cameraA), cell(glyphCameraA, plate(p.cameraA))}, "tuning A"},
		{one(cell('1', plate(p.bad))), "worst moment"},
		{three(cell(glyphRail, p.guide)), "rail"},
		{between(glyphRegion, '─', '┐', p.guide), "confine"},
		{three(cell(glyphRoute, p.route)), "route"},
		{one(cell(glyphGoal, p.accent.Bold())), "walking to"},
		{three(cell(glyphRoof, p.dim)), "roof"},
		{ground(thinWall), "partly wall"},
		{one(cell(glyphIdeal, plate(p.good))), "ideal point"},
		{one(cell(glyphFramed, plate(p.camera))), "point framed"},
	}
}

// legendColumn is the width of the longest entry.
const legendColumn = len("### higher floor")

// LegendFits reports whether a region of some size shows every symbol.
func LegendFits(width, height int) bool { return width/legendColumn*height >= len(legend(&pens{})) }

// Legend explains the symbols of the pictures, in as many columns as fit.
func (d *Renderer) Legend(r canvas.Region, p Palette) {
	r.Fill(' ', canvas.Style{})
	symbols := legend(&d.styles(p).pens)
	columns := max(1, r.W/legendColumn)
	rows := min(r.H, (len(symbols)+columns-1)/columns)
	for i, s := range symbols[:min(len(symbols), rows*columns)] {
		entry := r.Sub(canvas.Rect{X: i / rows * (r.W / columns), Y: i % rows, W: r.W / columns, H: 1})
		copy(entry.Row(0), s.sample[:])
		entry.Text(len(s.sample)+1, 0, s.meaning, canvas.Style{})
	}
}
