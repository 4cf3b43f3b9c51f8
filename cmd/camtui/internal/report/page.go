// Package report writes what check and tune found: for people, as JSON, and as tapes that show it.
package report

import (
	"fmt"
	"io"
	"os"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"

	"camtui/cmd/camtui/internal/terminal"
	"camtui/model/measure"
)

// Page is a report on its way to a terminal, or as plain ASCII to anything else.
type Page struct {
	out   *colorprofile.Writer
	text  strings.Builder
	fancy bool // it may use more than ASCII

	unmeasured measure.Set // left out of tables

	// The terminal's own colours, which suit its background. None says what the text does not.
	plain, heading, dim, good, warm, bad lipgloss.Style
}

// NewPage returns an empty page.
func NewPage(w io.Writer, ascii bool) *Page {
	out, plain := colorprofile.NewWriter(w, terminal.ColorEnviron(os.Environ())), lipgloss.NewStyle()
	return &Page{
		out: out, fancy: !ascii && out.Profile != colorprofile.NoTTY,
		plain: plain, heading: plain.Bold(true), dim: plain.Faint(true), good: plain.Foreground(lipgloss.Green),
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

// The room for text on a terminal of 80 columns, and the indent of a failing verdict's lines.
const pageWidth, verdictIndent = 79, len("FAIL  ")

func wrap(text string, indent int) []string {
	return strings.Split(ansi.Wrap(text, pageWidth-indent, ""), "\n")
}

func (p *Page) paragraph(indent int, text string, style lipgloss.Style) {
	for _, line := range wrap(text, indent) {
		p.line("%*s%s", indent, "", style.Render(line))
	}
}

// labelled writes text with a label in its margin.
func (p *Page) labelled(label, text string) {
	indent := ansi.StringWidth(label) + 2
	p.line("%s  %s", label, strings.Join(wrap(text, indent), "\n"+strings.Repeat(" ", indent)))
}

func (p *Page) fail(why string) { p.labelled(p.bad.Render("FAIL"), why) }

func (p *Page) pass(how string) { p.labelled(p.good.Bold(true).Render("ok"), how) }
