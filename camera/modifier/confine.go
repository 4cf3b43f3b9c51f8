package modifier

import (
	"errors"
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Confine keeps the camera in a box, or over a polygon.
type Confine struct {
	Min, Max mgl64.Vec3
	Polygon  []float64 // x and y of each corner, end to end
	Softness float64
	Easing   Easing
}

// NewConfine returns a box that holds the whole world.
func NewConfine() *Confine {
	furthest := mgl64.Vec3{param.Furthest, param.Furthest, param.Furthest}
	return &Confine{Min: furthest.Mul(-1), Max: furthest, Softness: 100, Easing: spring(0.8)}
}

// Enclose sets the box round a place, with room above it for any usual camera.
func (c *Confine) Enclose(low, high mgl64.Vec3) {
	const metre, headroom = 100, 5000
	low[2] = low[2] - c.Softness
	high[2] = high[2] + headroom
	for axis := range low {
		c.Min[axis] = max(-param.Furthest, metre*math.Floor(low[axis]/metre))
		c.Max[axis] = min(param.Furthest, metre*math.Ceil(high[axis]/metre))
	}
}

// Describe implements [camera.Describer].
func (c *Confine) Describe() camera.Description {
	return camera.Description{
		Kind: "confine", Help: "Keeps the camera in a box or a polygon, slowing it at the edge",
		Params: slices.Concat([]param.Param{
			param.Number("softness", &c.Softness, param.Length(500), "How far from the edge the camera starts to slow"),
			param.Point("min", &c.Min, "One corner of the box, in the world"),
			param.Point("max", &c.Max, "The opposite corner"),
			param.List("polygon", &c.Polygon, []string{"x", "y"}, param.Offset(), "Corners that replace the box's sides; the box still limits height"),
		}, c.Easing.params("Time to glide across a notch in the polygon, where it would otherwise jump")),
	}
}

// Validate refuses a polygon with no inside.
func (c *Confine) Validate() error {
	if corners := len(c.Polygon) / 2; corners == 1 || corners == 2 {
		return errors.New("polygon needs at least 3 corners, or none")
	}
	return nil
}

type confineMemory struct {
	given, kept mgl64.Vec2 // on the last step
	glide       [2]camera.Lag
	damper      camera.Damper
}

// Apply implements [camera.Modifier].
func (c *Confine) Apply(s *camera.State, f *camera.Frame) {
	m, fresh := camera.Recall[confineMemory](f)
	given := s.Location
	for axis := range given {
		s.Location[axis] = c.soften(given[axis], c.Min[axis], c.Max[axis])
	}
	if c.hasPolygon() {
		s.Location = c.overPolygon(m, given.Vec2(), fresh || f.Travel.Cut, f.DT).Vec3(s.Location[2])
	}
	if s.Location != given {
		f.Note("at the edge")
	}
}

func (c *Confine) hasPolygon() bool { return len(c.Polygon) >= 6 }

// Guide implements [camera.Guided].
func (c *Confine) Guide(*camera.Frame) camera.Guide {
	corners := c.Polygon
	if !c.hasPolygon() {
		corners = []float64{c.Min[0], c.Min[1], c.Max[0], c.Min[1], c.Max[0], c.Max[1], c.Min[0], c.Max[1]}
	}
	guide := camera.Guide{Region: true}
	for i := 0; i+2 <= len(corners); i += 2 {
		guide.Points = append(guide.Points, mgl64.Vec2(corners[i:]).Vec3(c.Min[2]))
	}
	return guide
}

// soften slows a value evenly from Softness inside an end to Softness beyond it, where it stops on the end.
func (c *Confine) soften(value, a, b float64) float64 {
	low, high := min(a, b), max(a, b)
	soft := min(c.Softness, (high-low)/2)
	if into := value - (high - soft); into > 0 && into < 2*soft {
		return value - into*into/(4*soft)
	}
	if into := low + soft - value; into > 0 && into < 2*soft {
		return value + into*into/(4*soft)
	}
	return between(value, low, high)
}

func (c *Confine) overPolygon(m *confineMemory, given mgl64.Vec2, settled bool, dt float64) mgl64.Vec2 {
	kept, fromEdge := c.nearest(given)
	if c.Softness > 0 && (kept != given || fromEdge < c.Softness) {
		// The average over a ring rounds off every edge and corner alike.
		const samples = 12
		var sum mgl64.Vec2
		for i := range samples {
			sin, cos := math.Sincos(2 * math.Pi * float64(i) / samples)
			point, _ := c.nearest(given.Add(mgl64.Vec2{sin, cos}.Mul(c.Softness)))
			sum = sum.Add(point)
		}
		kept, _ = c.nearest(sum.Mul(1.0 / samples))
	}
	// Only across a notch can the kept point move further than the given one.
	leap := kept.Sub(m.kept)
	leaps := leap.Len() > 1.5*given.Sub(m.given).Len()+1e-6
	m.given, m.kept = given, kept
	for axis := range kept {
		if settled {
			m.glide[axis] = camera.Lag{}
		} else if leaps {
			m.glide[axis].Gap -= leap[axis]
		}
		m.glide[axis] = m.damper.Step(m.glide[axis], 0, c.Easing.Curve, c.Easing.Seconds, dt)
		kept[axis] += m.glide[axis].Gap
	}
	return kept
}

// nearest returns the closest point within the polygon, and the distance to its outline.
func (c *Confine) nearest(p mgl64.Vec2) (mgl64.Vec2, float64) {
	corners := len(c.Polygon) / 2
	closest := p
	least := math.Inf(1)
	inside := false
	from := mgl64.Vec2(c.Polygon[2*(corners-1):])
	for i := range corners {
		to := mgl64.Vec2(c.Polygon[2*i:])
		edge := to.Sub(from)
		if (from[1] > p[1]) != (to[1] > p[1]) && p[0] < from[0]+edge[0]*(p[1]-from[1])/edge[1] {
			inside = !inside
		}
		point := from.Add(edge.Mul(between(p.Sub(from).Dot(edge)/max(edge.LenSqr(), 1e-12), 0, 1)))
		if square := point.Sub(p).LenSqr(); square < least {
			closest, least = point, square
		}
		from = to
	}
	if inside {
		closest = p
	}
	return closest, math.Sqrt(least)
}
