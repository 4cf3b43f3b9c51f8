package scene

import (
	"slices"

	"camtui/camera"
	"camtui/internal/tomlparam"
	"camtui/internal/wording"
)

func (r *reader) volumes(list *node) {
	names := tomlparam.Names{}
	r.Tables(list, "volume", MaxVolumes, func(n *node) {
		name := r.UniqueName(n, "volume", "", names, camera.ViewSource, camera.Manual.String())
		where := "volume " + name
		v := Volume{Name: name, Priority: camera.StateRung.Priority()}
		v.Box = r.box(n, where, "name", "priority", "rig", "preset")
		if given := n.Field("priority"); given != nil {
			priority, err := camera.ParsePriority(given.Text)
			r.OK(given, where, err)
			v.Priority = priority
		}
		rig := n.Field("rig")
		preset := n.Field("preset")
		if (rig == nil) == (preset == nil) {
			r.Failf(n, `%s: a volume claims one thing; give it either rig = "..." or preset = "..."`, where)
		}
		v.Rig = r.oneOf(rig, where, "rig", r.Camera.RigNames)
		v.Preset = r.oneOf(preset, where, "preset", r.Camera.PresetNames)
		r.Volumes = append(r.Volumes, v)
	})
}

// oneOf reads the name of a rig or a preset. If the scene has none, that is reported elsewhere.
func (r *reader) oneOf(n *node, where, what string, list func() []string) string {
	name, given := r.Text(n)
	if !given {
		return ""
	}
	if known := list(); len(known) > 0 && !slices.Contains(known, name) {
		r.OK(n, where, wording.Unknown(what, name, known))
	}
	return name
}
