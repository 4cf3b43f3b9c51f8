package modifier_test

import (
	"fmt"
	"math"
	"testing"

	"camtui/camera"
	"camtui/camera/internal/lab"
	"camtui/world"
)

// circuit is a game with one target, which laps a circle of 10 m at 600 cm/s as the yaw turns with it.
type circuit struct {
	level
	player camera.Target
	path   [3142]struct{ x, y, yaw float64 }
	next   int
}

// newCircuit lays cubes of 1 m on a sunflower spiral, one to every 4 m square and none on the path.
func newCircuit(count int) *circuit {
	const goldenAngle = 2.399963229728653
	var cubes []world.Box
	for k := 0.0; len(cubes) < count; k++ {
		if r := 400 * math.Sqrt((k+0.5)/math.Pi); math.Abs(r-1000) >= 90 {
			y, x := math.Sincos(k * goldenAngle)
			cubes = append(cubes, world.Box{Min: vec{r*x - 50, r*y - 50, 0}, Max: vec{r*x + 50, r*y + 50, 100}})
		}
	}
	c := &circuit{level: boxes(cubes...), player: camera.Target{Root: vec{1000, 0, 40}, Height: 80, Radius: 35}}
	for i := range c.path {
		y, x := math.Sincos(float64(i) / 100)
		c.path[i].x = 1000 * x
		c.path[i].y = 1000 * y
		c.path[i].yaw = camera.Wrap(float64(i) / 100 * camera.Radian)
	}
	return c
}

func (c *circuit) Target(string) *camera.Target { return &c.player }

func (c *circuit) advance() (yaw float64) {
	p := &c.path[c.next]
	if c.next++; c.next == len(c.path) {
		c.next = 0
	}
	c.player.Root[0], c.player.Root[1] = p.x, p.y
	return p.yaw
}

const dampedOrbit = "orbit height=0 forward_damping=0.5 lateral_damping=0.5 vertical_damping=0.5"

func BenchmarkOrbitStep(b *testing.B) {
	for _, count := range []int{0, 100, 1000, 10_000} {
		b.Run(fmt.Sprintf("boxes=%d", count), func(b *testing.B) {
			game, stack := newCircuit(count), camera.NewStack(camera.NewLens())
			stack.Add(camera.At(1), made(b, fmt.Sprintf("%s collision=%t", dampedOrbit, count > 0)))
			var runner camera.Runner
			frame := &camera.Frame{World: game, DT: 1.0 / 60, Look: camera.Look{Pitch: -20}}
			b.ReportAllocs()
			for b.Loop() {
				frame.Look.Yaw = game.advance()
				runner.Step(&stack, frame)
			}
		})
	}
}

// BenchmarkDirector is a whole update among 100 boxes, with keep_clear in the final stack.
func BenchmarkDirector(b *testing.B) {
	for _, c := range []struct {
		name  string
		every int // updates between changes of shot
	}{{"steady", math.MaxInt}, {"blending", 30}, {"change_of_shot", 1}} {
		b.Run(c.name, func(b *testing.B) {
			setup := camera.NewSetup(rigOf(b, "a", dampedOrbit), rigOf(b, "b", dampedOrbit+" distance=120"), rigOf(b, "c", dampedOrbit+" distance=150"))
			setup.Final.Stack.Add(camera.At(1), made(b, "keep_clear"))
			game, director := newCircuit(100), camera.NewDirector(setup)
			b.ReportAllocs()
			for i := 1; b.Loop(); i++ {
				if i%c.every == 0 {
					lab.Must(b, director.Claim("game", setup.Rigs[i/c.every%3].Name, camera.Number(10), camera.Timing{}))
				}
				director.SetLook(game.advance(), -20)
				director.Update(game, 1.0/60)
			}
		})
	}
}
