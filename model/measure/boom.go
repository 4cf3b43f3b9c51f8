package measure

import "camtui/camera"

// A boom reverses if it is pulled in by boomPlay centimetres within boomSeconds of giving as much back.
const (
	boomPlay    = 10
	boomSeconds = 1
)

// boom follows the length that collision takes.
type boom struct {
	taken   float64 // since the shot began
	easing  bool
	extreme float64 // the most that was taken or, while easing, the least
	since   float64 // when it began to ease
}

// pulledIn is the length that collision took from a boom between two poses, or gave back if negative.
// A swing aside changes the pushback and lag changes the length, so it counts only what shows in both.
func pulledIn(from, to *camera.State) float64 {
	pushed := to.Pushback.Len() - from.Pushback.Len()
	lost := from.Boom() - to.Boom()
	return max(min(0, lost), min(max(0, lost), pushed))
}

func (b *boom) reverses(pulled, now float64) bool {
	b.taken += pulled
	taken := b.taken
	switch {
	case b.easing && taken >= b.extreme+boomPlay:
		b.easing, b.extreme = false, taken
		return now-b.since < boomSeconds
	case b.easing:
		b.extreme = min(b.extreme, taken)
	case taken <= b.extreme-boomPlay:
		*b = boom{taken: taken, easing: true, extreme: taken, since: now}
	default:
		b.extreme = max(b.extreme, taken)
	}
	return false
}
