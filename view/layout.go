package view

import (
	"cmp"

	"camtui/model"
	"camtui/view/canvas"
)

// The smallest window that shows the simulator.
const (
	MinWidth  = 64
	MinHeight = 20
)

// The smallest window that shows two pictures and a pane beside the four main panels.
const (
	roomyWidth  = 112
	roomyHeight = 32
)

// The rows that show every rung, and the fewest that are of use to a pane.
const claimsRows, paneRows = 13, 7

// fourAbreast is the width that has room for the comparison as well.
const fourAbreast = 156

// layout is where everything goes. Drawing and the mouse both use it.
type layout struct {
	header, body, timeline, status, footer canvas.Rect

	slots [9]slot
	count int
}

type slot struct {
	panel model.Panel
	rect  canvas.Rect
}

func (l *layout) panels() []slot { return l.slots[:l.count] }

func (l *layout) put(panel model.Panel, rect canvas.Rect) {
	l.slots[l.count] = slot{panel, rect}
	l.count++
}

func arrange(m *model.Model, width, height int) layout {
	screen := &m.Screen
	row := func(y int) canvas.Rect { return canvas.Rect{Y: y, W: width, H: 1} }
	l := layout{
		header: row(0), body: canvas.Rect{Y: 1, W: width, H: height - 4},
		timeline: row(height - 3), status: row(height - 2), footer: row(height - 1),
	}
	switch {
	case screen.Filled != model.NoPanel:
		l.put(screen.Filled, l.body)
	case width >= roomyWidth && height >= roomyHeight:
		l.arrangeRoomy(screen, m.Comparing())
	default:
		l.arrangeCompact(screen)
	}
	return l
}

// arrangeCompact puts the picture over the stack, and the pose over the claims.
func (l *layout) arrangeCompact(screen *model.Screen) {
	const poseRows = 7
	left, right := splitColumns(l.body, l.body.W-max(30, min(46, l.body.W*17/40)))
	picture, stack := splitRows(left, l.body.H*11/20)
	pose, rest := splitRows(right, poseRows)
	l.put(screen.Picture, picture)
	l.put(model.StackPanel, stack)
	l.put(model.PosePanel, pose)
	if rest.H < claimsRows+paneRows {
		l.put(cmp.Or(screen.Pane, model.ClaimsPanel), rest)
		return
	}
	claims, pane := splitRows(rest, claimsRows)
	l.put(model.ClaimsPanel, claims)
	l.put(cmp.Or(screen.Pane, model.PlotsPanel), pane)
}

// arrangeRoomy puts two pictures and the pose over the stack, the claims and a pane.
func (l *layout) arrangeRoomy(screen *model.Screen, comparing bool) {
	// The viewfinder's area is most of what a frame costs in bytes, so it stops growing until it is
	// made the large picture.
	const poseRows, widestSecond = 6, 66
	top, bottom := splitRows(l.body, l.body.H-max(13, l.body.H*5/12, min(l.body.H/2, l.body.H-poseRows-20)))
	// A 16:9 picture in cells twice as tall as wide has 32 columns for every 9 rows.
	secondWidth := max(50, min(top.W/2, widestSecond, (top.H-poseRows-2)*32/9+2))
	picture, right := splitColumns(top, top.W-secondWidth)
	second, pose := splitRows(right, right.H-poseRows)
	l.put(screen.Picture, picture)
	if screen.Picture == model.ViewfinderPanel {
		l.put(model.MapPanel, second)
	} else {
		l.put(model.ViewfinderPanel, second)
	}
	l.put(model.PosePanel, pose)

	if comparing && bottom.W >= fourAbreast && screen.Pane != model.ComparePanel {
		var compare canvas.Rect
		bottom, compare = splitColumns(bottom, bottom.W*3/4)
		l.put(model.ComparePanel, compare)
	}
	stack, rest := splitColumns(bottom, max(46, min(72, bottom.W*3/8)))
	claims, pane := splitColumns(rest, max(34, min(48, rest.W*9/20)))
	if claims.H >= claimsRows+paneRows && screen.Pane != model.LogPanel {
		var log canvas.Rect
		claims, log = splitRows(claims, claimsRows+1)
		l.put(model.LogPanel, log)
	}
	l.put(model.StackPanel, stack)
	l.put(model.ClaimsPanel, claims)
	l.put(cmp.Or(screen.Pane, model.PlotsPanel), pane)
}

func splitColumns(r canvas.Rect, width int) (left, right canvas.Rect) {
	return canvas.Rect{X: r.X, Y: r.Y, W: width, H: r.H}, canvas.Rect{X: r.X + width, Y: r.Y, W: r.W - width, H: r.H}
}

func splitRows(r canvas.Rect, height int) (top, bottom canvas.Rect) {
	return canvas.Rect{X: r.X, Y: r.Y, W: r.W, H: height}, canvas.Rect{X: r.X, Y: r.Y + height, W: r.W, H: r.H - height}
}
