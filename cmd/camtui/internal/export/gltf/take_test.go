package gltf_test

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/cmd/camtui/internal/export/gltf"
	"camtui/internal/testsize"
	"camtui/model/sim"
)

const yfov = "/cameras/0/perspective/yfov"

func ahead() mgl64.Vec3 { return mgl64.Vec3{0, 0, -1} }

func TestATapeOfNoLengthGivesTheFirstPose(t *testing.T) {
	p := play(t, takeOf(t, `Expect t == 0`))
	// 4 m south of a pivot that is 0.9 + 0.4 m up, looking north.
	near(t, "the camera", p.at("camera.translation", 0), 0, 1.3, 4)
	near(t, "its rotation", p.at("camera.rotation", 0), 0, 0, 0, 1)
	near(t, "the guard", p.at("guard.translation", 0), 5, 0, -5)
	lens := p.Cameras[0].Perspective
	near(t, "the lens", []float64{lens["yfov"], lens["aspectRatio"], lens["znear"], lens["zfar"]},
		2*math.Atan(math.Tan(40*math.Pi/180)*9/16), 16.0/9, 0.1, 1000)
	if len(p.ExtensionsUsed) > 0 || len(p.Cameras) != 1 {
		t.Errorf("a still lens uses %v and %d cameras", p.ExtensionsUsed, len(p.Cameras))
	}
}

func TestRotationsFollowTheRightHandRule(t *testing.T) {
	half := math.Sqrt(3) / 2
	for rotation, want := range map[string]struct{ ahead, right []float64 }{
		"90,0,0":   {[]float64{1, 0, 0}, []float64{0, 0, 1}},
		"0,30,0":   {[]float64{0, 0.5, -half}, []float64{1, 0, 0}},
		"0,0,90":   {[]float64{0, 0, -1}, []float64{0, -1, 0}},
		"90,30,90": {[]float64{half, 0.5, 0}, []float64{0.5, -half, 0}},
	} {
		p := play(t, takeOf(t, fmt.Sprintf("Do 'set a.lens.rotation %s'\nDo 'claim test a 100 cut'\nSleep 1", rotation)))
		near(t, "ahead at "+rotation, p.axis(1, ahead()), want.ahead...)
		near(t, "right at "+rotation, p.axis(1, mgl64.Vec3{1, 0, 0}), want.right...)
	}
}

func TestABlendIsSmoothBetweenTicks(t *testing.T) {
	p := play(t, takeOf(t, "Do 'claim test a 100 cut'\nSleep 1\nDo 'claim test b 100 1'\nSleep 2"))
	for _, seconds := range []float64{0.001, 0.25, 0.508, 1} {
		near(t, "the camera", p.at("camera.translation", 1+seconds), 1+10*seconds, 5, -2)
	}
	near(t, "yfov before", p.at(yfov, 1), 2*math.Atan(0.5))
	near(t, "yfov half way", p.at(yfov, 1.5), 2*math.Atan(math.Tan(37.5*math.Pi/180)/1.5))
	near(t, "yfov after", p.at(yfov, 3), math.Pi/3)
	if !slices.Equal(p.ExtensionsUsed, []string{"KHR_animation_pointer"}) {
		t.Errorf("extensions: %v", p.ExtensionsUsed)
	}
}

