package view

import (
	"cmp"

	"camtui/model"
	"camtui/view/canvas"
	"camtui/view/picture"
)

// The smallest window that shows the simulator.
const (
	MinWidth  = 64
	MinHeight = 20
)

func tooSmall(width, height int) bool { return width < MinWidth || height < MinHeight }

// The smallest window that shows a pane beside the five main panels.
const (
	roomyWidth  = 112
	roomyHeight = 32
)

// Heights of panels, with their borders.
const (
	claimsRows = 13 // shows every rung
	paneRows   = 5  // the fewest that are of use to the log
	tallPane   = 16 // shows every measure, or the whole legend
)

// fourAbreast is the width that has room for the comparison as well.
const fourAbreast = 156

// checkColumns is the width in which the check panel shows each moment whole.
const checkColumns = 56

// layout is where everything goes. Drawing and the mouse both use it.
type layout struct {
	header, body, timeline, status, footer canvas.Rect

	slots [9]slot
	count int
}

type slot struct {
	panel model.Panel
	rect  canvas.Rect
	joins bool // its top border is the bottom border of the panel above
}

func (l *layout) panels() []slot { return l.slots[:l.count] }

func (l *layout) put(panel model.Panel, rect canvas.Rect) {
	l.slots[l.count] = slot{panel: panel, rect: rect}
	l.count++
}

// column is a part of the screen that is filled from the top with panels that share their borders.
type column struct {
	layout *layout
	free   canvas.Rect
	joins  bool
}

// take gives a panel some rows inside its borders.
func (c *column) take(panel model.Panel, rows int) {
	c.layout.put(panel, canvas.Rect{X: c.free.X, Y: c.free.Y, W: c.free.W, H: rows + 2})
	c.layout.slots[c.layout.count-1].joins = c.joins
	c.free.Y += rows + 1
	c.free.H -= rows + 1
	c.joins = true
}

func (c *column) takeRest(panel model.Panel) { c.take(panel, c.free.H-2) }

func arrange(m *model.Model, width, height int) layout {
	screen := &m.Screen
	row := func(y int) canvas.Rect { return canvas.Rect{Y: y, W: width, H: 1} }
	l := layout{
		header:   row(0),
		body:     canvas.Rect{Y: 1, W: width, H: height - 4},
		timeline: row(height - 3),
		status:   row(height - 2),
		footer:   row(height - 1),
	}
	switch {
	case screen.Filled != model.NoPanel:
		l.put(screen.Filled, l.body)
	case width >= roomyWidth && height >= roomyHeight:
		l.arrangeRoomy(screen, m.Comparing(), m.Session().Comparison.Pinned() != nil)
	default:
		l.arrangeCompact(screen)
	}
	return l
}

// secondPicture is the picture beside the large one.
func secondPicture(screen *model.Screen) model.Panel {
	if screen.Picture == model.ViewfinderPanel {
		return model.MapPanel
	}
	return model.ViewfinderPanel
}

// A 16:9 picture in cells twice as tall as wide has 32 columns for every 9 rows.
func pictureColumns(rows int) int { return rows * 32 / 9 }
func pictureRows(columns int) int { return (columns*9 + 16) / 32 }

// arrangeCompact puts the large picture over the stack, and the second over the pose and the claims.
// Where a pane has no room of its own, it covers those two. Only the legend may cover the picture.
func (l *layout) arrangeCompact(screen *model.Screen) {
	const poseRows, leastStackWidth = 3, 34
	sideWidth := min(l.body.W-leastStackWidth, max(38, l.body.W*17/40))
	leftRect, rightRect := splitColumns(l.body, l.body.W-sideWidth)
	left, right := column{layout: l, free: leftRect}, column{layout: l, free: rightRect}

	topRows := l.body.H/2 - 2
	left.take(screen.Picture, topRows)
	left.takeRest(model.StackPanel)

	secondRows := min(topRows, pictureRows(sideWidth-2))
	underPicture := l.body.H - (secondRows + 1)
	if screen.Pane == model.LegendPanel && underPicture < tallPane {
		right.takeRest(model.LegendPanel)
		return
	}
	right.take(secondPicture(screen), secondRows)
	if screen.Pane == model.NoPanel || underPicture > tallPane+poseRows {
		right.take(model.PosePanel, poseRows)
	}
	if right.free.H < claimsRows+tallPane {
		right.takeRest(cmp.Or(screen.Pane, model.ClaimsPanel))
		return
	}
	right.take(model.ClaimsPanel, claimsRows-2)
	right.takeRest(cmp.Or(screen.Pane, model.PlotsPanel))
}

