package view

import (
	"camtui/camera"
	"camtui/model/sim"
)

func (s *screen) drawPose(f frame) {
	const cell = 10 // a label and its number
	f.title("Pose", "")
	pose := s.subject.Viewer.Pose()
	lens, opening := "fov", fixed(pose.FOV, 1)
	if pose.Projection == camera.Orthographic {
		lens, opening = "width", fixed(pose.OrthoWidth, 0)
	}
	target := fixed(pose.TargetDistance(sim.Geometry{Level: s.subject.Runtime.Scene.Level}), 0)

	wide := f.inner.W >= 4*cell+8
	step := min(18, f.inner.W/3)
	if wide {
		step = min(18, f.inner.W/4)
	}
	put := func(column, y int, label, value string) {
		at(f.inner, min(1, step-cell)+column*step, y).text(label, s.dim).right(value, min(step, 12)-1-len(label), s.plain)
	}
	put(0, 0, "x ", fixed(pose.Location[0], 0))
	put(1, 0, "y ", fixed(pose.Location[1], 0))
	put(2, 0, "z ", fixed(pose.Location[2], 0))
	decimals := 1
	if step < 12 {
		decimals = 0
	}
	put(0, 1, "yaw ", fixed(pose.Rotation.Yaw, decimals))
	put(1, 1, "pitch", fixed(pose.Rotation.Pitch, decimals))
	put(2, 1, "roll ", fixed(pose.Rotation.Roll, decimals))
	if wide {
		put(3, 0, lens, opening)
		put(3, 1, "target", target)
		s.drawBlend(f, 2)
	} else {
		put(0, 2, lens, opening)
		at(f.inner, min(1, step-cell)+step, 2).text("target ", s.dim).text(target, s.plain).text(" cm", s.dim)
		s.drawBlend(f, 3)
	}
}

// drawBlend shows the running blend, or the last one, on two rows.
func (s *screen) drawBlend(f frame, y int) {
	blend, margin := s.subject.Viewer.Blend(), min(1, f.inner.W/3-10)
	p, style := at(f.inner, max(0, margin), y), s.dim
	if blend.To == "" {
		p.text("no blend yet", s.dim)
		return
	}
	if blend.Active {
		style = s.b
	}
	p.text(blend.From, style).text(" → ", s.dim).text(blend.To, bold(style)).skip(1)
	bar := at(f.inner, max(0, margin), y+1)
	switch {
	case blend.Issues.Blocking():
		bar.fit("cut: "+blend.Issues.String(), s.bad)
	case blend.Issues.Has(camera.CutApplied):
		bar.text("cut", s.dim)
	case !blend.Active:
		p.fit(blend.Function.String(), s.dim)
		bar.text("done in ", s.dim).text(brief(blend.Duration), s.dim).text(" s", s.dim)
		if blend.Issues.Has(camera.DurationClamped) {
			bar.text(", clamped", s.dim)
		}
	default:
		if left := " " + fixed(blend.Remaining, 2) + " s left"; p.left() >= len(left)+len(blend.Function.String()) {
			p.text(blend.Function.String(), s.dim).text(left, s.plain)
		} else {
			p.fit(left[1:], s.plain)
		}
		width := min(24, bar.left()-len(" raw 0.00 alpha 0.00 "))
		done := int(blend.Alpha*float64(width) + 0.5)
		bar.repeat('█', done, s.b).repeat('░', width-done, s.border).
			text(" raw ", s.dim).text(fixed(blend.RawAlpha, 2), s.plain).text(" alpha ", s.dim).text(fixed(blend.Alpha, 2), s.plain)
	}
}
