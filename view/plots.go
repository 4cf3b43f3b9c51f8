package view

import (
	"math"
	"strings"

	"camtui/model/session"
	"camtui/model/sim"
	"camtui/view/canvas"
)

// plotAxis lays samples out across a plot. Live, the pen sweeps from left to right and starts
// again, as on an oscilloscope: the curves stand still, to be read, and cost no bytes.
type plotAxis struct {
	dots      int // two to a column
	ticks     int // across the whole width
	firstTick int // of track B's first sample
	origin    int // the tick at the left edge
	now       int // the dot of the tick on show
	sweeps    bool
}

func (s *screen) plotAxis(columns int) plotAxis {
	tracks, r := s.subject.Tracks, s.subject.Runtime
	axis := plotAxis{dots: 2 * columns, ticks: tracks.B.Len(), firstTick: r.Tick - tracks.Now, sweeps: !s.subject.Looping}
	axis.origin = axis.firstTick
	if axis.sweeps {
		axis.ticks = session.RecentSeconds * r.Hz
		axis.origin = r.Tick - r.Tick%axis.ticks
	}
	axis.now = (r.Tick - axis.origin) * axis.dots / axis.ticks
	return axis
}

// span returns the indexes in track B of the samples under a dot.
func (a *plotAxis) span(dot int) (from, to int) {
	const gap = 4 // dots that are wiped ahead of the pen
	start := a.origin - a.firstTick
	if a.sweeps && dot > a.now {
		if dot <= a.now+gap {
			return 0, 0
		}
		start -= a.ticks
	}
	from, to = dot*a.ticks/a.dots, (dot+1)*a.ticks/a.dots
	return start + from, start + max(to, from+1)
}

// band is the lowest and highest value under one dot; it is empty while low > high.
type band struct{ low, high float64 }

func emptyBand() band { return band{math.Inf(1), math.Inf(-1)} }

// with passes over a value that is not a number.
func (b band) with(other band) band {
	if other.low < b.low {
		b.low = other.low
	}
	if other.high > b.high {
		b.high = other.high
	}
	return b
}

// curve is a field of a track across a plot. Reading samples is most of a plot's cost, so each dot
// is read again only when other samples come under it.
type curve struct {
	source curveSource
	bands  []band
	spans  [][2]int // the samples that each band was read from; see [session.Track.Forgotten]
}

type curveSource struct {
	field         string
	track         *session.Track
	version, dots int
}

// read brings the curve up to date, and returns the band of all of it. shift is how many samples
// later the track starts than B.
func (c *curve) read(axis *plotAxis, field *sim.Field, track *session.Track, shift int) (all band) {
	all = emptyBand()
	if track.Len() == 0 {
		*c = curve{}
		return all
	}
	if source := (curveSource{field.Name, track, track.Version(), axis.dots}); source != c.source {
		*c = curve{source, make([]band, axis.dots), make([][2]int, axis.dots)}
	}
	samples, forgotten := track.Len(), track.Forgotten()
	for dot := range c.bands {
		from, to := axis.span(dot)
		first, end := max(0, from-shift), min(to-shift, samples)
		if first >= end {
			c.bands[dot], c.spans[dot] = emptyBand(), [2]int{}
			continue
		}
		if span := [2]int{forgotten + first, forgotten + end}; span != c.spans[dot] {
			c.bands[dot], c.spans[dot] = readBand(field, track, first, end), span
		}
		all = all.with(c.bands[dot])
	}
	return all
}

func readBand(field *sim.Field, track *session.Track, first, end int) band {
	reads := 16 // enough to catch a spike of one tick
	if field.Costly {
		reads = 1
	}
	b := emptyBand()
	for i := first; i < end; i += (end - first + reads - 1) / reads {
		value := field.Plotted(track.At(i))
		b = b.with(band{value, value})
	}
	return b
}

