package measure

import "slices"

// Scope is the part of a run that a number is about. The zero value is all of it.
type Scope struct {
	Rig      string // the time for which this rig holds the shot
	Gameplay bool   // the time in rigs that are not cinematic
}

// Covers reports whether time in some rig is part of the scope.
func (s Scope) Covers(rig string, cinematic bool) bool {
	if s.Gameplay {
		return !cinematic
	}
	return s.Rig == "" || s.Rig == rig
}

// Finding is one fault, or one peak, in a run.
type Finding struct {
	Tick      int
	Size      float64 // a peak's value, the ticks that a fault lasts, or a jump's [Change.Size]
	Rig       string
	Cinematic bool
}

func (f *Finding) endsAt(tick int) bool { return f.Tick+int(f.Size) == tick }

// Result is what was seen in one run, or in several.
type Result struct {
	Hz            int
	Findings      [Count][]Finding
	Spots         []Spot // the same square may be there many times
	PullIns       int
	DeepestPullIn float64
	// BlendsCutShort counts the blends that found no way round a wall. Only a simulator knows of them.
	BlendsCutShort int

	rigs          []*rigTally
	longestHiding float64 // in seconds, across changes of rig
	drifts        []float64
}

// rigTally is what was seen while one rig held the shot.
type rigTally struct {
	name              string
	cinematic         bool
	ticks, enemyTicks int
	amounts           Values // shares as ticks, and rates as counts
}

func (t *rigTally) finding(tick int, size float64) Finding {
	return Finding{Tick: tick, Size: size, Rig: t.name, Cinematic: t.cinematic}
}

func (r *Result) tallyOf(rig string, cinematic bool) *rigTally {
	for _, tally := range r.rigs {
		if tally.name == rig && tally.cinematic == cinematic {
			return tally
		}
	}
	tally := &rigTally{name: rig, cinematic: cinematic}
	r.rigs = append(r.rigs, tally)
	return tally
}

func (r *Result) lastFinding(id ID) *Finding {
	if len(r.Findings[id]) == 0 {
		return nil
	}
	return &r.Findings[id][len(r.Findings[id])-1]
}

func (r *Result) prolongHiding(tick int, tally *rigTally) {
	if last := r.lastFinding(LongestHidden); last == nil || !last.endsAt(tick) {
		r.Findings[LongestHidden] = append(r.Findings[LongestHidden], tally.finding(tick, 0))
	}
	hiding := r.lastFinding(LongestHidden)
	hiding.Size++
	r.longestHiding = max(r.longestHiding, hiding.Size/float64(r.Hz))
}

// peak records a reading. Of a rig's readings less than a second apart, the largest is the finding.
func (r *Result) peak(id ID, tick int, tally *rigTally, value float64) {
	const noise = 1e-6
	if value < noise {
		return
	}
	tally.amounts[id] = max(tally.amounts[id], value)
	switch last := r.lastFinding(id); {
	case last == nil || tick-last.Tick >= r.Hz || last.Rig != tally.name:
		r.Findings[id] = append(r.Findings[id], tally.finding(tick, value))
	case value > last.Size:
		*last = tally.finding(tick, value)
	}
}

// AddDrift records how far apart the copies of a camera are at one instant.
func (r *Result) AddDrift(tick int, rig string, cinematic bool, distance float64) {
	r.drifts = append(r.drifts, distance)
	r.peak(RateDrift, tick, r.tallyOf(rig, cinematic), distance)
}

// TypicalDrift returns the median of what [Result.AddDrift] was given.
func (r *Result) TypicalDrift() float64 {
	if len(r.drifts) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(r.drifts))[len(r.drifts)/2]
}

// Sum takes the results of some runs as one. Findings stay with their run.
func Sum(results []*Result) *Result {
	sum := &Result{}
	for _, r := range results {
		sum.Hz = r.Hz
		sum.Spots = append(sum.Spots, r.Spots...)
		sum.drifts = append(sum.drifts, r.drifts...)
		sum.PullIns += r.PullIns
		sum.BlendsCutShort += r.BlendsCutShort
		sum.DeepestPullIn = max(sum.DeepestPullIn, r.DeepestPullIn)
		sum.longestHiding = max(sum.longestHiding, r.longestHiding)
		for _, part := range r.rigs {
			tally := sum.tallyOf(part.name, part.cinematic)
			tally.ticks += part.ticks
			tally.enemyTicks += part.enemyTicks
			for id, measure := range All() {
				tally.amounts[id] = measure.Kind.Combine(tally.amounts[id], part.amounts[id])
			}
		}
	}
	return sum
}

// Combine takes the amounts of two parts of a run as one.
func (k Kind) Combine(a, b float64) float64 {
	if k == Peak {
		return max(a, b)
	}
	return a + b
}

// Value turns an amount, seen over some ticks, into a measure's value.
func (k Kind) Value(amount float64, ticks, hz int) float64 {
	switch k {
	case Share:
		return amount / float64(max(1, ticks))
	case Rate:
		return amount * 60 * float64(hz) / float64(max(1, ticks))
	default:
		return amount
	}
}

// Amount returns how much of a measure was seen in a scope, and over how many ticks.
func (r *Result) Amount(id ID, scope Scope) (amount float64, ticks int) {
	kind := id.Kind()
	for _, tally := range r.rigs {
		if !scope.Covers(tally.name, tally.cinematic) {
			continue
		}
		amount = kind.Combine(amount, tally.amounts[id])
		if id == EnemyLostShare {
			ticks += tally.enemyTicks
		} else {
			ticks += tally.ticks
		}
	}
	if id == LongestHidden && scope == (Scope{}) {
		amount = r.longestHiding
	}
	return amount, ticks
}

// Seconds returns the length of a scope.
func (r *Result) Seconds(scope Scope) float64 {
	_, ticks := r.Amount(LostShare, scope)
	return float64(ticks) / float64(r.Hz)
}

// Values returns every measure in a scope.
func (r *Result) Values(scope Scope) (values Values) {
	for id := range Count {
		amount, ticks := r.Amount(id, scope)
		values[id] = id.Kind().Value(amount, ticks, r.Hz)
	}
	return values
}

// Rigs lists the rigs that held the shot, in the order in which they first did.
func (r *Result) Rigs() (names []string) {
	for _, tally := range r.rigs {
		if tally.name != "" && tally.ticks > 0 && !slices.Contains(names, tally.name) {
			names = append(names, tally.name)
		}
	}
	return names
}

// Scores holds the measures of all of a run, of its gameplay, and of each rig that held the shot.
type Scores map[Scope]Values

// Scores returns the measures in every scope.
func (r *Result) Scores() Scores {
	scopes := []Scope{{}, {Gameplay: true}}
	for _, rig := range r.Rigs() {
		scopes = append(scopes, Scope{Rig: rig})
	}
	scores := Scores{}
	for _, scope := range scopes {
		scores[scope] = r.Values(scope)
	}
	return scores
}

// Overall returns the measures of all of the run.
func (s Scores) Overall() Values { return s[Scope{}] }

// Raise makes each value the larger of two.
func (s Scores) Raise(other Scores) {
	for scope, values := range other {
		for id := range values {
			values[id] = max(values[id], s[scope][id])
		}
		s[scope] = values
	}
}
