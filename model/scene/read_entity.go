package scene

import (
	"fmt"
	"slices"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/tomlparam"
	"camtui/world"
)

func (r *reader) entities(list *node) {
	spawn := sync.OnceValue(func() mgl64.Vec3 {
		if r.Level == nil {
			return mgl64.Vec3{}
		}
		return r.Level.Spawn(new(world.DefaultBody()))
	})
	names := tomlparam.Names{}
	r.Tables(list, "entity", MaxEntities, func(n *node) {
		e := Entity{Name: r.UniqueName(n, "entity", camera.Player, names, BlendName, camera.FinalName, camera.Locked), Body: world.DefaultBody()}
		r.Params(n, e.Name, append(e.Params(), param.Number("yaw", &e.Yaw, param.Angle(), "")), "name", "at", "route")
		if at := n.Field("at"); at != nil {
			e.At = r.feet(at, &e)
		} else {
			e.At = spawn()
		}
		r.Each(n.Field("route"), "[[0, 0], [500, 0]]", MaxRoute, func(item *node) {
			var point mgl64.Vec2
			if r.Set(item, e.Name, coordinates("route", point[:])) && r.Level != nil {
				_, err := stand(r.Level, point, &e.Body)
				r.OK(item, e.Name+": route", err)
			}
			e.Route = append(e.Route, point)
		})
		if e.Name == camera.Player {
			r.Entities = slices.Insert(r.Entities, 0, e)
		} else {
			r.Entities = append(r.Entities, e)
		}
	})
	if names[camera.Player] == nil {
		r.Entities = slices.Insert(r.Entities, 0, Entity{Name: camera.Player, At: spawn(), Body: world.DefaultBody()})
	}
}

// feet reads a place and puts it on the ground. A z chooses among floors.
func (r *reader) feet(n *node, e *Entity) mgl64.Vec3 {
	var at mgl64.Vec3
	given := at[:2]
	if len(n.List()) > 2 || n.Field("z") != nil {
		given = at[:]
	}
	if !r.Set(n, e.Name, coordinates("at", given)) || r.Level == nil {
		return at
	}
	lowest, err := stand(r.Level, at.Vec2(), &e.Body)
	if !r.OK(n, e.Name+": at", err) || len(given) == 2 {
		return lowest
	}
	ground := r.Level.Ground(at.Add(mgl64.Vec3{0, 0, 1}))
	if ground > at.Z()+world.StepHeight {
		r.Failf(n, "%s: at: a z of %s is inside something whose top is at %.0f; raise it, or leave it out", e.Name, param.Format(at.Z()), ground)
	}
	return at.Vec2().Vec3(ground)
}

// stand returns the lowest ground at a point. Where the body does not fit, but the point is in the
// open, the character will step aside by itself: so retuning a body never makes a scene invalid.
func stand(level *world.Level, point mgl64.Vec2, body *world.Body) (mgl64.Vec3, error) {
	speck := world.DefaultBody()
	speck.Radius, speck.Height = 1, 1
	at, open := level.Stand(point.X(), point.Y(), new(world.DefaultBody()))
	if !open {
		at, open = level.Stand(point.X(), point.Y(), &speck)
	}
	if !open {
		return at, closedGround(level, point)
	}
	if roomy, fits := level.Stand(point.X(), point.Y(), body); fits {
		return roomy, nil
	}
	return at, nil
}

func closedGround(level *world.Level, point mgl64.Vec2) error {
	place := param.Format(point.X()) + "," + param.Format(point.Y())
	switch _, surface := level.Top(point.X(), point.Y(), world.MaxCoordinate); surface {
	case world.Water:
		return fmt.Errorf("%s is in water; choose a place on dry ground", place)
	case world.Ground:
		bounds, _ := level.Bounds()
		return fmt.Errorf("%s is off the map; the level runs from %.0f,%.0f to %.0f,%.0f, in centimetres",
			place, bounds.Min.X(), bounds.Min.Y(), bounds.Max.X(), bounds.Max.Y())
	default:
		return fmt.Errorf("%s is inside a wall; choose open ground, in centimetres from the map's south-west corner", place)
	}
}
