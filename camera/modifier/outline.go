package modifier

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"
)

// outline is a polygon: the x and y of each corner, end to end. Edge i starts at corner i.
type outline []float64

func (o outline) count() int { return len(o) / 2 }

// corner takes any index, and counts round and round.
func (o outline) corner(i int) mgl64.Vec2 {
	n := o.count()
	return mgl64.Vec2(o[2*((i%n+n)%n):])
}

// nearest returns the closest point within the polygon, and the closest edge with its distance.
func (o outline) nearest(p mgl64.Vec2) (closest mgl64.Vec2, edge int, distance float64) {
	least, inside := math.Inf(1), false
	from := o.corner(0)
	for i := range o.count() {
		to := o.corner(i + 1)
		side := to.Sub(from)
		straddles := (from[1] > p[1]) != (to[1] > p[1])
		if straddles && p[0] < from[0]+side[0]*(p[1]-from[1])/side[1] {
			inside = !inside
		}
		point := nearestOnEdge(from, side, p)
		if square := point.Sub(p).LenSqr(); square < least {
			closest, edge = point, i
			least = square
		}
		from = to
	}
	if inside {
		closest = p
	}
	return closest, edge, math.Sqrt(least)
}

func nearestOnEdge(from, side, p mgl64.Vec2) mgl64.Vec2 {
	return from.Add(side.Mul(between(p.Sub(from).Dot(side)/max(side.LenSqr(), 1e-12), 0, 1)))
}

// nearestFrom is the closest point within the polygon for a camera that stood somewhere before. It
// keeps to its own side of a notch until the other is clearly nearer.
func (o outline) nearestFrom(before, p mgl64.Vec2) mgl64.Vec2 {
	closest, _, distance := o.nearest(p)
	if closest == p {
		return closest
	}
	_, edge, _ := o.nearest(before)
	own := nearestOnEdge(o.corner(edge), o.corner(edge+1).Sub(o.corner(edge)), p)
	clearly := min(100, own.Sub(closest).Len()/4)
	if own.Sub(p).Len() >= distance+clearly {
		return closest
	}
	halfWay := own.Add(closest).Mul(0.5)
	within, _, _ := o.nearest(halfWay)
	if acrossNotch := within.Sub(halfWay).Len() > 1e-6; acrossNotch {
		return own
	}
	return closest
}

// cushion returns how far the edges within some reach push a point inward: a quarter of the reach
// on a straight edge. It rounds off every edge and corner alike, and never changes suddenly.
func (o outline) cushion(p mgl64.Vec2, reach float64) mgl64.Vec2 {
	const samples = 12
	var push mgl64.Vec2
	if _, _, distance := o.nearest(p); distance >= reach {
		return push
	}
	for i := range samples {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / samples)
		direction := mgl64.Vec2{sin, cos}
		sample := p.Add(direction.Mul(reach))
		inside, _, _ := o.nearest(sample)
		push = push.Sub(direction.Mul(sample.Sub(inside).Len() / samples))
	}
	return push
}

// cornerPath is a way from a point along an outline, past some of its corners.
type cornerPath struct {
	start       mgl64.Vec2
	last, count int // the corner that comes last, and how many there are
	direction   int // 1 or -1
}

// pathAlong returns the shorter way between two points by the edges that they are nearest to.
func (o outline) pathAlong(from, to mgl64.Vec2) (path cornerPath, length float64) {
	_, first, _ := o.nearest(from)
	_, last, _ := o.nearest(to)
	n := o.count()
	onward := cornerPath{from, last, (last - first + n) % n, 1}
	backward := cornerPath{from, last + 1, (first - last + n) % n, -1}
	_, onwardLength := o.backFrom(to, onward, math.Inf(1))
	_, backwardLength := o.backFrom(to, backward, math.Inf(1))
	if backwardLength < onwardLength {
		return backward, backwardLength
	}
	return onward, onwardLength
}

// backFrom goes some way back along a path from its end, and returns where and how far it got.
func (o outline) backFrom(end mgl64.Vec2, path cornerPath, way float64) (at mgl64.Vec2, gone float64) {
	at = end
	for i := range path.count + 1 {
		next := path.start
		if i < path.count {
			next = o.corner(path.last - i*path.direction)
		}
		length := next.Sub(at).Len()
		if gone+length > way {
			return at.Add(next.Sub(at).Mul((way - gone) / length)), way
		}
		at = next
		gone += length
	}
	return at, gone
}
