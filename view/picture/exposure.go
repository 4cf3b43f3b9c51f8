package picture

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/world"
)

// sight is a line of sight. Its point at a depth along the view is origin + depth*way.
type sight struct{ origin, way vec }

// pixel is what a line of sight meets.
type pixel struct {
	depth      float64 // infinite for the sky
	at, normal vec
	surface    world.Surface
	shade      shade
}

func (a *pixel) isSurface() bool { return a.shade != skyShade && a.shade != clippedShade }

// exposure casts the level onto the picture, a column of pixels at a time.
type exposure struct {
	level     *world.Level
	pose      *camera.State
	basis     camera.Basis
	w, h      int
	stride    int   // the pixels between casts, where both meet the same plane
	corner    sight // through the middle of the top left pixel
	across    sight // what a pixel to the right adds
	down      sight
	top       sight // of the column
	hazeStart float64
	pixels    [maxPictureRows * cellAspect]pixel
	edges     [maxPictureRows * cellAspect]bool // whether the surface ends under a pixel
}

func (e *exposure) aim(s *Subject, w, h int) {
	e.level, e.pose, e.w, e.h = s.level(), s.Viewer.Pose(), w, h
	e.basis, e.stride = e.pose.Rotation.Basis(), clamp(1+h/20, 2, 4)
	if e.level.HasMesh() { // triangles cost more to cast against
		e.stride += 4
	}
	right, up := toVec(e.basis.Right), toVec(e.basis.Up)
	width := e.pose.WidthAt(1)
	across, down := vec{}.plus(width/float64(w), right), vec{}.plus(-width/e.pose.Aspect/float64(h), up)
	e.across, e.down = sight{way: across}, sight{way: down}
	if e.pose.Projection == camera.Orthographic {
		e.across, e.down = sight{origin: across}, sight{origin: down}
	}
	middle := sight{toVec(e.pose.Location), toVec(e.basis.Forward)}
	e.corner = middle.plus(float64(1-w)/2, &e.across).plus(float64(1-h)/2, &e.down)
	// A camera far from its target would otherwise see nothing but haze.
	e.hazeStart = max(0, s.Runtime.Player().Target.Root.Sub(e.pose.Location).Len()-hazeDistance/2)
}

func (s sight) plus(k float64, step *sight) sight {
	return sight{s.origin.plus(k, step.origin), s.way.plus(k, step.way)}
}

// expose fills in a column. Levels are mostly upright, so every column is cast, but only some of
// its pixels. Each column casts other rows than the last, and follows the edges that the last one
// found, so a thin ledge is not lost between them.
func (e *exposure) expose(x int) {
	e.top = e.corner.plus(float64(x), &e.across)
	e.cast(0)
	for y, next := 0, 1+x%e.stride; y < e.h-1; y, next = next, next+e.stride {
		next = min(next, e.h-1)
		e.cast(next)
		e.between(y, next)
	}
}

// between fills in the pixels between two that are known, and casts only to find an edge.
func (e *exposure) between(first, last int) {
	a, b := &e.pixels[first], &e.pixels[last]
	if last-first == 1 {
		e.edges[first] = !a.continues(b)
		return
	}
	if slices.Contains(e.edges[first:last], true) || !a.continues(b) {
		middle := (first + last) / 2
		e.cast(middle)
		e.between(first, middle)
		e.between(middle, last)
		return
	}
	for y := first + 1; y < last; y++ {
		p, t := &e.pixels[y], float64(y-first)/float64(last-first)
		if *p = *a; !p.isSurface() {
			continue
		}
		if e.pose.Projection == camera.Perspective { // the nearer end of a surface takes more pixels
			t = t * a.depth / (t*a.depth + (1-t)*b.depth)
		}
		p.depth += t * (b.depth - a.depth)
		p.shade = shadeOf(p.surface, a.at.toward(t, b.at), a.normal.toward(t, b.normal), p.depth-e.hazeStart)
	}
}

// continues reports whether two pixels show one plane, or one gently curved and evenly lit slope.
func (a *pixel) continues(b *pixel) bool {
	if !a.isSurface() || !b.isSurface() {
		return a.shade == b.shade
	}
	gap := math.Abs(a.normal.dot(b.at.plus(-1, a.at)))
	if a.normal == b.normal {
		return a.surface == b.surface && gap < 0.01
	}
	litAlike := (a.shade-floorShade)/tileTones == (b.shade-floorShade)/tileTones
	return litAlike && a.normal.dot(b.normal) > 0.95 && gap < 0.04*min(a.depth, b.depth)
}

func (e *exposure) cast(y int) {
	// Two vectors stay in registers, where a sight would be copied through memory.
	origin, way := e.top.origin.plus(float64(y), e.down.origin), e.top.way.plus(float64(y), e.down.way)
	p, length := &e.pixels[y], math.Sqrt(way.dot(way))
	per := 1 / length
	hit, found := e.level.Ray(origin.plus(e.pose.Near, way).array(),
		mgl64.Vec3{way.x * per, way.y * per, way.z * per}, (e.pose.Far-e.pose.Near)*length)
	switch {
	case !found:
		p.depth, p.shade = math.Inf(1), skyShade
	case hit.Distance == 0:
		p.depth, p.shade = e.pose.Near, clippedShade
	default:
		p.depth, p.normal, p.surface = e.pose.Near+hit.Distance*per, toVec(hit.Normal), hit.Surface
		p.at = origin.plus(p.depth, way)
		p.shade = shadeOf(p.surface, p.at, p.normal, p.depth-e.hazeStart)
	}
}
