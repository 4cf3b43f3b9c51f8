package measure

// A boom reverses if it is pulled in by boomPlay centimetres within boomSeconds of giving as much back.
const (
	boomPlay    = 10
	boomSeconds = 1
)

// boom follows the length that collision takes.
type boom struct {
	easing  bool
	extreme float64 // the most that was taken or, while easing, the least
	since   float64 // when it began to ease
}

func (b *boom) reverses(taken, now float64) bool {
	switch {
	case b.easing && taken >= b.extreme+boomPlay:
		b.easing, b.extreme = false, taken
		return now-b.since < boomSeconds
	case b.easing:
		b.extreme = min(b.extreme, taken)
	case taken <= b.extreme-boomPlay:
		*b = boom{easing: true, extreme: taken, since: now}
	default:
		b.extreme = max(b.extreme, taken)
	}
	return false
}
