package param

import (
	"cmp"
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/internal/wording"
)

// MaxListLength is the most groups that a list holds.
const MaxListLength = 1024

// Number declares a number.
func Number(key string, field *float64, r Range, help string) Param {
	return Computed(key, func() float64 { return *field }, func(v float64) { *field = v }, r, help)
}

// Computed declares a number that is read and written through functions.
func Computed(key string, get func() float64, set func(float64), r Range, help string) Param {
	return Param{Key: key, Help: help, Range: r,
		get: func() string { return wording.Number(get()) },
		set: func(text string) error {
			value, err := r.Parse(text)
			if err == nil {
				set(value)
			}
			return err
		}}
}

// Maybe is a number that may have no value.
type Maybe struct {
	Value float64
	IsSet bool
}

// OptionalNumber declares a number that may be Unset.
func OptionalNumber(key string, field *Maybe, r Range, help string) Param {
	number := Computed(key, func() float64 { return field.Value }, func(v float64) { *field = Maybe{v, true} }, r, help)
	return number.optional(func() bool { return field.IsSet }, func() { *field = Maybe{} })
}

func (p Param) optional(isSet func() bool, unset func()) Param {
	get, set := p.get, p.set
	p.Optional = true
	p.get = func() string {
		if !isSet() {
			return Unset
		}
		return get()
	}
	p.set = func(text string) error {
		if strings.EqualFold(text, Unset) {
			unset()
			return nil
		}
		return set(text)
	}
	return p
}

// Shift declares a camera-space offset: right, forward, up.
func Shift(key string, v *mgl64.Vec3, help string) Param {
	return Vector(key, []string{"right", "forward", "up"}, []*float64{&v[0], &v[1], &v[2]}, Offset(), help)
}

// Point declares a place in the world.
func Point(key string, v *mgl64.Vec3, help string) Param {
	return Vector(key, []string{"x", "y", "z"}, []*float64{&v[0], &v[1], &v[2]}, Offset().By(10), help)
}

// Vector declares one number per axis.
func Vector(key string, axes []string, cells []*float64, r Range, help string) Param {
	return Param{Key: key, Help: help, Type: VectorType, Range: r, Axes: axes, cells: cells,
		get: func() string {
			values := make([]float64, len(cells))
			for i, cell := range cells {
				values[i] = *cell
			}
			return formatGroup(values)
		},
		set: func(text string) error {
			values, err := r.ParseGroup(text, axes)
			for i, value := range values {
				*cells[i] = value
			}
			return err
		}}
}

// OrSame lets one number stand for every component of a vector.
func (p Param) OrSame() Param {
	set, count := p.set, len(p.cells)
	p.set = func(text string) error {
		if !strings.Contains(text, ",") {
			text += strings.Repeat(","+text, count-1)
		}
		return set(text)
	}
	return p
}

// List declares any number of groups, such as the points of a path. The field holds them end to
// end. With one axis the text is 1,2,3; with more, groups are parted by semicolons: 0,0;100,0.
func List(key string, field *[]float64, axes []string, r Range, help string) Param {
	between := ";"
	if len(axes) == 1 {
		between = ","
	}
	return Param{Key: key, Help: help, Type: ListType, Range: r, Axes: axes,
		get: func() string {
			var groups []string
			for i := 0; i+len(axes) <= len(*field); i += len(axes) {
				groups = append(groups, formatGroup((*field)[i:i+len(axes)]))
			}
			return strings.Join(groups, between)
		},
		set: func(text string) error {
			if strings.Count(text, between) >= MaxListLength {
				return fmt.Errorf("a list holds at most %d items", MaxListLength)
			}
			var all []float64
			for group := range strings.FieldsFuncSeq(text, func(c rune) bool { return c == rune(between[0]) }) {
				values, err := r.ParseGroup(group, axes)
				if err != nil {
					return err
				}
				all = append(all, values...)
			}
			*field = all
			return nil
		}}
}

// Parse reads a finite number within the range.
func (r Range) Parse(text string) (float64, error) {
	value, err := r.Unit.parse(strings.TrimSpace(text))
	if err != nil || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, fmt.Errorf("%s is not a finite number", wording.Quote(text))
	}
	if value < r.Min || value > r.Max {
		limits := fmt.Sprintf("%s to %s %s", wording.Number(r.Min), wording.Number(r.Max), r.Unit)
		return 0, fmt.Errorf("%s is out of range; use %s", wording.Number(value), strings.TrimSpace(limits))
	}
	return value, nil
}

// parse also reads a time such as 500ms, and a number with no unit as a ratio such as 16:9.
func (u Unit) parse(text string) (float64, error) {
	if (u == Seconds || u == SettleSeconds) && strings.HasSuffix(text, "s") {
		duration, err := time.ParseDuration(text)
		return duration.Seconds(), err
	}
	if i := strings.IndexAny(text, ":/"); i >= 0 && u == None {
		above, badAbove := strconv.ParseFloat(text[:i], 64)
		below, badBelow := strconv.ParseFloat(text[i+1:], 64)
		return above / below, cmp.Or(badAbove, badBelow)
	}
	return strconv.ParseFloat(text, 64)
}

// ParseGroup reads one number per axis, parted by commas.
func (r Range) ParseGroup(text string, axes []string) ([]float64, error) {
	fields := strings.SplitN(strings.Trim(text, "[] "), ",", len(axes)+1)
	if len(fields) != len(axes) {
		return nil, fmt.Errorf("%s needs %d numbers: %s", wording.Quote(text), len(axes), strings.Join(axes, ","))
	}
	values := make([]float64, len(axes))
	for i, field := range fields {
		var err error
		values[i], err = r.Parse(field)
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func formatGroup(values []float64) string {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = wording.Number(value)
	}
	return strings.Join(texts, ",")
}
