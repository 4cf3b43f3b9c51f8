package scene

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/tomlparam"
	"camtui/internal/wording"
	"camtui/world"
	"camtui/world/move"
	"camtui/world/nav"
)

func (r *reader) entities(list *node) {
	spawn := sync.OnceValue(func() mgl64.Vec3 {
		if r.Level == nil {
			return mgl64.Vec3{}
		}
		return r.person().Spawn()
	})
	names := tomlparam.Names{}
	player := playerTable(list)
	if spelling := nameOf(player); spelling != camera.Player {
		retarget(r.Doc.Root.Field("rig"), spelling)
		retarget(r.Doc.Root.Field(camera.FinalName), spelling)
	}
	r.Tables(list, "entity", MaxEntities, func(n *node) {
		e := Entity{Name: r.UniqueName(n, "entity", camera.Player, names, BlendName, camera.FinalName, camera.Locked)}
		if n == player {
			e.Name = camera.Player
		}
		e.Body = r.body(n.Field("movement"), e.Name)
		if e.Body.Traits().SideOn {
			e.Yaw = 90
		}
		r.Params(n, e.Name, append(e.Params(), param.Number("yaw", &e.Yaw, param.Angle(), "")), "name", "movement", "at", "route")
		if at := n.Field("at"); at != nil {
			_, e.At = r.place(at, &e, "at")
			e.Placed = true
		} else {
			e.At = r.start(&e.Body, spawn)
		}
		r.Each(n.Field("route"), "[[0, 0], [500, 0]]", MaxRoute, func(item *node) {
			point, _ := r.place(item, &e, "route")
			e.Route = append(e.Route, point)
		})
		if e.Name == camera.Player {
			r.Entities = slices.Insert(r.Entities, 0, e)
		} else {
			r.Entities = append(r.Entities, e)
		}
	})
	if player == nil {
		body := r.body(nil, camera.Player)
		r.Entities = slices.Insert(r.Entities, 0, Entity{Name: camera.Player, At: r.start(&body, spawn), Body: body})
	}
}

// body reads an entity's movement, and gives the default body for it.
func (r *reader) body(n *node, where string) move.Body {
	const walk, side = 0, 1
	movers := []move.Mover{move.Walk{}, move.Side{}, move.Drive{}}
	chosen := uint8(walk)
	if r.sideMap {
		chosen = side
	}
	if n != nil {
		r.Set(n, where, param.Choice("movement", &chosen, []string{"walk", "side", "drive"}, ""))
	}
	return move.BodyFor(movers[chosen])
}

// start is where a body starts if the scene does not say.
func (r *reader) start(body *move.Body, spawn func() mgl64.Vec3) mgl64.Vec3 {
	if r.Level == nil || !body.Traits().SideOn {
		return spawn()
	}
	switch agent := body.Agent(r.Level, r.Gravity); {
	case r.sideMap:
		return agent.SideSpawn(mgl64.Vec3{})
	case r.Level.HasMesh() || r.Level.HasMap():
		return agent.SideStart(spawn())
	}
	return spawn()
}

// readPlace reads a point with or without a height.
func readPlace(r *tomlparam.Reader, n *node, where, key string) (place nav.Place, sound bool) {
	place.HasZ = len(n.List()) > 2 || n.Field("z") != nil
	var point mgl64.Vec3
	given := point[:2]
	if place.HasZ {
		given = point[:]
	}
	sound = r.Set(n, where, coordinates(key, given))
	place.Vec2, place.Z = point.Vec2(), point.Z()
	return place, sound
}

// place reads a place, and gives the floor that it means.
func (r *reader) place(n *node, e *Entity, key string) (place nav.Place, feet mgl64.Vec3) {
	place, sound := readPlace(r.Reader, n, e.Name, key)
	if !sound || r.Level == nil {
		return place, feet
	}
	feet, err := floorAt(r.Level, place, &e.Body)
	r.OK(n, e.Name+": "+key, err)
	return place, feet
}

func floorAt(level *world.Level, place nav.Place, body *move.Body) (mgl64.Vec3, error) {
	lowest, err := stand(level, place.Vec2, body)
	if err != nil || !place.HasZ {
		return lowest, err
	}
	ground := level.Ground(place.Vec3(place.Z + 1))
	switch {
	case ground == world.Abyss:
		return lowest, fmt.Errorf("a z of %s has no floor under it; the lowest there is at %.0f", wording.Number(place.Z), lowest.Z())
	case ground > place.Z+nav.StepHeight:
		return lowest, fmt.Errorf("a z of %s is inside something whose top is at %.0f; raise it, or leave it out", wording.Number(place.Z), ground)
	}
	return place.Vec3(ground), nil
}

// stand returns the lowest ground at a point. Where the body does not fit, but the point is in the
// open, the character will step aside by itself: so retuning a body never makes a scene invalid.
func stand(level *world.Level, point mgl64.Vec2, body *move.Body) (mgl64.Vec3, error) {
	place := nav.Place{Vec2: point}
	speck := move.DefaultBody()
	speck.Radius, speck.Height = 1, 1
	at, open := new(move.DefaultBody()).Stand(level, place)
	if !open {
		at, open = speck.Stand(level, place)
	}
	if !open {
		return at, closedGround(level, point)
	}
	if roomy, fits := body.Stand(level, place); fits {
		return roomy, nil
	}
	return at, nil
}

func closedGround(level *world.Level, point mgl64.Vec2) error {
	place := wording.Number(point.X()) + "," + wording.Number(point.Y())
	switch _, surface := level.Top(point.X(), point.Y(), world.MaxCoordinate); surface {
	case world.Water:
		return fmt.Errorf("%s is in water; choose a place on dry ground", place)
	case world.Void:
		return fmt.Errorf("%s has no floor; choose a place in the level, or set plain = true", place)
	case world.Ground:
		bounds, _ := level.Bounds()
		return fmt.Errorf("%s is off the map; the level runs from %.0f,%.0f to %.0f,%.0f, in centimetres",
			place, bounds.Min.X(), bounds.Min.Y(), bounds.Max.X(), bounds.Max.Y())
	default:
		return fmt.Errorf("%s is inside a wall; choose open ground, in centimetres from the map's south-west corner", place)
	}
}

// playerTable finds the player among the entities: by its exact name, or else in any letter case.
func playerTable(list *node) (found *node) {
	for _, n := range list.List() {
		name := nameOf(n)
		if name == camera.Player {
			return n
		}
		if found == nil && strings.EqualFold(name, camera.Player) {
			found = n
		}
	}
	return found
}

// retarget makes the modifiers under a node aim at the player where they spell its name as the file does.
func retarget(n *node, spelling string) {
	if n == nil {
		return
	}
	if n.Text == spelling && !strings.EqualFold(n.Key, "name") {
		n.Text = camera.Player
	}
	for _, item := range n.Items {
		retarget(item, spelling)
	}
}
