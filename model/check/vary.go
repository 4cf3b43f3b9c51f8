package check

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/model/command"
	"camtui/model/scene"
	"camtui/model/sim"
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
}

// ParseVaried reads ranges such as "follow.orbit.distance=150..600".
func ParseVaried(s *scene.Scene, texts ...string) (varied []Vary, _ error) {
	if len(texts) == 0 || len(texts) > MaxVaried {
		return nil, fmt.Errorf("vary 1 to %d values, as in --vary follow.orbit.distance=150..600", MaxVaried)
	}
	for _, text := range texts {
		v, err := parseVary(s, text)
		if err == nil && slices.ContainsFunc(varied, func(other Vary) bool { return other.Path == v.Path }) {
			err = fmt.Errorf("%s is varied twice", scene.Printable(v.Path))
		}
		if err != nil {
			return nil, fmt.Errorf("cannot vary %s: %w", param.Quote(text), err)
		}
		varied = append(varied, v)
	}
	return varied, nil
}

func parseVary(s *scene.Scene, text string) (v Vary, _ error) {
	at := strings.LastIndex(text, "=")
	low, high, isRange := strings.Cut(text[at+1:], "..")
	if at < 0 || !isRange {
		return v, fmt.Errorf("write PATH=LOW..HIGH, such as follow.orbit.distance=150..600")
	}
	v.Path = strings.TrimSpace(text[:at])
	p, err := s.Param(v.Path)
	head, rest, _ := strings.Cut(v.Path, ".")
	switch _, noRig := s.Stack(head); {
	case err != nil:
		return v, err
	case p.Type == param.VectorType:
		return v, fmt.Errorf("it is a vector; name one axis, as in %s.%s", scene.Printable(v.Path), p.Axes[0])
	case p.Type != param.NumberType:
		return v, fmt.Errorf("%s is not a number", p.Key)
	case head != scene.BlendName && (noRig != nil || !strings.Contains(rest, ".") && rest != scene.BlendName):
		return v, fmt.Errorf("it belongs to a character, and only the camera is tuned")
	}
	if v.Low, err = p.Parse(low); err != nil {
		return v, err
	}
	if v.High, err = p.Parse(high); err != nil {
		return v, err
	}
	if v.Low >= v.High {
		return v, fmt.Errorf("the range must run from low to high")
	}
	const fewestSteps = 100
	v.Was, v.decimals = p.String(), int(math.Ceil(math.Log10(fewestSteps/(v.High-v.Low))))
	if p.String() == param.Unset { // a rig's own blend key, which then has the scene's value
		p, _ = s.Param(scene.BlendName + "." + p.Key)
	}
	if v.origin = v.Low; p.Key != "" {
		v.origin, _ = p.Float()
	}
	return v, nil
}

func (v *Vary) notch() float64 { return math.Pow10(-v.decimals) }

// tidy returns the nearest value that may be tried: a round number, an end, or the value as it was.
func (v *Vary) tidy(value float64) float64 {
	if math.Abs(value-v.origin) < v.notch()/2 {
		value = v.origin
	} else { // through text, which gives the float that reads back as so few digits
		value, _ = strconv.ParseFloat(fmt.Sprintf("%.0fe%d", value/v.notch(), -v.decimals), 64)
	}
	return max(v.Low, min(v.High, value)) + 0 // adding 0 turns -0 into 0
}

func (v *Vary) set(value float64) command.Line {
	return command.New("set", v.Path, param.Format(value))
}

// holds reports whether a scene has the value as it was. One that a tape has changed does not.
func (v *Vary) holds(s *scene.Scene) bool {
	p, err := s.Param(v.Path)
	return err == nil && p.String() == v.Was
}

// runsIn reports whether the camera ever reads the value in some runs.
func (v *Vary) runsIn(runs []Run) bool {
	head, rest, _ := strings.Cut(v.Path, ".")
	name, _, _ := strings.Cut(rest, ".")
	for _, run := range runs {
		var seen *scene.Scene
		var live bool
		for r := range run.Take.Play(nil) {
			if r.Scene != seen {
				seen, live = r.Scene, v.holds(r.Scene) && !isBypassed(r.Scene, head, name)
			}
			if live && reads(r, head, name) {
				return true
			}
		}
	}
	return false
}

func isBypassed(s *scene.Scene, rigName, name string) bool {
	rig, err := s.Stack(rigName)
	if err != nil {
		return false
	}
	entry, _ := rig.Stack.Find(name)
	return entry.Bypassed
}

// reads reports whether a tick used the values under the first two parts of a path.
func reads(r *sim.Runtime, head, name string) bool {
	switch blend := r.Viewer.Blend(); {
	case head == scene.BlendName:
		return blend.To != ""
	case name == scene.BlendName:
		return blend.To == head
	}
	return head == camera.FinalName || slices.Contains(shownRigs(r.Viewer.Director), head) && r.Tick > 0
}
