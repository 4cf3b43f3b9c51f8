package scene

import (
	"errors"
	"fmt"
	"io/fs"

	"camtui/internal/userfile"
	"camtui/internal/wording"
	"camtui/world"
	"camtui/world/format"
)

// levelFile reads the map, height image or mesh that a key names.
func (r *reader) levelFile(n *node, kind format.Kind, o format.Options) (geometry format.Geometry) {
	name, given := r.Text(n)
	if !given {
		return geometry
	}
	data, err := r.named(name, "")
	if err == nil {
		beside := func(path string) ([]byte, error) { return r.named(path, name) }
		geometry, err = format.OfKind(kind, name).Read(format.File{Data: data, ReadBeside: beside}, o)
	}
	r.levelFault(n, err)
	return geometry
}

// mesh reads the mesh_file of a [world] table. Unless the user has given its scale, it must look
// like a level in metres.
func (r *reader) mesh(table *node, o format.Options) []world.Triangle {
	n := table.Field(meshFileKey)
	triangles := r.levelFile(n, format.Mesh, o).Triangles
	isBare := IsLevel(r.File)
	if len(triangles) == 0 {
		return nil
	}
	if isBare || table.Field("mesh_scale") == nil {
		r.levelFault(n, format.CheckUnits(triangles))
	}
	if isBare {
		r.levelFault(n, format.CheckRoom(triangles))
	}
	return triangles
}

// levelFault reports an error, if there is one, in the file that a key names.
func (r *reader) levelFault(n *node, err error) {
	switch fault, placed := errors.AsType[*format.LineError](err); {
	case placed:
		r.failIn(userfile.Beside(r.File, n.Text), fault.Line, fault)
	case IsLevel(r.File): // the line would be one of text that the user has not seen
		r.OK(r.Doc.Root, "", err)
	default:
		r.OK(n, n.Key+" "+wording.Quote(n.Text), err)
	}
}

func (r *reader) failIn(file string, line int, fault *format.LineError) {
	r.Problems = append(r.Problems, userfile.At(file, line, fmt.Sprintf("column %d: %s", fault.Column, fault.Cause)))
}

// named is [ReadFile], with advice in its errors.
func (r *reader) named(name, level string) ([]byte, error) {
	if r.read == nil {
		return nil, errors.New(`this scene may not name files; put the map in the scene, as map = """..."""`)
	}
	data, err := r.read(name, level)
	switch {
	case errors.Is(err, fs.ErrNotExist) && level != "":
		return nil, errors.New("there is no such file; copy it to the level's folder, or export one .glb file")
	case errors.Is(err, fs.ErrNotExist):
		return nil, errors.New("there is no such file; give its path from the scene's folder")
	case len(data) > MaxLevelSize:
		return nil, fmt.Errorf("the file is over the limit of %d MiB; export a smaller part of the level", MaxLevelSize>>20)
	}
	return data, err
}
