package picture

import (
	"math"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/internal/xyz"
	"camtui/view/picture/raster"
)

// part is a box of a body that is 1 in radius and 1 in height, stands on zero, and faces along y.
type part struct {
	centre, half       mgl64.Vec3
	front, back, other shade
}

func evenPart(centre, half mgl64.Vec3, tone shade) part { return part{centre, half, tone, tone, tone} }

// personParts has a face, a bright chest, a dark back and toes, so that some sign of its facing
// shows from every side.
func personParts() [9]part {
	return [...]part{
		{mgl64.Vec3{0, 0, 0.63}, mgl64.Vec3{0.62, 0.4, 0.18}, frontTone, backTone, sideTone},
		evenPart(mgl64.Vec3{0, -0.12, 0.91}, mgl64.Vec3{0.4, 0.33, 0.09}, hairTone),
		evenPart(mgl64.Vec3{0, 0.33, 0.89}, mgl64.Vec3{0.36, 0.25, 0.07}, faceTone),
		evenPart(mgl64.Vec3{-0.82, 0.12, 0.62}, mgl64.Vec3{0.18, 0.25, 0.16}, sideTone),
		evenPart(mgl64.Vec3{0.82, 0.12, 0.62}, mgl64.Vec3{0.18, 0.25, 0.16}, sideTone),
		evenPart(mgl64.Vec3{-0.38, 0, 0.23}, mgl64.Vec3{0.22, 0.26, 0.23}, legTone),
		evenPart(mgl64.Vec3{0.38, 0, 0.23}, mgl64.Vec3{0.22, 0.26, 0.23}, legTone),
		evenPart(mgl64.Vec3{-0.38, 0.5, 0.035}, mgl64.Vec3{0.22, 0.4, 0.035}, legTone),
		evenPart(mgl64.Vec3{0.38, 0.5, 0.035}, mgl64.Vec3{0.22, 0.4, 0.035}, legTone),
	}
}

// kartParts has a bright nose and wing, a driver, and four dark wheels that stand well out.
func kartParts() [9]part {
	return [...]part{
		{mgl64.Vec3{0, -0.1, 0.28}, mgl64.Vec3{0.5, 0.8, 0.14}, frontTone, backTone, sideTone},
		evenPart(mgl64.Vec3{0, -0.2, 0.62}, mgl64.Vec3{0.24, 0.16, 0.2}, legTone),
		evenPart(mgl64.Vec3{0, -0.15, 0.9}, mgl64.Vec3{0.17, 0.17, 0.1}, faceTone),
		evenPart(mgl64.Vec3{0, 0.85, 0.22}, mgl64.Vec3{0.28, 0.25, 0.09}, frontTone),
		evenPart(mgl64.Vec3{0, -1, 0.6}, mgl64.Vec3{0.75, 0.12, 0.04}, frontTone),
		evenPart(mgl64.Vec3{-0.76, 0.55, 0.18}, mgl64.Vec3{0.2, 0.26, 0.18}, hairTone),
		evenPart(mgl64.Vec3{0.76, 0.55, 0.18}, mgl64.Vec3{0.2, 0.26, 0.18}, hairTone),
		evenPart(mgl64.Vec3{-0.78, -0.6, 0.21}, mgl64.Vec3{0.22, 0.3, 0.21}, hairTone),
		evenPart(mgl64.Vec3{0.78, -0.6, 0.21}, mgl64.Vec3{0.22, 0.3, 0.21}, hairTone),
	}
}

// body is a character to draw.
type body struct {
	*camera.Target
	material shade
	axes     camera.Basis
	pixel    float64 // the width of one at its distance
}

