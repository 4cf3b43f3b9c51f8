package format

import (
	"bytes"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/png"
	"math"
	"os"
	"strings"
	"testing"

	"camtui/internal/testsize"
	"camtui/world"
)

func TestLegend(t *testing.T) {
	l := mapLevel(t, `
		4...bbdd
		^...bbdd
		^#..bbdd
		.//8=~`)
	for name, c := range map[string]struct {
		x, y, z float64
		surface world.Surface
	}{
		"platform":     {50, 350, 100, world.Ground},
		"north ramp":   {50, 250, 75, world.Ground},
		"east ramp":    {150, 50, 50, world.Ground},
		"wall":         {150, 150, 300 + 200, world.Wall},
		"low wall":     {450, 50, 200 + 100, world.Wall},
		"water":        {550, 50, 0, world.Water},
		"foot of hill": {450, 350, 25, world.Ground},
		"between":      {600, 350, 75, world.Ground},
		"short row":    {750, 50, 0, world.Ground},
		"outside":      {-50, 350, 0, world.Ground},
	} {
		z, surface := l.Top(c.x, c.y, 1)
		near(t, name, z, c.z, 1e-9)
		if surface != c.surface {
			t.Errorf("%s is %v", name, surface)
		}
	}
}

func TestMapsAsPeopleSaveThem(t *testing.T) {
	want := mapLevel(t, "...\n###\n~..")
	for _, text := range []string{
		"\r\n  ...  \r\n\r\n  ###\r\n  ~\r\n",
		"type octile\nheight 3\nwidth 3\nmap\n.GS\n@OT\nW..\n",
		"\r\nWidth\t3\r\nHeight 3\r\nMap\r\n.GS\r\n@OT\r\nW..\r\n\r\n",
	} {
		if !mapLevel(t, text).Equal(want) {
			t.Errorf("%q reads differently", text)
		}
	}
}

func TestTheManualsMapReads(t *testing.T) {
	page, err := os.ReadFile("../../docs/levels.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(page), "```text\n")
	text, _, _ = strings.Cut(text, "```")
	near(t, "the terrace", mapLevel(t, text).Ground(v3{300, 800, 999}), 150, 0)
}

type fault struct {
	text         string
	line, column int
	cause        string
}

func (f fault) check(t *testing.T, err error) {
	t.Helper()
	var got *LineError
	if !errors.As(err, &got) || got.Line != f.line || got.Column != f.column || !strings.Contains(got.Cause, f.cause) {
		t.Errorf("%.40q: got %v, want %d:%d %s", f.text, err, f.line, f.column, f.cause)
	}
}

func TestBadMaps(t *testing.T) {
	const header = "height 2\nwidth 2\nmap\n"
	for _, f := range []fault{
		{" \n", 1, 1, "empty"},
		{"\n  ..\n  .é", 3, 4, "'é' is not in the legend"},
		{".\x1b", 1, 2, `'\x1b'`},
		{"...\n.//#", 2, 2, "west and east"},
		{".^", 1, 2, "north and south"},
		{header + "..\n.", 5, 2, "this row has 1"},
		{header + "..", 4, 1, "ends after 1 rows"},
		{header + "..\n..\n..", 6, 1, "more rows"},
		{header + "..\n.#", 5, 2, "@ O T"},
		{"height x", 1, 1, "whole number"},
		{"height 2\nmap", 2, 1, "both"},
		{"height 2\nwidth 2\n..", 3, 1, "expected"},
		{"height 100000\nwidth 100000\nmap", 2, 1, "limit"},
		{strings.Repeat(".", MaxMapCells/2) + "\n.\n.", 3, 1, "limit"},
	} {
		_, err := ParseMap(f.text, 100, 300)
		f.check(t, err)
	}
	for _, c := range [][2]float64{{0, 300}, {0.99, 300}, {math.NaN(), 300}, {world.MaxCoordinate, 300}, {100, -1}, {100, math.Inf(1)}} {
		if _, err := ParseMap("..", c[0], c[1]); err == nil {
			t.Errorf("accepted cell and wall height %v", c)
		}
	}
}

func encode(tb testing.TB, picture image.Image) []byte {
	var file bytes.Buffer
	if err := png.Encode(&file, picture); err != nil {
		tb.Fatal(err)
	}
	return file.Bytes()
}

func TestHeightImages(t *testing.T) {
	size := image.Rect(0, 0, 2, 2)
	for want, picture := range map[float64]image.Image{
		1000 * 51.0 / 255:    &image.Gray{Pix: []byte{51, 255, 0, 0}, Stride: 2, Rect: size},
		1000 * 258.0 / 65535: &image.Gray16{Pix: []byte{1, 2, 255, 255, 0, 0, 0, 0}, Stride: 4, Rect: size},
	} {
		terrain, err := ReadHeights(encode(t, picture), 200, 1000)
		if err != nil {
			t.Fatal(err)
		}
		l := world.NewLevel(terrain, nil, nil)
		near(t, "north-west", l.Ground(v3{0, 200, 2000}), want, 1e-4)
		near(t, "east", l.Ground(v3{200, 100, 2000}), 500, 1e-4)
	}
}

func TestBadHeightImages(t *testing.T) {
	good := encode(t, image.NewGray(image.Rect(0, 0, 4, 4)))
	huge := bytes.Clone(good)
	binary.BigEndian.PutUint64(huge[16:], 50000<<32|50000)
	binary.BigEndian.PutUint32(huge[29:], crc32.ChecksumIEEE(huge[12:29]))
	for cause, file := range map[string][]byte{
		"not a readable PNG": []byte("GIF89a"),
		"damaged":            good[:len(good)-20],
		"50000 by 50000":     huge,
		"at least 2 by 2":    encode(t, image.NewGray(image.Rect(0, 0, 1, 4))),
	} {
		if _, err := ReadHeights(file, 100, 100); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("got %v, want %s", err, cause)
		}
	}
}