func TestAJumpHasNothingBetweenItsEnds(t *testing.T) {
	for _, c := range []struct{ before, jump, channel string }{
		{"claim test a 100 cut", "claim test b 100 cut", "camera.translation"},
		{"claim test a 100 cut", "claim test b 100 cut", "camera.rotation"},
		{"claim test a 100 cut", "claim test b 100 cut", yfov},
		{"set blend.location false", "claim test b 100 1", "camera.translation"},
		{"set blend.rotation false", "claim test b 100 1", "camera.rotation"},
		{"look 0 0", "teleport player 10000,0", "camera.translation"},
		{"look 0 0", "teleport player 10000,0", "player.translation"},
		{"look 0 0", "look 120 0", "camera.rotation"},
		{"look 0 0", "set follow.orbit.distance 900", "camera.translation"},
		{"look 0 0", "remove guard", "guard.scale"},
	} {
		// Some of these ticks round up as a float32, and some down.
		for tick := 19; tick < 24; tick++ {
			p := play(t, takeOf(t, fmt.Sprintf("Do %q\nStep %d\nDo %q\nStep 1", c.before, tick-1, c.jump)))
			old, arrived := p.at(c.channel, float64(tick-1)/60), p.at(c.channel, 99)
			if slices.Equal(old, arrived) {
				t.Fatalf("%s does not move %s", c.jump, c.channel)
			}
			what := c.channel + " at " + c.jump
			near(t, what+", half a tick early", p.at(c.channel, (float64(tick)-0.5)/60), old...)
			near(t, what+", 10 microseconds early", p.at(c.channel, float64(tick)/60-1e-5), old...)
			near(t, what, p.at(c.channel, float64(tick)/60), arrived...)
		}
	}
}

func TestRandomPlayReadsBack(t *testing.T) {
	moves := []string{"Hold w 0.2", "Hold l 1", "Hold i 0.2", "Hold d 0.1", "Space", "Type c", "Do 'look 179 0'", "Do 'look -179 -80'",
		"Do 'claim test a 100 cut'", "Do 'claim test b 100 0.3'", "Do 'claim test flat 100 0.2'", "Do 'release test'", "Do 'teleport player 300,-900'"}
	for seed := range uint64(testsize.Pick(2, 4)) {
		random, tape := rand.New(rand.NewPCG(seed, 0)), "Hold l 7\n"
		for range 40 {
			tape += moves[random.IntN(len(moves))] + "\nStep 1\n"
		}
		take := takeOf(t, tape)
		p := play(t, take)
		for r := range take.Play(nil) {
			if r.Tick%3 != 0 {
				continue
			}
			pose, feet := r.Viewer.Pose(), r.Player().Position
			forward := pose.Rotation.Forward()
			near(t, "the camera", p.at("camera.translation", r.Time()), pose.Location[0]/100, pose.Location[2]/100, -pose.Location[1]/100)
			near(t, "its view", p.axis(r.Time(), ahead()), forward[0], forward[2], -forward[1])
			near(t, "the player", p.at("player.translation", r.Time()), feet[0]/100, feet[2]/100, -feet[1]/100)
		}
		_, turns := p.keys("camera.rotation")
		for i := 1; i < len(turns); i++ {
			if mgl64.Vec4(turns[i]).Dot(mgl64.Vec4(turns[i-1])) < 0 {
				t.Fatalf("seed %d: the quaternion flips from %v to %v", seed, turns[i-1], turns[i])
			}
		}
		p.checkTimes()
	}
}

func (p *player) checkTimes() {
	for _, sampler := range p.Animations[0].Samplers {
		times := p.floats(sampler.Input)
		if times[0] != 0 || !slices.IsSorted(times) || len(slices.Compact(slices.Clone(times))) != len(times) {
			p.t.Errorf("the times of accessor %d do not rise strictly from 0", sampler.Input)
		}
	}
}

func TestEachProjectionHasACamera(t *testing.T) {
	p := play(t, takeOf(t, "Sleep 1\nDo 'claim test flat 100 1'\nSleep 2\nDo 'set flat.lens.ortho_width 600'\nSleep 1\nDo 'release test cut'\nSleep 1"))
	child := p.Nodes[p.Nodes[0].Children[0]]
	if p.Cameras[p.Nodes[0].Camera].Type != "perspective" || p.Cameras[child.Camera].Type != "orthographic" || child.Name != "camera_orthographic" {
		t.Fatalf("nodes %+v, cameras %+v", p.Nodes, p.Cameras)
	}
	for property, want := range map[string][]float64{"xmag": {5, 3}, "ymag": {2.5, 1.5}, "znear": {0.5, 0.5}} {
		pointer := "/cameras/1/orthographic/" + property
		near(t, property, append(p.at(pointer, 2.5), p.at(pointer, 3.5)...), want...)
	}
	want := []shot{{0, "follow", "perspective", false}, {61.0 / 60, "flat", "perspective", false}, {1.5, "flat", "orthographic", false}, {241.0 / 60, "follow", "perspective", true}}
	got := p.Nodes[0].Extras.Shots
	sameWithinATick := func(a, b shot) bool {
		late := a.Time - b.Time
		a.Time = b.Time
		return a == b && late >= 0 && late < 0.02
	}
	if !slices.EqualFunc(got, want, sameWithinATick) {
		t.Errorf("shots %v, want %v", got, want)
	}
}

