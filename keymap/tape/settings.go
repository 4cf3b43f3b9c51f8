package tape

import (
	"fmt"
	"path/filepath"
	"strings"

	"camtui/internal/userfile"
	"camtui/internal/wording"
)

func (p *parser) set() error {
	settings, name := p.settings(), p.word(quotes)
	for _, setting := range settings {
		if strings.EqualFold(setting.name, name) {
			return setting.read()
		}
	}
	return wording.Unknown("setting", name, names(settings))
}

func (p *parser) settings() []keyword {
	t, ranges := p.tape, p.host.Ranges()
	whole := func(name string, field *int, most int) keyword {
		return p.fixed(name, field, func() (int, error) { return p.whole(1, most) })
	}
	all := []keyword{
		p.fixed("Scene", &t.Scene, func() (File, error) { return p.named("a scene", t.Scene) }),
		p.fixed("Original", &t.Original, func() (File, error) {
			t.Copy = t.Scene
			return p.named("a scene", t.Original)
		}),
		p.fixed("Take", &t.Take, func() (File, error) { return p.named("a take", t.Take) }),
		p.fixed("Axes", &t.Axes, func() (File, error) { return p.named("an engine", t.Axes) }),
		whole("Hz", &t.Hz, ranges.MaxHz),
		whole("Columns", &t.Columns, ranges.MaxColumns),
		whole("Rows", &t.Rows, ranges.MaxRows),
		whole("Framerate", &t.Framerate, ranges.MaxFramerate),
		p.fixed("PlaybackSpeed", &t.PlaybackSpeed, func() (float64, error) { return p.number(0.1, 100) }),
		{"TypingSpeed", func() (err error) {
			p.typingSpeed, err = p.duration()
			return err
		}},
		{"WaitTimeout", func() (err error) {
			p.waitTimeout, err = p.duration()
			return err
		}},
		{"WaitPattern", func() (err error) {
			p.waitPattern, err = p.pattern()
			return err
		}},
		{"Width", p.skipped("Set Width", "use Set Columns")},
		{"Height", p.skipped("Set Height", "use Set Rows")},
	}
	for name := range strings.FieldsSeq("Shell FontFamily FontSize LetterSpacing LineHeight Theme Padding Margin MarginFill " +
		"WindowBar WindowBarSize BorderRadius CursorBlink LoopOffset") {
		all = append(all, keyword{name, p.skipped("Set "+name, "it has no meaning in camtui")})
	}
	return all
}

// named reads a setting's name, and keeps the old one if that means the same.
func (p *parser) named(what string, old File) (File, error) {
	path, err := p.path(what)
	if old.Path != "" && filepath.Clean(userfile.Beside(old.File, old.Path)) == filepath.Clean(userfile.Beside(p.start.File, path)) {
		return old, err
	}
	return File{p.start, path}, err
}

// fixed is a setting that holds for the whole run. Later it may be repeated, as a sourced tape
// may do, but not changed; except that a tape which has only sourced others can override theirs.
func (p *parser) fixed[T comparable](name string, field *T, read func() (T, error)) keyword {
	return keyword{name, func() error {
		value, err := read()
		if err != nil {
			return err
		}
		tooLate := p.actedAt > 0 && p.actedAt <= len(p.sourced)
		if tooLate && value != *field {
			p.token = p.start
			return fmt.Errorf("the setting %s comes too late; move it above the first key, command or check", name)
		}
		*field = value
		return nil
	}}
}