// rounded widens a band to round numbers, so that the scale seldom changes.
func (b band) rounded(field *sim.Field) band {
	if field.Flag != nil || field.Name == "player.screen_x" || field.Name == "player.screen_y" {
		return band{0, 1}
	}
	step := math.Pow10(int(math.Floor(math.Log10(max(b.high-b.low, math.Abs(b.high)/10, 0.1)))))
	low := math.Floor(b.low/step+1e-6) * step
	return band{low, max(low+step, math.Ceil(b.high/step-1e-6)*step)}
}

func (s *screen) drawPlots(f frame) {
	p := f.title("Plots", "")
	if s.subject.Looping {
		p.text("the take ", s.dim)
	} else {
		p.text("last "+brief(session.RecentSeconds)+" s ", s.dim)
	}
	fields := s.Screen.Plots[:min(len(s.Screen.Plots), f.inner.H/2)]
	width := f.inner.W - 2 // the margin that text has in every panel
	axis := s.plotAxis(width)
	for i := range fields {
		top, bottom := i*f.inner.H/len(fields), (i+1)*f.inner.H/len(fields)
		r := f.inner.Sub(canvas.Rect{X: 1, Y: top, W: width, H: bottom - top})
		s.drawPlot(r, &axis, &fields[i], &s.curves[i])
	}
}

// curvePair is one field under the two tunings.
type curvePair struct{ a, b curve }

// drawPlot draws one field: its name and value, and under them its curves.
func (s *screen) drawPlot(r canvas.Region, axis *plotAxis, field *sim.Field, curves *curvePair) {
	tracks := s.subject.Tracks
	shift := tracks.B.Len() - tracks.A.Len()
	rangeB := curves.b.read(axis, field, tracks.B, 0)
	rangeA := curves.a.read(axis, field, tracks.A, shift)
	scale := rangeB.with(rangeA).rounded(field)

	area := r.Sub(canvas.Rect{Y: 1, W: r.W, H: r.H - 1})
	for y := range area.H {
		area.Set(axis.now/2, y, '│', s.border)
	}
	drawCurve(area, curves.a.bands, scale, s.a, 2) // A is dotted, so that colour is not all that tells them apart
	drawCurve(area, curves.b.bands, scale, s.b, 1)

	label := at(r, 0, 0).text(field.Name, s.dim).skip(1)
	label.text(plotValue(field, tracks.B.At(s.subject.Readout)), s.b.Bold())
	if inA := s.subject.Readout - shift; inA >= 0 && tracks.A.Len() > 0 {
		label.text(" A ", s.a).text(plotValue(field, tracks.A.At(inA)), s.a)
	}
	ends := strings.TrimSuffix(" "+brief(scale.low)+".."+brief(scale.high)+" "+field.Unit.String(), " ")
	if len(ends) <= label.left() {
		label.right(ends, label.left(), s.border)
	}
}

func plotValue(field *sim.Field, sample *sim.Sample) string {
	switch value := field.Plotted(sample); {
	case field.Flag != nil:
		return field.Text(sample)
	case field.Unit.String() == "" || field.Unit.String() == "s":
		return fixed(clamp(value, -99, 99), 2)
	default:
		return fixed(value, 0)
	}
}

// drawCurve draws every so many dots of a curve, in braille.
func drawCurve(r canvas.Region, bands []band, scale band, style canvas.Style, every int) {
	lowest := float64(canvas.DotRows*r.H - 1)
	perUnit := lowest / (scale.high - scale.low)
	level := func(value float64) int { return int(clamp((scale.high-value)*perUnit, 0, lowest) + 0.5) }
	for dot := 0; dot < len(bands); dot += every {
		here := bands[dot]
		if here.low > here.high {
			continue
		}
		top, bottom := level(here.high), level(here.low)
		if before := bands[max(0, dot-1)]; before.low <= before.high { // join up with the dot before
			top, bottom = min(top, level(before.low)), max(bottom, level(before.high))
		}
		for y := top; y <= bottom; y++ {
			cell := &r.Row(y / 4)[dot/2]
			if !canvas.IsBraille(cell.Rune) {
				cell.Rune = canvas.NoDots
			}
			cell.Rune, cell.Style = cell.Rune|canvas.Dot(dot%2, y%4), style
		}
	}
}
