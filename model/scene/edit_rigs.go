package scene

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"camtui/camera"
	"camtui/internal/wording"
	"camtui/model/command"
)

func (d *draft) copyRig(line command.Line) error {
	original := d.Camera.Rig(line.Args[0])
	if original == nil {
		return wording.Unknown("rig", line.Args[0], d.Camera.RigNames())
	}
	copied := *original
	copied.Name = line.Args[1]
	return d.insertRig(&copied, len(d.Camera.Rigs))
}

func (d *draft) addRig(line command.Line) error {
	return d.placeRig(camera.NewRig(line.Args[0]), line.Arg(1))
}

func (d *draft) moveRig(line command.Line) error {
	rig := d.Camera.Rig(line.Args[0])
	if rig == nil {
		return wording.Unknown("rig", line.Args[0], d.Camera.RigNames())
	}
	d.dropRig(rig)
	return d.placeRig(rig, line.Args[1])
}

func (d *draft) placeRig(rig *camera.Rig, text string) error {
	place := len(d.Camera.Rigs) + 1
	if text != "" {
		asked, err := strconv.Atoi(text)
		if err != nil || asked < 1 {
			return fmt.Errorf("the place %s is not a whole number from 1", wording.Quote(text))
		}
		place = min(place, asked)
	}
	return d.insertRig(rig, place-1)
}

func (d *draft) dropRig(rig *camera.Rig) {
	d.Camera.Rigs = slices.DeleteFunc(d.Camera.Rigs, func(r *camera.Rig) bool { return r == rig })
}

func (d *draft) insertRig(rig *camera.Rig, index int) error {
	if err := CheckName(rig.Name, BlendName, camera.FinalName); err != nil {
		return err
	}
	if d.Camera.Rig(rig.Name) != nil {
		return fmt.Errorf("there is already a rig named %q", rig.Name)
	}
	if len(d.Camera.Rigs) >= MaxRigs {
		return fmt.Errorf("a scene holds at most %d rigs", MaxRigs)
	}
	d.Camera.Rigs = slices.Insert(d.Camera.Rigs, index, rig)
	return nil
}

func (d *draft) removeRig(line command.Line) error {
	name := line.Args[0]
	rig := d.Camera.Rig(name)
	switch user := d.userOf(name); {
	case rig == nil:
		return wording.Unknown("rig", name, d.Camera.RigNames())
	case user != "":
		return fmt.Errorf("%s names %q; change that in the file first", user, name)
	}
	d.dropRig(rig)
	return nil
}

// userOf says what in the scene names a rig, or "".
func (s *Scene) userOf(rig string) string {
	for _, p := range s.Camera.Presets {
		named := slices.Concat(p.Views, p.ClearShot, []string{p.Idle, p.LockOn, p.Cinematic})
		for _, table := range []map[string]string{p.Devices, p.States, p.UrgentStates} {
			named = slices.AppendSeq(named, maps.Values(table))
		}
		if slices.Contains(named, rig) {
			return fmt.Sprintf("the preset %q", p.Name)
		}
	}
	for name := range s.Limits {
		if strings.HasPrefix(name, rig+".") {
			return "a table of limits"
		}
	}
	if i := slices.IndexFunc(s.Volumes, func(v Volume) bool { return v.Rig == rig }); i >= 0 {
		return fmt.Sprintf("the volume %q", s.Volumes[i].Name)
	}
	if slices.ContainsFunc(s.Camera.Pairs, func(p camera.BlendPair) bool { return p.From == rig || p.To == rig }) {
		return "a blend pair"
	}
	return ""
}
