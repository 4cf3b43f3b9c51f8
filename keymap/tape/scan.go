package tape

import (
	"errors"
	"fmt"
	"regexp/syntax"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"camtui/internal/userfile"
	"camtui/internal/wording"
)

const quotes = "\"'`"

// scanner reads one file. What a run of characters means depends on the keyword before it, so the
// parser asks for each kind of token in turn. No token goes past the end of its line.
type scanner struct {
	rest  string
	next  userfile.Pos // of rest
	token userfile.Pos // of what was last asked for, which an error is about
}

func (s *scanner) take(n int) string {
	taken := s.rest[:n]
	s.rest = s.rest[n:]
	if lines := strings.Count(taken, "\n"); lines > 0 {
		s.next.Line, s.next.Column = s.next.Line+lines, 1
	}
	s.next.Column += utf8.RuneCountInString(taken[strings.LastIndexByte(taken, '\n')+1:])
	return taken
}

// until takes characters up to the first of a kind, or to the end of the line.
func (s *scanner) until(ends func(rune) bool) string {
	n := strings.IndexFunc(s.rest, func(c rune) bool { return c == '\n' || ends(c) })
	if n < 0 {
		n = len(s.rest)
	}
	return s.take(n)
}

func (s *scanner) skipLine() { s.until(func(rune) bool { return false }) }

// peek returns the first byte of the next token, or a newline if the line has no more.
func (s *scanner) peek() byte {
	s.until(func(c rune) bool { return !unicode.IsSpace(c) })
	s.token = s.next
	if s.rest == "" || s.rest[0] == '#' {
		return '\n'
	}
	return s.rest[0]
}

// more goes to the next token on any line, and reports whether there is one.
func (s *scanner) more() bool {
	for s.peek() == '\n' {
		s.skipLine()
		if s.rest == "" {
			return false
		}
		s.take(1)
	}
	return true
}

func (s *scanner) atQuote() bool { return strings.IndexByte(quotes, s.peek()) >= 0 }
func (s *scanner) atDigit() bool {
	c := s.peek()
	return '0' <= c && c <= '9'
}

// word takes characters up to a space, a comment or one of some others.
func (s *scanner) word(ends string) string {
	s.peek()
	return s.until(func(c rune) bool { return unicode.IsSpace(c) || c == '#' || strings.ContainsRune(ends, c) })
}

// keyword takes a word that an argument may follow with no space between.
func (s *scanner) keyword() string { return s.word("@/" + quotes) }

// accept takes the next word if it is one of some, in any letter case.
func (s *scanner) accept(words ...string) (string, bool) {
	ahead := *s
	word := strings.ToLower(ahead.keyword())
	if slices.Contains(words, word) {
		*s = ahead
		return word, true
	}
	return "", false
}

// text takes a string in any of the three quotes, which has no escapes, or a bare word.
func (s *scanner) text(what string) (text string, err error) {
	switch quote := s.peek(); {
	case quote == '\n':
		return "", fmt.Errorf("%s is missing", what)
	case s.atQuote():
		s.take(1)
		text = s.until(func(c rune) bool { return c == rune(quote) })
		if s.rest == "" || s.rest[0] != quote {
			return "", fmt.Errorf("this %c is not closed on its line", quote)
		}
		s.take(1)
	default:
		text = s.word("")
		if strings.ContainsAny(text, "“”‘’") {
			return "", errors.New("curly quotes do not quote; use \", ' or `")
		}
	}
	if !utf8.ValidString(text) {
		return "", errors.New("this text is not UTF-8; save the tape as UTF-8")
	}
	return text, nil
}

func (s *scanner) path(what string) (string, error) {
	path, err := s.text(what)
	if err == nil && (path == "" || strings.ContainsFunc(path, unicode.IsControl)) {
		err = fmt.Errorf("%s is not a name for a file", wording.Quote(path))
	}
	return strings.ReplaceAll(path, `\`, "/"), err // so that a tape means the same on every system
}

// duration takes a time. A bare number is seconds.
func (s *scanner) duration() (time.Duration, error) {
	word := strings.ToLower(s.keyword())
	if word == "" {
		return 0, errors.New("a time is missing, such as 2s or 500ms")
	}
	at, text := s.token, word
	if strings.Trim(word, "0123456789.") == "" {
		unit, given := s.accept("ms", "s", "m")
		if !given {
			unit = "s"
		}
		text += unit
	}
	s.token = at
	d, err := time.ParseDuration(text)
	if err != nil || d < 0 || d > MaxLength {
		return 0, fmt.Errorf("%s is not a time such as 2s, 0.5 or 500ms, from 0 to %v", wording.Quote(word), MaxLength)
	}
	return d, nil
}

// speed takes an @time, if there is one.
func (s *scanner) speed(usual time.Duration) (time.Duration, error) {
	if s.peek() != '@' {
		return usual, nil
	}
	s.take(1)
	return s.duration()
}

func (s *scanner) whole(least, most int) (int, error) {
	word := s.word("")
	n, err := strconv.Atoi(word)
	if err != nil || n < least || n > most {
		return 0, fmt.Errorf("%s is not a whole number from %d to %d", wording.Quote(word), least, most)
	}
	return n, nil
}

func (s *scanner) number(least, most float64) (float64, error) {
	word := s.word("")
	value, err := strconv.ParseFloat(word, 64)
	if err == nil && value >= least && value <= most {
		return value, nil
	}
	return 0, fmt.Errorf("%s is not a number from %v to %v", wording.Quote(word), least, most)
}

// pattern takes a /regular expression/, in which \/ is a slash.
func (s *scanner) pattern() (string, error) {
	const largest = 2000 // matching takes this times the screen's size
	if s.peek() != '/' {
		return "", errors.New("a /pattern/ is missing")
	}
	s.take(1)
	escaped := false
	text := s.until(func(c rune) bool {
		ends := c == '/' && !escaped
		escaped = c == '\\' && !escaped
		return ends
	})
	if !strings.HasPrefix(s.rest, "/") {
		return "", errors.New("this / is not closed on its line")
	}
	s.take(1)
	// Parsing alone is quick. Compiling a tape full of /x{1000}/ would take gigabytes.
	parsed, err := syntax.Parse(text[:min(len(text), largest+1)], syntax.Perl)
	if len(text) > largest || err == nil && patternSize(parsed) > largest {
		return "", fmt.Errorf("this pattern is too large: with its repeats written out, it may have %d characters", largest)
	}
	if bad, isBad := errors.AsType[*syntax.Error](err); isBad {
		return "", fmt.Errorf("bad pattern: %s in %s", bad.Code, wording.Quote(bad.Expr))
	}
	return text, nil
}

func patternSize(pattern *syntax.Regexp) int {
	size := 0
	if pattern.Op == syntax.OpLiteral {
		size = len(pattern.Rune)
	}
	for _, part := range pattern.Sub {
		size += patternSize(part)
	}
	return max(1, size) * max(1, pattern.Min, pattern.Max)
}
