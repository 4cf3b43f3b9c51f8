package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"camtui/internal/wording"
	"camtui/model/check"
	"camtui/model/command"
	"camtui/model/measure"
	"camtui/model/scene"
	"camtui/model/sim"
)

const roamWord = "roam"

// trialArgs are the arguments of check and tune, which are those of the commands of those names.
type trialArgs struct {
	roam, again bool
	limits      []string
	seed, takes int // 0 takes is as many as usual
	recorded    bool
	vary        []string
	quick       bool
}

func trialOptions(name string) []string {
	if name == "tune" {
		return []string{"--vary", "--limit", "--seed", "--takes", "--quick", "--match"}
	}
	return []string{"--limit", "--seed", "--takes", "--recorded"}
}

// parseTrial reads a line over the arguments that it starts from.
func parseTrial(line command.Line, args trialArgs) (trialArgs, error) {
	flags := pflag.NewFlagSet(line.Name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringArrayVar(&args.limits, "limit", args.limits, "")
	flags.IntVar(&args.seed, "seed", args.seed, "")
	flags.IntVar(&args.takes, "takes", args.takes, "")
	if line.Name == "tune" {
		flags.StringArrayVar(&args.vary, "vary", nil, "")
		flags.BoolVar(&args.quick, "quick", false, "")
		flags.BoolVar(&args.recorded, "match", false, "")
	} else {
		flags.BoolVar(&args.recorded, "recorded", args.recorded, "")
	}
	var unquoted []string
	for _, arg := range line.Args {
		unquoted = append(unquoted, strings.Trim(arg, "'")) // as a shell needs them
	}
	if err := flags.Parse(unquoted); err != nil {
		return args, fmt.Errorf("%s; here %s takes %s", wording.Printable(err.Error()), line.Name, strings.Join(trialOptions(line.Name), ", "))
	}
	for _, arg := range flags.Args() {
		switch {
		case strings.EqualFold(arg, roamWord):
			args.roam = true
		case strings.Contains(arg, "<"):
			args.limits = append(slices.Clip(args.limits), arg)
		case line.Name == "tune":
			args.vary = append(args.vary, arg)
		case strings.EqualFold(arg, again):
			args.again = true
		default:
			return args, fmt.Errorf("%s is not roam, again or a limit; to check a take, loop it first", wording.Quote(arg))
		}
	}
	switch {
	case args.seed < 0 || args.seed > math.MaxInt32:
		return args, fmt.Errorf("the seed is from 0 to %d", math.MaxInt32)
	case flags.Changed("takes") && (args.takes < 1 || args.takes > check.MaxTakes):
		return args, fmt.Errorf("a roam has 1 to %d takes", check.MaxTakes)
	}
	return args, nil
}

// trial is what a check or a search is to measure. It never changes, so a job may read it.
type trial struct {
	args   trialArgs
	scene  *scene.Scene
	limits measure.Limits
	take   *sim.Take // as it looped; nil for a roam
	played *sim.Take // the same under the scene's camera
	roam   check.RoamOptions
}

// newTrial prepares to measure the live tuning on a take or, if that is nil, on a roam.
func (m *Model) newTrial(args trialArgs, take *sim.Take) (_ *trial, err error) {
	if m.Jobs.doing("tune") { // a search may have taken minutes, so only the user ends it
		return nil, m.Jobs.errBusy()
	}
	t := &trial{args: args, scene: m.Session().Scene()}
	t.limits, err = check.LimitsOf(t.scene, args.limits...)
	if err != nil {
		return nil, err
	}
	if take != nil && !args.roam {
		t.take, t.played = take, take.Under(t.scene)
	}
	if args.recorded && (t.take == nil || !t.played.Begin(nil).HasGameCamera()) {
		return nil, errors.New("that needs a looping take with the game's own camera in it")
	}
	most := cmp.Or(m.Workspace.Bounds.RoamTakes, check.MaxTakes)
	if args.takes > most {
		return nil, fmt.Errorf("on this server a roam has at most %d takes", most)
	}
	usual := check.DefaultTakes
	if args.quick {
		usual = check.QuickTakes
	}
	t.roam = check.RoamOptions{Hz: m.Clock.Hz, Seed: uint64(args.seed), Takes: cmp.Or(args.takes, min(usual, most))}
	return t, nil
}

// runs returns the takes to measure, and the roam if they are one.
func (t *trial) runs(ctx context.Context, progress check.Progress) ([]check.Run, *check.Roam, error) {
	if t.take != nil {
		return []check.Run{{Take: t.played}}, nil, nil
	}
	roam, err := check.NewRoam(ctx, t.scene, t.roam, progress)
	if err != nil {
		return nil, nil, err
	}
	return roam.Runs, roam, nil
}

// subject names what is measured.
func (t *trial) subject() string {
	switch {
	case t.args.recorded:
		return "the game's camera"
	case t.take != nil:
		return fmt.Sprintf("the %.1f s take", t.take.Seconds())
	}
	return "the level"
}
