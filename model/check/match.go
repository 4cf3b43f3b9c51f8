package check

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"camtui/camera"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
)

// Gap is how far the scene's camera is from the game's over a take.
type Gap struct {
	Mean    float64 `json:"mean_cm"`
	Usual   float64 `json:"p95_cm"` // it is nearer than this for 95% of the time
	Worst   float64 `json:"worst_cm"`
	WorstAt float64 `json:"worst_t"`
	// These are means, and nil if the take lacks the camera's rotation or its field of view.
	Angle *float64 `json:"mean_angle_deg"`
	FOV   *float64 `json:"mean_fov_deg"`
}

// Match is the values that bring a scene's camera nearest to the game's.
type Match struct {
	Varied        []Vary
	Values        []string // as a scene file has them
	Inert         []bool   // for each, whether its two ends give the same camera
	Edits         []command.Line
	Before, After Gap
	Interrupted   bool
}

// Fit searches for the values under which a take's recorded camera is nearest to the scene's. When
// ctx ends, it returns the best so far.
func Fit(ctx context.Context, s *scene.Scene, take *sim.Take, varied []Vary, seed uint64, progress Progress) (*Match, error) {
	if err := refuseUnread(context.WithoutCancel(ctx), varied, []Run{{Take: take}}); err != nil {
		return nil, err
	}
	m := newMatcher(s, varied, take)
	origin := m.origin()
	searched := m.excerpted(ctx)
	fitter := fitter{varied: varied, errorsAt: searched.errorsAt}
	best := fitter.fit(ctx, origin, rand.New(rand.NewPCG(seed, 0)), searched.thorough(), progress.Part(0, 0.9))
	if best.errors == nil {
		return nil, fmt.Errorf("no values in those ranges fit the scene: %w", m.whyNot(best.point))
	}
	interrupted := ctx.Err() != nil
	best = fitter.simplify(best, origin)

	match := &Match{Varied: varied, Edits: m.edits(s, best.point), Interrupted: interrupted}
	match.Values = valuesAfter(varied, match.Edits)
	for i := range varied {
		match.Inert = append(match.Inert, !interrupted && fitter.isInert(best, i))
	}
	points, gaps := []point{origin, best.point}, []*Gap{&match.Before, &match.After}
	_ = each(context.WithoutCancel(ctx), len(gaps), nil, func(i int) { *gaps[i] = m.gapAt(points[i]) }) // it cannot end
	return match, nil
}

// matcher compares a scene's camera with the game's.
type matcher struct {
	trials // for its edits
	runs   []Run
	ticks  int
	stride int // a search compares every so many ticks
}

func newMatcher(s *scene.Scene, varied []Vary, takes ...*sim.Take) *matcher {
	const mostCompared = 5000
	m := &matcher{scene: s, varied: varied}
	for _, take := range takes {
		if len(takes)*take.PathBytes() <= mostPathBytes {
			take = take.WithPaths()
		}
		run := Run{Take: take}
		m.runs = append(m.runs, run)
		m.ticks += run.ticks()
	}
	m.stride = 1 + m.ticks/mostCompared
	return m
}

// thorough reports whether the take is short enough to search from several starts.
func (m *matcher) thorough() bool { return m.ticks <= 40_000 }

func (m *matcher) whyNot(p point) error {
	_, err := m.retuning(p)
	return err
}

// difference is the scene's camera against the game's on one tick.
type difference struct {
	time                 float64
	ours, game           *camera.State
	hasRotation, hasZoom bool
}

// compare plays the take under some values, unless they clash.
func (m *matcher) compare(p point, stride int, visit func(difference)) {
	tuning, err := m.retuning(p)
	if err != nil {
		return
	}
	var game camera.State
	for _, run := range m.runs {
		run = tuning.of(run)
		for r := range run.Take.Play(run.tuning) {
			if r.Tick%stride != 0 || !r.HasGameCamera() {
				continue
			}
			recorded, _ := r.GameCamera()
			game = r.PoseOf(&recorded)
			visit(difference{r.Time(), r.Viewer.Pose(), &game, recorded.HasRotation, recorded.FOV > 0})
		}
	}
}

// errorsAt returns the errors of the ticks that are compared, or nil.
func (m *matcher) errorsAt(p point) (errors []poseError) {
	const perDegree = 5 // cm: about what a degree moves the picture by, at the end of a boom
	m.compare(p, m.stride, func(d difference) {
		move := d.ours.Location.Sub(d.game.Location)
		e := poseError{move[0], move[1], move[2]}
		if d.hasRotation {
			turn := d.ours.Rotation.Sub(d.game.Rotation).Scale(perDegree)
			e[3], e[4] = turn.Yaw, turn.Pitch
			e[5] = turn.Roll
		}
		if d.hasZoom {
			e[6] = (d.ours.FOV - d.game.FOV) * perDegree
		}
		errors = append(errors, e)
	})
	return errors
}

func (m *matcher) gapAt(p point) (gap Gap) {
	var distances, angles, zooms []float64
	m.compare(p, 1, func(d difference) {
		distance := d.ours.Location.Sub(d.game.Location).Len()
		distances = append(distances, distance)
		if distance > gap.Worst {
			gap.Worst, gap.WorstAt = distance, d.time
		}
		if d.hasRotation {
			ours, game := d.ours.Rotation.Forward(), d.game.Rotation.Forward()
			angles = append(angles, math.Atan2(ours.Cross(game).Len(), ours.Dot(game))*camera.Radian)
		}
		if d.hasZoom {
			zooms = append(zooms, math.Abs(d.ours.FOV-d.game.FOV))
		}
	})
	slices.Sort(distances)
	gap.Mean, gap.Usual = *meanOf(distances), distances[len(distances)*95/100]
	gap.Angle, gap.FOV = meanOf(angles), meanOf(zooms)
	return gap
}

// meanOf returns nil for no values.
func meanOf(values []float64) *float64 {
	if len(values) == 0 {
		return nil
	}
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return new(sum / float64(len(values)))
}