// drawBodies draws the characters over the level. In first person, the player has no body.
func drawBodies(image *raster.Image, s *Subject, pose *camera.State, firstPerson bool) {
	person, kart := personParts(), kartParts()
	forward, locked := pose.Rotation.Forward(), s.Viewer.LockedOn()
	for i := range s.Runtime.Actors {
		actor := &s.Runtime.Actors[i]
		b := body{Target: &actor.Target, material: otherShade}
		reach := b.Radius + b.Height/2
		if actor.Gone || i == 0 && firstPerson || !image.Shows(&b.Root, &mgl64.Vec3{reach, reach, reach}) {
			continue
		}
		entity := &s.Runtime.Scene.Entities[i]
		if i == 0 {
			b.material = playerShade
		} else if entity.Name == locked {
			b.material = lockedShade
		}
		b.axes = camera.Rotation{Yaw: b.Yaw, Pitch: b.Pitch, Roll: b.Roll}.Basis()
		b.pixel = pose.WidthAt(max(b.Root.Sub(pose.Location).Dot(forward), 0)) / float64(image.W)
		if isKart := entity.Body.Traits().Steers || entity.Body.Height <= 2*entity.Body.Radius; isKart {
			b.draw(image, kart[:])
		} else {
			b.draw(image, person[:])
		}
		if b.Airborne {
			b.drawShadow(image, s.level().Ground(actor.Position))
		}
	}
}

func (b *body) draw(image *raster.Image, parts []part) {
	const fewestPixels = 8
	if max(b.Height, 2*b.Radius) < fewestPixels*b.pixel { // smaller parts would only blur it
		trunk := parts[0]
		top := trunk.centre[2] + trunk.half[2]
		trunk.centre[2], trunk.half[2] = top/2, top/2 // down to the ground
		parts = []part{trunk, parts[1]}
	}
	// The trunk holds a pixel at any roll, so a distant body never slips between lines of sight.
	b.drawPart(image, &parts[0], mgl64.Vec3{1.15, 1.15, 1.15}.Mul(b.pixel))
	for i := 1; i < len(parts); i++ {
		b.drawPart(image, &parts[i], mgl64.Vec3{0.5, 0.5, 1}.Mul(b.pixel))
	}
}

// drawPart draws a part, with at least some half size.
func (b *body) drawPart(image *raster.Image, p *part, least mgl64.Vec3) {
	edges := [3]xyz.Vec{
		xyz.Of(&b.axes.Right).Mul(max(p.half[0]*b.Radius, least[0])),
		xyz.Of(&b.axes.Forward).Mul(max(p.half[1]*b.Radius, least[1])),
		xyz.Of(&b.axes.Up).Mul(max(p.half[2]*b.Height, least[2])),
	}
	offset := b.axes.ToWorld(mgl64.Vec3{p.centre[0] * b.Radius, p.centre[1] * b.Radius, (p.centre[2] - 0.5) * b.Height})
	centre := xyz.Of(&b.Root).Add(xyz.Of(&offset))
	ahead, behind := [3]shade{p.other, p.front, p.other}, [3]shade{p.other, p.back, p.other}
	for axis, out := range edges {
		u, v := edges[(axis+1)%3], edges[(axis+2)%3]
		facesCamera := drawRectangle(image, centre.Add(out), u, v, b.material+ahead[axis])
		if !facesCamera {
			drawRectangle(image, centre.Sub(out), v, u, b.material+behind[axis])
		}
	}
}

// drawShadow shows how high a body is off the ground.
func (b *body) drawShadow(image *raster.Image, ground float64) {
	const lift = 3
	east, north := math.Sincos(b.Yaw / camera.Radian)
	right, ahead := xyz.Vec{X: north, Y: -east}, xyz.Vec{X: east, Y: north}
	centre := xyz.Vec{X: b.Root[0], Y: b.Root[1], Z: ground + lift}
	drawRectangle(image, centre, right.Mul(b.Radius), ahead.Mul(b.Radius), shadowShade)
}

// drawRectangle draws the side of a rectangle that u × v points to, and reports whether that side
// faces the camera. Each of u and v is half of an edge.
func drawRectangle(image *raster.Image, centre, u, v xyz.Vec, s shade) bool {
	first, opposite := centre.Sub(u).Sub(v).Vec3(), centre.Add(u).Add(v).Vec3()
	var outline raster.Outline
	if image.Trace(&outline, &[3]mgl64.Vec3{first, centre.Add(u).Sub(v).Vec3(), opposite}, raster.FrontOnly) {
		image.Fill(&outline, s)
	}
	if outline.Behind {
		return false
	}
	if image.Trace(&outline, &[3]mgl64.Vec3{first, opposite, centre.Sub(u).Add(v).Vec3()}, raster.FrontOnly) {
		image.Fill(&outline, s)
	}
	return true
}
