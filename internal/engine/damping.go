// Package engine holds what other tools call camtui's parameters, a table for each tool. Exporters
// read the tables, and scenes accept some of the names as keys.
package engine

import "camtui/camera"

// Equivalent is a damping in another tool's terms.
type Equivalent struct {
	Tool    string  `json:"tool"`
	Setting string  `json:"setting"`
	Value   float64 `json:"value"`
}

// Equivalents gives a settle time in the terms of the tools that use its curve.
func Equivalents(curve camera.Curve, seconds float64) []Equivalent {
	if curve == camera.Spring {
		smoothTime := 2 * seconds / curve.Settle()
		return []Equivalent{
			{"Phantom Camera", "smooth time", smoothTime},
			{"camera-controls", "smooth time", smoothTime},
		}
	}
	const dollyRate = 8 // dolly decays by exp(-8 t / smoothness)
	return []Equivalent{
		{"Cinemachine", "damping", seconds},
		{"dolly", "smoothness", seconds * dollyRate / curve.Settle()},
	}
}
