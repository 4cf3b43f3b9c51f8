package camera

// shoulderSwapTime is the damping of a swap of shoulders.
const shoulderSwapTime = 0.6

// shoulder is which side of the player the camera looks from.
type shoulder struct {
	swapped bool
	share   Smoothed
}

// SwapShoulder mirrors the sideways offsets of the cameras that stand behind the player, or puts
// them back as they are written. The camera moves across smoothly.
func (d *Director) SwapShoulder(swapped bool) { d.shoulder.swapped = swapped }

// ShoulderSwapped reports whether the sideways offsets are mirrored, or on their way there.
func (d *Director) ShoulderSwapped() bool { return d.shoulder.swapped }

// step returns [Frame.Swapped] after dt.
func (s *shoulder) step(dt float64) float64 {
	goal := 0.0
	if s.swapped {
		goal = 1
	}
	if s.share.restsAt(goal) {
		return goal
	}
	return s.share.Approach(goal, Spring, shoulderSwapTime, dt)
}

// Shoulder returns what to multiply a sideways offset by: 1, or -1 once the shoulders are swapped.
func (f *Frame) Shoulder() float64 { return 1 - 2*f.Swapped }
