// Package report writes what check and tune found: for people, as JSON, and as tapes that show it.
package report

import (
	"fmt"
	"io"
	"math"
	"os"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"camtui/cmd/camtui/internal/terminal"
	"camtui/model/check"
)

// Page is a report on its way to a terminal, or as plain ASCII to anything else.
type Page struct {
	out   *colorprofile.Writer
	text  strings.Builder
	fancy bool // it may use more than ASCII

	// The terminal's own colours, which suit its background. None says what the text does not.
	heading, dim, good, warm, bad lipgloss.Style
}

// NewPage returns an empty page.
func NewPage(w io.Writer, ascii bool) *Page {
	out, plain := colorprofile.NewWriter(w, terminal.ColorEnviron(os.Environ())), lipgloss.NewStyle()
	return &Page{
		out: out, fancy: !ascii && out.Profile != colorprofile.NoTTY,
		heading: plain.Bold(true), dim: plain.Faint(true), good: plain.Foreground(lipgloss.Green),
		warm: plain.Foreground(lipgloss.Yellow), bad: plain.Foreground(lipgloss.Red).Bold(true),
	}
}

// Flush writes the page out.
func (p *Page) Flush() error {
	_, err := io.WriteString(p.out, p.text.String())
	p.text.Reset()
	return err
}

func (p *Page) line(format string, args ...any) {
	p.text.WriteString(strings.TrimRight(fmt.Sprintf(format, args...), " ") + "\n")
}

func (p *Page) section(title, aside string) {
	p.line("\n%s  %s", p.heading.Render(title), p.dim.Render(aside))
}

func (p *Page) glyph(fancy, plain string) string {
	if p.fancy {
		return fancy
	}
	return plain
}

// table lines up rows. align has a < or a > for each column.
func (p *Page) table(align string, rows [][]string) {
	widths := make([]int, len(align))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell))
		}
	}
	for _, row := range rows {
		var text strings.Builder
		for i, cell := range row {
			gap := strings.Repeat(" ", widths[i]-ansi.StringWidth(cell))
			if align[i] == '<' {
				text.WriteString("  " + cell + gap)
			} else {
				text.WriteString("  " + gap + cell)
			}
		}
		p.line("%s", text.String())
	}
}

func (p *Page) header(titles ...string) []string {
	for i, title := range titles {
		if title != "" {
			titles[i] = p.dim.Render(title)
		}
	}
	return titles
}

// measures writes the table of measures, with a column for each set of values. The last is judged.
func (p *Page) measures(limits check.Limits, titles []string, columns ...*check.Values) {
	rows := [][]string{p.header(append(append([]string{"measure"}, titles...), "limit", "", "")...)}
	for i, measure := range check.Measures() {
		row, id := []string{measure.Name}, check.ID(i)
		for _, values := range columns {
			text := number(values[id])
			if limits.Over(id, values) != 0 {
				text = p.bad.Render(text)
			}
			row = append(row, text)
		}
		limit, verdict := p.dim.Render("-"), ""
		if most, limited := limits[id]; limited {
			limit, verdict = strconv.FormatFloat(most, 'f', -1, 64), p.good.Render("ok")
		}
		if over := limits.Over(id, columns[len(columns)-1]); over != 0 {
			verdict = p.bad.Render("FAIL") + " by " + number(over)
		}
		unit := measure.Unit
		if unit != "" {
			unit = p.dim.Render(strings.ReplaceAll(unit, "s2", p.glyph("s²", "s2")))
		}
		rows = append(rows, append(row, limit, unit, verdict))
	}
	p.table("<"+strings.Repeat(">", len(columns)+1)+"<<", rows)
}

// lineWidth is the room for text on a terminal of 80 columns, after a short indent.
const lineWidth = 74

// fail writes a failing verdict.
func (p *Page) fail(why string) {
	p.line("%s  %s", p.bad.Render("FAIL"), strings.ReplaceAll(ansi.Wrap(why, lineWidth, ""), "\n", "\n      "))
}

// misses says which limits fail, and by how much.
func misses(limits check.Limits, values *check.Values) string {
	var parts []string
	for _, id := range limits.Failed(values) {
		parts = append(parts, fmt.Sprintf("%v is over by %s", id, strings.TrimSpace(number(limits.Over(id, values))+" "+check.Measures()[id].Unit)))
	}
	return strings.Join(parts, ", ")
}

// number writes three significant digits or a whole number, and never an exponent.
func number(value float64) string {
	const mostDecimals = 6
	decimals := max(0, min(mostDecimals, 2-math.Floor(math.Log10(value))))
	text := strconv.FormatFloat(value, 'f', int(decimals), 64)
	if strings.Contains(text, ".") {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

func plural(count int, noun string) string {
	if count != 1 {
		noun += "s"
	}
	return strconv.Itoa(count) + " " + noun
}
