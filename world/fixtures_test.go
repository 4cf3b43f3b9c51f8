package world_test

import (
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/mathgl/mgl64"

	. "camtui/world"
	"camtui/world/format"
)

type (
	v2 = mgl64.Vec2
	v3 = mgl64.Vec3
)

const (
	tick    = 1.0 / 60
	gravity = 980
)

func near(t *testing.T, what string, got, want, within float64) {
	t.Helper()
	if !(math.Abs(got-want) <= within) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func nearPoint(t *testing.T, what string, got, want v3) {
	t.Helper()
	if !(got.Sub(want).Len() <= 1e-4) {
		t.Errorf("%s is %v, want %v", what, got, want)
	}
}

func box(x0, y0, z0, x1, y1, z1 float64) Box { return Box{Min: v3{x0, y0, z0}, Max: v3{x1, y1, z1}} }

func boxLevel(boxes ...Box) *Level { return NewLevel(nil, boxes, nil) }

func mapLevel(tb testing.TB, text string, boxes ...Box) *Level {
	tb.Helper()
	terrain, err := format.ParseMap(text, 100, 300)
	if err != nil {
		tb.Fatal(err)
	}
	return NewLevel(terrain, boxes, nil)
}

// meshOf gives boxes as watertight meshes.
func meshOf(boxes ...Box) (triangles []Triangle) {
	for t, s := range boxLevel(boxes...).Triangles() {
		if s == Block {
			triangles = append(triangles, t)
		}
	}
	return triangles
}

// asBoxesAndMesh runs a test on the same shapes, built each way.
func asBoxesAndMesh(t *testing.T, boxes []Box, test func(*testing.T, *Level)) {
	t.Run("boxes", func(t *testing.T) { test(t, boxLevel(boxes...)) })
	t.Run("mesh", func(t *testing.T) { test(t, NewLevel(nil, nil, meshOf(boxes...))) })
}

// incline is a slope that rises to the north from y = 100.
func incline(degrees float64) *Level {
	top := 1000 * math.Tan(mgl64.DegToRad(degrees))
	a, b, c, d := v3{-900, 100, 0}, v3{900, 100, 0}, v3{900, 1100, top}, v3{-900, 1100, top}
	return NewLevel(nil, nil, []Triangle{{a, b, c}, {a, c, d}})
}

func seeded(seed int) *rand.Rand { return rand.New(rand.NewPCG(uint64(seed), 7)) }

func pointIn(r *rand.Rand, b Box) (p v3) {
	for axis := range p {
		p[axis] = b.Min[axis] + r.Float64()*(b.Max[axis]-b.Min[axis])
	}
	return p
}

func anyWay(r *rand.Rand) v3 {
	if r.IntN(8) == 0 {
		var way v3
		way[r.IntN(3)] = float64(r.IntN(2)*2 - 1)
		return way
	}
	return v3{r.NormFloat64(), r.NormFloat64(), r.NormFloat64() / 2}.Normalize()
}

// randomLevel is 20 m square, and mixes every kind of geometry.
func randomLevel(tb testing.TB, r *rand.Rand) *Level {
	var terrain *Terrain
	if r.IntN(4) > 0 {
		rows := []byte(strings.Repeat(strings.Repeat(string("..2"[r.IntN(3)]), 20)+"\n", 20))
		for range r.IntN(25) {
			i, j, w, h, char := r.IntN(20), r.IntN(20), 1+r.IntN(6), 1+r.IntN(6), "###=~1249abcfk"[r.IntN(14)]
			for n := range w * h {
				rows[min(j+n/w, 19)*21+min(i+n%w, 19)] = char
			}
		}
		copy(rows[r.IntN(20)*21+r.IntN(14):], ".////6")
		terrain = mapLevel(tb, string(rows)).Terrain()
	}
	area := box(0, 0, -20, 2000, 2000, 250)
	randomBoxes := func() (boxes []Box) {
		for range r.IntN(2) * r.IntN(15) {
			p := pointIn(r, area)
			boxes = append(boxes, Box{p, p.Add(pointIn(r, box(2, 2, 2, 400, 400, 200)))})
		}
		return boxes
	}
	triangles := meshOf(randomBoxes()...)
	for range r.IntN(2) * r.IntN(30) {
		p := pointIn(r, area)
		triangles = append(triangles, Triangle{p, p.Add(anyWay(r).Mul(300)), p.Add(anyWay(r).Mul(300))})
	}
	return NewLevel(terrain, randomBoxes(), triangles)
}

// courtyard is 40 by 30 cells, with a little of everything.
func courtyard(tb testing.TB, boxes ...Box) *Level {
	rows := []string{
		"########################################",
		"#666666=..................aabbaa.......#",
		"#66666654321.............abcddcba......#",
		"#666666=.................abdffdba......#",
		"#666666/////.............abcddcba......#",
		"#666666/////..............aabbaa.......#",
		"#=^^===................................#",
		"#.^^...........................~~~~....#",
		"#.^^...........................~~~~....#",
	}
	for j := len(rows); j < 29; j++ {
		row := "#......................................#"
		if j%7 == 0 {
			row = "#.........#.........#.........#........#"
		}
		rows = append(rows, row)
	}
	return mapLevel(tb, strings.Join(append(rows, rows[0]), "\n"), boxes...)
}

// vastMap is 1500 by 660 cells of rooms joined by doors.
func vastMap() string {
	var text strings.Builder
	for j := range 660 {
		for i := range 1500 {
			char := byte('.')
			if j%30 == 0 && i%30/2 != 7 || i%30 == 0 && j%30/2 != 7 || j > 200 {
				char = '#'
			}
			text.WriteByte(char)
		}
		text.WriteByte('\n')
	}
	return text.String()
}

// hillsOBJ is rolling ground of n by n quads, each a metre across.
func hillsOBJ(n int) string {
	var text strings.Builder
	for k := range (n + 1) * (n + 1) {
		x, y := float64(k%(n+1)), float64(k/(n+1))
		fmt.Fprintf(&text, "v %.6f %.6f %.6f\n", x, 1+math.Sin(x/5)*math.Cos(y/7), -y)
	}
	for k := range n * n {
		v := k/n*(n+1) + k%n + 1
		fmt.Fprintf(&text, "f %d/1/1 %d/1/1 %d/1/1 %d/1/1\n", v, v+1, v+n+2, v+n+1)
	}
	return text.String()
}

func objLevel(tb testing.TB, text string) *Level {
	tb.Helper()
	triangles, err := format.ParseOBJ(text, 100, format.YUp)
	if err != nil {
		tb.Fatal(err)
	}
	return NewLevel(nil, nil, triangles)
}

// actor is a character in a level.
type actor struct {
	Entity
	level  *Level
	body   Body
	walker Walker
}

func newActor(l *Level, at v3) *actor {
	return &actor{Entity: NewEntity(at, 0), level: l, body: DefaultBody()}
}

// run holds an intent for some seconds at a tick rate.
func (a *actor) run(in Intent, seconds, hz float64) {
	for range int(math.Round(seconds * hz)) {
		a.Step(a.level, &a.body, gravity, in, 1/hz)
	}
}

func (a *actor) walk(x, y, seconds float64) { a.run(Intent{Velocity: v2{x, y}}, seconds, 60) }

func (a *actor) follow(route []v2, loop bool, dt float64) bool {
	velocity, done := a.walker.Follow(a.level, &a.body, &a.Entity, route, loop, dt)
	a.Step(a.level, &a.body, gravity, Intent{Velocity: velocity}, dt)
	return done
}

// finish walks a route to its end, and gives the seconds that took.
func (a *actor) finish(t *testing.T, hz float64, route ...v2) float64 {
	t.Helper()
	for n := 1.0; n < 300*hz; n++ {
		if a.follow(route, false, 1/hz) {
			return n / hz
		}
	}
	t.Fatalf("still at %v on the way along %v", a.Position, route)
	return 0
}
