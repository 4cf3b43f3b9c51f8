package check

import (
	"camtui/model/measure"
)

// candidate is a point that is being tried.
type candidate struct {
	point    point
	distance float64 // from the scene's own values
	tuning   *retuning
	readings [][]reading // for each run; nil until it is known
	played   int         // how many runs have been played for it
	unknown  int
	dropped  bool

	// least is the excess if all the unknown runs are flawless, and so the excess once there are none.
	// likely is the excess if they go as the known ones suggest.
	least, likely float64
}

// beats reports whether a candidate with some excess would be better than another.
func (c *candidate) beats(excess float64, other *candidate) bool {
	return excess < other.least || excess == other.least && c.distance < other.distance
}

// evidence is what is known of one limit in one set of runs, beside a reference that is known in full.
type evidence struct {
	shared          float64 // in runs that the two have in common
	own, theirs     float64 // in the other known runs
	rest            float64 // the reference's, in the unknown runs
	ticks           int     // in the known runs
	restTicks, most int     // in the unknown ones: the reference's, and the most that there can be
}

// judge works out a candidate's excess, as far as it is known. The reference may be nil if all is.
func (t *trials) judge(c, reference *candidate) {
	all := make([]evidence, len(t.sets)*len(t.limits))
	c.unknown = 0
	for r, run := range t.runs {
		if c.readings[r] == nil {
			c.readings[r] = run.known[run.key(c.point)]
		}
		if c.readings[r] == nil {
			c.unknown++
		}
		shared := reference == nil || run.key(c.point) == run.key(reference.point)
		for i, kind := range t.kinds {
			e := &all[run.set*len(t.limits)+i]
			switch {
			case c.readings[r] == nil:
				e.rest = kind.Combine(e.rest, reference.readings[r][i].amount)
				e.restTicks += reference.readings[r][i].ticks
				e.most += run.ticks()
				continue
			case shared:
				e.shared = kind.Combine(e.shared, c.readings[r][i].amount)
			default:
				e.own = kind.Combine(e.own, c.readings[r][i].amount)
				e.theirs = kind.Combine(e.theirs, reference.readings[r][i].amount)
			}
			e.ticks += c.readings[r][i].ticks
		}
	}
	c.least, c.likely = 0, 0
	least, likely := make([]reading, len(t.limits)), make([]reading, len(t.limits))
	for set := range t.sets {
		for i, kind := range t.kinds {
			least[i], likely[i] = all[set*len(t.limits)+i].bounds(kind)
		}
		c.least = max(c.least, t.excess(least))
		c.likely = max(c.likely, t.excess(likely))
	}
}

// bounds returns the least that a set can read, and what it is likely to: the unknown runs are taken
// to stand to the reference's as the known ones do.
func (e *evidence) bounds(kind measure.Kind) (least, likely reading) {
	known := kind.Combine(e.shared, e.own)
	ratio := 1.0
	if e.theirs > 0 {
		ratio = e.own / e.theirs
	}
	return reading{known, e.ticks + e.most}, reading{kind.Combine(known, ratio*e.rest), e.ticks + e.restTicks}
}
