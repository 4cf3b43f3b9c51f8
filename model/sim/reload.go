package sim

import (
	"slices"

	"camtui/model/scene"
	"camtui/world/move"
)

// Use switches to another scene. Whoever is in both stays where they are.
func (r *Runtime) Use(next *scene.Scene) {
	for v := range r.viewers {
		if v.tuning == nil {
			v.Use(next.Camera)
		}
	}
	if !sameSlice(next.Entities, r.Scene.Entities) || next.Level != r.Scene.Level {
		r.useEntities(next)
	}
	if !sameSlice(next.Volumes, r.Scene.Volumes) {
		r.useVolumes(next)
	}
	r.Scene = next
}

func sameSlice[T any](a, b []T) bool { return len(a) == len(b) && (len(a) == 0 || &a[0] == &b[0]) }

func (r *Runtime) useEntities(next *scene.Scene) {
	actors := make([]Actor, len(next.Entities))
	for i := range actors {
		actor, entity := &actors[i], &next.Entities[i]
		old := r.Scene.EntityIndex(entity.Name)
		if old < 0 {
			actor.Entity = move.NewEntity(entity.At, entity.Yaw)
			continue
		}
		*actor = r.Actors[old]
		rebuilt := next.Level != r.Scene.Level
		if rebuilt && next.Level.Inside(actor.Root(&entity.Body), 0) { // a wall was drawn over it
			actor.Teleport(entity.At)
		}
		rerouted := rebuilt || !slices.Equal(entity.Route, r.Scene.Entities[old].Route)
		onErrand := i == 0 && r.Errand != nil
		if rerouted && !onErrand {
			actor.Rejoin(entity.Route)
		}
	}
	r.Actors = actors
	r.Patrolling = r.Patrolling && len(next.Entities[0].Route) > 0
}

func (r *Runtime) useVolumes(next *scene.Scene) {
	inside := make([]bool, len(next.Volumes))
	for old, was := range r.Inside {
		if !was {
			continue
		}
		if i := slices.Index(next.Volumes, r.Scene.Volumes[old]); i >= 0 {
			inside[i] = true
		} else {
			r.cross(&r.Scene.Volumes[old], false)
		}
	}
	r.Inside = inside
}