func TestBothLensesShowTheSubjectAlikeAsTheProjectionChanges(t *testing.T) {
	p := play(t, takeOf(t, "Do 'set flat.lens.location 0,-900,90'\nDo 'claim test flat 100 1'\nSleep 1"))
	const halfWay = 0.5
	at := p.at("camera.translation", halfWay)
	depth := at[2] // the camera stands south of the player, and faces north
	perspective := depth * math.Tan(p.at("/cameras/0/perspective/yfov", halfWay)[0]/2)
	near(t, "half the picture's height", p.at("/cameras/1/orthographic/ymag", halfWay), perspective)
}

func TestTheLevelAndTheCharacter(t *testing.T) {
	p := play(t, takeOf(t, "Hold s 20\nType c\nSleep 1"))
	near(t, "the player", p.at("player.translation", 20), 0, 0, 60)
	near(t, "standing", p.at("player.scale", 20), 0.35, 1.8, 0.35)
	near(t, "crouched", p.at("player.scale", 21), 0.35, 0.9, 0.35)
	parts := p.Meshes[p.Nodes[len(p.Nodes)-1].Mesh].Primitives
	ground, box := p.Accessors[parts[0].Attributes.POSITION], p.Accessors[parts[1].Attributes.POSITION]
	near(t, "the box", append(box.Min, box.Max...), 10, 0, -22, 11, 3, -20)
	if ground.Max[2] < 60 || ground.Min[2] > -22 {
		t.Errorf("the ground, %v to %v, is not under both the box and the walk", ground.Min, ground.Max)
	}
	if times, _ := p.keys("guard.translation"); len(times) != 2 {
		t.Errorf("a guard who stands still has %d keys, want 2", len(times))
	}
}

func TestTextEmbedsTheSameBuffer(t *testing.T) {
	take := takeOf(t, "Hold w 1")
	document, err := gltf.FromTake(take)
	check(t, err)
	var text bytes.Buffer
	check(t, document.WriteText(&text))
	var file struct {
		Buffers [1]struct {
			ByteLength int
			URI        string
		}
	}
	check(t, json.Unmarshal(text.Bytes(), &file))
	buffer, err := base64.StdEncoding.DecodeString(strings.TrimPrefix(file.Buffers[0].URI, "data:application/octet-stream;base64,"))
	check(t, err)
	if len(buffer) != file.Buffers[0].ByteLength || !bytes.Equal(buffer, play(t, take).buffer) {
		t.Error("the embedded buffer differs from the binary one")
	}
}

func TestTooManyTicksAreRefused(t *testing.T) {
	start := takeOf(t, "Step 1").Begin(nil).Scene
	_, err := gltf.FromTake(sim.NewTake(start, 60, make([]sim.Input, gltf.MaxTicks+1)))
	if err == nil || !strings.Contains(err.Error(), "2000001 ticks") {
		t.Errorf("got %v", err)
	}
}

func BenchmarkExport(b *testing.B) {
	for _, seconds := range []int{60, 600} {
		b.Run(fmt.Sprintf("seconds=%d", seconds), func(b *testing.B) {
			take := takeOf(b, fmt.Sprintf("Press l\nHold w %d", seconds))
			b.ReportAllocs()
			for b.Loop() {
				document, err := gltf.FromTake(take)
				check(b, err)
				check(b, document.WriteText(io.Discard))
			}
		})
	}
}
