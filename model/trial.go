package model

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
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

// trialWords are the arguments of check and tune, which are those of the commands of those names.
type trialWords struct {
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

// parseTrial reads a line over the words that it starts from.
func parseTrial(line command.Line, words trialWords) (trialWords, error) {
	flags := pflag.NewFlagSet(line.Name, pflag.ContinueOnError)
	flags.SetOutput(io.Discard)
	flags.StringArrayVar(&words.limits, "limit", words.limits, "")
	flags.IntVar(&words.seed, "seed", words.seed, "")
	flags.IntVar(&words.takes, "takes", words.takes, "")
	if line.Name == "tune" {
		flags.StringArrayVar(&words.vary, "vary", nil, "")
		flags.BoolVar(&words.quick, "quick", false, "")
		flags.BoolVar(&words.recorded, "match", false, "")
	} else {
		flags.BoolVar(&words.recorded, "recorded", words.recorded, "")
	}
	var args []string
	for _, arg := range line.Args {
		args = append(args, strings.Trim(arg, "'")) // as a shell needs them
	}
	if err := flags.Parse(args); err != nil {
		return words, fmt.Errorf("%s; here %s takes %s", wording.Printable(err.Error()), line.Name, strings.Join(trialOptions(line.Name), ", "))
	}
	for _, arg := range flags.Args() {
		switch {
		case strings.EqualFold(arg, roamWord):
			words.roam = true
		case strings.Contains(arg, "<"):
			words.limits = append(words.limits[:len(words.limits):len(words.limits)], arg)
		case line.Name == "tune":
			words.vary = append(words.vary, arg)
		case strings.EqualFold(arg, again):
			words.again = true
		default:
			return words, fmt.Errorf("%s is not roam, again or a limit; to check a take, loop it first", wording.Quote(arg))
		}
	}
	switch {
	case words.seed < 0 || words.seed > math.MaxInt32:
		return words, fmt.Errorf("the seed is from 0 to %d", math.MaxInt32)
	case flags.Changed("takes") && (words.takes < 1 || words.takes > check.MaxTakes):
		return words, fmt.Errorf("a roam has 1 to %d takes", check.MaxTakes)
	}
	return words, nil
}

// trial is what a check or a search is to measure. It never changes, so a job may read it.
type trial struct {
	words  trialWords
	scene  *scene.Scene
	limits measure.Limits
	take   *sim.Take // as it looped; nil for a roam
	played *sim.Take // the same under the scene's camera
	roam   check.RoamOptions
}

// newTrial prepares to measure the live tuning on a take or, if that is nil, on a roam.
func (m *Model) newTrial(words trialWords, take *sim.Take) (_ *trial, err error) {
	if m.Jobs.doing("tune") { // a search may have taken minutes, so only the user ends it
		return nil, m.Jobs.errBusy()
	}
	t := &trial{words: words, scene: m.Session().Scene()}
	t.limits, err = check.LimitsOf(t.scene, words.limits...)
	if err != nil {
		return nil, err
	}
	if take != nil && !words.roam {
		t.take, t.played = take, take.Under(t.scene)
	}
	if words.recorded && (t.take == nil || !t.played.Begin(nil).HasGameCamera()) {
		return nil, errors.New("that needs a looping take with the game's own camera in it")
	}
	most := cmp.Or(m.Workspace.Bounds.RoamTakes, check.MaxTakes)
	if words.takes > most {
		return nil, fmt.Errorf("on this server a roam has at most %d takes", most)
	}
	usual := check.DefaultTakes
	if words.quick {
		usual = check.QuickTakes
	}
	t.roam = check.RoamOptions{Hz: m.Clock.Hz, Seed: uint64(words.seed), Takes: cmp.Or(words.takes, min(usual, most))}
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
	case t.words.recorded:
		return "the game's camera"
	case t.take != nil:
		return fmt.Sprintf("the %.1f s take", t.take.Seconds())
	}
	return "the level"
}
