package camera_test

import (
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

// quarter is a linear blend that is a quarter of the way through its two seconds.
func quarter() (*camera.BlendConfig, *camera.BlendRequest) {
	config := camera.DefaultBlend()
	config.Function = camera.Linear
	from := camera.State{Rotation: turn{Yaw: 170, Pitch: 170, Roll: -170}, Optics: camera.NewLens().Optics}
	to := camera.State{Location: vec{1000, 0, 0}, Rotation: turn{Yaw: -170, Pitch: -170, Roll: 170}, Optics: from.Optics}
	from.FOV, to.FOV = 75, 35
	metadata := camera.Metadata{Function: camera.EaseOut, Cinematic: true, BlocksLower: true}
	return &config, &camera.BlendRequest{
		Source:   camera.Mode{ID: "a", State: from},
		Target:   camera.Mode{ID: "b", Priority: 10, Active: true, State: to, Metadata: metadata},
		Duration: 2, Elapsed: 0.4, Delta: 0.1,
	}
}

type blendEdit func(*camera.BlendConfig, *camera.BlendRequest)

func evaluate(edit blendEdit) camera.BlendEvaluation {
	config, request := quarter()
	edit(config, request)
	return config.Evaluate(request)
}

func TestABlendReportsItsProgressAndTurnsTheShortWayOnEachAxis(t *testing.T) {
	config, request := quarter()
	e := config.Evaluate(request)
	lab.Equal(t, "status", e.BlendStatus, camera.BlendStatus{
		From: "a", To: "b", Active: true, Function: camera.Linear, Duration: 2, Elapsed: 0.5, Remaining: 1.5, RawAlpha: 0.25, Alpha: 0.25,
	})
	lab.At(t, e.Mode.State, 250, 0, 0)
	lab.Facing(t, e.Mode.State, 175, 175, -175)
	lab.Equal(t, "FOV", e.Mode.State.FOV, 65)

	request.Source.State.Rotation.Yaw, request.Target.State.Rotation.Yaw = 725, 10
	lab.Equal(t, "turn from 725 to 10", config.Evaluate(request).Turn.Yaw, 5)
}

func TestInvalidConfigModesAndTimingBlockABlend(t *testing.T) {
	for issue, edits := range map[camera.Issues][]blendEdit{
		camera.InvalidConfig: {
			func(c *camera.BlendConfig, _ *camera.BlendRequest) { c.Min = 9 },
			func(c *camera.BlendConfig, _ *camera.BlendRequest) { c.Default = -1 },
			func(c *camera.BlendConfig, _ *camera.BlendRequest) { c.Function = 99 },
		},
		camera.InvalidMode: {
			func(_ *camera.BlendConfig, r *camera.BlendRequest) { r.Source.ID = "" },
			func(_ *camera.BlendConfig, r *camera.BlendRequest) { r.Target.State.FOV = 0 },
			func(_ *camera.BlendConfig, r *camera.BlendRequest) { r.Source.State.Location[1] = math.NaN() },
		},
		camera.InvalidTiming: {
			func(_ *camera.BlendConfig, r *camera.BlendRequest) { r.Duration = -1 },
			func(_ *camera.BlendConfig, r *camera.BlendRequest) { r.Elapsed = math.Inf(1) },
			func(_ *camera.BlendConfig, r *camera.BlendRequest) { r.Delta = math.NaN() },
		},
	} {
		for _, edit := range edits {
			e := evaluate(edit)
			if e.Issues != issue || !e.Issues.Blocking() || e.Complete || e.Mode != (camera.Mode{}) {
				t.Errorf("want only %v and no pose, got %+v", issue, e)
			}
		}
	}
}

func TestDurationsDefaultAndClamp(t *testing.T) {
	for _, c := range []struct {
		asked, want float64
		clamp       bool
		issues      string
	}{{0, 0.5, true, ""}, {60, 5, true, "DurationClamped"}, {0.01, 0.05, true, "DurationClamped"}, {5, 5, true, ""}, {60, 60, false, ""}} {
		e := evaluate(func(config *camera.BlendConfig, r *camera.BlendRequest) { config.Clamp, r.Duration = c.clamp, c.asked })
		lab.Equal(t, "duration", e.Duration, c.want)
		lab.Equal(t, "issues", e.Issues.String(), c.issues)
	}
}

func TestAChannelThatIsOffTakesTheTargetsValue(t *testing.T) {
	pose := evaluate(func(c *camera.BlendConfig, _ *camera.BlendRequest) { c.Location = false }).Mode.State
	lab.Equal(t, "x, yaw, FOV", vec{pose.Location[0], pose.Rotation.Yaw, pose.FOV}, vec{1000, 175, 65})
	pose = evaluate(func(c *camera.BlendConfig, _ *camera.BlendRequest) { c.Rotation = false }).Mode.State
	lab.Equal(t, "x, yaw, FOV", vec{pose.Location[0], pose.Rotation.Yaw, pose.FOV}, vec{250, -170, 65})
	pose = evaluate(func(c *camera.BlendConfig, _ *camera.BlendRequest) { c.FOV = false }).Mode.State
	lab.Equal(t, "x, yaw, FOV", vec{pose.Location[0], pose.Rotation.Yaw, pose.FOV}, vec{250, 175, 35})
}

func TestFourThingsCutStraightToTheTarget(t *testing.T) {
	for name, edit := range map[string]blendEdit{
		"force":        func(_ *camera.BlendConfig, r *camera.BlendRequest) { r.ForceCut = true },
		"cut function": func(c *camera.BlendConfig, _ *camera.BlendRequest) { c.Function = camera.Cut },
		"no duration":  func(c *camera.BlendConfig, r *camera.BlendRequest) { c.Default, r.Duration = 0, 0 },
		"same mode":    func(_ *camera.BlendConfig, r *camera.BlendRequest) { r.Source.ID = "b" },
	} {
		_, request := quarter()
		if e := evaluate(edit); e.Issues != camera.CutApplied || !e.Complete || e.Mode != request.Target {
			t.Errorf("%s: got %+v", name, e)
		}
	}
}

func TestEveryFunctionShapesProgressAndCompletesOnRawTime(t *testing.T) {
	for function, want := range map[camera.BlendFunction]float64{
		camera.Linear: 0.25, camera.Smoothstep: 5.0 / 32, camera.Smootherstep: 53.0 / 512, camera.EaseIn: 1.0 / 16, camera.EaseOut: 7.0 / 16,
	} {
		config, request := quarter()
		config.Function = function
		lab.Equal(t, function.String(), config.Evaluate(request).Alpha, want)
		request.Elapsed = 1.9 - 1e-6
		lab.Equal(t, "complete just early", config.Evaluate(request).Complete, false)
		request.Elapsed = 1.9
		lab.Equal(t, "complete on time", config.Evaluate(request).Complete, true)
	}
}

func TestTheExportedMode(t *testing.T) {
	config, request := quarter()
	e := config.Evaluate(request)
	want := request.Target
	want.State = e.Mode.State
	lab.Equal(t, "with metadata", e.Mode, want)

	want.ID = "mine"
	want.Priority = 3
	want.Active = false
	lab.Equal(t, "under a custom id", e.Export("mine", 3, false), want)

	config.PreserveMetadata = false
	lab.Equal(t, "without metadata", config.Evaluate(request).Mode.Metadata, camera.Metadata{Function: camera.Linear, AcceptsInput: true})
}

func TestTheCameraTypeChangesHalfWay(t *testing.T) {
	config, request := quarter()
	request.Target.State.Projection = camera.Orthographic
	lab.Equal(t, "early", config.Evaluate(request).Projection, camera.Perspective)
	request.Elapsed = 1
	lab.Equal(t, "late", config.Evaluate(request).Projection, camera.Orthographic)
}
