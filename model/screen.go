package model

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"camtui/camera/param"
	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/sim"
)

// Screen is what is on show.
type Screen struct {
	Picture Panel   // the large picture: the map, the viewfinder or the side view
	Pane    Panel   // plots, the log or the comparison
	Filled  Panel   // the one that fills the window, if any
	Zoom    float64 // 0 until one is chosen
	Details bool    // the map shows also what does not matter just now
	Plots   []sim.Field
}

// Panel is a part of the screen.
type Panel string

// The panels.
const (
	NoPanel         Panel = ""
	MapPanel        Panel = "map"
	ViewfinderPanel Panel = "viewfinder"
	SidePanel       Panel = "side"
	PosePanel       Panel = "pose"
	StackPanel      Panel = "stack"
	ClaimsPanel     Panel = "claims"
	PlotsPanel      Panel = "plots"
	LogPanel        Panel = "log"
	ComparePanel    Panel = "compare"
	CheckPanel      Panel = "check"
	LegendPanel     Panel = "legend"
)

// Pictures lists the panels that show the world.
func Pictures() []Panel { return []Panel{MapPanel, ViewfinderPanel, SidePanel} }

// Panes lists the panels that take turns in one place.
func Panes() []Panel { return []Panel{CheckPanel, ComparePanel, LogPanel, PlotsPanel} }

// Panels lists every panel.
func Panels() []Panel {
	return slices.Concat(Pictures(), []Panel{StackPanel, ClaimsPanel, PosePanel}, Panes(), []Panel{LegendPanel})
}

// The map's scale, in centimetres a column, and the most plots at once.
const (
	MinZoom     = 12.5
	DefaultZoom = 50
	MaxZoom     = 1600
	MaxPlots    = 6
)

func defaultScreen() Screen {
	screen := Screen{Picture: MapPanel}
	screen.Plots, _ = findPlots(nil, nil)
	return screen
}

func findPlots(names, entities []string) ([]sim.Field, error) {
	if len(names) == 0 {
		names = []string{"camera.boom", "camera.turn_rate", "player.screen_x", "player.screen_y"}
	}
	if len(names) > MaxPlots {
		return nil, fmt.Errorf("at most %d fields can be plotted at once", MaxPlots)
	}
	fields := make([]sim.Field, len(names))
	for i, name := range names {
		var err error
		fields[i], err = sim.FindField(name, entities...)
		if err != nil {
			return nil, err
		}
		if fields[i].Word != nil {
			return nil, fmt.Errorf("%s is a name, not a number; the timeline marks changes of shot", name)
		}
	}
	return fields, nil
}

func panelNames() []string {
	var names []string
	for _, panel := range Panels() {
		names = append(names, string(panel))
	}
	return names
}

func findPanel(name string) (Panel, error) {
	if panel := Panel(strings.ToLower(name)); slices.Contains(Panels(), panel) {
		return panel, nil
	}
	return NoPanel, wording.Unknown("panel", name, panelNames())
}

func (s *Screen) plot(line command.Line, entities []string) error {
	fields, err := findPlots(line.Args, entities)
	if err == nil {
		s.Plots, s.Pane = fields, PlotsPanel
	}
	return err
}

func (s *Screen) show(line command.Line) error {
	panel, err := findPanel(line.Args[0])
	switch {
	case err != nil:
		return err
	case slices.Contains(Pictures(), panel):
		s.Picture = panel
	case slices.Contains(Panes(), panel), panel == LegendPanel:
		s.Pane = panel
	default:
		s.Pane = NoPanel // in a small window, a pane covers the claims
	}
	if s.Filled != NoPanel {
		s.Filled = panel
	}
	return nil
}

func (s *Screen) fill(line command.Line) error {
	if line.Args[0] == off {
		s.Filled = NoPanel
		return nil
	}
	panel, err := findPanel(line.Args[0])
	if err == nil {
		s.Filled = panel
	}
	return err
}

func (s *Screen) zoom(line command.Line) error {
	zoom, err := param.Range{Unit: param.Centimetres, Min: MinZoom, Max: MaxZoom}.Parse(line.Args[0])
	if err == nil {
		s.Zoom = zoom
	}
	return err
}

func (s *Screen) nextFill() error {
	if s.Filled == NoPanel {
		s.Filled = s.Picture
	} else {
		s.Filled = after(append(Panels(), NoPanel), s.Filled, 1)
	}
	return nil
}

func (s *Screen) details(line command.Line) error {
	details, err := wording.ParseFlag(line.Args[0])
	if err == nil {
		s.Details = details
	}
	return err
}

func (m *Model) toggleLegend() error {
	if m.Screen.Pane == LegendPanel {
		return m.run("show", string(ClaimsPanel))
	}
	return m.run("show", string(LegendPanel))
}

// ZoomCommand returns the command that zooms the map in by a step, or out.
func (m *Model) ZoomCommand(in bool) string {
	step := 2.0
	if in {
		step = 0.5
	}
	zoom := cmp.Or(m.Screen.Zoom, DefaultZoom) * step
	return "zoom " + wording.Number(max(MinZoom, min(MaxZoom, zoom)))
}

// after returns the item some steps after another, going round.
func after[T comparable](list []T, item T, steps int) T {
	return list[(slices.Index(list, item)+steps+2*len(list))%len(list)]
}
