package canvas_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/charmbracelet/colorprofile"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"

	"camtui/view/canvas"
)

// TestEncodedLinesKeepTheirColumns reads frames back as Bubble Tea does, under both of the ways in
// which it measures text.
func TestEncodedLinesKeepTheirColumns(t *testing.T) {
	const width, height = 12, 4
	texts := []string{"abc", "カメラ", "e\u0301", "👩‍👩‍👧", "❤️", "🇯🇵", "\x1b[2J", "\u009b1m", "▀⣿", "  ", "\xff"}
	random := rand.New(rand.NewPCG(1, 2))
	c := canvas.New(width, height)
	encoder := canvas.Encoder{Profile: colorprofile.ANSI256}
	screen := c.Region(canvas.Rect{W: width, H: height})
	for range 300 {
		style := canvas.Style{Fg: canvas.Color(random.IntN(256)), Attr: canvas.Attr(random.IntN(16))}
		screen.Text(random.IntN(width), random.IntN(height), texts[random.IntN(len(texts))], style)
		for y := range height {
			screen.Text(width-1, y, "|", canvas.Style{Fg: canvas.Indexed(200)})
		}
		frame := encoder.Encode(c)
		for _, method := range []ansi.Method{ansi.WcWidth, ansi.GraphemeWidth} {
			shown := uv.NewScreenBuffer(width, height)
			shown.Method = method
			uv.NewStyledString(frame).Draw(shown, shown.Bounds())
			for y, line := range strings.Split(frame, "\n") {
				edge := shown.CellAt(width-1, y)
				if edge.Content != "|" || edge.Style.Fg != ansi.IndexedColor(200) || edge.Style.Attrs != 0 {
					t.Fatalf("the last column of %q holds %+v", line, edge)
				}
				if !uv.IndependentLine(method, line, false) {
					t.Fatalf("%q cannot be read on its own", line)
				}
			}
		}
	}
}
