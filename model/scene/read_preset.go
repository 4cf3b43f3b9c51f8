package scene

import (
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
)

func (r *reader) presets(list *node) {
	names := map[string]*node{}
	r.tables(list, "preset", MaxPresets, func(n *node) {
		fallback := ""
		if len(r.Camera.Presets) == 0 {
			fallback = camera.DefaultPreset
		}
		p := camera.Preset{Name: r.name(n, "preset", fallback, names), Priorities: map[camera.Rung]float64{}}
		where := "preset " + p.Name
		r.claimants(n, where, &p)
		priorities := r.table(n.Field("priorities"))
		r.priorities(priorities, where, &p)
		p.Blend = r.ownBlend(n.Field(BlendName), where, blendSite{preset: p.Name})
		if r.Camera.Presets = append(r.Camera.Presets, p); priorities != nil {
			r.ok(priorities, where, new(r.Camera.Preset(p.Name).Rungs()).Validate())
		}
		if twice := n.Field("lock_on_priority"); twice != nil && priorities.Field(camera.LockOn.String()) != nil {
			r.failf(twice, "%s: lock_on_priority and priorities.lock_on set the same value; keep one of the two", where)
		}
	})
}

func (r *reader) claimants(n *node, where string, p *camera.Preset) {
	// To a preset a zero means "as in the first", so a file cannot ask for one.
	r.check(n, where, []param.Param{
		param.Number("idle_after", &p.IdleAfter, param.Time(30).From(0.001), ""),
		param.Number("lock_range", &p.LockRange, param.Length(5000).From(1), ""),
		param.Number("clear_shot_hold", &p.ClearShotHold, param.Time(5).From(0.001), ""),
		rungParam("lock_on_priority", camera.LockOn, p),
	}, "name", "views", "priorities", BlendName, "devices", "states", "urgent_states", "idle", "lock_on", "cinematic", "clear_shot")
	p.Views, p.ClearShot = r.rigList(n.Field("views"), where), r.rigList(n.Field("clear_shot"), where)
	p.Devices, p.States = r.rigTable(n.Field("devices"), where), r.rigTable(n.Field("states"), where)
	p.UrgentStates = r.rigTable(n.Field("urgent_states"), where)
	p.Idle, p.LockOn = r.rigName(n.Field("idle"), where), r.rigName(n.Field("lock_on"), where)
	p.Cinematic = r.rigName(n.Field("cinematic"), where)
}

func (r *reader) priorities(n *node, where string, p *camera.Preset) {
	var params []param.Param
	for rung, name := range camera.RungNames() {
		params = append(params, rungParam(name, camera.Rung(rung), p))
	}
	r.check(n, where+".priorities", params)
}

func rungParam(key string, rung camera.Rung, p *camera.Preset) param.Param {
	get, set := func() float64 { return p.Priorities[rung] }, func(v float64) { p.Priorities[rung] = v }
	return param.Computed(key, get, set, camera.PriorityRange(), "")
}

// rigList is nil if the list was left out, and not nil if it is empty.
func (r *reader) rigList(list *node, where string) []string {
	if list == nil {
		return nil
	}
	names := []string{}
	r.each(list, `["follow", "top"]`, MaxRigs, func(n *node) {
		name := r.rigName(n, where)
		if name != "" && slices.Contains(names, name) {
			r.failf(n, "%s: %s names %s twice; keep one of the two", where, list.Key, param.Quote(name))
		}
		names = append(names, name)
	})
	return names
}

// rigTable reads names of states or devices, each with its rig or "" for none.
func (r *reader) rigTable(table *node, where string) map[string]string {
	if r.table(table) == nil {
		return nil
	}
	rigs := map[string]string{}
	for _, n := range table.Items {
		if r.full() || !r.ok(n, where, CheckName(n.Key)) {
			continue
		}
		rig, isText := r.text(n)
		if isText && rig != "" {
			r.rigName(n, where)
		}
		rigs[strings.ToLower(n.Key)] = rig
	}
	return rigs
}

func (r *reader) volumes(list *node) {
	names := map[string]*node{}
	r.tables(list, "volume", MaxVolumes, func(n *node) {
		v := Volume{Name: r.name(n, "volume", "", names, camera.ViewSource, camera.Manual.String()), Priority: camera.StateRung.Priority()}
		where := "volume " + v.Name
		v.Box = r.box(n, where, "name", "priority", "rig", "preset")
		if given := n.Field("priority"); given != nil {
			var err error
			v.Priority, err = camera.ParsePriority(given.Text)
			r.ok(given, where, err)
		}
		rig, preset := n.Field("rig"), n.Field("preset")
		if (rig == nil) == (preset == nil) {
			r.failf(n, `%s: a volume claims one thing; give it either rig = "..." or preset = "..."`, where)
		}
		v.Rig = r.rigName(rig, where)
		if name, given := r.text(preset); given && !slices.Contains(r.Camera.PresetNames(), name) {
			r.ok(preset, where, param.Unknown("preset", name, r.Camera.PresetNames()))
		} else {
			v.Preset = name
		}
		r.Volumes = append(r.Volumes, v)
	})
}
