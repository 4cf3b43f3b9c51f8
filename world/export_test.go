package world

import "github.com/go-gl/mathgl/mgl64"

// This file opens the package to its tests, which lie outside it so that they can read level files.

func (l *Level) Terrain() *Terrain { return l.terrain }

func (t Triangle) DistanceTo(p mgl64.Vec3) float64 {
	f, _ := newFacet(unpack(t[0]), unpack(t[1]), unpack(t[2]))
	return f.nearest(unpack(p)).Sub(unpack(p)).Len()
}
