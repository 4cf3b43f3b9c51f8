package format

import (
	"cmp"
	"image"
	"image/color"
	"strings"
	"testing"

	"camtui/world"
)

func TestRowsOfSpacesAreGround(t *testing.T) {
	for text, want := range map[string]string{
		"# #\n   \n   \n# #\n":                                  "#.#\n...\n...\n#.#",
		"   \r\n###\r\n   \r\n":                                 "...\n###\n...",
		"  # #\n   \n  # #\n  ":                                 "#.#\n...\n#.#",
		" \n#.#\n \n\n\t\n#.#\n \n":                             "#.#\n#.#",
		"height 1\nwidth 1\nmap\n@\n" + strings.Repeat(" ", 20): "#",
	} {
		if !mapLevel(t, text).Equal(mapLevel(t, want)) {
			t.Errorf("%q does not read as %q", text, want)
		}
	}
}

func TestAlphaLeavesHeightsAlone(t *testing.T) {
	size := image.Rect(0, 0, 2, 2)
	for _, alpha := range []uint8{0, 128} {
		pixel := color.NRGBA{51, 51, 51, alpha}
		shallow := image.NewNRGBA(size)
		shallow.SetNRGBA(0, 0, pixel)
		deep := image.NewNRGBA64(size)
		deep.SetNRGBA64(0, 0, color.NRGBA64{0x3333, 0x3333, 0x3333, uint16(alpha) << 8})
		for _, picture := range []image.Image{shallow, deep, image.NewPaletted(size, color.Palette{pixel})} {
			terrain, err := ReadHeights(encode(t, picture), 100, 1000)
			if err != nil {
				t.Fatal(err)
			}
			near(t, "the height", world.NewLevel(terrain, nil, nil).Ground(v3{0, 100, 2000}), 200, 1e-3)
		}
	}
}

func TestFilesOfOtherKindsAreNamed(t *testing.T) {
	for data, want := range map[string]string{
		"Kaydara FBX Binary  \x00\x1a\x00":             "an FBX file",
		"BLENDER-v401\x00":                             "a Blender file",
		"solid Cube\n facet normal 0 0 1":              "an STL file",
		"[gd_scene format=3]":                          "a Godot scene",
		"version https://git-lfs.github.com/spec/v1\n": "git lfs pull",
		"\xff\xd8\xff\xe0\x00":                         "a JPEG image",
		"\x01\x02\x00\x03":                             "binary",
	} {
		for _, f := range All() {
			if _, err := f.Read(File{Data: []byte(data)}, Options{Cell: 100, MeshScale: 100}); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%q as %s gave %v", data, f.Extensions[0], err)
			}
		}
	}
}

func TestOtherUnitsAreNoticed(t *testing.T) {
	boxes := func(scale float64, list ...world.Box) (triangles []world.Triangle) {
		for _, b := range list {
			triangles = append(triangles, world.Box{Min: b.Min.Mul(scale), Max: b.Max.Mul(scale)}.Triangles()...)
		}
		return triangles
	}
	floor := world.Box{Min: v3{-1000, -1000, -20}, Max: v3{1000, 1000, 0}}
	wall := world.Box{Min: v3{-1000, 0, 0}, Max: v3{1000, 20, 300}}
	sky := world.Box{Min: v3{-1e5, -1e5, -1e5}, Max: v3{1e5, 1e5, 1e5}}
	desert := world.Box{Min: v3{-1e6, -1e6, -1000}, Max: v3{1e6, 1e6, 0}}
	room := world.Box{Max: v3{600, 500, 300}}
	table := world.Box{Min: v3{250, 200, 0}, Max: v3{350, 300, 75}}
	var platforms, city, hillTown []world.Box
	office := []world.Box{floor, wall}
	for k := range 150 {
		at := float64(k)
		platforms = append(platforms, world.Box{Min: v3{400 * at, 0, 10 * at}, Max: v3{400*at + 300, 300, 10*at + 30}})
		city = append(city, world.Box{Min: v3{4000 * at, 0, 0}, Max: v3{4000*at + 2000, 2000, 2000 + 20*at}})
		hillTown = append(hillTown, world.Box{Min: v3{4000 * at, 0, 100 * at}, Max: v3{4000*at + 2000, 2000, 100*at + 2000}})
		office = append(office, world.Box{Min: v3{5 * at, 100, 0}, Max: v3{5*at + 2, 102, 2}}) // the keys of a keyboard
	}
	hill := world.Triangle{{0, -1e4, 0}, {6e5, 0, 15_000}, {0, 1e4, 0}}
	for name, metres := range map[string][]world.Triangle{
		"a wall": boxes(1, floor, wall), "a sky": boxes(1, floor, sky), "a desert": boxes(1, desert, wall),
		"a room": boxes(1, room, table), "platforms": boxes(1, platforms...), "an office": boxes(1, office...),
		"a city": boxes(1, city...), "a town on a hill": append(boxes(1, hillTown...), hill),
	} {
		if err := cmp.Or(CheckUnits(metres), CheckRoom(metres)); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for name, err := range map[string]error{
		"a wall":        CheckUnits(boxes(100, floor, wall)),
		"inches":        CheckUnits(boxes(1/0.0254, floor, wall)),
		"too small":     CheckRoom(boxes(0.01, floor, wall)),
		"an empty room": CheckUnits(boxes(100, room)),
		"a room":        CheckUnits(boxes(100, room, table)),
		"platforms":     CheckUnits(boxes(100, platforms...)),
		"an office":     CheckUnits(boxes(100, office...)),
	} {
		if err == nil || !strings.Contains(err.Error(), "mesh_scale") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}
