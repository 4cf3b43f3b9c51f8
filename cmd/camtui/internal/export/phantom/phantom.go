// Package phantom writes a scene's cameras as a Godot scene for the Phantom Camera add-on.
package phantom

import (
	_ "embed"
	"fmt"
	"io"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
)

// rootScript is the same in every export: users' names reach it only as data.
//
//go:embed cameras.gd
var rootScript string

const header = `; The cameras of the camtui scene %q, for Phantom Camera 0.12 at %d frames a second.
; Add this scene to a level, at its origin, and set the root's Player.
;
%s
%s`

// Write writes the scene, and fills in the export's omissions.
func Write(w io.Writer, e *native.Export) error {
	cameras := e.Cameras(table(), func(rig *camera.Rig) *pcam { return &pcam{export: e, rig: rig} })
	presets, volumes := e.Ladder()
	blends, err := e.Blends(camera.Smoothstep, camera.Linear, camera.EaseIn, camera.EaseOut)
	if err != nil {
		return err
	}
	f := newFile()
	f.node("", "Cameras", "Node3D",
		entry{"script", f.resource("GDScript", entry{"script/source", source(rootScript)})},
		entry{"presets", presetsValue(presets)},
		entry{"yaw", number(e.Scene.Entities[0].Yaw)})
	host := f.node(".", "Camera3D", "Camera3D", entry{"current", flag(true)})
	f.node(host, "PhantomCameraHost", "Node", entry{"script", f.script("phantom_camera_host/phantom_camera_host")})
	rigs := f.node(".", "Rigs", "Node3D")
	f.node(".", "Rails", "Node3D")
	tweens := writeBlends(f, blends)
	for _, c := range cameras {
		priority := 0
		if views := presets[0].Views; len(views) > 0 && views[0] == c.rig.Name {
			priority = presets[0].ViewPriority
		}
		c.write(f, rigs, priority, tweens[c.rig.Name])
	}
	writeVolumes(f, volumes)
	_, err = fmt.Fprintf(w, header, e.Scene.Name, e.FPS, e.OmissionList("; "), f)
	return err
}

func presetsValue(presets []native.Preset) value {
	var items []value
	for _, p := range presets {
		var claims []entry
		for _, claim := range p.Claims {
			claims = append(claims, entry{claim.Source, dictionary(entry{"rig", text(claim.Rig)}, entry{"priority", integer(claim.Priority)})})
		}
		items = append(items, dictionary(
			entry{"name", text(p.Name)},
			entry{"views", texts(p.Views)},
			entry{"view_priority", integer(p.ViewPriority)},
			entry{"claims", dictionary(claims...)}))
	}
	return array(items...)
}

// writeBlends returns each rig's own tween, and gives the pairs to a tween director. That knows a
// camera by its tween, because one on a spring arm changes its path when the game starts.
func writeBlends(f *file, blends []native.Blend) map[string]value {
	const byTweenResource = 1
	tweenClass := f.script("resources/tween_resource")
	tweens := map[string]value{}
	var pairs []value
	for _, blend := range blends {
		transition, ease := easing(blend.Function)
		tween := f.resource("Resource",
			entry{"script", tweenClass},
			entry{"duration", number(blend.Seconds)},
			entry{"transition", integer(transition)},
			entry{"ease", integer(ease)})
		if blend.From == "" {
			tweens[blend.To] = tween
			continue
		}
		pairs = append(pairs, f.resource("Resource",
			entry{"script", f.script("resources/tween_director_resource")},
			entry{"tween_resource", tween},
			entry{"from_type", integer(byTweenResource)},
			entry{"from_tween_resources", typedArray(tweenClass, tweens[blend.From])},
			entry{"to_type", integer(byTweenResource)},
			entry{"to_tween_resources", typedArray(tweenClass, tweens[blend.To])}))
	}
	if pairs != nil {
		f.node(".", "Blends", "Node",
			entry{"script", f.script("phantom_camera/phantom_camera_tween_director")},
			entry{"tween_director", typedArray(f.script("resources/tween_director_resource"), pairs...)})
	}
	return tweens
}

// easing returns the nearest of PhantomCameraTween's TransitionType and EaseType.
func easing(function camera.BlendFunction) (transition, ease int) {
	const (
		linear = 0
		sine   = 1
		quad   = 4
	)
	const (
		in    = 0
		out   = 1
		inOut = 2
	)
	switch function {
	case camera.Smoothstep:
		return sine, inOut
	case camera.Smootherstep:
		return quad, inOut
	case camera.EaseIn:
		return quad, in
	case camera.EaseOut:
		return quad, out
	default:
		return linear, inOut
	}
}

func writeVolumes(f *file, volumes []native.Volume) {
	const everyLayer = 1<<32 - 1 // the player may be on any
	parent := f.node(".", "Volumes", "Node3D")
	for _, v := range volumes {
		area := f.node(parent, v.Name, "Area3D",
			entry{"transform", transform(v.Centre, camera.Rotation{})},
			entry{"collision_layer", integer(0)},
			entry{"collision_mask", value{fmt.Sprint(uint32(everyLayer))}},
			entry{"metadata/source", text(v.Source)},
			entry{"metadata/preset", text(v.Preset)},
			entry{"metadata/priority", integer(v.Priority)})
		f.node(area, "Box", "CollisionShape3D", entry{"shape", f.resource("BoxShape3D", entry{"size", sizes(v.Size)})})
	}
}
