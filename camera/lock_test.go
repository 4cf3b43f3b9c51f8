package camera_test

import (
	"maps"
	"slices"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/internal/lab"
)

// screen hides what is north of y = 500 from whatever is south of it and within some x.
type screen struct {
	camera.OpenWorld
	west, east float64
}

func (s screen) Ray(from, direction mgl64.Vec3, reach float64) (float64, bool) {
	distance := (500 - from[1]) / direction[1]
	x := from[0] + direction[0]*distance
	return distance, distance > 0 && distance < reach && x >= s.west && x <= s.east
}

// duel has a camera that stands at some x, south of the player, and faces north.
func duel(x float64) *lab.Lab {
	l := lab.New(lab.Post("post", mgl64.Vec3{x, -500, 90}, camera.Rotation{}, 90))
	l.Step(0)
	return l
}

func pickEnemy(l *lab.Lab, side camera.Side) string {
	return l.PickEnemy(l, slices.Sorted(maps.Keys(l.Targets)), side)
}

func TestALockPicksTheEnemyInSightThatIsNearestToTheMiddle(t *testing.T) {
	l := duel(0)
	l.Geometry = screen{west: -50, east: 50}
	l.Place("hidden", 0, 900)
	l.Place("distant", 200, 2600)
	l.Place("fallen", 100, 400)
	l.Gone["fallen"] = true
	lab.Equal(t, "with nobody to pick", pickEnemy(l, camera.Ahead), "")

	overhead := l.Place("overhead", 10, 0)
	overhead.Root[2], overhead.Eye[2] = 1500, 1580
	lab.Equal(t, "with nobody in frame", pickEnemy(l, camera.Ahead), "overhead")
	l.Place("near", 300, 100)
	l.Place("central", -300, 1500)
	lab.Equal(t, "the pick", pickEnemy(l, camera.Ahead), "central")
}

func TestSwitchingVisitsEveryEnemyInOrderAndComesBack(t *testing.T) {
	for _, projection := range []camera.Projection{camera.Perspective, camera.Orthographic} {
		l := duel(0)
		lab.Lens(l.Setup.Rigs[0]).Projection = projection
		l.Step(0)
		order := []string{"flank", "left", "front", "in line", "right"}
		for i, at := range [][2]float64{{-900, -700}, {-200, 400}, {0, 300}, {0, 800}, {500, 900}} {
			l.Place(order[i], at[0], at[1])
		}
		lab.Equal(t, "left of the middle", pickEnemy(l, camera.Left), "left")
		for i, name := range order {
			l.SetLockOn(name)
			padded := slices.Concat([]string{""}, order, []string{""})
			lab.Equal(t, "left of "+name, pickEnemy(l, camera.Left), padded[i])
			lab.Equal(t, "right of "+name, pickEnemy(l, camera.Right), padded[i+2])
		}
	}
}

func TestALockEndsWhenItsEnemyIsFarAway(t *testing.T) {
	for start, end := range map[float64]float64{1000: 3000, 4000: 4800} { // the second is taken beyond the range
		l := duel(0)
		enemy := l.Place("enemy", 0, start)
		l.SetLockOn("enemy")
		l.Step(0)
		enemy.Root[1] = end - 1
		l.Tick()
		lab.Equal(t, "just within reach", l.LockedOn(), "enemy")
		enemy.Root[1] = end + 1
		l.Tick()
		lab.Equal(t, "just beyond", l.LockedOn(), "")
		lab.Equal(t, "why", l.LockEnded(), "enemy is too far away")
	}
}

func TestALockEndsWhenItsEnemyIsLongHiddenFromPlayerAndCamera(t *testing.T) {
	for _, hz := range []float64{30, 144} {
		l := duel(0)
		l.Hz = hz
		l.Place("enemy", 0, 900)
		l.SetLockOn("enemy")
		for range 3 {
			l.Geometry = camera.OpenWorld{}
			l.Tick()
			l.Geometry = screen{west: -50, east: 50}
			l.Run(2 - 1/hz)
			l.SetLockOn(l.LockedOn()) // as a game does on every frame
			lab.Equal(t, "a tick short of 2 s", l.LockedOn(), "enemy")
		}
		l.Tick()
		lab.Equal(t, "after 2 s", l.LockEnded(), "enemy is hidden")
	}
	for name, hides := range map[string]screen{"the player": {west: -50, east: 50}, "the camera": {west: 100, east: 900}} {
		l := duel(700)
		l.Geometry = hides
		l.Place("enemy", 0, 900)
		l.SetLockOn("enemy")
		l.Run(5)
		lab.Equal(t, "hidden only from "+name, l.LockedOn(), "enemy")
	}
}

func TestALockThatTheGameHoldsEndsOnlyWhenItsEnemyIsGone(t *testing.T) {
	l := duel(0)
	l.Geometry, l.HoldsLock = screen{west: -50, east: 50}, true
	l.Place("enemy", 0, 900).Velocity[1] = 1000
	l.SetLockOn("enemy")
	l.Run(5)
	lab.Equal(t, "far and hidden", l.LockedOn(), "enemy")
	l.Gone["enemy"] = true
	l.Tick()
	lab.Equal(t, "gone", l.LockEnded(), "enemy is gone")
}
