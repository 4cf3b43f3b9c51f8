package modifier

import (
	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/xyz"
)

// members is the targets of a modifier that frames several. Once all are gone, it holds them as
// they were last seen.
type members struct {
	slots  [param.MaxEntities]memberSlot
	bodies [param.MaxEntities]body
	count  int
	first  camera.Target // the player, if one of them
	view   camera.State  // how they were last framed; the modifier sets it
}

type memberSlot struct {
	optionalTarget
	shown bool // it has been in the picture since it came to where it is
}

type body struct {
	root, velocity mgl64.Vec3
	height, weight float64
	slot           int
}

// regrouping is how the members changed in a step, apart from moving.
type regrouping uint8

const (
	sameMembers regrouping = iota
	regrouped              // some came, went or teleported: the camera glides
	relocated              // they are all new or all teleported, or the first is out of reach: it jumps
)

// gather notes the targets that are there. A weight that is not given is 1.
func (m *members) gather(f *camera.Frame, names []string, weights []float64) regrouping {
	const far = 5000
	before, firstWas := m.count, m.first.Root
	count, teleports := 0, 0
	anyChanged, firstOutOfReach := false, false
	for i, name := range names[:min(len(names), len(m.slots))] {
		slot := &m.slots[i]
		target, changed, teleported := slot.find(f, name)
		weight := 1.0
		if i < len(weights) {
			weight = weights[i]
		}
		if changed || teleported {
			slot.shown, anyChanged = false, true
		}
		if target == nil || weight < 1e-9 {
			continue
		}
		if teleported {
			teleports++
		}
		m.bodies[count] = body{target.Root, target.Velocity, target.Height, weight, i}
		if count == 0 || name == camera.Player {
			// A glide would leave the viewer without sight of their own character.
			lostPlayer := teleported && name == camera.Player && !showsWell(&m.view, target.Root)
			wentFar := teleported && target.Root.Sub(firstWas).Len() > far
			firstOutOfReach = lostPlayer || wentFar
			m.first = *target
			m.bodies[0], m.bodies[count] = m.bodies[count], m.bodies[0]
		}
		count++
	}
	if count == 0 {
		for i := range m.present() {
			m.bodies[i].velocity = mgl64.Vec3{}
		}
		return sameMembers
	}
	m.count = count
	switch {
	case before == 0, teleports == count, firstOutOfReach:
		return relocated
	case anyChanged, count != before:
		return regrouped
	}
	return sameMembers
}

func (m *members) present() []body { return m.bodies[:m.count] }

// middle returns the weighted middle of the roots, and its velocity.
func (m *members) middle() (at, velocity mgl64.Vec3) {
	var roots, velocities xyz.Vec
	total := 0.0
	for i := range m.present() {
		b := &m.bodies[i]
		roots = roots.Add(xyz.Of(&b.root).Mul(b.weight))
		velocities = velocities.Add(xyz.Of(&b.velocity).Mul(b.weight))
		total += b.weight
	}
	return roots.Mul(1 / total).Vec3(), velocities.Mul(1 / total).Vec3()
}
