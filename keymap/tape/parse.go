package tape

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"camtui/internal/userfile"
	"camtui/internal/wording"
)

// Host is what the language leaves to the program that runs it.
type Host interface {
	// Read returns a tape that another one sources. It need not read far past [MaxBytes].
	Read(path string) ([]byte, error)
	CheckCommand(text string) error
	CheckCondition(c Condition) error
	CheckReload(path string) error
	CheckOutput(path string) error
	CheckScreenshot(path string) error
	Ranges() Ranges
}

// Ranges bounds the settings, and gives the tick rate of a tape that sets none.
type Ranges struct{ DefaultHz, MaxHz, MaxColumns, MaxRows, MaxFramerate int }

type parser struct {
	scanner
	host     Host
	tape     *Tape
	problems userfile.Problems
	keywords map[string]func() error // by name in lower case

	start   userfile.Pos // of the instruction being read
	sourced []string     // the files being read, outermost first
	actedAt int          // the least depth of Source at which something has happened, counted from 1

	bytes, keys, sources, reloads, files int

	typingSpeed, waitTimeout time.Duration
	waitPattern, clipboard   string
}

// Parse reads a tape. Its error is [userfile.Problems], with every mistake.
func Parse(name string, data []byte, host Host) (*Tape, error) {
	p := &parser{
		host: host, tape: &Tape{Name: name}, keywords: map[string]func() error{},
		typingSpeed: DefaultTypingSpeed, waitTimeout: DefaultWaitTimeout,
	}
	for _, k := range p.vocabulary() {
		p.keywords[strings.ToLower(k.name)] = k.read
	}
	if err := p.file(name, data); err != nil {
		return nil, userfile.Problems{startOf(name).Problem(err.Error())}
	}
	_, err := p.tape.Length(cmp.Or(p.tape.Hz, host.Ranges().DefaultHz), MaxLength)
	if tooLong, is := errors.AsType[userfile.Problem](err); is {
		p.problems = append(p.problems, tooLong)
	}
	if p.problems != nil {
		return nil, p.problems
	}
	return p.tape, nil
}

func startOf(file string) userfile.Pos { return userfile.Pos{File: file, Line: 1, Column: 1} }

func (p *parser) file(name string, data []byte) error {
	p.bytes += len(data)
	if p.bytes > MaxBytes {
		return fmt.Errorf("a tape, with all that it sources, has at most %d MiB", MaxBytes>>20)
	}
	text, _, err := transform.String(unicode.BOMOverride(transform.Nop), string(data))
	if err != nil {
		return err
	}
	p.tape.Files = append(p.tape.Files, name)
	outer := p.scanner
	p.scanner = scanner{rest: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text), next: startOf(name)}
	p.sourced = append(p.sourced, filepath.Clean(name))
	for len(p.problems) <= userfile.MaxProblems && p.more() {
		if err := p.instruction(); err != nil {
			if len(p.problems) == userfile.MaxProblems {
				err = errors.New("there are more mistakes; mend these first")
			}
			p.problems = append(p.problems, p.token.Problem(err.Error()))
			p.skipLine()
		}
	}
	p.scanner, p.sourced = outer, p.sourced[:len(p.sourced)-1]
	return nil
}

func (p *parser) instruction() error {
	p.start = p.token
	word := p.keyword()
	if strings.HasSuffix(word, "+") && p.rest != "" && strings.ContainsRune("@/#", rune(p.rest[0])) { // as in Ctrl+@
		word += p.take(1)
	}
	if read := p.keywords[strings.ToLower(word)]; read != nil {
		return read()
	}
	if strings.Contains(word, "+") && !strings.HasPrefix(strings.ToLower(word), "wait") {
		return p.tap(word)
	}
	if word == "" {
		return fmt.Errorf("a keyword such as Type must come before %s", wording.Quote(p.word("")))
	}
	return wording.Unknown("keyword", word, names(p.vocabulary()))
}

// add takes an instruction, unless reading it failed.
func (p *parser) add(op Op, err error) error {
	if err != nil {
		return err
	}
	switch op.(type) {
	case Caption, Hidden:
	default:
		if p.actedAt == 0 || len(p.sourced) < p.actedAt {
			p.actedAt = len(p.sourced)
		}
	}
	p.tape.Steps = append(p.tape.Steps, Step{p.start, op})
	return nil
}

func (p *parser) notice(format string, args ...any) {
	if len(p.tape.Notices) < userfile.MaxProblems {
		p.tape.Notices = append(p.tape.Notices, p.start.Problem(fmt.Sprintf(format, args...)))
	}
}

func (p *parser) source() error {
	written, err := p.path("the name of a tape")
	if err != nil {
		return err
	}
	path := userfile.Beside(p.start.File, written)
	p.sources++
	switch {
	case !strings.EqualFold(filepath.Ext(path), ".tape"):
		return fmt.Errorf("the name of a Source ends in .tape, and %s does not", wording.Quote(written))
	case slices.Contains(p.sourced, filepath.Clean(path)):
		return fmt.Errorf("this Source makes a cycle: %s", wording.Printable(strings.Join(p.sourced, " -> ")+" -> "+path))
	case len(p.sourced) > MaxDepth:
		return fmt.Errorf("a Source nests at most %d deep", MaxDepth)
	case p.sources > MaxSources:
		return fmt.Errorf("a tape has at most %d Sources in all", MaxSources)
	}
	data, err := p.host.Read(path)
	if err != nil {
		return err
	}
	return p.file(path, data)
}
