package measure_test

import (
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"camtui/camera"
	"camtui/model/measure"
)

// fence is a level with one thin wall, along y = -100, up to some height.
type fence struct {
	camera.OpenWorld
	height float64
}

func (f fence) Ray(from, direction mgl64.Vec3, reach float64) (float64, bool) {
	distance := (-100 - from[1]) / direction[1]
	return distance, distance > 0 && distance <= reach && from[2]+distance*direction[2] < f.height
}

func (fence) Inside(mgl64.Vec3, float64) bool { return false }

// wallAt is a level that is solid south of some y, and hides nothing.
type wallAt struct {
	camera.OpenWorld
	y float64
}

func (w wallAt) Inside(centre mgl64.Vec3, radius float64) bool { return centre[1]-radius < w.y }

// standing returns a body of 180 cm at the origin.
func standing() *camera.Target {
	return &camera.Target{Root: mgl64.Vec3{0, 0, 90}, Eye: mgl64.Vec3{0, 0, 170}, Height: 180, Radius: 35}
}

// facingNorth returns a pose whose square frame is as wide as it is deep, twice over.
func facingNorth(x, y, z float64) *camera.State {
	return &camera.State{Location: mgl64.Vec3{x, y, z}, FOV: 90, Aspect: 1, Near: 1, Far: 1e5}
}

func near(t *testing.T, what string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-6) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func TestOnlyABoomThatChangesLengthCanReverse(t *testing.T) {
	// Collision takes 0 and 50 cm by turns, five times: out, and in again, makes four reversals.
	for name, c := range map[string]struct{ shortens, want float64 }{"pulled in": {1, 4}, "swung aside": {0, 0}} {
		meter := measure.NewMeter(10)
		for tick := range 10 {
			taken := float64(tick % 2 * 50)
			pose := facingNorth(0, c.shortens*taken-300, 90)
			pose.Target, pose.HasTarget = standing().Root, true
			pose.Pushback = mgl64.Vec3{0, taken, 0}
			sample := &measure.Sample{Tick: tick, Level: fence{}, Pose: pose, Player: standing()}
			if tick == 0 {
				meter.Start(sample)
			} else {
				meter.Add(sample)
			}
		}
		near(t, name, meter.Result().Values(measure.Scope{})[measure.BoomReversals], c.want)
	}
}

func TestABodyIsSeenByAnyOfItsThreePoints(t *testing.T) {
	// From 200 cm back at 170 cm, the lines to eyes, chest and root cross the fence at 170, 150 and 130.
	for name, c := range map[string]struct {
		pose  *camera.State
		fence float64
		want  measure.Sight
	}{
		"only the eyes over a fence":   {facingNorth(0, -200, 170), 160, measure.Sight{Visible: true}},
		"all behind it":                {facingNorth(0, -200, 170), 171, measure.Sight{Hidden: true}},
		"only the eyes in frame":       {facingNorth(0, -50, 210), 0, measure.Sight{Visible: true}},
		"only the root in frame":       {facingNorth(0, -50, 50), 0, measure.Sight{Visible: true}},
		"all under the frame":          {facingNorth(0, -50, 221), 0, measure.Sight{Offscreen: true}},
		"the one in frame is hidden":   {facingNorth(0, -200, -100), 20, measure.Sight{}},
		"out of frame and also hidden": {facingNorth(900, -200, 170), 500, measure.Sight{Offscreen: true, Hidden: true}},
	} {
		if got := measure.See(c.pose, standing(), fence{height: c.fence}); got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

func TestCrowdingEndsThirtyCentimetresFromTheCapsule(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		out := camera.Rotation{Yaw: rapid.Float64Range(-180, 180).Draw(t, "yaw")}
		onAxis := mgl64.Vec3{0, 0, rapid.Float64Range(35, 145).Draw(t, "height")}
		if rapid.Bool().Draw(t, "over the head") {
			onAxis[2] = 145
			out.Pitch = rapid.Float64Range(0, 90).Draw(t, "pitch")
		}
		for gap, want := range map[float64]bool{29.9: true, 30.1: false} {
			pose := &camera.State{Location: onAxis.Add(out.Forward().Mul(35 + gap))}
			if measure.Crowds(pose, standing()) != want {
				t.Fatalf("%v cm from the body, crowding is %v", gap, !want)
			}
		}
	})
}