const exportedOBJ = "# Blender\r\nmtllib a.mtl\r\no Floor\r\nv 0 1 0 1\r\nv 2 1 0 0.5 0.5 0.5\r\n\tv 0 1 \\\r\n -3e0 # north\r\n" +
	"vt 0 0\r\nvn 0 1 0\r\ng a b\r\nusemtl Grey\r\ns off\r\nl 1 2\r\nf 1/1/1 2//1 -1/1"

func TestOBJ(t *testing.T) {
	for up, want := range map[Axis]world.Triangle{
		YUp: {{0, 0, 10}, {20, 0, 10}, {0, 30, 10}},
		ZUp: {{0, 10, 0}, {20, 10, 0}, {0, 10, -30}},
	} {
		if got, err := ParseOBJ(exportedOBJ, 10, up); err != nil || len(got) != 1 || got[0] != want {
			t.Errorf("got %v, %v", got, err)
		}
	}
}

func TestConcaveFaces(t *testing.T) {
	// A U of area 7, with a corner in the middle of its base.
	const vertices = "v 0 0 0\nv 1 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\nf "
	for first := range 9 {
		triangles, err := ParseOBJ(vertices+"1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 7 8 "[2*first:][:18], 1, ZUp)
		if err != nil {
			t.Fatal(err)
		}
		area := 0.0
		for _, tri := range triangles {
			area += tri[1].Sub(tri[0]).Cross(tri[2].Sub(tri[0])).Len() / 2
		}
		near(t, "area", area, 7, 1e-12)
	}
}

func TestBadOBJ(t *testing.T) {
	const one = "v 0 0 0\n"
	for _, f := range []fault{
		{one, 1, 1, "no faces"},
		{"v 1 2", 1, 6, "three numbers"},
		{"v 1 \\\n 2,5 3", 2, 2, "not a number"},
		{"v 1 nan 3", 1, 5, "not within"},
		{"v 1e7 0 0", 1, 3, "not within"},
		{one + "f 1 1 2", 2, 7, "no vertex 2"},
		{one + "f 0 1 1", 2, 3, "no vertex 0"},
		{one + "f -2 1 1", 2, 3, "no vertex -2"},
		{one + "f 1 x 1", 2, 5, "number of a vertex"},
		{one + "f 1 1", 2, 6, "three corners"},
		{one + "f" + strings.Repeat(" 1", MaxFaceCorners+1), 2, 3 + 2*MaxFaceCorners, "limit"},
		{"\x00\x01", 1, 1, "expected a statement"},
	} {
		_, err := ParseOBJ(f.text, 100, YUp)
		f.check(t, err)
	}
}

func FuzzParseMap(f *testing.F) {
	f.Add("#####\n#   #\n     \n##.##")
	f.Add("4abz\n^~=#\n./9")
	f.Add("type octile\nheight 1\nwidth 3\nmap\n.TW")
	f.Fuzz(func(t *testing.T, text string) {
		if terrain, err := ParseMap(text, 100, 300); err == nil {
			exercise(t, world.NewLevel(terrain, nil, nil))
		}
	})
}

func FuzzParseOBJ(f *testing.F) {
	f.Add(exportedOBJ)
	f.Add("v 0 0 0\nv 2 0 0\nv 1 0 -1\nv 2 0 -2\nv 0 0 -2\nf 1 2 3 4 5")
	f.Fuzz(func(t *testing.T, text string) {
		if triangles, err := ParseOBJ(text, 100, YUp); err == nil {
			exercise(t, world.NewLevel(nil, nil, triangles))
		}
	})
}

func FuzzReadHeights(f *testing.F) {
	f.Add(encode(f, image.NewGray16(image.Rect(0, 0, 3, 3))))
	f.Fuzz(func(t *testing.T, file []byte) {
		if terrain, err := ReadHeights(file, 100, 500); err == nil {
			exercise(t, world.NewLevel(terrain, nil, nil))
		}
	})
}

func TestBareCarriageReturnsEndLines(t *testing.T) {
	for text, read := range map[string]func(string) *world.Level{
		"###\n#.~\n###\n": func(text string) *world.Level { return mapLevel(t, text) },
		"type octile\nheight 2\nwidth 2\nmap\n.@\n..\n":       func(text string) *world.Level { return mapLevel(t, text) },
		"# a floor\nv 0 0 0\nv 1 0 0\nv 0 0 1\nf 1 2 \\\n3\n": func(text string) *world.Level { return objLevel(t, text) },
	} {
		for _, end := range []string{"", "\n"} {
			if saved := strings.ReplaceAll(text, "\n", "\r") + end; !read(saved).Equal(read(text)) {
				t.Errorf("%q reads as another level", saved)
			}
		}
	}
}

func TestAnOBJPastTheLimitsIsRefused(t *testing.T) {
	if !testsize.Full() {
		t.Skip("it reads 32 MB")
	}
	const one = "v 0 0 0\n"
	for _, f := range []fault{
		{strings.Repeat(one, MaxVertices+1), MaxVertices + 1, 1, "limit of 3000000 vertices"},
		{one + strings.Repeat("f 1 1 1\n", MaxTriangles+1), MaxTriangles + 2, 8, "limit of 1000000 triangles"},
	} {
		_, err := ParseOBJ(f.text, 100, YUp)
		f.check(t, err)
	}
}
