package scene

import (
	"fmt"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/camera/rigfile"
	"camtui/internal/engine"
	"camtui/internal/wording"
)

// BlendName stands for blend settings in a path: blend.KEY, or RIG.blend.KEY for a rig's own.
const BlendName = rigfile.BlendName

// Group is some parameters that share a path, such as "follow.orbit".
type Group struct {
	Path   string
	Params []param.Param
}

// RigGroups lists what can be tuned on a rig apart from its modifiers: its own blend and its flags.
func RigGroups(rig *camera.Rig) []Group {
	if rig.Name == camera.FinalName {
		return nil
	}
	return []Group{{rig.Name + "." + BlendName, rig.BlendParams()}, {rig.Name, rig.Params()}}
}

func (s *Scene) sceneGroups() []Group {
	groups := []Group{{BlendName, s.Camera.Blend.Params()}}
	for i := range s.Entities {
		groups = append(groups, Group{s.Entities[i].Name, s.Entities[i].Params()})
	}
	return groups
}

// Param returns the parameter at a path, to read: RIG.NAME.KEY, RIG.KEY, RIG.blend.KEY, blend.KEY
// or ENTITY.KEY. The key of a vector may end in one of its axes.
func (s *Scene) Param(path string) (param.Param, error) {
	// A draft's parameters are bound to copies, so a careless Set cannot reach the scene.
	return s.draft().param(path)
}

// Default returns the value that the parameter at a path has when a file does not name it.
func (s *Scene) Default(path string) (string, error) {
	d := s.draft()
	d.blank = true
	p, err := d.param(path)
	if err != nil {
		return "", err
	}
	return p.String(), nil
}

// param returns the parameter at a path, bound to a copy of its owner that the draft alone holds.
func (d *draft) param(path string) (param.Param, error) {
	head, rest, found := strings.Cut(path, ".")
	if !found {
		return param.Param{}, fmt.Errorf("%s is not RIG.NAME.KEY, blend.KEY or ENTITY.KEY", wording.Quote(path))
	}
	if head == BlendName {
		if d.blank {
			d.Camera.Blend = camera.DefaultBlend()
		}
		return param.Find(d.Camera.Blend.Params(), rest)
	}
	_, noRig := d.Stack(head)
	if i := d.EntityIndex(head); i >= 0 {
		if slices.Contains([]string{"at", "yaw", "route"}, rest) {
			return param.Param{}, fmt.Errorf("%s is how the scene file starts; while it runs, use teleport, walk-to or look", rest)
		}
		if p, err := param.Find(d.ownEntity(i).Params(), rest); err == nil || noRig != nil {
			return p, err
		}
	}
	if noRig != nil {
		return param.Param{}, wording.Unknown("rig or entity", head, slices.Concat(d.Camera.RigNames(), d.EntityNames(), []string{BlendName, camera.FinalName}))
	}
	return d.rigParam(head, rest)
}

func (d *draft) rigParam(rigName, rest string) (param.Param, error) {
	name, key, hasKey := strings.Cut(rest, ".")
	if rig, _ := d.ownRig(rigName); rigName != camera.FinalName {
		if d.blank {
			*rig = camera.Rig{Name: rig.Name, Stack: rig.Stack, AcceptsInput: true}
		}
		switch _, isModifier := rig.Stack.Find(name); {
		case name == BlendName && !hasKey:
			return param.Find(rig.BlendParams(), "default")
		case name == BlendName:
			return param.Find(rig.BlendParams(), key)
		case !hasKey && (!isModifier || slices.Contains(param.Keys(rig.Params()), name)):
			return param.Find(rig.Params(), name)
		}
	}
	rig, entry, err := d.ownEntry(rigName + "." + name)
	if err != nil {
		return param.Param{}, err
	}
	own := modifier.Clone(entry.Modifier)
	if d.blank {
		own, err = modifier.New(camera.Describe(own).Kind)
		if err != nil {
			return param.Param{}, err
		}
	}
	rig.Stack.Replace(entry.ID, own)
	if !hasKey {
		return param.Param{}, fmt.Errorf("name a key too, as in %s.%s.%s", rigName, name, camera.Describe(own).Params[0].Key)
	}
	return engine.FindParam(camera.Describe(own).Accepted(), key)
}
