package camera

import (
	"fmt"
	"slices"
)

// Timing is how a claim wants the shot to change. The zero value asks for the default blend.
type Timing struct {
	Seconds float64
	Cut     bool
}

// Claim asks for a rig or a preset.
type Claim struct {
	Source   string // who asks
	Name     string // the rig or preset asked for
	Priority Priority
	Timing   Timing
}

// Ties is how a ladder settles claims of equal priority.
type Ties uint8

const (
	// HolderKeeps suits rig claims, which are asked again and again and would otherwise flicker.
	HolderKeeps Ties = iota
	// NewestWins suits preset claims, which are made once, on entering a region.
	NewestWins
)

// Ladder holds one claim per source and picks the highest.
type Ladder struct {
	Ties Ties

	claims []Claim // oldest first
	holder Claim   // the one that won last

	settled bool // no claim has changed since then
}

// Ask makes a claim, replacing any other from its source. It reports whether that changed anything.
func (l *Ladder) Ask(claim Claim) bool {
	switch i := l.index(claim.Source); {
	case i < 0:
	case l.Ties == HolderKeeps:
		changed := l.claims[i] != claim
		l.claims[i] = claim
		l.settled = l.settled && !changed
		return changed
	default:
		l.claims = slices.Delete(l.claims, i, i+1)
	}
	l.claims = append(l.claims, claim)
	l.settled = false
	return true
}

// Release drops a source's claim, and reports whether it had one.
func (l *Ladder) Release(source string) bool {
	i := l.index(source)
	if i >= 0 {
		l.claims = slices.Delete(l.claims, i, i+1)
		l.settled = false
	}
	return i >= 0
}

// Sweep drops the claims for which gone is true, and reports whether there were any.
func (l *Ladder) Sweep(gone func(Claim) bool) bool {
	before := len(l.claims)
	l.claims = slices.DeleteFunc(l.claims, gone)
	swept := len(l.claims) < before
	l.settled = l.settled && !swept
	return swept
}

// sweepVanished is [Ladder.Sweep] for every tick: it copies no claim unless a source is gone.
func (l *Ladder) sweepVanished(lifetimes Lifetimes) {
	for i := range l.claims {
		if lifetimes.Vanished(l.claims[i].Source) {
			l.Sweep(func(c Claim) bool { return lifetimes.Vanished(c.Source) })
			return
		}
	}
}

// Decide picks the winner, which becomes the holder.
func (l *Ladder) Decide(rungs *Priorities) (winner Claim, found bool) {
	l.settled = true
	if len(l.claims) == 0 {
		l.holder = Claim{}
		return Claim{}, false
	}
	best := &l.claims[0]
	highest := best.Priority.Under(rungs)
	for i := 1; i < len(l.claims); i++ {
		claim := &l.claims[i]
		number := claim.Priority.Under(rungs)
		winsTie := number == highest && (l.Ties == NewestWins || l.tieRank(claim) > l.tieRank(best))
		if number > highest || winsTie {
			best, highest = claim, number
		}
	}
	l.holder = *best
	return *best, true
}

// tieRank ranks tied claims: the holder's own first, then another for what is already on show.
func (l *Ladder) tieRank(claim *Claim) int {
	switch {
	case claim.Source == l.holder.Source:
		return 2
	case claim.Name == l.holder.Name:
		return 1
	}
	return 0
}

// Holder returns the source that won last, or "".
func (l *Ladder) Holder() string { return l.holder.Source }

// Claims returns the claims, oldest first. The caller must not change the list.
func (l *Ladder) Claims() []Claim { return l.claims }

// Find returns a source's claim.
func (l *Ladder) Find(source string) (Claim, bool) {
	if i := l.index(source); i >= 0 {
		return l.claims[i], true
	}
	return Claim{}, false
}

func (l *Ladder) index(source string) int {
	for i := range l.claims {
		if l.claims[i].Source == source {
			return i
		}
	}
	return -1
}

// Reason says in words why the holder holds.
func (l *Ladder) Reason(rungs *Priorities) string {
	winner, found := l.Find(l.holder.Source)
	if !found {
		return "nobody asks"
	}
	var rival *Claim
	for i := range l.claims {
		claim := &l.claims[i]
		highest := rival == nil || claim.Priority.Under(rungs) > rival.Priority.Under(rungs)
		if highest && claim.Source != l.holder.Source {
			rival = claim
		}
	}
	if rival == nil {
		return "the only claim"
	}
	own := winner.Priority.Under(rungs)
	other := rival.Priority.Under(rungs)
	switch {
	case own > other:
		return fmt.Sprintf("its priority is %v, and %s has only %v", own, rival.Source, other)
	case own < other:
		return fmt.Sprintf("until %s takes over on the next tick", rival.Source)
	case l.Ties == NewestWins:
		return fmt.Sprintf("ties with %s, and the newest wins", rival.Source)
	}
	return fmt.Sprintf("ties with %s, and the holder keeps it", rival.Source)
}

func (l *Ladder) clone() Ladder { return Ladder{l.Ties, slices.Clone(l.claims), l.holder, l.settled} }
