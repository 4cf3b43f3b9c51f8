package camera_test

import (
	"fmt"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/modifier"
)

// A game updates a director once a frame, and draws from the pose that it returns.
func Example() {
	follow, aim := modifier.NewOrbit(), modifier.NewOrbit()
	follow.Distance, aim.Distance = 400, 100
	director := camera.NewDirector(camera.NewSetup(camera.NewRig("follow", follow), camera.NewRig("aim", aim)))

	player := &camera.Target{Root: mgl64.Vec3{0, 0, 90}, Height: 180}
	world := camera.OpenWorld{camera.Player: player}
	director.Update(world, 0)

	director.SetAiming(true)
	for range 2 {
		pose := director.Update(world, 0.25)
		fmt.Printf("%s %.0f\n", director.Shot().Name, pose.Location)
	}
	// Output:
	// aim [0 -250 130]
	// aim [0 -100 130]
}

// One stack needs no director.
func ExampleStack() {
	orbit := modifier.NewOrbit()
	stack := camera.NewStack(camera.NewLens())
	stack.Add(camera.At(1), orbit)
	lift := stack.Add(camera.Ratio(3, 2), &modifier.Offset{PositionOffset: mgl64.Vec3{0, 0, 50}})

	var runner camera.Runner
	frame := &camera.Frame{World: camera.OpenWorld{camera.Player: {Root: mgl64.Vec3{0, 0, 90}, Height: 180}}, DT: 1.0 / 60}
	fmt.Printf("%.0f\n", runner.Step(&stack, frame).Location)

	lift.Cancel()
	orbit.Distance = 300
	fmt.Printf("%.0f\n", runner.Step(&stack, frame).Location)
	// Output:
	// [0 -180 180]
	// [0 -300 130]
}

// lean rolls the camera as the player moves east or west.
type lean struct{ DegreesPerSpeed, Damping float64 }

func (l *lean) Apply(s *camera.State, f *camera.Frame) {
	roll, _ := camera.Recall[camera.Smoothed](f)
	goal := f.World.Target(camera.Player).Velocity.X() * l.DegreesPerSpeed
	s.Rotation.Roll += roll.Approach(goal, camera.Spring, l.Damping, f.DT)
}

// A modifier of your own keeps its parameters in its fields, and its running state in Recall.
func ExampleRecall() {
	director := camera.NewDirector(camera.NewSetup(camera.NewRig("follow", modifier.NewOrbit(), &lean{0.01, 0.5})))
	world := camera.OpenWorld{camera.Player: {}}
	director.Update(world, 0)

	world[camera.Player].Velocity = mgl64.Vec3{300, 0, 0}
	fmt.Printf("%.2f\n", director.Update(world, 0.5).Rotation.Roll)
	// Output: 2.97
}
