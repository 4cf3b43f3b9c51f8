// Package cinemachine writes a scene's cameras as a C# script that builds them in Cinemachine 3.
package cinemachine

import (
	_ "embed"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"camtui/camera"
	"camtui/cmd/camtui/internal/export/native"
)

// members is the part of the class that is the same in every export.
//
//go:embed members.cs
var members string

const script = `// The cameras of the camtui scene %q, for Cinemachine 3 at %d frames a second.
// Put this script on an empty object at the level's origin, and set its Player. It has not been run in Unity.
//
%s
using System.Collections.Generic;
using Unity.Cinemachine;
using UnityEngine;
using UnityEngine.Splines;

[DefaultExecutionOrder(-1)] // the anchors move before the brain reads them
public class %s : MonoBehaviour
{
    void Build()
    {
%s    }

%s}
`

// Write writes the script, and fills in the export's omissions.
func Write(w io.Writer, e *native.Export) error {
	cameras := e.Cameras(table(), func(rig *camera.Rig) *vcam { return &vcam{export: e, rig: rig} })
	presets, volumes := e.Ladder()
	blends, err := e.Blends(camera.Smoothstep, camera.Linear, camera.EaseIn, camera.EaseOut)
	if err != nil {
		return err
	}
	var build strings.Builder
	for _, c := range cameras {
		fmt.Fprintf(&build, "        {\n%s        }\n", c.statements().indented(3))
	}
	start := block{"Yaw = " + number(e.Scene.Entities[0].Yaw)}
	start.set("rootHeight", number(e.Body(camera.Player).Root))
	for _, statements := range []block{start, blendStatements(blends), ladderStatements(presets, volumes)} {
		build.WriteString("\n" + statements.indented(2))
	}
	_, err = fmt.Fprintf(w, script, e.Scene.Name, e.FPS, e.OmissionList("// "), className(e.Scene.Name), &build, members)
	return err
}

// className keeps a scene's ASCII letters and digits, so that each scene's script has a class of its own.
func className(scene string) string {
	name := "Camtui"
	for _, word := range regexp.MustCompile(`[A-Za-z0-9]+`).FindAllString(scene, -1) {
		name += strings.ToUpper(word[:1]) + word[1:]
	}
	return name + "Cameras"
}

func (c *vcam) statements() block {
	start := block{"var camera = " + call("AddRig", text(c.rig.Name), flag(c.rig.AcceptsInput))}
	start.do(call("camera.transform.SetPositionAndRotation", vector(c.location), euler(c.rotation)))
	if c.looksAt != nil {
		start.set("camera.LookAt", c.anchor(c.looksAt...))
	}
	return slices.Concat(start, c.lens, c.body, c.aim, c.extensions)
}

// blendStatements gives each function as the slopes at the ends of a cubic, which is exact for all
// but smootherstep.
func blendStatements(blends []native.Blend) block {
	slopes := map[camera.BlendFunction][2]float64{camera.Linear: {1, 1}, camera.EaseIn: {0, 2}, camera.EaseOut: {2, 0}}
	var b block
	for _, blend := range blends {
		from := code("null")
		if blend.From != "" {
			from = text(blend.From)
		}
		slope := slopes[blend.Function]
		b.do(call("AddBlend", from, text(blend.To), number(blend.Seconds), number(slope[0]), number(slope[1])))
	}
	return b
}

func ladderStatements(presets []native.Preset, volumes []native.Volume) block {
	var b block
	for _, p := range presets {
		b.do(call("AddPreset", append([]code{text(p.Name), integer(p.ViewPriority)}, texts(p.Views)...)...))
		for _, claim := range p.Claims {
			b.do(call("AddClaim", text(claim.Source), text(claim.Rig), integer(claim.Priority)))
		}
	}
	for _, v := range volumes {
		b.do(call("AddVolume", text(v.Source), vector(v.Centre), vector(v.Size), text(v.Preset), integer(v.Priority)))
	}
	return b
}
