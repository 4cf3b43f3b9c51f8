package picture

import (
	"math"
	"strconv"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/model/sim"
	"camtui/view/canvas"
)

// section is the side view being drawn: the upright plane through the player along the camera's
// heading, which runs to the right.
type section struct {
	sketch
	*Subject
	pens   *pens
	ascii  bool
	corner mgl64.Vec3 // the point of the world at the top left
	ahead  mgl64.Vec3
	scale  float64 // centimetres a column, and half a row
}

// Side draws a vertical section through the player, along the camera's heading. It returns the
// centimetres of a column, or 0 if it drew nothing.
func (d *Renderer) Side(r canvas.Region, s *Subject, p Palette) (scale float64) {
	if r.W <= 0 || r.H <= 0 {
		return 0
	}
	r.Fill(' ', canvas.Style{})
	if !s.Viewer.Pose().Valid() {
		return 0
	}
	v := section{sketch: sketch{r}, Subject: s, pens: &d.styles(p).pens, ascii: p.ASCII}
	arm := s.boom()
	v.fit(&arm)
	v.solids()
	v.drawView()
	if arm.held {
		v.line(v.spot(arm.camera), v.spot(arm.wanted), glyphTaken, v.pens.bad)
		v.drawRule(v.spot(arm.pivot), v.spot(arm.camera), v.pens.camera.Bold()) // as on the map, and unlike the view's edges
	}
	v.characters()
	if pinned := s.Tracks.PoseA(); pinned != nil {
		v.pin(v.spot(pinned.Location), glyphCameraA, plate(v.pens.cameraA))
	}
	v.pin(v.spot(arm.camera), glyphCamera, plate(v.pens.camera))
	v.caption(&arm)
	return v.scale
}

// fit picks a scale, from a few so that it seldom changes, that shows the player and the whole boom.
func (v *section) fit(arm *boom) {
	const (
		playerAt = 0.55 // of the width
		headroom = 2    // times the player's height: enough for a usual ceiling
	)
	player := v.Runtime.Player()
	east, north := heading(v.Viewer.Pose().Rotation.Yaw)
	v.ahead = mgl64.Vec3{east, north, 0}
	ground, head := v.stance()
	low := min(ground, arm.camera[2])
	high := max(ground+headroom*(head-ground), arm.wanted[2], arm.camera[2], player.Target.Eye[2])
	reach := math.Abs(arm.wanted.Sub(player.Position).Dot(v.ahead))
	below := float64(clamp(v.H/6, 1, 4)) // rows of ground
	columns := max(float64(v.W)*playerAt-3, 1)
	rows := max(float64(v.H)-below-1, 1)
	need := max(reach/columns, (high-low)/rows/cellAspect)
	v.scale = 2.5 * math.Pow(math.Sqrt2, math.Ceil(2*math.Log2(need/2.5)))

	row := v.scale * cellAspect
	v.corner = player.Position.Sub(v.ahead.Mul((math.Floor(float64(v.W)*playerAt) + 0.5) * v.scale))
	v.corner[2] = (math.Floor(low/row+1e-6) + float64(v.H) - below) * row
}

func (v *section) spot(point mgl64.Vec3) spot {
	return spot{point.Sub(v.corner).Dot(v.ahead) / v.scale, (v.corner[2] - point[2]) / v.scale / cellAspect}
}

// point is the place in the world some pixels right of and below the corner. A pixel is half a cell.
func (v *section) point(x, y float64) mgl64.Vec3 {
	return mgl64.Vec3{v.corner[0] + v.ahead[0]*x*v.scale, v.corner[1] + v.ahead[1]*x*v.scale, v.corner[2] - y*v.scale}
}

