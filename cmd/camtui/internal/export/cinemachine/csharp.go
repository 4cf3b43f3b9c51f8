package cinemachine

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf16"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
)

// code is a C# expression. A constant converts by itself, and anything else needs a function here.
type code string

func integer(n int) code    { return code(strconv.Itoa(n)) }
func flag(on bool) code     { return code(strconv.FormatBool(on)) }
func number(n float64) code { return code(native.Decimal(n) + "f") }

// text escapes all but printable ASCII, since C# ends a line at some characters beyond it.
func text(s string) code {
	var quoted strings.Builder
	for _, c := range utf16.Encode([]rune(s)) {
		if c < ' ' || c > '~' || c == '"' || c == '\\' {
			fmt.Fprintf(&quoted, `\u%04x`, c)
		} else {
			quoted.WriteByte(byte(c))
		}
	}
	return code(`"` + quoted.String() + `"`)
}

func texts(names []string) []code {
	items := make([]code, len(names))
	for i, name := range names {
		items[i] = text(name)
	}
	return items
}

func call(function code, arguments ...code) code {
	list := make([]string, len(arguments))
	for i, argument := range arguments {
		list[i] = string(argument)
	}
	return function + "(" + code(strings.Join(list, ", ")) + ")"
}

func pair(x, y float64) code { return call("new Vector2", number(x), number(y)) }

// vector turns east, north and up, or right, forward and up, into Unity's axes.
func vector(v mgl64.Vec3) code { return call("new Vector3", number(v[0]), number(v[2]), number(v[1])) }

// euler is in Unity's senses: its pitch looks down, and its roll raises the right side.
func euler(r camera.Rotation) code {
	return call("Quaternion.Euler", number(-r.Pitch), number(r.Yaw), number(-r.Roll))
}

// block is some statements.
type block []code

func (b *block) do(statement code)     { *b = append(*b, statement) }
func (b *block) set(field, value code) { b.do(field + " = " + value) }

// add gives the camera a component, as a new variable.
func (b *block) add(variable, class code) {
	b.set("var "+variable, "camera.gameObject.AddComponent<"+class+">()")
}

func (b block) indented(depth int) string {
	var lines strings.Builder
	for _, statement := range b {
		fmt.Fprintf(&lines, "%s%s;\n", strings.Repeat("    ", depth), statement)
	}
	return lines.String()
}
