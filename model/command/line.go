// Package command reads and writes the words of the : line, which tapes, undo, journals and rooms
// use too. What a command does is declared by the package that it acts on.
package command

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// MaxLength is the most bytes in one command.
const MaxLength = 64 << 10

// Line is a command's name and its arguments.
type Line struct {
	Name string
	Args []string
}

// New returns a line.
func New(name string, args ...string) Line { return Line{name, args} }

// Parse splits a command into words. Double quotes keep a word together, with Go's escapes inside
// them, and so do square brackets, as in [0, 0, 50].
func Parse(text string) (Line, error) {
	if len(text) > MaxLength {
		return Line{}, fmt.Errorf("a command has at most %d bytes", MaxLength)
	}
	var words []string
	for text = strings.TrimSpace(text); text != ""; text = strings.TrimSpace(text) {
		word, rest, err := nextWord(text)
		if err != nil {
			return Line{}, err
		}
		words, text = append(words, word), rest
	}
	if len(words) == 0 {
		return Line{}, errors.New("the command is empty")
	}
	return Line{strings.ToLower(words[0]), words[1:]}, nil
}

func nextWord(text string) (word, rest string, err error) {
	if text[0] == '"' {
		quoted, err := strconv.QuotedPrefix(text)
		if err != nil {
			return "", "", errors.New(`a quoted word is not closed, or has a bad escape; write a backslash as \\`)
		}
		word, err = strconv.Unquote(quoted)
		return word, text[len(quoted):], err
	}
	bracketed := false
	end := strings.IndexFunc(text, func(c rune) bool {
		if c == '[' || c == ']' {
			bracketed = c == '['
		}
		return unicode.IsSpace(c) && !bracketed
	})
	if end < 0 {
		end = len(text)
	}
	return text[:end], text[end:], nil
}

// String returns text that Parse reads back, with no control characters in it.
func (l Line) String() string {
	words := []string{Word(l.Name)}
	for _, arg := range l.Args {
		words = append(words, Word(arg))
	}
	return strings.Join(words, " ")
}

// Equal reports whether two lines have the same words.
func (l Line) Equal(other Line) bool { return l.Name == other.Name && slices.Equal(l.Args, other.Args) }

// Texts returns each line as text.
func Texts(lines []Line) (texts []string) {
	for _, line := range lines {
		texts = append(texts, line.String())
	}
	return texts
}

// Without returns the lines that are not among some others.
func Without(lines, others []Line) []Line {
	unwanted := map[string]bool{}
	for _, other := range others {
		unwanted[other.String()] = true
	}
	return slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return unwanted[l.String()] })
}

// Among returns the lines that are among some others.
func Among(lines, others []Line) []Line { return Without(lines, Without(lines, others)) }

// Word returns an argument as it is typed, quoted if it has to be.
func Word(arg string) string {
	// With no backtick in a command, a tape has one kind of quote left for the whole.
	quoted := strings.ReplaceAll(strconv.Quote(arg), "`", `\x60`)
	hasEscapes := len(quoted) != len(arg)+2
	if arg == "" || hasEscapes || strings.ContainsAny(arg, " [") {
		return quoted
	}
	return arg
}

// Arg returns an argument, or "" if it was left out.
func (l Line) Arg(i int) string {
	if i < len(l.Args) {
		return l.Args[i]
	}
	return ""
}
