package modifier

import "errors"

// pitchRow is the numbers in a row of [Orbit.ByPitch].
const pitchRow = 4

// pitchExtra is what an orbit adds to its own values at some pitch.
type pitchExtra struct{ distance, height, fov float64 }

// extraAt runs evenly from row to row, and holds beyond the first and the last. There must be a row.
func (o *Orbit) extraAt(pitch float64) pitchExtra {
	low, rest := o.ByPitch[:pitchRow], o.ByPitch[pitchRow:]
	for len(rest) >= pitchRow && rest[0] <= pitch {
		low, rest = rest[:pitchRow], rest[pitchRow:]
	}
	high, share := low, 0.0
	if len(rest) >= pitchRow && pitch > low[0] {
		high, share = rest, (pitch-low[0])/(rest[0]-low[0])
	}
	column := func(i int) float64 { return low[i] + (high[i]-low[i])*share }
	return pitchExtra{distance: column(1), height: column(2), fov: column(3)}
}

func (o *Orbit) validateByPitch() error {
	for i := 0; i < len(o.ByPitch); i += pitchRow {
		pitch := o.ByPitch[i]
		if pitch < -90 || pitch > 90 {
			return errors.New("each row of by_pitch starts with a pitch, from -90 to 90")
		}
		if i > 0 && pitch <= o.ByPitch[i-pitchRow] {
			return errors.New("the pitches in by_pitch must rise from row to row")
		}
	}
	return nil
}
