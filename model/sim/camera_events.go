package sim

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/camera/param"
	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/scene"
)

// LookCommand is the one camera event that a guest does not share.
const LookCommand = "look"

// LockOnCommand is an event only with a name or off. A side of the picture becomes a name before it is logged.
const LockOnCommand = "lock-on"

type cameraEvent = func(*Runtime, *camera.Director, command.Line) error

// cameraEvents change only what is shown.
func cameraEvents() []command.Def[cameraEvent] {
	return []command.Def[cameraEvent]{
		command.Define("claim SOURCE RIG PRIORITY [SECONDS|cut]", "Ask for a rig; asking again replaces the claim", claim),
		command.Define("release SOURCE [SECONDS|cut]", "Let go of a source's claim", release),
		command.Define("claim-preset SOURCE PRESET PRIORITY", "Ask for a preset", claimPreset),
		command.Define("release-preset SOURCE", "Let go of a source's preset claim", func(_ *Runtime, d *camera.Director, line command.Line) error {
			d.ReleasePreset(line.Args[0])
			return nil
		}),
		command.Define("blend-to RIG [SECONDS]", "Claim a rig on the lowest rung, as manual", blendTo),
		command.Define("snap-to RIG", "The same, with a cut", func(_ *Runtime, d *camera.Director, line command.Line) error {
			return d.SnapTo(line.Args[0])
		}),
		command.Define("state STATE on|off", "Turn a state on or off; its rig claims the shot meanwhile", setState),
		command.Define("view VIEW", "Pick the standing view", setView),
		command.Define("device DEVICE", "Say which input device is in use", setDevice),
		command.Define(LockOnCommand+" ENTITY|ahead|left|right|off", "Lock on to a character: by name, in the middle of the picture, or the next to one side; or let go", lockOn),
		command.Define("swap-shoulder on|off", "Look over the other shoulder, or the usual one", swapShoulder),
		command.Define(LookCommand+" YAW PITCH", "Point the look at absolute angles", look),
	}
}

func parseTiming(text string) (camera.Timing, error) {
	if text == "" || strings.EqualFold(text, "cut") {
		return camera.Timing{Cut: text != ""}, nil
	}
	seconds, err := param.Time(0).Parse(text)
	if err != nil {
		return camera.Timing{}, fmt.Errorf("a blend time is seconds or cut: %w", err)
	}
	return camera.Timing{Seconds: seconds}, nil
}

func (r *Runtime) checkSource(name string) error {
	if r.Vanished(name) {
		return fmt.Errorf("%q has been removed, so its claim would be swept away", name)
	}
	return scene.CheckName(name)
}

func claim(r *Runtime, d *camera.Director, line command.Line) error {
	priority, badPriority := camera.ParsePriority(line.Args[2])
	timing, badTiming := parseTiming(line.Arg(3))
	if err := cmp.Or(r.checkSource(line.Args[0]), badPriority, badTiming); err != nil {
		return err
	}
	return d.Claim(line.Args[0], line.Args[1], priority, timing)
}

func release(_ *Runtime, d *camera.Director, line command.Line) error {
	timing, err := parseTiming(line.Arg(1))
	if err != nil {
		return err
	}
	return d.Release(line.Args[0], timing)
}

func claimPreset(r *Runtime, d *camera.Director, line command.Line) error {
	priority, badPriority := camera.ParsePriority(line.Args[2])
	if err := cmp.Or(r.checkSource(line.Args[0]), badPriority); err != nil {
		return err
	}
	return d.ClaimPreset(line.Args[0], line.Args[1], priority)
}

func blendTo(_ *Runtime, d *camera.Director, line command.Line) error {
	timing, err := parseTiming(line.Arg(1))
	switch {
	case err != nil:
		return err
	case timing.Cut:
		return d.SnapTo(line.Args[0])
	}
	return d.BlendTo(line.Args[0], timing.Seconds)
}

func setState(r *Runtime, d *camera.Director, line command.Line) error {
	if names := r.Scene.Camera.StateNames(); !slices.Contains(names, line.Args[0]) {
		return wording.Unknown("state", line.Args[0], names)
	}
	on, err := wording.ParseFlag(line.Args[1])
	if err == nil {
		d.SetState(line.Args[0], on)
	}
	return err
}

func setView(r *Runtime, d *camera.Director, line command.Line) error {
	if r.Scene.Camera.Rig(line.Args[0]) == nil || !slices.Contains(d.Preset().Views, line.Args[0]) {
		return wording.Unknown("view", line.Args[0], d.Preset().Views)
	}
	d.SetView(line.Args[0])
	return nil
}

// Devices lists, in order, the usual input devices and those that a preset maps to a rig.
func Devices(setup *camera.Setup) []string {
	names := []string{camera.Keyboard, "gamepad", "mouse"}
	for _, preset := range setup.Presets {
		names = slices.AppendSeq(names, maps.Keys(preset.Devices))
	}
	slices.Sort(names)
	return slices.Compact(names)
}

func setDevice(r *Runtime, d *camera.Director, line command.Line) error {
	if names := Devices(r.Scene.Camera); !slices.Contains(names, line.Args[0]) {
		return wording.Unknown("device", line.Args[0], names)
	}
	d.SetDevice(line.Args[0])
	return nil
}

func lockOn(r *Runtime, d *camera.Director, line command.Line) error {
	if line.Args[0] == "off" {
		d.SetLockOn("")
		return nil
	}
	i, err := r.present(line.Args[0])
	if err == nil && i == 0 {
		err = errors.New("the player cannot lock on to itself")
	}
	if err == nil {
		d.SetLockOn(line.Args[0])
	}
	return err
}

func swapShoulder(_ *Runtime, d *camera.Director, line command.Line) error {
	on, err := wording.ParseFlag(line.Args[0])
	if err == nil {
		d.SwapShoulder(on)
	}
	return err
}

func look(_ *Runtime, d *camera.Director, line command.Line) error {
	yaw, badYaw := param.Angle().Parse(line.Args[0])
	pitch, badPitch := param.Angle().Parse(line.Args[1])
	if err := cmp.Or(badYaw, badPitch); err != nil {
		return err
	}
	d.SetLook(yaw, pitch)
	return nil
}
