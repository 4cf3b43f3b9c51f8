package nav

import (
	"math"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"
)

// Arc is a stretch that a vehicle drives with its wheel held still.
type Arc struct {
	Steer  float64 // -1 at full left lock, 0 or 1
	Length float64 // negative in reverse
}

// pose is where some arcs bring a vehicle.
type pose struct {
	Stance
	yaw    float64 // in radians
	arc    Arc     // the last of them
	parent int32
	cost   float64
}

type manoeuvreKey struct {
	Shape
	from            Stance
	yaw, turnRadius float64
	to              mgl64.Vec3
}

// manoeuvreCache keeps a level's manoeuvres, which each replay of a take asks for again.
type manoeuvreCache struct {
	sync.Mutex
	arcs map[manoeuvreKey][]Arc
}

// Manoeuvre finds arcs, forward and in reverse, after which a vehicle is at a point or faces it over
// clear ground. They are shared, and never changed.
func (s *Shape) Manoeuvre(from Stance, yaw, turnRadius float64, to mgl64.Vec3) []Arc {
	key := manoeuvreKey{*s, from, yaw, turnRadius, to}
	cache := s.Level.Derived[manoeuvreCache]()
	cache.Lock()
	arcs, known := cache.arcs[key]
	cache.Unlock()
	if known {
		return arcs
	}
	arcs = s.searchArcs(from, yaw, turnRadius, to)
	cache.Lock()
	defer cache.Unlock()
	if cache.arcs == nil || len(cache.arcs) >= maxPaths {
		cache.arcs = map[manoeuvreKey][]Arc{}
	}
	cache.arcs[key] = arcs
	return arcs
}

// searchArcs is A* over places and headings. It gives nothing if that takes too long.
func (s *Shape) searchArcs(from Stance, yaw, turnRadius float64, to mgl64.Vec3) []Arc {
	const (
		effort     = 1000
		mostAims   = 20 // a point that is barred from so many poses is barred from nearly all
		headings   = 24
		gearChange = 3 // costs as much as so many arcs
	)
	length := min(turnRadius*2*math.Pi/headings, 2*s.Radius)
	poses := []pose{{Stance: from, yaw: mgl64.DegToRad(yaw), parent: nowhere}}
	open := frontier{{}}
	seen := map[[3]int32]bool{}
	for aims := 0; len(open) > 0 && len(seen) < effort && aims < mostAims; {
		n := open.pop()
		here := poses[n]
		if n > 0 && s.aimsAt(&here, to) {
			if _, way := s.walk(here.Stance, to, true); way != blocked {
				return arcsTo(poses, n)
			}
			aims++
		}
		for _, arc := range [...]Arc{{0, length}, {-1, length}, {1, length}, {0, -length}, {-1, -length}, {1, -length}} {
			turn := arc.Steer * arc.Length / turnRadius
			sin, cos := math.Sincos(here.yaw + turn/2)
			end := here.Feet.Add(mgl64.Vec3{sin, cos}.Mul(arc.Length))
			cell := [3]int32{int32(math.Floor(2 * end[0] / length)), int32(math.Floor(2 * end[1] / length))}
			cell[2] = int32(math.Round(math.Remainder(here.yaw+turn, 2*math.Pi) * turnRadius / length))
			if seen[cell] {
				continue
			}
			stance, way := s.walk(here.Stance, end, false)
			if way != smooth {
				continue
			}
			seen[cell] = true
			next := pose{stance, here.yaw + turn, arc, n, here.cost + length}
			if arc.Length*here.arc.Length < 0 {
				next.cost += gearChange * length
			}
			open.push(candidate{next.cost + turnRadius*math.Abs(next.offCourse(to)), int32(len(poses))})
			poses = append(poses, next)
		}
	}
	return nil
}

// offCourse is the radians by which a point is to the right of the heading.
func (p *pose) offCourse(to mgl64.Vec3) float64 {
	return math.Remainder(math.Atan2(to[0]-p.Feet[0], to[1]-p.Feet[1])-p.yaw, 2*math.Pi)
}

func (s *Shape) aimsAt(p *pose, to mgl64.Vec3) bool {
	const ahead = 0.2 // radians
	near := Apart(p.Feet, to) < s.Radius/2
	return near || math.Abs(p.offCourse(to)) <= ahead
}

// arcsTo lists the arcs that lead to a pose, with equal ones joined.
func arcsTo(poses []pose, n int32) (arcs []Arc) {
	for ; n != 0; n = poses[n].parent {
		arc := poses[n].arc
		if last := len(arcs) - 1; last >= 0 && arcs[last].Steer == arc.Steer && arcs[last].Length*arc.Length > 0 {
			arcs[last].Length += arc.Length
		} else {
			arcs = append(arcs, arc)
		}
	}
	slices.Reverse(arcs)
	return arcs
}