// drawView lights what the camera sees, and draws the top and bottom of its view.
func (v *section) drawView() {
	lens := *v.Viewer.Pose() // moved into the section, and upright
	at := v.spot(lens.Location)
	lens.Location, lens.Rotation.Roll = v.point(at.x, at.y*cellAspect), 0
	basis := lens.Rotation.Basis()
	flat, spread := halfWidth(&lens)
	flat, spread = flat/lens.Aspect, spread/lens.Aspect
	for y := 0; y < v.H && v.pens.seenAir != 0; y++ {
		for x := range v.W {
			point := v.point(float64(x)+0.5, (float64(y)+0.5)*cellAspect)
			local := basis.ToLocal(point.Sub(lens.Location))
			inRange := local[1] > lens.Near && local[1] < lens.Far
			inFrame := inRange && math.Abs(local[2]) < flat+spread*local[1]
			if inFrame && !lens.Hidden(point, v.Runtime) {
				v.Row(y)[x].Style.Bg = v.pens.seenAir
			}
		}
	}
	for _, side := range [...]float64{-1, 1} {
		from := lens.Location.Add(basis.Up.Mul(side * flat))
		way := basis.Forward.Add(basis.Up.Mul(side * spread)).Normalize()
		reach := min(lens.Far, from.Sub(v.corner).Len()+float64(v.W+cellAspect*v.H)*v.scale)
		if hit, found := v.level().Ray(from, way, reach); found {
			reach = hit.Distance
		}
		v.drawLine(v.spot(from), v.spot(from.Add(way.Mul(reach))), v.pens.cone)
	}
}

// drawLine draws a line through the open air, as finely as the terminal can.
func (v *section) drawLine(from, to spot, style canvas.Style) {
	if v.ascii {
		v.drawRule(from, to, style)
	} else {
		v.hairline(from, to, style)
	}
}

func (v *section) drawRule(from, to spot, style canvas.Style) {
	v.rule(from, to, style, func(cell canvas.Cell) bool { return v.halvesOf(cell) == 0 })
}

// characters draws the player, and the others that the section passes near.
func (v *section) characters() {
	const near = 100
	across := mgl64.Vec3{v.ahead[1], -v.ahead[0], 0}
	for i := len(v.Runtime.Actors) - 1; i > 0; i-- {
		actor := &v.Runtime.Actors[i]
		aside := math.Abs(actor.Position.Sub(v.corner).Dot(across))
		if !actor.Gone && aside < near {
			v.stickFigure(actor, v.pens.other)
			v.mark(v.spot(actor.Target.Root), glyphOther, v.pens.other.Bold())
		}
	}
	v.stickFigure(v.Runtime.Player(), v.pens.player)
	v.mark(v.spot(v.Runtime.Player().Target.Root), glyphPlayer, v.pens.player)
}

func (v *section) stickFigure(actor *sim.Actor, style canvas.Style) {
	at, rows := v.spot(actor.Position), actor.Target.Height/v.scale/cellAspect
	x, feet := floor(at.x), floor(at.y-0.75)
	head := floor(at.y - rows + 0.25)
	if feet-head < 1 || !v.holds(x, 0) {
		return
	}
	hips := feet - (feet-head+1)/3
	for y := max(head+1, 0); y <= min(feet, v.H); y++ {
		if y <= hips {
			v.put(x, y, '|', style)
		}
		arms, legsPart := y == head+1 && hips > y, y == hips+1
		if arms || legsPart {
			v.put(x-1, y, '/', style)
			v.put(x+1, y, '\\', style)
		} else if y > hips {
			v.put(x-1, y, '|', style)
			v.put(x+1, y, '|', style)
		}
	}
	v.put(x, head, 'O', style)
	east, north := heading(actor.Target.Yaw)
	if along := east*v.ahead[0] + north*v.ahead[1]; math.Abs(along) > 0.3 {
		way := math.Copysign(1, along)
		v.put(x+int(way), head, arrow(way, 0), style)
	}
}

// caption gives the camera's height over the player's feet, the boom's length and what collision took.
func (v *section) caption(arm *boom) {
	x := 0
	figure := func(name string, centimetres float64, style canvas.Style) {
		var buffer [32]byte
		text := append(strconv.AppendInt(append(buffer[:0], name...), int64(math.Round(centimetres)), 10), ' ')
		if x+len(text) <= v.W {
			for _, char := range text {
				v.Set(x, 0, rune(char), style)
				x++
			}
		}
	}
	figure(" height ", arm.camera[2]-v.Runtime.Player().Position[2], v.pens.dim)
	if arm.held {
		figure(" boom ", v.BoomLength(), v.pens.camera)
	}
	if took := Shortening(v.Viewer.Pose()); took >= 1 {
		figure(" wall took ", took, v.pens.bad)
	}
}

// Shortening is the length that collision took from a pose's boom. Swinging it aside takes none.
func Shortening(pose *camera.State) float64 {
	wanted := pose.Location.Sub(pose.Pushback)
	return wanted.Sub(pose.Target).Len() - pose.Boom()
}
