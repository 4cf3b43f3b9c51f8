package modifier_test

import (
	"testing"

	"camtui/camera/internal/lab"
)

func TestRoomsHandOverWithThePlayerInThePicture(t *testing.T) {
	// Each picture is 1000 wide at the player. The second room is narrower than that.
	for _, lens := range []string{"fov=90", "projection=orthographic ortho_width=1000"} {
		for _, speed := range []float64{300, 2500} {
			l := labOf(t, "fixed_angle distance=500 rotation_offset=0,0,0",
				"confine keep=view softness=0 damping=1.5 rooms=-2000,-50,-900,1000,50,900;1000,-50,-900,1800,50,900")
			retune(t, l, "lens", lens)
			lab.Near(t, "at the first room's edge", l.Walk(300, 0, 3).Location[0], 500, 1e-6)
			l.Walk(140, 0, 1)
			lab.Near(t, "a step over the edge and back", l.Walk(-140, 0, 1).Location[0], 500, 1e-6)

			l.Player.Velocity = vec{speed, 0, 0}
			for l.Player.Root[0] < 1700 {
				before := l.Pose().Location
				pose := l.Tick()
				lab.Near(t, "a tick's move", pose.Location.Sub(before).Len(), 0, 45)
				lab.Equal(t, "in frame", pose.InFrame(l.Player.Root), true)
			}
			lab.Near(t, "the middle of the second room", l.Walk(0, 0, 5).Location[0], 1400, 0.01)
			l.Teleport(-3600)
			lab.Near(t, "after a teleport", l.Tick().Location[0], -1500, 1e-6)
		}
	}
}

func TestATiltedPictureCrossesTheEdgeRatherThanLoseThePlayer(t *testing.T) {
	for _, room := range []string{
		"min=-2000,-2000,0 max=2000,2000,3000", "rooms=-2000,-2000,0,2000,2000,3000",
		"polygon=-2000,-2000;-2000,2000;2000,2000;2000,-2000",
	} {
		for _, rotation := range []string{"0,-45,0", "45,-35,0", "30,-90,0"} {
			for _, way := range []vec{{600, 0}, {600, 600}, {-600, -600}} {
				l := labOf(t, "fixed_angle rotation_offset="+rotation, "confine keep=view "+room)
				l.Player.Velocity = way
				before := l.Tick()
				for range 190 {
					pose := l.Tick()
					lab.Equal(t, room+" "+rotation+" in frame", pose.InFrame(l.Player.Root), true)
					lab.Near(t, room+" "+rotation+" step", pose.Location.Sub(before.Location).Len(), 0, 40)
					before = pose
				}
			}
		}
	}
}

func TestATurnedPictureChangesRoomsAlongAWallWithNoJump(t *testing.T) {
	l := labOf(t, "fixed_angle distance=800 rotation_offset=45,-35,0", "confine keep=view rooms=-3000,-2000,0,0,2000,2000;0,-2000,0,3000,2000,2000")
	l.Player.Root, l.Player.Velocity = vec{-1500, -1800, 90}, vec{600, 0, 0}
	l.Step(0)
	largestChange(l, 5, func(int) {}).atMost(t, "a glide of some 25 m", change{moved: 160})
}
