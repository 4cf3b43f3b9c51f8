package world

import "math"

// Abyss is the height of the ground where there is none.
const Abyss = bedrock

// Plain is the height of the endless ground, or Abyss if the level has none.
func (l *Level) Plain() float64 { return l.plain }

// HasPlain reports whether there is endless ground.
func (l *Level) HasPlain() bool { return l.plain > Abyss }

// SetPlain says whether a level with no terrain has endless ground. It is a part of building the
// level, and must come before that is shared.
func (l *Level) SetPlain(present bool) {
	if l.terrain != nil || present == l.HasPlain() {
		return
	}
	l.derived.Clear()
	l.plain = Abyss
	if present {
		l.plain = l.plainUnderMesh()
	}
}

// plainUnderMesh is 0, or the lowest point of the mesh if that is lower.
func (l *Level) plainUnderMesh() (z float64) {
	for k := range l.facets {
		z = lesser(z, l.facets[k].bounds().lo.Z)
	}
	return z
}

// Lowest is the height under which there is nothing to land on.
func (l *Level) Lowest() float64 {
	if l.HasPlain() {
		return math.Inf(-1)
	}
	bounds, _ := l.Bounds()
	return bounds.Min.Z()
}
