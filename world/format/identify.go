package format

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

// signature is how to tell one kind of file, and what to do with it.
type signature struct {
	name, advice string
	extension    string // of the format that reads it, if one does
	starts       []string
	holds        string // near its start
}

func signatures() []signature {
	const (
		export  = "export the level as glTF (.glb) or OBJ"
		convert = "open it in Blender, and export it as glTF (.glb)"
		toPNG   = "save heights as a greyscale PNG"
	)
	return []signature{
		{name: "a glTF mesh", advice: "end its name in .glb, and give it as mesh_file", extension: ".glb", starts: []string{"glTF"}},
		{name: "a glTF mesh", advice: "end its name in .gltf, and give it as mesh_file", extension: ".gltf", starts: []string{"{"}, holds: `"asset"`},
		{name: "a PNG image", advice: "end its name in .png, and give it as height_file", extension: ".png", starts: []string{"\x89PNG"}},
		{name: "an FBX file", advice: convert, starts: []string{"Kaydara FBX", "; FBX"}},
		{name: "a Blender file", advice: export, starts: []string{"BLENDER"}},
		{name: "a USD file", advice: convert, starts: []string{"PXR-USDC", "#usda"}},
		{name: "a COLLADA file", advice: export, starts: []string{"<"}, holds: "<COLLADA"},
		{name: "an STL file", advice: convert, starts: []string{"solid "}, holds: "facet"},
		{name: "a PLY file", advice: convert, starts: []string{"ply\n", "ply\r"}, holds: "format "},
		{name: "a Godot scene or resource", advice: "in Godot, use Scene > Export As > glTF 2.0 Scene", starts: []string{"[gd_scene", "[gd_resource", "RSRC", "RSCC"}},
		{name: "a Unity scene or asset", advice: export, starts: []string{"%YAML", "UnityFS"}, holds: "nity"},
		{name: "an Unreal map or asset", advice: export, starts: []string{"\xc1\x83\x2a\x9e"}},
		{name: "a compiled BSP map", advice: export, starts: []string{"IBSP", "VBSP"}},
		{name: "a Quake or Hammer map", advice: export, starts: []string{"{", "//", "versioninfo"}, holds: `"classname" "`},
		{name: "a Git LFS pointer, not the file itself", advice: "run git lfs pull", starts: []string{"version https://git-lfs"}},
		{name: "a web page", advice: "download the raw file", starts: []string{"<!DOCTYPE html", "<!doctype html", "<html"}},
		{name: "a ZIP archive", advice: "unpack it first", starts: []string{"PK\x03\x04"}},
		{name: "compressed, as an archive or a Blender file is", advice: "unpack it, or " + export, starts: []string{"\x1f\x8b", "\x28\xb5\x2f\xfd", "7z\xbc\xaf", "Rar!"}},
		{name: "a JPEG image", advice: toPNG, starts: []string{"\xff\xd8\xff"}},
		{name: "a TIFF image", advice: toPNG, starts: []string{"II*\x00", "MM\x00*"}},
		{name: "an OpenEXR image", advice: toPNG, starts: []string{"\x76\x2f\x31\x01"}},
		{name: "an OBJ mesh", advice: "end its name in .obj, and give it as mesh_file", extension: ".obj", starts: []string{"#", "mtllib ", "o ", "g ", "v "}, holds: "\nv "},
	}
}

// Identify explains a file that could not be read: it returns an error that says what the file is
// instead. It returns nil for plain text of no known kind, and for a file that goes by one of the
// expected extensions, since the reader's own error says more about those.
func Identify(data []byte, expected ...string) error {
	head := data[:min(len(data), 4096)]
	if decoded, err := decodeText(head); err == nil {
		head = decoded
	}
	start := string(bytes.TrimLeft(head, " \t\r\n"))
	for _, s := range signatures() {
		begins := slices.ContainsFunc(s.starts, func(prefix string) bool { return strings.HasPrefix(start, prefix) })
		if !begins || !strings.Contains(start, s.holds) {
			continue
		}
		if slices.Contains(expected, s.extension) {
			return nil
		}
		return fmt.Errorf("the file is %s; %s", s.name, s.advice)
	}
	if strings.Contains(start, "\x00") {
		return fmt.Errorf("the file is binary, of a kind that camtui does not know; it reads levels as %s", strings.Join(Extensions(), " "))
	}
	return nil
}
