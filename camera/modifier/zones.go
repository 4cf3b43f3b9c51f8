package modifier

import (
	"errors"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
)

// Zones says where on screen a target starts, and where it may rest. A dead zone of four zeros is no dead zone.
type Zones struct {
	Ideal      mgl64.Vec2
	Dead, Soft camera.Zone
}

func centred() Zones { return Zones{Ideal: mgl64.Vec2{0.5, 0.5}} }

func (z *Zones) params() []param.Param {
	return slices.Concat([]param.Param{
		param.Number("ideal_x", &z.Ideal[0], param.Share(), "Target's place from the left; with a dead zone, only at a snap or teleport").AsMain(),
		param.Number("ideal_y", &z.Ideal[1], param.Share(), "Target's place from the bottom; with a dead zone, only at a snap or teleport").AsMain(),
	},
		zoneParams(&z.Dead, "dead_zone", "Margin of the region where the target moves freely, and rests anywhere"),
		zoneParams(&z.Soft, "soft_zone", "Margin of the region beyond which the camera hurries"))
}

func zoneParams(zone *camera.Zone, key, help string) []param.Param {
	return []param.Param{
		param.Number(key+"_left", &zone.Left, param.Share(), help),
		param.Number(key+"_right", &zone.Right, param.Share(), help),
		param.Number(key+"_top", &zone.Top, param.Share(), help),
		param.Number(key+"_bottom", &zone.Bottom, param.Share(), help),
	}
}

// Validate refuses margins that overlap.
func (z *Zones) Validate() error {
	for _, zone := range []camera.Zone{z.Dead, z.Soft} {
		if zone.Left+zone.Right > 1 || zone.Top+zone.Bottom > 1 {
			return errors.New("a zone's opposite margins must add up to at most 1")
		}
	}
	return nil
}

// goal returns the nearest place on screen where the target may rest.
func (z *Zones) goal(screen mgl64.Vec2) mgl64.Vec2 {
	if z.Dead == (camera.Zone{}) {
		return z.Ideal
	}
	return clampToZone(screen, z.Dead)
}

// limit is the region that the target never leaves: that of [frameLimit], unless it may rest further out.
func (z *Zones) limit() camera.Zone {
	low, high := z.goal(mgl64.Vec2{}), z.goal(mgl64.Vec2{1, 1})
	return camera.Zone{
		Left: min(frameMargin, low[0]), Right: min(frameMargin, 1-high[0]),
		Bottom: min(frameMargin, low[1]), Top: min(frameMargin, 1-high[1]),
	}
}

func clampToZone(screen mgl64.Vec2, zone camera.Zone) mgl64.Vec2 {
	return mgl64.Vec2{max(zone.Left, min(1-zone.Right, screen[0])), max(zone.Bottom, min(1-zone.Top, screen[1]))}
}

// excursion is how far a target at a place on screen has strayed from its goal: 1 at the soft zone's edge.
func (z *Zones) excursion(x, y float64) float64 {
	goal := z.goal(mgl64.Vec2{x, y})
	return max(strayed(x, goal[0], z.Soft.Left, 1-z.Soft.Right), strayed(y, goal[1], z.Soft.Bottom, 1-z.Soft.Top))
}

// strayed is the share of the way from a goal to the edge on that side.
func strayed(at, goal, low, high float64) float64 {
	const thinnest = 1e-3 // a soft zone may have no width at all
	switch {
	case at > goal:
		return (at - goal) / max(high-goal, thinnest)
	case at < goal:
		return (goal - at) / max(goal-low, thinnest)
	}
	return 0
}

// catchUp is what damping is multiplied by: 1 inside the soft zone, falling quickly to a quarter
// beyond it. A sudden switch would make a target on the edge chatter.
func catchUp(excursion float64) float64 { return between(1-3*(excursion-1), 0.25, 1) }

func (z *Zones) report(f *camera.Frame, aim mgl64.Vec3) {
	if f.Report != nil {
		f.Report.Framing = camera.Framing{Ideal: z.Ideal, Dead: z.Dead, Soft: z.Soft, Aim: aim}
		f.Report.HasFraming = true
	}
}
