package check

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"camtui/camera/param"
	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/scene"
)

// MaxVaried is the most values that one search may vary.
const MaxVaried = 12

// Vary is a number that a search may change, and its range.
type Vary struct {
	Path      string
	Low, High float64
	Was       string // its value in the scene

	origin   float64 // the number that change is measured from
	decimals int     // of the values that are tried; negative for tens, hundreds and so on
	damping  bool
}

// ParseVaried reads ranges such as "follow.orbit.distance=150..600". A path alone has its usual range.
func ParseVaried(s *scene.Scene, texts ...string) (varied []Vary, _ error) {
	if len(texts) == 0 || len(texts) > MaxVaried {
		return nil, fmt.Errorf("vary 1 to %d values, as in --vary follow.orbit.distance=150..600", MaxVaried)
	}
	for _, text := range texts {
		v, err := parseVary(s, text)
		for _, other := range varied {
			if err == nil && (v.moves(s, &other) || other.moves(s, &v)) {
				err = fmt.Errorf("with %s, one value would be varied twice", wording.Printable(other.Path))
			}
		}
		if err != nil {
			return nil, fmt.Errorf("cannot vary %s: %w", wording.Quote(text), err)
		}
		varied = append(varied, v)
	}
	return varied, nil
}

func parseVary(s *scene.Scene, text string) (v Vary, _ error) {
	if !strings.Contains(text, "=") {
		text += "=" + usualRange(s, text)
	}
	path, span, _ := strings.CutLast(text, "=")
	low, high, isRange := strings.Cut(span, "..")
	if !isRange || strings.HasPrefix(high, ".") { // 0...5 is no way to write 0..0.5
		return v, fmt.Errorf("write PATH=LOW..HIGH, such as follow.orbit.distance=150..600")
	}
	v.Path = strings.TrimSpace(path)
	p, err := s.Param(v.Path)
	head, rest, _ := strings.Cut(v.Path, ".")
	_, noRig := s.Stack(head)
	// A character may have a rig's name; its keys then follow that name at once.
	followsName := !strings.Contains(rest, ".") && rest != scene.BlendName && p.Type != param.FlagType
	switch {
	case err != nil:
		return v, err
	case head != scene.BlendName && (noRig != nil || followsName):
		return v, fmt.Errorf("it belongs to a character, and only the camera is tuned")
	case p.Type == param.VectorType:
		return v, fmt.Errorf("it is a vector; name one axis, as in %s.%s", wording.Printable(v.Path), p.Axes[0])
	case p.Type != param.NumberType:
		return v, fmt.Errorf("%s is not a number", p.Key)
	}
	v.Low, err = p.Parse(low)
	if err != nil {
		return v, err
	}
	v.High, err = p.Parse(high)
	if err != nil {
		return v, err
	}
	if v.Low >= v.High {
		return v, fmt.Errorf("the range must run from low to high")
	}
	const fewestSteps = 100
	v.Was = p.String()
	v.damping = p.Unit == param.SettleSeconds
	v.decimals = int(math.Ceil(math.Log10(fewestSteps / (v.High - v.Low))))
	if p.String() == param.Unset { // a rig's own blend key, which then has the scene's value
		p, _ = s.Param(scene.BlendName + "." + p.Key)
	}
	v.origin = v.Low
	if p.Key != "" {
		v.origin, _ = p.Float()
	}
	return v, nil
}

// usualRange returns the ends of a value's slider, widened to take in the value as it is.
func usualRange(s *scene.Scene, path string) string {
	p, _ := s.Param(strings.TrimSpace(path)) // parseVary says what is wrong with the path
	low, high := p.Low, p.High
	if p.Type == param.NumberType && p.Key != "" {
		if now, isSet := p.Float(); isSet {
			low, high = min(low, now), max(high, now)
		}
	}
	return wording.Number(low) + ".." + wording.Number(high)
}

// moves reports whether changing one value changes another, as when they are two names for the same.
func (v *Vary) moves(s *scene.Scene, other *Vary) bool {
	return slices.ContainsFunc([]float64{v.Low, v.High}, func(end float64) bool {
		edited, err := s.Edit(v.set(end))
		return err == nil && !other.holds(edited)
	})
}

// changes reports whether a number differs from the scene's. At its origin, what is unset stays so.
func (v *Vary) changes(value float64) bool {
	return wording.Number(value) != v.Was && (v.Was != param.Unset || value != v.origin)
}

func (v *Vary) middle() float64 { return v.rounded((v.Low + v.High) / 2) }

func (v *Vary) notch() float64 { return math.Pow10(-v.decimals) }

// rounded returns the nearest value that may be tried: a round number, an end, or the value as it was.
func (v *Vary) rounded(value float64) float64 {
	if math.Abs(value-v.origin) < v.notch()/2 {
		value = v.origin
	} else { // through text, which gives the float that reads back as so few digits
		value, _ = strconv.ParseFloat(fmt.Sprintf("%.0fe%d", value/v.notch(), -v.decimals), 64)
	}
	return max(v.Low, min(v.High, value)) + 0 // adding 0 turns -0 into 0
}

// noticeable raises a damping to one that a player can see. A shorter one turns a pop into a move
// that is no jump by the measures, but still looks like one. A range that ends below it is left as asked.
func (v *Vary) noticeable(value float64) float64 {
	const shortestDamping = 0.2
	raisedTooLittle := value > v.origin && value < shortestDamping
	if v.damping && raisedTooLittle && v.High >= shortestDamping {
		return shortestDamping
	}
	return value
}

func (v *Vary) set(value float64) command.Line {
	return command.New("set", v.Path, wording.Number(value))
}

// holds reports whether a scene has the value as it was. One that a tape has changed does not.
func (v *Vary) holds(s *scene.Scene) bool {
	p, err := s.Param(v.Path)
	return err == nil && p.String() == v.Was
}
