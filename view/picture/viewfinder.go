package picture

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/view/canvas"
	"camtui/world"
)

// maxPictureRows bounds the viewfinder, so that a column of its pixels fits on the stack.
const maxPictureRows = 200

// Viewfinder draws what the camera sees, letterboxed to the lens's aspect.
func Viewfinder(r canvas.Region, s *Subject, p Palette) {
	if r.W <= 0 || r.H <= 0 {
		return
	}
	r.Fill(' ', canvas.Style{})
	pose := s.Viewer.Pose()
	if !pose.Valid() {
		return
	}
	r = r.Sub(letterbox(r.W, r.H, pose.Aspect))
	film := newFilm(p)
	var e exposure
	e.aim(s, r.W, r.H*cellAspect)
	var cast cast
	cast.gather(s, &e)
	for x := range r.W {
		e.expose(x)
		cast.expose(&e, x)
		for y := range r.H {
			r.Row(y)[x] = film.cell(e.pixels[2*y].shade, e.pixels[2*y+1].shade)
		}
	}
	overlay(r, s, p, film.blocks)
}

// letterbox is the largest picture of some aspect in the middle of w columns and h rows.
func letterbox(w, h int, aspect float64) canvas.Rect {
	rows := clamp(floor(float64(w)/aspect/cellAspect+0.5), 1, min(h, maxPictureRows))
	columns := w
	if wide := floor(float64(rows)*cellAspect*aspect + 0.5); rows == min(h, maxPictureRows) {
		columns = clamp(wide, 1, w)
	}
	return canvas.Rect{X: (w - columns) / 2, Y: (h - rows) / 2, W: columns, H: rows}
}

// sight is a line of sight. Its point at a depth along the view is origin + depth*way.
type sight struct{ origin, way vec }

// pixel is what a line of sight meets.
type pixel struct {
	depth   float64 // infinite for the sky
	normal  vec
	offset  float64 // of the surface's plane along its normal
	surface world.Surface
	shade   shade
}

func (p *pixel) isSurface() bool { return p.shade != skyShade && p.shade != clippedShade }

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
}

func (e *exposure) aim(s *Subject, w, h int) {
	e.level, e.pose, e.w, e.h = s.level(), s.Viewer.Pose(), w, h
	e.basis, e.stride = e.pose.Rotation.Basis(), clamp(1+h/20, 2, 4)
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

func (e *exposure) sight(y int) sight { return e.top.plus(float64(y), &e.down) }

// expose fills in a column. Levels are mostly upright, so every column is cast, but only some of its pixels.
func (e *exposure) expose(x int) {
	e.top = e.corner.plus(float64(x), &e.across)
	e.cast(0)
	for y := 0; y < e.h-1; y += e.stride {
		next := min(y+e.stride, e.h-1)
		e.cast(next)
		e.between(y, next)
	}
}

// between fills in the pixels between two that are known, and casts only to find an edge.
func (e *exposure) between(first, last int) {
	if last-first < 2 {
		return
	}
	a, b := &e.pixels[first], &e.pixels[last]
	if !e.continues(a, b, last) {
		middle := (first + last) / 2
		e.cast(middle)
		e.between(first, middle)
		e.between(middle, last)
		return
	}
	for y := first + 1; y < last; y++ {
		p, line := &e.pixels[y], e.sight(y)
		if *p = *a; p.isSurface() {
			p.depth = (a.offset - a.normal.dot(line.origin)) / a.normal.dot(line.way)
			p.shade = shadeOf(p.surface, line.origin.plus(p.depth, line.way), p.normal, p.depth-e.hazeStart)
		}
	}
}

// continues reports whether pixel b, in row y, shows the same plane as a, or nearly.
func (e *exposure) continues(a, b *pixel, y int) bool {
	if !a.isSurface() || !b.isSurface() {
		return a.shade == b.shade
	}
	line := e.sight(y)
	gap := a.normal.dot(line.origin.plus(b.depth, line.way)) - a.offset
	return a.surface == b.surface && a.normal.dot(b.normal) > 0.98 && math.Abs(gap) < 0.03*b.depth*math.Abs(a.normal.dot(line.way)) && math.Abs(gap) < 10
}

func (e *exposure) cast(y int) {
	p, line := &e.pixels[y], e.sight(y)
	length := math.Sqrt(line.way.dot(line.way))
	per := 1 / length
	hit, found := e.level.Ray(line.origin.plus(e.pose.Near, line.way).array(),
		mgl64.Vec3{line.way.x * per, line.way.y * per, line.way.z * per}, (e.pose.Far-e.pose.Near)*length)
	switch {
	case !found:
		p.depth, p.shade = math.Inf(1), skyShade
	case hit.Distance == 0:
		p.depth, p.shade = e.pose.Near, clippedShade
	default:
		p.depth, p.normal, p.surface = e.pose.Near+hit.Distance*per, toVec(hit.Normal), hit.Surface
		at := line.origin.plus(p.depth, line.way)
		p.offset, p.shade = p.normal.dot(at), shadeOf(p.surface, at, p.normal, p.depth-e.hazeStart)
	}
}