// recording measures six seconds of a camera that no simulator made.
func recording(at func(tick int, s *measure.Sample)) *measure.Result {
	meter := measure.NewMeter(60)
	for tick := range 361 {
		sample := measure.Sample{Tick: tick, Level: fence{}, Pose: facingNorth(0, -400, 170), Player: standing()}
		at(tick, &sample)
		if tick == 0 {
			meter.Start(&sample)
		} else {
			meter.Add(&sample)
		}
	}
	return meter.Result()
}

func TestJumpsAreFoundInSamplesAlone(t *testing.T) {
	result := recording(func(tick int, s *measure.Sample) {
		if tick >= 60 {
			s.Pose.Location[1] = -200
			s.Level = wallAt{y: -220}
		}
		if tick >= 120 {
			s.Pose.Location[0] = 50
		}
		if tick >= 180 {
			s.Pose.Location[0] = -100
			s.Break = tick == 180
		}
	})
	values := result.Values(measure.Scope{})
	near(t, "pull-ins", float64(result.PullIns), 1)
	near(t, "the deepest", result.DeepestPullIn, 200)
	near(t, "pops", values[measure.Pops], 1)
	near(t, "jumps a minute", values[measure.JumpsPerMinute], 20)
}

func TestOnlyWhatWasNotSteeredIsBlamed(t *testing.T) {
	for steered, want := range map[float64]float64{12: 0, 30: 0, 10: 120, -12: 720} {
		values := recording(func(tick int, s *measure.Sample) {
			s.Pose.Rotation.Yaw = camera.Wrap(12 * float64(tick))
			s.Pose.Target, s.Pose.HasTarget = s.Player.Eye, true
			s.Pose.Location = s.Player.Eye.Sub(s.Pose.Rotation.Forward().Mul(400))
			s.Steered.Yaw = steered
		}).Values(measure.Scope{})
		near(t, "the turn rate", values[measure.PeakTurnRate], want)
		if want == 0 {
			near(t, "jumps", values[measure.JumpsPerMinute], 0)
			near(t, "acceleration", values[measure.PeakAcceleration], 0)
		}
	}
}

func TestEachScopeHasItsOwnTime(t *testing.T) {
	// Two seconds each of play, aim and a cutscene. A fence hides the player from 3 s to 5 s.
	scores := recording(func(tick int, s *measure.Sample) {
		s.Rig = []string{"play", "aim", "cutscene"}[max(0, tick-1)/120]
		s.Cinematic = s.Rig == "cutscene"
		if tick > 180 && tick <= 300 {
			s.Level = fence{height: 500}
		}
		if s.Rig == "aim" {
			s.Enemies = []*camera.Target{standing()}
		}
	}).Scores()
	for scope, want := range map[measure.Scope]float64{{}: 1.0 / 3, {Gameplay: true}: 0.25, {Rig: "aim"}: 0.5, {Rig: "play"}: 0} {
		near(t, "lost_share", scores[scope][measure.LostShare], want)
	}
	near(t, "enemy_lost_share", scores.Overall()[measure.EnemyLostShare], 0.5)
	near(t, "longest_hidden", scores.Overall()[measure.LongestHidden], 2)
	near(t, "longest_hidden in aim", scores[measure.Scope{Rig: "aim"}][measure.LongestHidden], 1)
}

func TestLimits(t *testing.T) {
	rigs := []string{"aim"}
	limits, err := measure.ParseLimits(map[string]float64{"pops": 2, "aim.lost_share": 0.5}, rigs, " aim.Lost_Share <= 0.25")
	if err != nil || len(limits) != 2 || limits[0].Name() != "aim.lost_share" || limits[0].Most != 0.25 || limits[1].Most != 2 {
		t.Errorf("the limits are %v, %v", limits, err)
	}
	for text, says := range map[string]string{
		"pops": "MEASURE<=NUMBER", "pop<=1": `"pops"`, "pops<=-1": "limit on pops", "pops<=NaN": "limit on pops", "aam.pops<=1": `"aim"`,
	} {
		if _, err := measure.ParseLimits(nil, rigs, text); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("%s gives %v", text, err)
		}
	}
}
