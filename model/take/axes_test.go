package take_test

import (
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"
	"pgregory.net/rapid"

	"camtui/camera"
	"camtui/model/take"
	"camtui/world"
)

func TestEachEnginesPointsAndTurns(t *testing.T) {
	x := mgl64.Vec3{1, 0, 0}
	y := mgl64.Vec3{0, 1, 0}
	z := mgl64.Vec3{0, 0, 1}
	for _, c := range []struct {
		axes  take.Axes
		point mgl64.Vec3 // 1 m east, 2 north and 3 up
		// The axes about which a positive angle turns right, looks up, and tips the top to the right.
		yaw, pitch, roll mgl64.Vec3
	}{
		{take.Camtui, mgl64.Vec3{100, 200, 300}, z.Mul(-1), x, y},
		{take.Godot, mgl64.Vec3{1, 3, -2}, y.Mul(-1), x, z.Mul(-1)},
		{take.Unity, mgl64.Vec3{1, 3, 2}, y, x.Mul(-1), z.Mul(-1)},
		{take.Unreal, mgl64.Vec3{200, 100, 300}, z, y.Mul(-1), x.Mul(-1)},
	} {
		want := mgl64.Vec3{100, 200, 300}
		if c.axes.ToWorld(c.point) != want || c.axes.FromWorld(want) != c.point {
			t.Errorf("%v: %v is %v", c.axes, c.point, c.axes.ToWorld(c.point))
		}
		turn := func(degrees float64, axis mgl64.Vec3) mgl64.Quat {
			return mgl64.QuatRotate(degrees/camera.Radian, axis)
		}
		for _, angles := range []camera.Rotation{{Yaw: 120, Pitch: 20, Roll: 10}, {Yaw: 30, Pitch: -90}} {
			q := turn(angles.Yaw, c.yaw).Mul(turn(angles.Pitch, c.pitch)).Mul(turn(angles.Roll, c.roll))
			if got := c.axes.Rotation(q); got.Sub(angles).Len() > 1e-6 {
				t.Errorf("%v: %v is read as %v", c.axes, angles, got)
			}
		}
	}
}

func TestARotationSurvivesTheRoundTrip(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		axes := rapid.SampledFrom([]take.Axes{take.Camtui, take.Godot, take.Unity, take.Unreal}).Draw(t, "axes")
		angle := func(most float64) float64 { return rapid.Float64Range(-most, most).Draw(t, "angle") }
		want := camera.Rotation{Yaw: angle(180), Pitch: angle(89), Roll: angle(180)}
		if got := axes.Rotation(axes.Quaternion(want)); got.Sub(want).Len() > 1e-6 {
			t.Fatalf("it comes back as %v", got)
		}
	})
}

func TestAPathOffTheFloorsIsToldWhichAxesWouldDo(t *testing.T) {
	// A terrace 2 m high, north-east of the origin.
	terrace := world.NewLevel(nil, []world.Box{{Max: mgl64.Vec3{1000, 3000, 200}}}, nil)
	plain := world.NewLevel(nil, nil, nil)
	for _, c := range []struct {
		level         *world.Level
		height        float64
		written, read take.Axes
		want          string
	}{
		{terrace, 200, take.Godot, take.Godot, ""},
		{terrace, 200, take.Godot, take.Camtui, "it would with --axes godot"},
		{terrace, 200, take.Unity, take.Godot, "it would with --axes unity"},
		{terrace, 200, take.Unreal, take.Camtui, "it would with --axes unreal"},
		{terrace, 200, take.Camtui, take.Unity, "it would with --axes camtui"},
		{terrace, 290, take.Godot, take.Godot, "record the feet, not the middle"},
		{terrace, 900, take.Camtui, take.Camtui, "and that it records the feet"},
		{plain, 0, take.Unity, take.Camtui, "it would with --axes godot or --axes unity"},
		{plain, 0, take.Unity, take.Unity, ""},
	} {
		text := "t,player.x,player.y,player.z\n"
		for i := range 20 {
			hop := 100 * math.Max(0, math.Sin(float64(i)))
			p := c.written.FromWorld(mgl64.Vec3{500, 1100 + 50*float64(i), c.height + hop})
			text += fmt.Sprintf("%v,%v,%v,%v\n", float64(i)/5, p[0], p[1], p[2])
		}
		got := read(t, "a.csv", text, c.read).CheckFloors(c.level, 180)
		if !strings.HasSuffix(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%v read as %v, at %v cm: %q, want %q", c.written, c.read, c.height, got, c.want)
		}
	}
}
