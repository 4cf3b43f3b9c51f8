package export

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"camtui/camera/param"
)

// verseBlock is lines of Verse at one depth of indentation.
type verseBlock struct {
	strings.Builder
	depth int
}

func (b *verseBlock) line(format string, args ...any) {
	fmt.Fprintf(b, strings.Repeat("    ", b.depth)+format+"\n", args...)
}

// inComment quotes a user's text so that it stays inside a line comment. A # goes too, since Verse
// reads <# and #> as the ends of a block comment.
func inComment(text string) string {
	return strings.ReplaceAll(strconv.Quote(text), "#", `\x23`)
}

// settingInComment returns a parameter as a comment shows it: distance = 180 cm.
func settingInComment(p param.Param) string {
	switch {
	case p.Type == param.EntityType || p.Type == param.EntitiesType:
		return p.Key + " = " + inComment(p.String())
	case isUnset(p) || p.String() == "":
		return p.Key + " = " + param.Unset
	}
	return strings.TrimSpace(fmt.Sprintf("%s = %s %s", p.Key, p, p.Unit))
}

// words returns the runs of ASCII letters and digits, which are all that an identifier may hold.
func words(name string) []string {
	return strings.FieldsFunc(name, func(c rune) bool { return c > unicode.MaxASCII || !unicode.IsLetter(c) && !unicode.IsDigit(c) })
}

// identifiers is the set of those already given out.
type identifiers map[string]bool

// claim returns a new identifier for a name. The prefix keeps it apart from Verse's own words.
func (taken identifiers) claim(prefix, name string) string {
	for _, word := range words(name) {
		prefix += strings.ToUpper(word[:1]) + word[1:]
	}
	identifier := prefix
	for n := 2; taken[identifier]; n++ {
		identifier = fmt.Sprintf("%s_%d", prefix, n)
	}
	taken[identifier] = true
	return identifier
}

// verseFloat always has a point, without which Verse reads an int.
func verseFloat(value float64) string {
	text := strconv.FormatFloat(value+0, 'f', -1, 64) // adding zero turns -0 into 0
	if !strings.Contains(text, ".") {
		text += ".0"
	}
	return text
}

// verseVector writes an offset or a place, with north as Forward, or a rotation. Verse's yaw, pitch
// and roll turn the same ways as ours, in the same order.
func verseVector(p param.Param) string {
	var v [3]float64
	for i, part := range p.Parts() {
		v[i], _ = part.Float()
	}
	if p.Unit == param.Degrees {
		return fmt.Sprintf("MakeRotationFromYawPitchRollDegrees(%s, %s, %s)", verseFloat(v[0]), verseFloat(v[1]), verseFloat(v[2]))
	}
	return fmt.Sprintf("vector3{Left := %s, Up := %s, Forward := %s}", verseFloat(-v[0]), verseFloat(v[2]), verseFloat(v[1]))
}

// verseValue writes a number, a flag or a vector.
func verseValue(p param.Param) string {
	number, _ := p.Float()
	switch {
	case p.Type == param.VectorType:
		return verseVector(p)
	case p.Type == param.FlagType:
		return p.String()
	case isUnset(p):
		return "false" // the empty option
	case p.Optional:
		return "option{" + verseFloat(number) + "}"
	}
	return verseFloat(number)
}
