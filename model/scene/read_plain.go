package scene

import (
	"camtui/internal/tomlparam"
	"camtui/world/move"
	"camtui/world/nav"
)

// choosePlain gives the level an endless plain or takes it away. Unless the scene says which, a mesh
// has one only if it has no floors of its own, or if a character is placed off them.
func (r *reader) choosePlain(worldTable, entities *node) {
	level, given := r.Level, worldTable.Field("plain")
	switch {
	case level == nil:
	case given != nil && !r.plain && level.HasMap():
		r.Failf(given, "world: a map lies on the plain; leave out plain = false, or the map")
	case given != nil:
		level.SetPlain(r.plain)
		if !r.plain && !r.person().HasAnyFloor() {
			r.Failf(given, "world: without the plain there is nothing to stand on; add a floor, or leave out plain = false")
		}
	case r.sideMap: // its pits have no bottom
		level.SetPlain(false)
	case level.HasMesh() && !level.HasMap():
		level.SetPlain(false)
		level.SetPlain(r.needsPlain(entities))
	}
}

func (r *reader) person() *nav.Agent { return new(move.DefaultBody()).Agent(r.Level, r.Gravity) }

func (r *reader) needsPlain(entities *node) bool {
	person := r.person()
	quiet := &tomlparam.Reader{Doc: r.Doc} // a faulty place is reported when its entity is read
	for _, entity := range entities.List() {
		for _, n := range append([]*node{entity.Field("at")}, entity.Field("route").List()...) {
			if n == nil {
				continue
			}
			if place, sound := readPlace(quiet, n, "", ""); sound && !person.HasFloorAt(place) {
				return true
			}
		}
	}
	return !person.HasFloors()
}
