package camera

import "github.com/go-gl/mathgl/mgl64"

// Guide is a line in the world that a modifier keeps to, for tools to draw.
type Guide struct {
	Points []mgl64.Vec3
	Region bool    // the points are the corners of an area, not a path
	Height float64 // of a region, above its points
}

// Guided is a modifier that has a [Guide].
type Guided interface {
	Modifier
	// Guide may read the modifier's memory through [Recall], which is fresh while its rig sleeps.
	// The frame holds nothing else.
	Guide(frame *Frame) Guide
}

// Guides returns the guides of a rig, awake or asleep, or of the final stack. A bypassed modifier has none.
func (d *Director) Guides(name string) []Guide {
	rig := d.setup.Rig(name)
	runner := &Runner{}
	if awake := d.findAwake(name); awake != nil {
		runner = &awake.runner
	} else if name == FinalName {
		rig, runner = d.setup.Final, &d.final
	}
	if rig == nil {
		return nil
	}
	var guides []Guide
	for _, entry := range rig.Stack.entries {
		if guided, ok := entry.Modifier.(Guided); ok && !entry.Bypassed {
			guides = append(guides, guided.Guide(&Frame{memory: new(runner.memoryOf(entry.ID))}))
		}
	}
	return guides
}
