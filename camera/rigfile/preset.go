package rigfile

import (
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/tomlparam"
	"camtui/internal/wording"
)

func (r *reader) presets(list *node) {
	names := tomlparam.Names{}
	r.Tables(list, "preset", MaxPresets, func(n *node) {
		fallback := ""
		if len(r.setup.Presets) == 0 {
			fallback = camera.DefaultPreset
		}
		p := camera.Preset{Name: r.UniqueName(n, "preset", fallback, names), Priorities: map[camera.Rung]float64{}}
		where := "preset " + p.Name
		r.presetRigs(n, where, &p)
		priorities := r.Table(n.Field("priorities"))
		r.priorities(priorities, where, &p)
		p.Blend = r.ownBlend(n.Field(BlendName), where, blendSite{preset: p.Name})
		r.setup.Presets = append(r.setup.Presets, p)
		if priorities != nil {
			r.OK(priorities, where, new(r.setup.Preset(p.Name).Rungs()).Validate())
		}
		if twice := n.Field("lock_on_priority"); twice != nil && priorities.Field(camera.LockOn.String()) != nil {
			r.Failf(twice, "%s: lock_on_priority and priorities.lock_on set the same value; keep one of the two", where)
		}
	})
}

func (r *reader) presetRigs(n *node, where string, p *camera.Preset) {
	// To a preset a zero means "as in the first", so a file cannot ask for one.
	r.Params(n, where, []param.Param{
		param.Number("idle_after", &p.IdleAfter, param.Time(30).From(0.001), ""),
		param.Number("lock_range", &p.LockRange, param.Length(5000).From(1), ""),
		param.Number("lock_lost_after", &p.LockLostAfter, param.Time(5).From(0.001), ""),
		param.Number("clear_shot_hold", &p.ClearShotHold, param.Time(5).From(0.001), ""),
		rungParam("lock_on_priority", camera.LockOn, p),
	}, "name", "views", "priorities", BlendName, "devices", "states", "urgent_states", "idle", "lock_on", "cinematic", "clear_shot")
	p.Views = r.rigList(n.Field("views"), where)
	p.ClearShot = r.rigList(n.Field("clear_shot"), where)
	p.Devices = r.rigTable(n.Field("devices"), where)
	p.States = r.rigTable(n.Field("states"), where)
	p.UrgentStates = r.rigTable(n.Field("urgent_states"), where)
	p.Idle = r.rigName(n.Field("idle"), where)
	p.LockOn = r.rigName(n.Field("lock_on"), where)
	p.Cinematic = r.rigName(n.Field("cinematic"), where)
}

func (r *reader) priorities(n *node, where string, p *camera.Preset) {
	var params []param.Param
	for rung, name := range camera.RungNames() {
		params = append(params, rungParam(name, camera.Rung(rung), p))
	}
	r.Params(n, where+".priorities", params)
}

func rungParam(key string, rung camera.Rung, p *camera.Preset) param.Param {
	get := func() float64 { return p.Priorities[rung] }
	set := func(v float64) { p.Priorities[rung] = v }
	return param.Computed(key, get, set, camera.PriorityRange(), "")
}

// rigList is nil if the list was left out, and not nil if it is empty.
func (r *reader) rigList(list *node, where string) []string {
	if list == nil {
		return nil
	}
	names := []string{}
	r.Each(list, `["follow", "top"]`, MaxRigs, func(n *node) {
		name := r.rigName(n, where)
		if name != "" && slices.Contains(names, name) {
			r.Failf(n, "%s: %s names %s twice; keep one of the two", where, list.Key, wording.Quote(name))
		}
		names = append(names, name)
	})
	return names
}

// rigTable reads names of states or devices, each with its rig or "" for none.
func (r *reader) rigTable(table *node, where string) map[string]string {
	if r.Table(table) == nil {
		return nil
	}
	rigs := map[string]string{}
	for _, n := range table.Items {
		if r.Full() || !r.OK(n, where, tomlparam.CheckName(n.Key)) {
			continue
		}
		rig, isText := r.Text(n)
		if isText && rig != "" {
			r.rigName(n, where)
		}
		rigs[strings.ToLower(n.Key)] = rig
	}
	return rigs
}
