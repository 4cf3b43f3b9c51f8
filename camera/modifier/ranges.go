package modifier

import "camtui/camera/param"

func turnSpeed() param.Range {
	return param.Range{Unit: param.DegreesPerSecond, Min: 1, Max: 1e6, Low: 1, High: 720, Step: 10}
}

func frequency() param.Range {
	return param.Range{Unit: param.PerSecond, Max: 1000, High: 20, Step: 0.1}
}

// byPitchRange has no unit, as a row mixes degrees and centimetres.
func byPitchRange() param.Range {
	numbers := param.Offset()
	numbers.Unit = param.None
	return numbers
}
