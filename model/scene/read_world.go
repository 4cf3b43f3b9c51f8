package scene

import (
	"cmp"
	"errors"
	"strings"

	"camtui/camera/param"
	"camtui/internal/tomltree"
	"camtui/world"
	"camtui/world/format"
)

// The keys of [world] that name a file.
const (
	mapFileKey    = "map_file"
	heightFileKey = "height_file"
	meshFileKey   = "mesh_file"
)

// world leaves Level nil if the terrain or the mesh is faulty, so that no place is judged against it.
func (r *reader) world(n *node) {
	s := format.Options{Cell: 100, WallHeight: 300, MeshScale: 100}
	r.Params(n, "world", []param.Param{
		param.Number("cell", &s.Cell, param.Length(400).From(world.MinCell), ""),
		param.Number("wall_height", &s.WallHeight, param.Length(1000), ""),
		param.Number("gravity", &r.Gravity, param.Range{Max: 1e6}, ""),
		param.Number("height_scale", &s.HeightScale, param.Length(5000), ""),
		param.Number("mesh_scale", &s.MeshScale, param.Length(100).From(1e-6), ""),
		param.Choice("mesh_up", &s.Up, []string{"y", "z"}, ""),
		param.Choice("map_view", &s.View, []string{"above", "side"}, ""),
		param.Flag("plain", &r.plain, ""),
	}, "map", mapFileKey, heightFileKey, meshFileKey, "box")
	var boxes []world.Box
	r.Tables(n.Field("box"), "world.box", MaxBoxes, func(item *node) { boxes = append(boxes, r.box(item, "world.box")) })

	before := len(r.Problems)
	drawn := r.terrain(n, s)
	r.sideMap = len(drawn.Boxes)+len(drawn.Triangles) > 0
	triangles := r.mesh(n, s)
	if len(r.Problems) == before {
		r.Level = world.NewLevel(drawn.Terrain, append(boxes, drawn.Boxes...), append(triangles, drawn.Triangles...))
	}
}

// terrain reads the map or the height image.
func (r *reader) terrain(n *node, s format.Options) (drawn format.Geometry) {
	var first *node
	for _, key := range []string{"map", mapFileKey, heightFileKey} {
		source := n.Field(key)
		if source != nil && first != nil {
			r.Failf(source, "world: %s and %s both give the terrain; keep one of the two", first.Key, source.Key)
			return drawn
		}
		first = cmp.Or(first, source)
	}
	switch {
	case first == nil:
		return drawn
	case n.Field(mapFileKey) != nil:
		return r.levelFile(first, format.Map, s)
	case n.Field(heightFileKey) != nil && n.Field("height_scale") == nil:
		r.levelFault(first, errors.New("the height of white is not given; add height_scale, in centimetres"))
		return drawn
	case n.Field(heightFileKey) != nil:
		return r.levelFile(first, format.Heights, s)
	}
	r.inlineMap(first, func(text string) (err error) {
		drawn, err = format.ParseText(text, s)
		return err
	})
	return drawn
}

// inlineMap reads a map that is one text, or a list of rows.
func (r *reader) inlineMap(n *node, parse func(string) error) {
	text := n.Text
	if n.Kind == tomltree.Array {
		var rows []string
		r.Each(n, "", tomltree.MaxValues, func(row *node) {
			text, _ := r.Text(row)
			rows = append(rows, text)
		})
		text = strings.Join(rows, "\n")
	} else if !r.Is(n, tomltree.String, `map = """ with a row on each line """`) {
		return
	}
	err := parse(text)
	fault, placed := errors.AsType[*format.LineError](err)
	if !placed {
		r.OK(n, "world.map", err)
		return
	}
	line := r.Doc.LineWithin(n, fault.Line)
	if rows := n.List(); len(rows) > 0 {
		line = r.Doc.Line(rows[min(fault.Line, len(rows))-1])
	}
	r.failIn(r.File, line, fault)
}

// box reads the corners of a box or a volume.
func (r *reader) box(n *node, where string, own ...string) world.Box {
	var box world.Box
	sound := r.Params(n, where, []param.Param{coordinates("min", box.Min[:]), coordinates("max", box.Max[:])}, own...)
	if n.Field("min") == nil || n.Field("max") == nil {
		r.Failf(n, "%s: a corner is missing; give both min = [x, y, z] and max = [x, y, z]", where)
		return box
	}
	for i, axis := range "xyz" {
		if sound && box.Min[i] > box.Max[i] {
			r.Failf(n.Field("max"), "%s: max is below min in %c; min is the south-west bottom corner, and max the opposite one", where, axis)
		}
	}
	return box
}

// coordinates declares a point with two or three axes.
func coordinates(key string, point []float64) param.Param {
	cells := make([]*float64, len(point))
	for i := range point {
		cells[i] = &point[i]
	}
	anywhere := param.Range{Unit: param.Centimetres, Min: -world.MaxCoordinate, Max: world.MaxCoordinate}
	return param.Vector(key, []string{"x", "y", "z"}[:len(point)], cells, anywhere, "")
}
