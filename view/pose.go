package view

import (
	"camtui/camera"
	"camtui/model/sim"
	"camtui/view/canvas"
)

// figure is a number and its name.
type figure struct{ name, value string }

func (s *screen) drawPose(f frame) {
	const fourColumns, roomForDecimals = 36, 46
	pose := s.subject.Viewer.Pose()
	decimals := 0
	if f.inner.W >= roomForDecimals {
		decimals = 1
	}
	lens := figure{"fov", fixed(pose.FOV, decimals)}
	if pose.Projection == camera.Orthographic {
		lens = figure{"width", fixed(pose.OrthoWidth, 0)}
	}
	boom := figure{"boom", fixed(s.subject.BoomLength(), 0)}
	place := []figure{
		{"x", fixed(pose.Location[0], 0)},
		{"y", fixed(pose.Location[1], 0)},
		{"z", fixed(pose.Location[2], 0)},
		boom,
	}
	facing := []figure{
		{"yaw", fixed(pose.Rotation.Yaw, decimals)},
		{"pitch", fixed(pose.Rotation.Pitch, decimals)},
		{"roll", fixed(pose.Rotation.Roll, decimals)},
		lens,
	}

	title := f.title("Pose", "")
	blend := s.subject.Viewer.Blend()
	if f.inner.W >= fourColumns {
		s.drawFigures(at(f.inner, 1, 0), place)
		s.drawFigures(at(f.inner, 1, 1), facing)
	} else {
		s.drawFigures(at(f.inner, 1, 0), place[:3])
		s.drawFigures(at(f.inner, 1, 1), facing[:3])
		if !blend.Active {
			s.drawFigures(at(f.inner, 1, 2), []figure{boom, lens})
			return
		}
	}

	switch {
	case blend.Active && f.inner.H < 4:
		s.drawBlendEnds(title, blend)
		s.drawBlendProgress(at(f.inner, 1, 2), blend)
	case blend.Active:
		s.drawBlendEnds(at(f.inner, 1, 2), blend)
		s.drawBlendProgress(at(f.inner, 1, 3), blend)
	case f.inner.H < 4 && blend.To != "":
		s.drawLastBlend(at(f.inner, 1, 2), blend)
	default:
		distance := pose.TargetDistance(sim.Geometry{Level: s.subject.Runtime.Scene.Level})
		at(f.inner, 1, 2).text("looks at a point ", s.dim).text(fixed(distance, 0), s.plain).text(" cm away", s.dim)
		s.drawLastBlend(at(f.inner, 1, 3), blend)
	}
}

// drawFigures writes a row of the pose in columns. A long figure pushes the next ones along.
func (t *theme) drawFigures(p *pen, figures []figure) {
	const usualWidth, widestSpare = 35, 6
	widths := [...]int{len("yaw -179 "), len("pitch -89 "), len("roll 0 "), 0}
	spare := clamp((p.left()-usualWidth)/len(widths), 0, widestSpare)
	start := p.x
	for i, figure := range figures {
		p.x = max(p.x, start)
		p.text(figure.name, t.dim).skip(1).fit(figure.value, t.plain).skip(1)
		start += widths[i] + spare
	}
}

func (t *theme) drawBlendEnds(p *pen, blend *camera.BlendStatus) {
	p.fit(blend.From, t.b).text(" → ", t.dim).fit(blend.To, t.b.Bold()).text(" ", t.plain)
	function, left := blend.Function.String()+" ", fixed(blend.Remaining, 2)+" s left "
	if p.left() >= len(function)+len(left) {
		p.text(function, t.dim)
	}
	if p.left() >= len(left) {
		p.text(left, t.plain)
	}
}

func (t *theme) drawBlendProgress(p *pen, blend *camera.BlendStatus) {
	const widest = 24
	width := min(widest, p.left()-len(" raw 0.00 alpha 0.00 "))
	done := int(blend.Alpha*float64(width) + 0.5)
	p.repeat('█', done, t.b).repeat('░', width-done, t.border)
	p.text(" raw ", t.dim).text(fixed(blend.RawAlpha, 2), t.plain)
	p.text(" alpha ", t.dim).text(fixed(blend.Alpha, 2), t.plain)
}

// drawLastBlend says how the shot last changed, if it has.
func (t *theme) drawLastBlend(p *pen, blend *camera.BlendStatus) {
	ends := blend.From + " → " + blend.To
	switch {
	case blend.To == "":
	case blend.Issues.Blocking():
		p.fit("cut: "+blend.Issues.String(), t.bad)
	case blend.Issues.Has(camera.CutApplied):
		p.fit(ends+" was a cut", t.dim)
	default:
		text := ends + " took " + brief(blend.Duration) + " s"
		if blend.Issues.Has(camera.DurationClamped) {
			text += ", clamped"
		}
		if long := text + ", " + blend.Function.String(); canvas.Width(long) <= p.left() {
			text = long
		}
		p.fit(text, t.dim)
	}
}
