package gltf

import (
	"math"
	"slices"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	spec "camtui/internal/gltf"
)

// track is the keys of one property, which a player joins with straight lines.
type track struct {
	times, values []float32
	fixed         int // this many keys stay where they are, even if the value stands still
}

func (t *track) width() int { return len(t.values) / len(t.times) }

func (t *track) bytes() int { return floatBytes * (len(t.times) + len(t.values)) }

func (t *track) key(i int) []float32 { return t.values[i*t.width():][:t.width()] }

func (t *track) last() []float32 { return t.key(len(t.times) - 1) }

// changes relies on a value that stands still having just two keys.
func (t *track) changes() bool { return len(t.times) > 2 || !slices.Equal(t.key(0), t.last()) }

// record adds a tick's value. For a jump, the old value holds until the float32 before the new one,
// so no time lies between them. Both are just short of the tick, whose own time may round either way.
// Some importers merge keys so close, so the ticks before and after keep their keys too.
func (t *track) record(seconds float64, jump bool, value ...float32) {
	time := float32(seconds)
	if jump && len(t.times) > 0 && !slices.Equal(t.last(), value) {
		time = math.Nextafter32(time, 0)
		t.fixed = len(t.times) + 3 // the two keys of the jump, and the next tick's
		t.put(math.Nextafter32(time, 0), t.last())
	}
	t.put(time, value)
}

func (t *track) put(time float32, value []float32) {
	n := len(t.times)
	standsStill := n >= 2 && slices.Equal(t.key(n-1), value) && slices.Equal(t.key(n-2), value)
	if standsStill && n > t.fixed {
		t.times[n-1] = time
		return
	}
	t.times = append(t.times, time)
	t.values = append(t.values, value...)
}

// motion is the tracks of a node's place and orientation.
type motion struct {
	translation, rotation track
	turned                mgl64.Quat // the last rotation
}

func (m *motion) record(seconds float64, jump bool, at mgl64.Vec3, facing camera.Rotation) {
	q := orientation(facing)
	if q.Dot(m.turned) < 0 { // the same rotation, on the near side of the last
		q = q.Scale(-1)
	}
	m.turned = q
	place := position(at)
	m.translation.record(seconds, jump, place[:]...)
	m.rotation.record(seconds, jump, float32(q.V[0]), float32(q.V[1]), float32(q.V[2]), float32(q.W))
}

func (m *motion) bytes() int { return m.translation.bytes() + m.rotation.bytes() }

// addMoving adds a node that starts at a motion's first keys and follows the rest.
func (d *Document) addMoving(n spec.Node, m *motion) spec.Int {
	n.Translation, n.Rotation = doubles(m.translation.key(0)), doubles(m.rotation.key(0))
	index := d.addTopNode(n)
	d.addChannel(&m.translation, spec.Target{Node: &index, Path: "translation"})
	d.addChannel(&m.rotation, spec.Target{Node: &index, Path: "rotation"})
	return index
}

func metres(centimetres float64) float32 { return float32(centimetres / 100) }

// position keeps east as X, and makes up Y and north -Z.
func position(p mgl64.Vec3) [3]float32 { return [3]float32{metres(p[0]), metres(p[2]), metres(-p[1])} }

// orientation turns -Z to the direction of view. Yaw and roll are clockwise, so they change sign.
func orientation(r camera.Rotation) mgl64.Quat {
	return mgl64.QuatRotate(-r.Yaw/camera.Radian, mgl64.Vec3{0, 1, 0}).
		Mul(mgl64.QuatRotate(r.Pitch/camera.Radian, mgl64.Vec3{1, 0, 0})).
		Mul(mgl64.QuatRotate(-r.Roll/camera.Radian, mgl64.Vec3{0, 0, 1}))
}
