package scene

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/internal/wording"
	"camtui/world/move"
)

// draft is a scene being edited. It copies each part before changing it.
type draft struct {
	*Scene
	base  *Scene
	blank bool // an owner that is copied goes back to its defaults
}

func (s *Scene) draft() *draft {
	copied := *s
	copied.Camera = new(*s.Camera)
	copied.Camera.Rigs = slices.Clone(s.Camera.Rigs)
	return &draft{Scene: &copied, base: s}
}

func (d *draft) ownEntity(i int) *Entity {
	d.Entities = slices.Clone(d.Entities)
	if d.blank {
		d.Entities[i].Body = move.BodyFor(d.Entities[i].Body.Mover)
	}
	return &d.Entities[i]
}

func (d *draft) ownRig(name string) (*camera.Rig, error) {
	shared, err := d.Stack(name)
	if err != nil {
		return nil, err
	}
	own := new(*shared)
	if i := slices.Index(d.Camera.Rigs, shared); i >= 0 {
		d.Camera.Rigs[i] = own
	} else {
		d.Camera.Final = own
	}
	return own, nil
}

// ownSlot returns the rig and the modifier's name in RIG.NAME.
func (d *draft) ownSlot(path string) (*camera.Rig, string, error) {
	rigName, name, found := strings.Cut(path, ".")
	if !found {
		return nil, "", fmt.Errorf("%s is not RIG.NAME, such as %s.%s", wording.Quote(path), d.Stacks()[0].Name, camera.LensName)
	}
	rig, err := d.ownRig(rigName)
	return rig, name, err
}

func (d *draft) ownEntry(path string) (*camera.Rig, camera.Entry, error) {
	rig, name, err := d.ownSlot(path)
	if err != nil {
		return nil, camera.Entry{}, err
	}
	entry, found := rig.Stack.Find(name)
	if !found {
		var names []string
		for _, e := range rig.Stack.Entries() {
			names = append(names, e.Name)
		}
		return nil, entry, fmt.Errorf("%s: %w", rig.Name, wording.Unknown("modifier", name, names))
	}
	return rig, entry, nil
}

// validate checks values against each other, in the parts that changed.
func (d *draft) validate() error {
	if len(d.Camera.Rigs) == 0 {
		return errors.New("a scene needs at least one rig")
	}
	blendChanged := d.Camera.Blend != d.base.Camera.Blend
	old := d.base.stacksByName()
	for _, rig := range d.Stacks() {
		before := old[rig.Name]
		if rig == before {
			continue
		}
		blendChanged = blendChanged || before == nil || !maps.Equal(rig.Blend, before.Blend)
		for _, entry := range rig.Stack.Entries() {
			if err := camera.Validate(entry.Modifier); err != nil {
				return fmt.Errorf("%s.%s: %w", rig.Name, entry.Name, err)
			}
		}
	}
	if blendChanged {
		return d.CheckBlends()
	}
	return nil
}
