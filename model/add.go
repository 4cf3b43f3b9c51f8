package model

import (
	"cmp"
	"fmt"
	"slices"

	"camtui/camera"
	"camtui/camera/modifier"
	"camtui/keymap"
)

// fit is how well a kind of modifier suits a stack, the best first.
type fit int

const (
	missing fit = iota // the stack is incomplete without it
	adds
	replaces
	duplicate
	elsewhere
)

// pickModifier offers every kind of modifier, and leads with those that suit the stack.
func (in *inspector) pickModifier() error {
	m := in.m
	o := in.touch()
	rig, err := m.Session().Scene().Stack(o.Rig)
	if err != nil {
		return fmt.Errorf("modifiers go in a rig; %s picks one", m.Keymap.Label(keymap.NextRig))
	}
	picker := &Picker{Title: "Add to " + rig.Name, pick: func(kind string) error {
		name := freeName(kind, func(name string) bool {
			_, taken := rig.Stack.Find(name)
			return taken
		})
		return m.run("add", rig.Name+"."+name, kind)
	}}
	var kinds []camera.Description
	for _, kind := range modifier.All() {
		kinds = append(kinds, kind.Describe())
	}
	slices.SortStableFunc(kinds, func(a, b camera.Description) int { return cmp.Compare(o.fit(&a), o.fit(&b)) })
	for _, kind := range kinds {
		picker.items = append(picker.items, Item{Name: kind.Kind, Help: kind.Help, Group: o.heading(o.fit(&kind))})
	}
	m.uncover()
	m.Picker = picker
	return nil
}

func (o *Outline) fit(kind *camera.Description) fit {
	isFinal := o.Rig == camera.FinalName
	isPlaced := o.placer() != ""
	switch {
	case slices.ContainsFunc(o.Sections, func(s Section) bool { return s.Kind == kind.Kind }):
		return duplicate
	case kind.Place == camera.InAnyStack:
		return adds
	case isFinal != (kind.Place == camera.InFinal), kind.Place == camera.AfterBoom && !isPlaced:
		return elsewhere
	case kind.Place != camera.InRig:
		return missing
	case kind.Sets == 0:
		return adds
	case isPlaced:
		return replaces
	}
	return missing
}

// placer names the last modifier, other than the lens, that places or aims the camera outright.
func (o *Outline) placer() string {
	for _, section := range slices.Backward(o.Sections) {
		if section.Sets != 0 && !section.Entry.Position.IsFirst() {
			return section.Name
		}
	}
	return ""
}

func (o *Outline) heading(f fit) string {
	switch {
	case f == missing && o.Rig != camera.FinalName && o.placer() == "":
		return "Start with one that places or aims the camera"
	case f == missing:
		return "Suggested"
	case f == adds:
		return "These add to what is there"
	case f == replaces:
		return "These take over from " + o.placer()
	case f == duplicate:
		return "Already in this stack"
	}
	return "Meant for another kind of stack"
}
