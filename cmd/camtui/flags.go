package main

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"camtui/cmd/camtui/internal/app"
	"camtui/model/scene"
	"camtui/model/sim"
	"camtui/model/take"
)

// bounded is a flag for a whole number within limits.
type bounded struct{ value, least, most int }

func (b *bounded) String() string { return strconv.Itoa(b.value) }
func (b *bounded) Type() string   { return "N" }

func (b *bounded) Set(text string) error {
	value, err := strconv.Atoi(text)
	if err != nil || value < b.least || value > b.most {
		return fmt.Errorf("use a whole number from %d to %d", b.least, b.most)
	}
	b.value = value
	return nil
}

func hzFlag(cmd *cobra.Command) *int {
	hz := &bounded{sim.DefaultHz, sim.MinHz, sim.MaxHz}
	cmd.Flags().Var(hz, "hz", "simulation ticks a second")
	return &hz.value
}

// givenHz returns the tick rate that overrides a tape's, or 0 if the flag was left out.
func givenHz(cmd *cobra.Command, hz *int) int {
	if !cmd.Flags().Changed("hz") {
		return 0
	}
	return *hz
}

func fpsFlag(cmd *cobra.Command, usual int) *int {
	fps := &bounded{usual, 1, app.MaxFPS}
	cmd.Flags().Var(fps, "fps", "frames a second")
	return &fps.value
}

func asciiFlag(cmd *cobra.Command) *bool {
	return cmd.Flags().Bool("ascii", false, "draw with ASCII characters only")
}

// axesValue is the flag for the unit and directions of a take.
type axesValue struct{ take.Axes }

func (a *axesValue) Type() string { return "ENGINE" }

func (a *axesValue) Set(text string) (err error) {
	a.Axes, err = take.ParseAxes(text)
	return err
}

func axesFlag(cmd *cobra.Command) *take.Axes {
	axes := &axesValue{}
	cmd.Flags().Var(axes, "axes", "a take's unit and directions: "+strings.Join(take.AxesNames(), ", "))
	names := cobra.FixedCompletions(take.AxesNames(), cobra.ShellCompDirectiveNoFileComp)
	_ = cmd.RegisterFlagCompletionFunc("axes", names) // fails only for an unknown flag
	return &axes.Axes
}

// screenSize is a flag such as 120x40. It is zero until it is given.
type screenSize struct{ columns, rows int }

func (s *screenSize) Type() string { return "COLUMNSxROWS" }

func (s *screenSize) String() string {
	if *s == (screenSize{}) {
		return ""
	}
	return fmt.Sprintf("%dx%d", s.columns, s.rows)
}

func (s *screenSize) Set(text string) error {
	columns, rows := bounded{0, 1, app.MaxWidth}, bounded{0, 1, app.MaxHeight}
	left, right, _ := strings.Cut(strings.ToLower(text), "x")
	if columns.Set(left) != nil || rows.Set(right) != nil {
		return fmt.Errorf("use a size such as 120x40, up to %dx%d", app.MaxWidth, app.MaxHeight)
	}
	*s = screenSize{columns.value, rows.value}
	return nil
}

func sizeFlag(cmd *cobra.Command, help string) *screenSize {
	size := &screenSize{}
	cmd.Flags().Var(size, "size", help)
	return size
}

func sceneFlag(cmd *cobra.Command) *string {
	name := cmd.Flags().String("scene", "", "a scene file or a built-in's name; overrides a tape's")
	_ = cmd.RegisterFlagCompletionFunc("scene", completeScene) // fails only for an unknown flag
	return name
}

// completeScene offers the built-in scenes. When none matches, the shell offers files.
func completeScene(_ *cobra.Command, _ []string, typed string) ([]string, cobra.ShellCompDirective) {
	var names []string
	for _, name := range scene.BuiltInNames() {
		if strings.HasPrefix(name, typed) {
			names = append(names, name)
		}
	}
	return names, cobra.ShellCompDirectiveDefault
}

// firstArg returns the one optional argument of a command, or "".
func firstArg(args []string) string {
	if len(args) == 0 {
		return ""
	}
	return args[0]
}
