package tape

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"camtui/internal/userfile"
	"camtui/keymap"
)

// keyword is the word that starts an instruction or names a setting, and what reads the rest.
type keyword struct {
	name string
	read func() error
}

func names(keywords []keyword) []string {
	all := make([]string, len(keywords))
	for i, k := range keywords {
		all[i] = k.name
	}
	return all
}

func namedKeys() []string {
	return []string{"Space", "Enter", "Tab", "Backspace", "Escape", "Up", "Down", "Left", "Right", "PageUp", "PageDown", "Home", "End", "Insert", "Delete"}
}

func (p *parser) vocabulary() []keyword {
	all := []keyword{
		{"Type", p.typed},
		{"Hold", p.hold},
		{"Press", func() error { return p.add(p.stroke(keymap.Press)) }},
		{"Release", func() error { return p.add(p.stroke(keymap.Release)) }},
		{"Copy", func() (err error) {
			p.clipboard, err = p.phrase("text to copy")
			return err
		}},
		{"Paste", func() error { return p.add(Paste(p.clipboard), nil) }},
		{"Do", p.do},
		{"Sleep", func() error {
			d, err := p.duration()
			return p.add(Sleep(d), err)
		}},
		{"Step", p.step},
		{"Expect", p.expect},
		{"Wait", p.wait},
		{"Wait+Screen", p.wait},
		{"Wait+Line", p.wait},
		{"Caption", func() error {
			text, err := p.phrase("a caption")
			return p.add(Caption(text), err)
		}},
		{"Hide", func() error { return p.add(Hidden(true), nil) }},
		{"Show", func() error { return p.add(Hidden(false), nil) }},
		{"Set", p.set},
		{"Source", p.source},
		{"ReloadScene", p.reload},
		{"Output", p.output},
		{"Screenshot", func() error {
			path, err := p.outputPath(p.host.CheckScreenshot)
			return p.add(Screenshot(path), err)
		}},
		{"ScrollUp", p.scroll},
		{"ScrollDown", p.scroll},
		{"Require", p.skipped("Require", "a tape runs no program")},
		{"Env", p.skipped("Env", "a tape has no environment")},
	}
	for _, name := range namedKeys() {
		all = append(all, keyword{name, func() error { return p.tap(name) }})
	}
	return all
}

// skipped passes over the rest of a line that means something only in VHS.
func (p *parser) skipped(what, why string) func() error {
	return func() error {
		if p.peek() == '{' { // a theme, which may take many lines
			end := strings.IndexByte(p.rest, '}')
			if end < 0 {
				return errors.New("this { is not closed")
			}
			p.take(end)
		}
		p.skipLine()
		p.notice("%s is skipped: %s", what, why)
		return nil
	}
}

// phrase takes some strings, or some bare words up to a keyword, and joins them with spaces.
func (p *parser) phrase(what string) (string, error) {
	bare, at := !p.atQuote(), p.token
	var parts []string
	for {
		part, err := p.text(what)
		if err != nil {
			return "", err
		}
		parts = append(parts, part)
		ahead := p.scanner
		atKeyword := p.keywords[strings.ToLower(ahead.keyword())] != nil
		moreWords := bare && p.peek() != '\n' && !atKeyword
		if !p.atQuote() && !moreWords {
			p.token = at
			return strings.Join(parts, " "), nil
		}
	}
}

func (p *parser) typed() error {
	delay, err := p.speed(p.typingSpeed)
	if err != nil {
		return err
	}
	text, err := p.phrase("text to type")
	err = cmp.Or(err, p.countKeys(utf8.RuneCountInString(text)))
	if err != nil {
		return err
	}
	typed := Keys{Count: 1, Delay: delay}
	for _, stroke := range keymap.Typed(text) {
		typed.Keys = append(typed.Keys, stroke.Key)
	}
	return p.add(typed, nil)
}

func (p *parser) countKeys(n int) error {
	if n > MaxKeys-p.keys {
		return fmt.Errorf("a tape types at most %d keys", MaxKeys)
	}
	p.keys += n
	return nil
}

// tap reads what follows a named key or a chord: [@time] [count].
func (p *parser) tap(name string) error {
	key, err := keymap.KeyName(name)
	if err != nil {
		return err
	}
	tapped := Keys{Keys: []string{key}, Count: 1}
	tapped.Delay, err = p.speed(p.typingSpeed)
	if err == nil && p.atDigit() {
		tapped.Count, err = p.whole(0, MaxKeys)
	}
	return p.add(tapped, cmp.Or(err, p.countKeys(tapped.Count)))
}

// scroll reads VHS's ScrollUp and ScrollDown: [@time] [count]. They move a terminal's scrollback,
// which a full-screen program does not have, so only their time passes.
func (p *parser) scroll() error {
	count := 1
	delay, err := p.speed(p.typingSpeed)
	if err == nil && p.atDigit() {
		count, err = p.whole(0, MaxKeys)
	}
	p.notice("scrolling only lets its time pass: the screen has no scrollback")
	return p.add(Sleep(min(float64(delay)*float64(count), float64(2*MaxLength))), err)
}

func (p *parser) stroke(phase keymap.Phase) (Stroke, error) {
	name, err := p.text("a key")
	if err != nil {
		return Stroke{}, err
	}
	key, err := keymap.KeyName(name)
	return Stroke{Key: key, Phase: phase}, err
}

func (p *parser) hold() error {
	press, err := p.stroke(keymap.Press)
	if err != nil {
		return err
	}
	d, err := p.duration()
	return cmp.Or(p.add(press, err), p.add(Sleep(d), err), p.add(Stroke{Key: press.Key, Phase: keymap.Release}, err))
}

func (p *parser) do() error {
	if !p.atQuote() {
		return errors.New(`Do takes a command in quotes, as in Do "look 90 0"`)
	}
	text, err := p.text("a command")
	if err != nil {
		return err
	}
	return p.add(Do(text), p.host.CheckCommand(text))
}

func (p *parser) reload() error {
	written, err := p.path("the name of a scene file")
	if err != nil {
		return err
	}
	p.reloads++
	if p.reloads > MaxReloads {
		return fmt.Errorf("a tape reloads its scene at most %d times", MaxReloads)
	}
	path := userfile.Beside(p.start.File, written)
	return p.add(Reload(path), p.host.CheckReload(path))
}

func (p *parser) step() (err error) {
	const most = 100_000_000 // a day at any tick rate
	ticks := 1
	if p.atDigit() || p.peek() == '-' {
		ticks, err = p.whole(0, most)
	}
	return p.add(Ticks(ticks), err)
}

func (p *parser) outputPath(check func(string) error) (string, error) {
	path, err := p.path("the name of a file")
	if err != nil {
		return "", err
	}
	p.files++
	if p.files > MaxFiles {
		return "", fmt.Errorf("a tape writes at most %d files", MaxFiles)
	}
	return path, check(path)
}

func (p *parser) output() error {
	const most = 16
	path, err := p.outputPath(p.host.CheckOutput)
	switch {
	case err != nil:
		return err
	case len(p.sourced) > 1:
		p.notice("Output is skipped: this tape is sourced by another")
	case len(p.tape.Outputs) == most:
		return fmt.Errorf("a tape has at most %d Outputs", most)
	default:
		p.tape.Outputs = append(p.tape.Outputs, File{p.start, path})
	}
	return nil
}
