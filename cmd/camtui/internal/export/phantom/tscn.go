package phantom

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
)

// value is a Variant as Godot's text scenes write it. Only the functions here make one.
type value struct{ text string }

func integer[N ~int](n N) value { return value{strconv.Itoa(int(n))} }
func flag(on bool) value        { return value{strconv.FormatBool(on)} }

func number(n float64) value {
	text := native.Decimal(n)
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return value{text}
}

func text(s string) value { return quote(s, "") }

// source keeps line ends and tabs, so that a script stays readable in the file.
func source(s string) value { return quote(s, "\n\t") }

// quote escapes what is not printable, but for some characters.
func quote(s, kept string) value {
	var quoted strings.Builder
	for _, c := range s {
		switch {
		case c == '"' || c == '\\':
			quoted.WriteString(`\` + string(c))
		case strings.ContainsRune(kept, c) || unicode.IsPrint(c):
			quoted.WriteRune(c)
		default:
			for _, b := range []byte(string(c)) { // Godot decodes UTF-8 after it has read the escapes
				fmt.Fprintf(&quoted, `\u%04x`, b)
			}
		}
	}
	return value{`"` + quoted.String() + `"`}
}

func joined(open, end string, items []value) value {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.text
	}
	return value{open + strings.Join(texts, ", ") + end}
}

func array(items ...value) value { return joined("[", "]", items) }

func typedArray(class value, items ...value) value {
	return joined("Array["+class.text+"]([", "])", items)
}

func texts(names []string) value {
	items := make([]value, len(names))
	for i, name := range names {
		items[i] = text(name)
	}
	return array(items...)
}

// entry is a key and its value, in a dictionary or in a section of the file.
type entry struct {
	key   string
	value value
}

func dictionary(entries ...entry) value {
	items := make([]value, len(entries))
	for i, e := range entries {
		items[i] = value{text(e.key).text + ": " + e.value.text}
	}
	return joined("{", "}", items)
}

func floats(class string, numbers ...float64) value {
	items := make([]value, len(numbers))
	for i, n := range numbers {
		items[i] = value{native.Decimal(n)}
	}
	return joined(class+"(", ")", items)
}

// inGodot turns east, north and up into Godot's axes.
func inGodot(v mgl64.Vec3) mgl64.Vec3 { return mgl64.Vec3{v[0], v[2], -v[1]} }

func vector(v mgl64.Vec3) value {
	return floats("Vector3", inGodot(v)[0], inGodot(v)[1], inGodot(v)[2])
}

// sizes is a vector of amounts along east, north and up, which have no sign.
func sizes(v mgl64.Vec3) value { return floats("Vector3", v[0], v[2], v[1]) }

// transform is written as the rows of the basis, then the origin. A camera looks down its -Z.
func transform(location mgl64.Vec3, rotation camera.Rotation) value {
	basis := rotation.Basis()
	x := inGodot(basis.Right)
	y := inGodot(basis.Up)
	z := inGodot(basis.Forward.Mul(-1))
	at := inGodot(location)
	return floats("Transform3D", x[0], y[0], z[0], x[1], y[1], z[1], x[2], y[2], z[2], at[0], at[1], at[2])
}

// file is a text scene. Each of its parts may refer only to those before it.
type file struct {
	scripts, resources, nodes strings.Builder
	loaded                    map[string]bool
	resourceCount             int
	paths                     map[string]bool
}

func newFile() *file { return &file{loaded: map[string]bool{}, paths: map[string]bool{}} }

func (f *file) String() string {
	return "[gd_scene format=3]\n\n" + f.scripts.String() + f.resources.String() + f.nodes.String()
}

// script refers to one of the add-on's scripts, by its path under scripts/.
func (f *file) script(path string) value {
	id := text(path[strings.LastIndex(path, "/")+1:]).text
	if !f.loaded[path] {
		f.loaded[path] = true
		fmt.Fprintf(&f.scripts, "[ext_resource type=\"Script\" path=\"res://addons/phantom_camera/scripts/%s.gd\" id=%s]\n", path, id)
	}
	return value{"ExtResource(" + id + ")"}
}

func (f *file) resource(class string, properties ...entry) value {
	f.resourceCount++
	id := text(fmt.Sprintf("%s_%d", class, f.resourceCount)).text
	section(&f.resources, fmt.Sprintf("sub_resource type=%q id=%s", class, id), properties)
	return value{"SubResource(" + id + ")"}
}

// node adds a node under a parent, or as the root if that is "". It returns the node's path, in
// which the name has lost what Godot forbids and has a number if it would clash.
func (f *file) node(parent, name, class string, properties ...entry) string {
	allowed := strings.Map(func(c rune) rune {
		if strings.ContainsRune(`.:@/"%`, c) || !unicode.IsPrint(c) {
			return '_'
		}
		return c
	}, name)
	name = allowed
	for n := 2; f.paths[parent+"/"+name]; n++ {
		name = fmt.Sprintf("%s_%d", allowed, n)
	}
	f.paths[parent+"/"+name] = true
	heading := fmt.Sprintf("node name=%s type=%q", text(name).text, class)
	if parent != "" {
		heading += " parent=" + text(parent).text
	}
	section(&f.nodes, heading, properties)
	return strings.TrimPrefix(parent+"/"+name, "./")
}

func section(to *strings.Builder, heading string, properties []entry) {
	fmt.Fprintf(to, "\n[%s]\n", heading)
	for _, p := range properties {
		fmt.Fprintf(to, "%s = %s\n", p.key, p.value.text)
	}
}
