package modifier

import "camtui/camera"

// between keeps a value between two ends, given in either order.
func between(value, a, b float64) float64 { return max(min(a, b), min(max(a, b), value)) }

// smoothShare eases from 0 to 1 as a value goes from one end to the other.
func smoothShare(value, from, to float64) float64 {
	return camera.Smoothstep.Shape(between((value-from)/(to-from), 0, 1))
}

// slowed takes a value evenly to a stop at a limit, from soft before it to soft beyond it.
func slowed(value, limit, soft float64) float64 {
	if into := value - (limit - soft); into > 0 && into < 2*soft {
		return value - into*into/(4*soft)
	}
	return min(value, limit)
}
