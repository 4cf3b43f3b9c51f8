package world

import "github.com/go-gl/mathgl/mgl64"

// This file opens the package to its tests, which lie outside it so that they can read level files.

func (l *Level) Terrain() *Terrain { return l.terrain }

func (l *Level) PlainHeight() float64 { return l.plain }

func (t Triangle) DistanceTo(p mgl64.Vec3) float64 {
	f, _ := newFacet(unpack(t[0]), unpack(t[1]), unpack(t[2]))
	return f.nearest(unpack(p)).sub(unpack(p)).length()
}

func (q *Queue) Left() mgl64.Vec2 { return q.left }

func WayTo(l *Level, from mgl64.Vec3, to mgl64.Vec2, body *Body) ([]mgl64.Vec2, bool) {
	found := l.trail(unpack(from), to, body)
	return onMap(found.corners), found.arrives
}
