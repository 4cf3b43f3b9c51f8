package view

import (
	"camtui/camera"
	"camtui/model/sim"
)

func (s *screen) drawPose(f frame) {
	f.title("Pose", "")
	pose := s.subject.Viewer.Pose()
	lens, opening := "fov", fixed(pose.FOV, 1)
	if pose.Projection == camera.Orthographic {
		lens, opening = "width", fixed(pose.OrthoWidth, 0)
	}
	target := fixed(pose.TargetDistance(sim.Geometry{Level: s.subject.Runtime.Scene.Level}), 0)

	columns := 3
	if f.inner.W >= 48 {
		columns = 4
	}
	step := min(18, (f.inner.W+1)/columns)
	put := func(column, y int, label, value string) *pen {
		return at(f.inner, 1+column*step, y).text(label, s.dim).skip(1).text(value, s.plain)
	}
	put(0, 0, "x", fixed(pose.Location[0], 0))
	put(1, 0, "y", fixed(pose.Location[1], 0))
	put(2, 0, "z", fixed(pose.Location[2], 0))
	decimals := 1
	if step < len("pitch -89.0 ") {
		decimals = 0
	}
	put(0, 1, "yaw", fixed(pose.Rotation.Yaw, decimals))
	pitch := put(1, 1, "pitch", fixed(pose.Rotation.Pitch, decimals))
	pitch.skip(max(1, 1+2*step-pitch.x)).text("roll ", s.dim).text(fixed(pose.Rotation.Roll, decimals), s.plain)
	if columns == 4 {
		put(3, 0, lens, opening)
		put(3, 1, "target", target)
		s.drawBlend(f, 2)
	} else {
		put(0, 2, lens, opening)
		put(1, 2, "target", target).text(" cm", s.dim)
		s.drawBlend(f, 3)
	}
}

// drawBlend shows the running blend, or the last one, on two rows.
func (s *screen) drawBlend(f frame, y int) {
	blend := s.subject.Viewer.Blend()
	p, style := at(f.inner, 1, y), s.dim
	if blend.To == "" {
		p.text("no blend yet", s.dim)
		return
	}
	if blend.Active {
		style = s.b
	}
	p.text(blend.From, style).text(" → ", s.dim).text(blend.To, bold(style)).skip(1)
	bar := at(f.inner, 1, y+1)
	switch {
	case blend.Issues.Blocking():
		bar.fit("cut: "+blend.Issues.String(), s.bad)
	case blend.Issues.Has(camera.CutApplied):
		bar.text("cut", s.dim)
	case !blend.Active:
		p.fit(blend.Function.String(), s.dim)
		bar.text("took ", s.dim).text(brief(blend.Duration), s.dim).text(" s", s.dim)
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
