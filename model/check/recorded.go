package check

import (
	"cmp"
	"context"
	"iter"
	"math"
	"slices"

	"camtui/camera"
	"camtui/model/measure"
	"camtui/model/sim"
)

// GameRig stands for the rig of a recorded camera whose take names none.
const GameRig = "recorded"

// Recorded is [Check] for the game's own camera in a take. That cannot be run again, so there is no
// [measure.RateDrift], and no modifier to blame.
func Recorded(ctx context.Context, take *sim.Take, limits measure.Limits, progress Progress) (*Report, error) {
	result := measureGame(ctx, take, progress.Part(0, 0.7))
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	report := &Report{Result: result, Scores: result.Scores(), Limits: limits}
	for _, rig := range result.Rigs() {
		report.Rigs = append(report.Rigs, RigTime{rig, result.Seconds(measure.Scope{Rig: rig})})
	}
	failures := limits.Failures(report.Scores)
	for _, failure := range failures {
		report.Failures = append(report.Failures, Failure{Failure: failure, Left: 1})
	}
	report.Moments = worstMoments([]*measure.Result{result}, failures)
	describeMoments(take, report.Moments)
	return report, nil
}

// Game is [Take] for the game's own camera.
func Game(take *sim.Take) measure.Values {
	return measureGame(context.Background(), take, nil).Values(measure.Scope{})
}

func measureGame(ctx context.Context, take *sim.Take, progress Progress) *measure.Result {
	const tellEvery = 4096 // ticks
	meter := measure.NewMeter(take.Hz())
	first, last := take.Ticks()
	for game := range gameSamples(take) {
		if game.Tick == first {
			meter.Start(&game.sample)
			continue
		}
		meter.Add(&game.sample)
		if game.Tick%tellEvery == 0 {
			progress.tell(float64(game.Tick-first) / float64(last-first))
			if ctx.Err() != nil {
				break
			}
		}
	}
	return meter.Result()
}

// gameSampler describes the game's camera to a [measure.Meter]. The scene's camera runs beside it,
// and says what kind of shot is meant where the take does not.
type gameSampler struct {
	*sampler
	sample      measure.Sample
	pose, last  camera.State
	teleportAge float64 // seconds since the player's last
}

// gameSamples yields one sampler on every tick of a take that has the game's camera.
func gameSamples(take *sim.Take) iter.Seq[*gameSampler] {
	return func(yield func(*gameSampler) bool) {
		var game *gameSampler
		for r := range take.Play(nil) {
			if !r.HasGameCamera() { // the recording is over
				return
			}
			if game == nil {
				game = &gameSampler{sampler: newSampler(r), teleportAge: math.Inf(1)}
			}
			game.describe()
			if !yield(game) {
				return
			}
		}
	}
}

func (g *gameSampler) describe() {
	const followTime = 0.05 // a game may move its camera a frame after it has teleported the player
	player := g.Player()
	recorded, _ := g.GameCamera()
	ours, wasFirstPerson := g.after(&g.Last.Input), g.sample.FirstPerson
	g.last, g.pose = g.pose, g.PoseOf(&recorded)
	g.teleportAge += 1 / float64(g.Hz)
	if player.Teleported {
		g.teleportAge = 0
	}

	s := &g.sample
	*s = *ours
	s.Pose, s.Rig = &g.pose, cmp.Or(recorded.Rig, GameRig)
	s.Steered = camera.Rotation{Yaw: g.Last.Look[0], Pitch: g.Last.Look[1]}
	s.Break = recorded.Cut || g.teleportAge < followTime
	played := g.Last.Recorded
	s.Smooth = !played.Recording.CameraJumped(played.From, played.From+played.Seconds)
	inHead := measure.Crowds(&g.pose, &player.Target)
	if g.Scene.Camera.Rig(recorded.Rig) != nil {
		facts := g.factsOf(recorded.Rig)
		s.Cinematic, s.FirstPerson = facts.cinematic, facts.FirstPerson || wasFirstPerson && inHead
		s.Enemies = g.appendEnemies(s.Enemies[:0], facts)
	} else {
		s.Cinematic, s.FirstPerson = g.Viewer.InState(camera.CinematicState), ours.FirstPerson && inHead
	}
	if locked := g.Target(g.Viewer.LockedOn()); locked != nil && recorded.Rig == "" {
		s.Enemies = append(s.Enemies[:0], locked)
	}
	if g.last.HasTarget && !s.Break {
		g.guessPushback()
	}
}

// guessPushback puts down to collision whatever the boom loses while the camera is at a wall.
func (g *gameSampler) guessPushback() {
	boom := g.pose.Target.Sub(g.pose.Location)
	lost := g.last.Target.Sub(g.last.Location).Len() - boom.Len()
	taken := g.last.Pushback.Len()
	if lost < 0 || measure.AtWall(&g.pose, g.sample.Level) {
		taken = max(0, taken+lost)
	}
	if boom.Len() > 0 {
		g.pose.Pushback = boom.Mul(taken / boom.Len())
	}
}

// describeMoments plays a take again, to say what happens at each moment.
func describeMoments(take *sim.Take, moments []Moment) {
	for game := range gameSamples(take) {
		if !slices.ContainsFunc(moments, func(m Moment) bool { return m.Tick >= game.Tick }) {
			return
		}
		for i := range moments {
			if m := &moments[i]; m.Tick == game.Tick {
				game.describeMoment(m)
			}
		}
	}
}

func (g *gameSampler) describeMoment(m *Moment) {
	m.Time, m.Rig = g.Time(), g.sample.Rig
	m.Player, m.Camera = g.sample.Feet, g.pose.Location
	m.Cause = "the game's camera"
	switch m.Measure {
	case measure.PeakTurnRate:
		m.What = turnWords(m.size)
	case measure.PeakAcceleration:
		m.What = accelerationWords(m.size)
	case measure.BoomReversals:
		m.What = reversalWords
	case measure.ClaimFlips:
		m.What = flipWords(m.size)
	case measure.Pops, measure.JumpsPerMinute:
		step := measure.Unsteered(&g.last, &g.pose, g.sample.Steered)
		taken := g.pose.Pushback.Len() - g.last.Pushback.Len()
		m.What, _ = jumpWords(step, taken > step.Move.Len()/2)
	default:
		m.lasts(&g.sample, g.Hz)
	}
}
