package view

import (
	"math"

	tea "charm.land/bubbletea/v2"

	"camtui/internal/wording"
	"camtui/model"
	"camtui/model/command"
	"camtui/view/picture"
)

// Mouse turns gestures into commands, by the layout that drew the screen.
type Mouse struct{ scrubbing *timeScale }

// gesture is a click, or a turn of the wheel by a notch up (1) or down (-1), at a cell of a panel.
type gesture struct{ x, y, width, height, notches int }

// Command returns the command for a mouse message, or "".
func (mouse *Mouse) Command(m *model.Model, width, height int, msg tea.MouseMsg) string {
	if m.Covered() || tooSmall(width, height) {
		return ""
	}
	l := arrange(m, width, height)
	cell := msg.Mouse()
	notches := 0
	_, moved := msg.(tea.MouseMotionMsg)
	_, clicked := msg.(tea.MouseClickMsg)
	switch {
	case moved && mouse.scrubbing != nil:
		return mouse.seek(m, cell.X)
	case cell.Button == tea.MouseWheelUp:
		notches = 1
	case cell.Button == tea.MouseWheelDown:
		notches = -1
	case !clicked || cell.Button != tea.MouseLeft:
		mouse.scrubbing = nil
		return ""
	case l.timeline.Contains(cell.X, cell.Y):
		mouse.scrubbing = new(newTimeScale(m.Session(), width))
		return mouse.seek(m, cell.X)
	}
	for _, slot := range l.panels() {
		if inner := slot.rect.Inset(1); inner.Contains(cell.X, cell.Y) {
			g := gesture{x: cell.X - inner.X, y: cell.Y - inner.Y, width: inner.W, height: inner.H, notches: notches}
			return panelCommand(m, slot.panel, g)
		}
	}
	return ""
}

// ListKeys returns the keys that a mouse message stands for while a picker or the help is in front.
func ListKeys(m *model.Model, width, height int, msg tea.MouseMsg) []string {
	listInFront := m.Dialog == nil && (m.Picker != nil || m.Help != nil)
	if !listInFront || tooSmall(width, height) {
		return nil
	}
	cell := msg.Mouse()
	switch _, clicked := msg.(tea.MouseClickMsg); {
	case cell.Button == tea.MouseWheelUp:
		return []string{"up"}
	case cell.Button == tea.MouseWheelDown:
		return []string{"down"}
	case clicked && cell.Button == tea.MouseLeft && m.Picker != nil:
		return pickerKeys(m.Picker, arrange(m, width, height).body, cell.X, cell.Y)
	}
	return nil
}

func (mouse *Mouse) seek(m *model.Model, column int) string {
	seconds := float64(mouse.scrubbing.tick(column)) / float64(m.Clock.Hz)
	return "seek " + fixed(seconds, 4)
}

func panelCommand(m *model.Model, panel model.Panel, g gesture) string {
	switch {
	case panel == model.MapPanel && g.notches != 0:
		return m.ZoomCommand(g.notches > 0)
	case panel == model.MapPanel:
		s := newScreen(m, Host{})
		point := picture.MapPoint(g.width, g.height, &s.subject, s.mapZoom(g.width, g.height), g.x, g.y)
		errand := "walk-to " + wording.Number(math.Round(point.X())) + "," + wording.Number(math.Round(point.Y()))
		if point.HasZ {
			errand += "," + wording.Number(math.Round(point.Z))
		}
		return errand
	case panel == model.CheckPanel:
		return checkCommand(m, g)
	case panel == model.StackPanel:
		return stackCommand(m.Outline(), g)
	case panel == model.ClaimsPanel && g.notches == 0:
		rows := ladderRows(m.Member.Viewer(), g.height)
		if g.y < len(rows) && rows[g.y].claim.Name != "" {
			return command.New("edit", rows[g.y].claim.Name).String()
		}
	}
	return ""
}

func stackCommand(o *model.Outline, g gesture) string {
	rows := stackRows(o, g.height)
	if g.y >= len(rows) {
		return ""
	}
	switch row := rows[g.y]; {
	case row.Value >= 0 && g.notches != 0:
		return command.New("nudge", o.Values[row.Value].Path, fixed(float64(g.notches), 0)).String()
	case row.Value >= 0:
		return command.New("select", o.Values[row.Value].Path).String()
	case g.notches != 0:
	case row.Value == model.MoreRow && o.ShowsAll:
		return "more off"
	case row.Value == model.MoreRow:
		return "more on"
	default:
		return command.New("select", o.Sections[row.Section].Path).String()
	}
	return ""
}
