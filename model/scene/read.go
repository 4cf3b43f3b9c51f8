package scene

import (
	"path/filepath"
	"strings"

	"camtui/camera/param"
	"camtui/camera/rigfile"
	"camtui/internal/tomlparam"
	"camtui/internal/tomltree"
	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/model/measure"
	"camtui/world/format"
)

// Format is the newest version of the scene file, and the one that is written.
const Format = rigfile.Format

// Limits on a scene's world. Those on its cameras and its own file are in [rigfile].
const (
	MaxLevelSize = 256 << 20 // a map, height image or mesh that it names
	MaxBoxes     = 20_000
	MaxRoute     = 4096 // points in one route
)

// ReadFile returns a file that a scene names, by a path that is relative to the scene. If level is
// not "", it is that file of the scene's which names this one: the path is then relative to the
// level, and must not lead out of the level's folder.
type ReadFile func(name, level string) ([]byte, error)

// Parse reads a scene file, or a bare level if the file's name is that of one (see [IsLevel]).
// With a nil read the scene may name no other file. An error is [userfile.Problems].
func Parse(file string, data []byte, read ReadFile) (*Scene, error) {
	if IsLevel(file) {
		scene, _, err := FromLevel(file, data, read)
		return scene, err
	}
	return parseText(file, data, read)
}

func parseText(name string, data []byte, read ReadFile) (*Scene, error) {
	file, err := rigfile.Open(name, data)
	if err != nil {
		if other := format.Identify(data); other != nil {
			return nil, userfile.Problems{userfile.At(name, 1, other.Error())}
		}
		return nil, err
	}
	stem := strings.TrimSuffix(filepath.Base(name), filepath.Ext(name))
	r := &reader{Reader: file, read: read, Scene: &Scene{Name: stem, Gravity: 980, Limits: map[string]float64{}}}
	r.scene()
	if err := r.Err(); err != nil {
		return nil, err
	}
	return r.Scene, nil
}

type node = tomlparam.Node

// reader builds a scene. Its methods take a nil node for a key that was left out.
type reader struct {
	*tomlparam.Reader
	*Scene
	read  ReadFile
	plain bool // the value of that key in [world]

	sideMap bool // the map is drawn from the side
}

// scene reads the tables in an order in which each names only what came before.
func (r *reader) scene() {
	root := r.Doc.Root
	r.title(root.Field("name"))
	worldTable := r.Table(root.Field("world"))
	r.world(worldTable)
	r.choosePlain(worldTable, root.Field("entity"))
	r.entities(root.Field("entity"))
	r.Camera = rigfile.Read(r.Reader, rigfile.Options{Targets: r.EntityNames()})
	r.volumes(root.Field("volume"))
	r.limits(r.Table(root.Field("limits")))
}

func (r *reader) title(n *node) {
	name, _ := r.Text(n)
	if len(name) > 4*MaxNameLength {
		r.Failf(n, "the scene's name is too long; keep it to %d characters", MaxNameLength)
	}
	if name != "" {
		r.Name = name
	}
}

// limits reads [limits], in which a table such as [limits.aim] holds those of one rig.
func (r *reader) limits(table *node) {
	if table == nil {
		return
	}
	overall := *table
	overall.Items = nil
	for _, n := range table.Items {
		switch {
		case n.Kind != tomltree.Table:
			overall.Items = append(overall.Items, n)
		case r.Camera.Rig(n.Key) == nil:
			r.OK(n, "limits", wording.Unknown("rig", n.Key, r.Camera.RigNames()))
		default:
			r.Params(n, "limits."+n.Key, r.limitParams(n.Key))
		}
	}
	r.Params(&overall, "limits", r.limitParams(""))
}

func (r *reader) limitParams(rig string) (params []param.Param) {
	for id := range measure.Count {
		name := measure.Limit{Measure: id, Rig: rig}.Name()
		get := func() float64 { return r.Limits[name] }
		set := func(most float64) { r.Limits[name] = most }
		params = append(params, param.Computed(id.String(), get, set, measure.LimitRange(), ""))
	}
	return params
}
