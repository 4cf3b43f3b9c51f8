package scene

import (
	"slices"
	"strconv"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/camera/param"
	"camtui/model/command"
)

// Change is one difference between two tunings.
type Change struct {
	Line     command.Line // the edit that makes it
	Path     string
	Was, Now string
}

// Changes is a list of differences, in the order in which they can be made.
type Changes []Change

// Lines returns the edits.
func (c Changes) Lines() []command.Line {
	lines := make([]command.Line, len(c))
	for i := range c {
		lines[i] = c[i].Line
	}
	return lines
}

// Diff returns the edits that give one scene the tuning of another, order of ties included. Undo,
// comparison, saving and journals all rest on it.
func Diff(from, to *Scene) Changes { return new(Differ).Diff(from, to) }

// Differ is [Diff] for a run of edits: it works out again only the rigs that have changed since the
// last call. The zero value is ready.
type Differ struct{ known map[[2]*camera.Rig]Changes }

// Diff returns what [Diff] does.
func (d *Differ) Diff(from, to *Scene) Changes {
	var c Changes
	known := map[[2]*camera.Rig]Changes{}
	c.rigOrder(from.Camera.RigNames(), to.Camera.RigNames())
	old := from.stacksByName()
	for _, rig := range to.Stacks() {
		if pair := [2]*camera.Rig{old[rig.Name], rig}; pair[0] != rig {
			changes, isKnown := d.known[pair]
			if !isKnown {
				changes.rig(pair[0], rig)
			}
			c, known[pair] = append(c, changes...), changes
		}
	}
	d.known = known
	if from.Camera.Blend != to.Camera.Blend || !slices.EqualFunc(from.Entities, to.Entities, sameBody) {
		c.groups(from.sceneGroups(), to.sceneGroups())
	}
	return c
}

// rig adds what differs in one rig, which is new if from is nil.
func (c *Changes) rig(from, to *camera.Rig) {
	if from == nil {
		from = camera.NewRig(to.Name)
	}
	c.stack(from, to)
	c.groups(RigGroups(from), RigGroups(to))
}

func (s *Scene) stacksByName() map[string]*camera.Rig {
	stacks := make(map[string]*camera.Rig, len(s.Camera.Rigs)+1)
	for _, rig := range s.Stacks() {
		stacks[rig.Name] = rig
	}
	return stacks
}

// rigOrder removes, adds and moves rigs until one list of names is the other.
func (c *Changes) rigOrder(from, to []string) {
	if slices.Equal(from, to) {
		return
	}
	var waiting []string // rigs that stay and have yet to be given their place
	sorted := slices.Sorted(slices.Values(to))
	for _, name := range from {
		if _, stays := slices.BinarySearch(sorted, name); stays {
			waiting = append(waiting, name)
		} else {
			c.add(name, "a rig", "", "remove-rig")
		}
	}
	for n, name := range to {
		place := strconv.Itoa(n + 1)
		i := slices.Index(waiting, name)
		if i < 0 {
			c.add(name, "", "a rig", "add-rig", place)
			continue
		}
		if i > 0 {
			c.add(name, "in place "+strconv.Itoa(n+1+i), "in place "+place, "move-rig", place)
		}
		copy(waiting[1:], waiting[:i])
		waiting = waiting[1:]
	}
}

func sameBody(a, b Entity) bool { return a.Name == b.Name && a.Body == b.Body }

func (c *Changes) add(path, was, now, name string, args ...string) {
	*c = append(*c, Change{command.New(name, append([]string{path}, args...)...), path, was, now})
}

func (c *Changes) groups(from, to []Group) {
	for _, group := range to {
		if i := slices.IndexFunc(from, func(g Group) bool { return g.Path == group.Path }); i >= 0 {
			c.params(group.Path, from[i].Params, group.Params)
		}
	}
}

func (c *Changes) params(path string, from, to []param.Param) {
	for i, p := range to {
		if was, now := from[i].String(), p.String(); was != now && !p.Derived {
			c.add(path+"."+p.Key, was, now, "set", now)
		}
	}
}

func (c *Changes) stack(from, to *camera.Rig) {
	var kept []camera.Entry
	for _, entry := range from.Stack.Entries() {
		after, found := to.Stack.Find(entry.Name)
		stays := found && (after.Modifier == entry.Modifier || kind(after) == kind(entry))
		if stays {
			kept = append(kept, entry)
		} else {
			c.add(from.Name+"."+entry.Name, kind(entry), "", "cancel")
		}
	}
	// Adding or moving puts a modifier last among its ties, so once one is, the rest must follow.
	entries := to.Stack.Entries()
	last, disturbed := -1, false
	for n, entry := range entries {
		if n > 0 && entry.Position.Compare(entries[n-1].Position) != 0 {
			last, disturbed = -1, false
		}
		path, position := to.Name+"."+entry.Name, entry.Position.String()
		var before camera.Entry
		switch i := slices.IndexFunc(kept, func(e camera.Entry) bool { return e.Name == entry.Name }); {
		case i < 0:
			before.Modifier, _ = modifier.New(kind(entry))
			c.add(path, "", kind(entry), "add", kind(entry), position)
			disturbed = true
		case disturbed || i < last || kept[i].Position.Compare(entry.Position) != 0:
			before, disturbed = kept[i], true
			c.add(path, "at "+before.Position.String(), "at "+position, "move", position)
		default:
			before, last = kept[i], i
		}
		c.entry(path, before, entry)
	}
}

func (c *Changes) entry(path string, from, to camera.Entry) {
	if from.Modifier != to.Modifier {
		c.params(path, camera.Describe(from.Modifier).Params, camera.Describe(to.Modifier).Params)
	}
	switch {
	case to.Bypassed && !from.Bypassed:
		c.add(path, "running", "bypassed", "bypass", "on")
	case from.Bypassed && !to.Bypassed:
		c.add(path, "bypassed", "running", "bypass", "off")
	}
}

func kind(entry camera.Entry) string { return camera.Describe(entry.Modifier).Kind }