// arrangeRoomy puts two pictures and the pose over the stack, the claims and a pane. In a tall window
// the claims go up under the pose, and the log takes their place.
func (l *layout) arrangeRoomy(screen *model.Screen, comparing, pinned bool) {
	const usualTop, tallTop = 26, 26 + claimsRows - 1
	isTall := l.body.H >= tallTop+tallPane
	topRows := min(usualTop, l.body.H-max(claimsRows, l.body.H*5/12))
	topRows = max(topRows, l.body.H/2)
	if isTall {
		topRows = max(tallTop, l.body.H*3/5)
	}
	top, bottom := splitRows(l.body, topRows)
	l.arrangePictures(screen, top, isTall)

	if comparing && bottom.W >= fourAbreast && screen.Pane != model.ComparePanel {
		var compare canvas.Rect
		bottom, compare = splitColumns(bottom, bottom.W*3/4)
		l.put(model.ComparePanel, compare)
	}
	stack, rest := splitColumns(bottom, clamp(bottom.W*3/8, 46, 72))
	l.put(model.StackPanel, stack)
	middle, pane := splitColumns(rest, clamp(rest.W*9/20, 34, 48))
	legendIsCut := screen.Pane == model.LegendPanel && !picture.LegendFits(pane.W-2, pane.H-2)
	switch {
	case legendIsCut, isTall && screen.Pane == model.LogPanel:
		l.put(screen.Pane, rest)
		return
	case screen.Pane == model.CheckPanel && pane.W < checkColumns:
		l.arrangeCheck(rest, pinned && l.body.W < fourAbreast)
		return
	case isTall:
		l.put(model.LogPanel, middle)
	case middle.H >= claimsRows+paneRows && screen.Pane != model.LogPanel:
		claims, log := splitRows(middle, min(claimsRows+1, middle.H-paneRows))
		l.put(model.ClaimsPanel, claims)
		l.put(model.LogPanel, log)
	default:
		l.put(model.ClaimsPanel, middle)
	}
	l.put(cmp.Or(screen.Pane, model.PlotsPanel), pane)
}

// arrangeCheck gives the check panel the place of the claims too, beside the comparison if there is one.
func (l *layout) arrangeCheck(r canvas.Rect, withCompare bool) {
	const compareColumns = 34
	if withCompare {
		var compare canvas.Rect
		r, compare = splitColumns(r, r.W-compareColumns)
		l.put(model.ComparePanel, compare)
	}
	l.put(model.CheckPanel, r)
}

func (l *layout) arrangePictures(screen *model.Screen, top canvas.Rect, withClaims bool) {
	// The viewfinder's area is most of what a frame costs in bytes, so it stops growing until it is
	// made the large picture.
	const (
		poseRows  = 6
		narrowest = 50
		widest    = 66
	)
	width := clamp(pictureColumns(top.H-poseRows-2)+2, narrowest, min(widest, top.W/2))
	large, right := splitColumns(top, top.W-width)
	l.put(screen.Picture, large)
	if withClaims {
		var claims canvas.Rect
		right, claims = splitRows(right, right.H-(claimsRows-1))
		l.put(model.ClaimsPanel, claims)
	}
	second, pose := splitRows(right, right.H-poseRows)
	l.put(secondPicture(screen), second)
	l.put(model.PosePanel, pose)
}

func splitColumns(r canvas.Rect, width int) (left, right canvas.Rect) {
	return canvas.Rect{X: r.X, Y: r.Y, W: width, H: r.H}, canvas.Rect{X: r.X + width, Y: r.Y, W: r.W - width, H: r.H}
}

func splitRows(r canvas.Rect, height int) (top, bottom canvas.Rect) {
	return canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: height}, canvas.Rect{X: r.X, Y: r.Y + height, W: r.W, H: r.H - height}
}
