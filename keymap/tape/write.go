package tape

import (
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"camtui/internal/wording"
	"camtui/keymap"
)

// Writer writes what is done to the keys as a person would: a press and its release become a Hold,
// and evenly spaced taps one Type. The tape must start with Set TypingSpeed 0.
type Writer struct {
	out io.Writer
	err error

	typed  string // a run of taps that may yet grow
	spaced time.Duration
	last   keymap.Stroke // after them; how it is written depends on what comes next
	gap    time.Duration // after that
}

// NewWriter returns a writer. It leaves out's errors to its owner.
func NewWriter(out io.Writer) *Writer { return &Writer{out: out} }

// Sleep lets time pass.
func (w *Writer) Sleep(d time.Duration) { w.gap += d }

// Stroke does something to a key, which is a character or has a keyword.
func (w *Writer) Stroke(s keymap.Stroke) {
	if s.Phase == keymap.Release && w.last == (keymap.Stroke{Key: s.Key, Phase: keymap.Press}) {
		w.endTyping()
		fmt.Fprintf(w.out, "Hold %s %s\n", keyWord(s.Key), seconds(w.gap))
		w.last, w.gap = keymap.Stroke{}, 0
		return
	}
	w.settle()
	w.last = s
}

// Line writes an instruction or a comment as it is.
func (w *Writer) Line(format string, args ...any) {
	w.Flush()
	fmt.Fprintf(w.out, format+"\n", args...)
}

// Text writes a keyword and a string, such as Do and a command.
func (w *Writer) Text(keyword, text string) {
	quoted := quote(text)
	if strings.Count(quoted, quoted[:1]) > 2 || strings.ContainsFunc(text, unicode.IsControl) {
		w.err = fmt.Errorf("a tape cannot hold the name %s", wording.Quote(text))
		return
	}
	w.Line("%s %s", keyword, quoted)
}

// Err returns why a text could not be written, if one could not.
func (w *Writer) Err() error { return w.err }

// Flush writes everything so far.
func (w *Writer) Flush() {
	w.settle()
	w.endTyping()
}

func (w *Writer) settle() {
	const longestRun, slowestTyping = 60, 250 * time.Millisecond
	last, gap := w.last, w.gap
	w.last, w.gap = keymap.Stroke{}, 0
	types := last.Phase == keymap.Tap && keymap.IsText(last.Key)
	if types && gap <= slowestTyping && !strings.Contains(quotes, last.Key) {
		if gap != w.spaced || len(w.typed) >= longestRun {
			w.endTyping()
		}
		w.typed, w.spaced = w.typed+last.Key, gap
		return
	}
	w.endTyping()
	switch {
	case last.Key == "":
	case types:
		fmt.Fprintln(w.out, "Type", quote(last.Key))
	case last.Phase == keymap.Press:
		fmt.Fprintln(w.out, "Press", keyWord(last.Key))
	case last.Phase == keymap.Release:
		fmt.Fprintln(w.out, "Release", keyWord(last.Key))
	default:
		fmt.Fprintln(w.out, keyWord(last.Key))
	}
	if gap > 0 {
		fmt.Fprintln(w.out, "Sleep", seconds(gap))
	}
}

func (w *Writer) endTyping() {
	switch {
	case w.typed == "":
	case w.spaced == 0:
		fmt.Fprintln(w.out, "Type", quote(w.typed))
	default:
		fmt.Fprintf(w.out, "Type@%s %s\n", seconds(w.spaced), quote(w.typed))
	}
	w.typed = ""
}

func seconds(d time.Duration) string {
	if d < time.Second && d%time.Millisecond == 0 {
		return fmt.Sprintf("%dms", d.Milliseconds())
	}
	return strings.TrimSuffix(strings.TrimRight(fmt.Sprintf("%d.%09d", d/time.Second, d%time.Second), "0"), ".") + "s"
}

func keyWord(key string) string {
	for _, name := range namedKeys() {
		if named, _ := keymap.KeyName(name); named == key {
			return name
		}
	}
	if strings.ContainsAny(key, quotes+"#") {
		return quote(key)
	}
	return key
}

// quote returns one line of text as a string. Strings have no escapes, so the text must lack one
// of the three quotes.
func quote(text string) string {
	mark := "`"
	if i := strings.IndexFunc(quotes, func(c rune) bool { return !strings.ContainsRune(text, c) }); i >= 0 {
		mark = quotes[i : i+1]
	}
	return mark + text + mark
}
