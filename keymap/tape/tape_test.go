package tape_test

import (
	"errors"
	"fmt"
	"io/fs"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"pgregory.net/rapid"

	"camtui/internal/userfile"
	"camtui/keymap"
	"camtui/keymap/tape"
)

// files is a host that accepts every command, condition and output.
type files map[string]string

func (files) CheckCommand(string) error           { return nil }
func (files) CheckCondition(tape.Condition) error { return nil }
func (files) CheckReload(string) error            { return nil }
func (files) CheckOutput(string) error            { return nil }
func (files) CheckScreenshot(string) error        { return nil }

func (files) Ranges() tape.Ranges {
	return tape.Ranges{DefaultHz: 60, MaxHz: 1000, MaxColumns: 500, MaxRows: 200, MaxFramerate: 240}
}

func (f files) Read(path string) ([]byte, error) {
	if text, found := f[filepath.ToSlash(path)]; found {
		return []byte(text), nil
	}
	return nil, fs.ErrNotExist
}

const ms = time.Millisecond

func ops(t rapid.TB, text string) []tape.Op {
	t.Helper()
	parsed, err := tape.Parse("t.tape", []byte(text), files{})
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	var all []tape.Op
	for _, step := range parsed.Steps {
		all = append(all, step.Op)
	}
	return all
}

func taps(count int, delay time.Duration, keys ...string) tape.Op {
	return tape.Keys{Keys: keys, Count: count, Delay: delay}
}

func TestInstructions(t *testing.T) {
	screen := func(pattern string) tape.Condition { return tape.Condition{Field: tape.Screen, Value: pattern} }
	for text, want := range map[string][]tape.Op{
		`Type "a b" # why`:                {taps(1, 50*ms, "a", "space", "b")},
		"type@1s '\"' `#`":                {taps(1, time.Second, `"`, "space", "#")},
		`Type a b Enter`:                  {taps(1, 50*ms, "a", "space", "b"), taps(1, 50*ms, "enter")},
		`Type "\"`:                        {taps(1, 50*ms, `\`)},
		"Set TypingSpeed 0\nPageDown 3":   {taps(3, 0, "pgdown")},
		`ESCAPE@.5 2 Shift+Tab`:           {taps(2, 500*ms, "esc"), taps(1, 50*ms, "shift+tab")},
		`Ctrl+C Alt+Ctrl+@ Shift+w`:       {taps(1, 50*ms, "ctrl+c"), taps(1, 50*ms, "ctrl+alt+@"), taps(1, 50*ms, "W")},
		`Sleep 2 Sleep 500 ms Sleep 1.5m`: {tape.Sleep(2000 * ms), tape.Sleep(500 * ms), tape.Sleep(90_000 * ms)},
		`Sleep 1 Space`:                   {tape.Sleep(time.Second), taps(1, 50*ms, "space")},
		`Hold s 2s`:                       {tape.Stroke{Key: "s", Phase: keymap.Press}, tape.Sleep(2000 * ms), tape.Stroke{Key: "s", Phase: keymap.Release}},
		`Step Step 3`:                     {tape.Ticks(1), tape.Ticks(3)},
		`Hide Do 'open "a b"' Show`:       {tape.Hidden(true), tape.Do(`open "a b"`), tape.Hidden(false)},
		`Caption "" Copy "x" Paste`:       {tape.Caption(""), tape.Paste("x")},
		`Screenshot shots\a.png`:          {tape.Screenshot("shots/a.png")},
		`Expect a.b<=-1 WITHIN 0.5`:       {tape.Expect{Field: "a.b", Operator: "<=", Value: "-1", Within: 0.5}},
		`Expect screen /a\/# b/`:          {tape.Expect{Condition: screen(`a\/# b`)}},
		`Wait+Screen@2s /x/`:              {tape.Wait{Condition: screen("x"), Timeout: 2000 * ms}},
		"Set WaitPattern /y/\nWait":       {tape.Wait{Condition: screen("y"), Timeout: 15_000 * ms}},
		"Set WaitTimeout 1\nWait t > 2":   {tape.Wait{Field: "t", Operator: ">", Value: "2", Within: 1e-6, Timeout: 1000 * ms}},
		"Set Theme {\n \"a\": 1\n}\nStep": {tape.Ticks(1)},
		"Set Hz 30 Step Set Hz 30":        {tape.Ticks(1)},
	} {
		if got := ops(t, text); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestATapeAsEditorsSaveIt(t *testing.T) {
	const clean = "# é\nType \"é\"\nSleep 1s\n"
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(clean)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{
		"\ufeff" + clean, string(wide), strings.TrimSpace(clean), strings.Replace(clean, "é", "\xe9", 1),
		strings.ReplaceAll(clean, "\n", "\r\n"), strings.ReplaceAll(clean, "\n", "\r"),
		strings.ReplaceAll(clean, " ", "\u00a0\t"), strings.ReplaceAll(clean, "\n", " \n\n  "),
	} {
		if got, want := ops(t, text), ops(t, clean); !reflect.DeepEqual(got, want) {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
	}
}

func TestMistakesAndLimits(t *testing.T) {
	host := files{"a.tape": "\nSource b/b.tape", "b/b.tape": "Source ../a.tape", "big.tape": strings.Repeat("#", tape.MaxBytes/2), "none.tape": ""}
	for n := range 30 {
		host[fmt.Sprintf("deep%d.tape", n)] = fmt.Sprintf("Source deep%d.tape", n+1)
		host[fmt.Sprintf("bomb%d.tape", n)] = strings.Repeat(fmt.Sprintf("Source bomb%d.tape\n", n+1), 10)
	}
	host["bomb9.tape"] = ""
	for text, want := range map[string]string{
		`Type "é" Slep 1`:                 `t.tape:1:10: unknown keyword "Slep"; did you mean "Sleep"?`,
		"\r\n  Type \"open\r\nStep":       `t.tape:2:8: this " is not closed`,
		`Type “w”`:                        "t.tape:1:6: curly quotes",
		"Caption \"\xe9\"":                "t.tape:1:9: this text is not UTF-8",
		`Sleep 1,5`:                       `t.tape:1:7: "1,5" is not a time`,
		`Sleep -1s`:                       `t.tape:1:7: "-1s" is not a time`,
		`Sleep 1e999999999`:               "is not a time",
		`Hold w`:                          "t.tape:1:7: a time is missing",
		`Press wasd`:                      `t.tape:1:7: unknown key "wasd"`,
		`Hyper+x`:                         "unknown modifier",
		`Do look 0 0`:                     "t.tape:1:4: Do takes a command in quotes",
		`Expect t = 1`:                    "t.tape:1:10: one of == != < <= > >= must follow",
		`Expect t < soon`:                 "t.tape:1:12: < needs a number",
		`Expect t == 1 within nan`:        `t.tape:1:22: "nan" is not a number`,
		`Expect Screen /(/`:               "t.tape:1:15: bad pattern: missing closing )",
		`Wait /.{0,1000}.{0,1000}x/`:      "this pattern is too large",
		`Wait`:                            "a condition is missing",
		`Set Hz 0`:                        `t.tape:1:8: "0" is not a whole number from 1 to 1000`,
		`Set Colums 80`:                   `did you mean "Columns"?`,
		"Step\nSet Scene x":               "t.tape:2:1: the setting Scene comes too late",
		`"text"`:                          "a keyword such as Type must come before",
		`Source notes.txt`:                "ends in .tape",
		`Source a.tape`:                   "b.tape:1:8: this Source makes a cycle: t.tape -> a.tape",
		`Source deep0.tape`:               "nests at most 16 deep",
		`Source bomb0.tape`:               "at most 1000 Sources",
		`Source big.tape Source big.tape`: "t.tape:1:24: a tape, with all that it sources, has at most 4 MiB",
		"Sleep 24h\nStep":                 "t.tape:2:1: here the tape goes past the limit of 24h",
		"Up@24h 1000000":                  "past the limit of 24h",
		"Up@0 1000000\nUp":                "t.tape:2:3: a tape types at most 1000000 keys",
		strings.Repeat("Screenshot a.png\n", 501): "t.tape:501:12: a tape writes at most 500 files",
		strings.Repeat("Output a.gif\n", 17):      "at most 16 Outputs",
		strings.Repeat("x\n", 1000):               "t.tape:51:1: there are more mistakes",
	} {
		_, err := tape.Parse("t.tape", []byte(text), host)
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.60q gives %v, want %s", text, err, want)
		}
	}
}

func TestAFileNameStaysTextInAMistake(t *testing.T) {
	const name = "\x1b[2J/t.tape"
	_, err := tape.Parse(name, []byte("Source t.tape"), files{})
	if err == nil || strings.Contains(err.Error(), "\x1b") || !strings.Contains(err.Error(), "makes a cycle") {
		t.Errorf("got %q", err)
	}
}

func TestConditions(t *testing.T) {
	for text, actuals := range map[string]map[string]bool{
		"== 45":            {"45": true, "45.0000009": true, "45.000002": false, "NaN": false, "left": false},
		"== 45 within 0.5": {"44.5": true, "45.6": false},
		"!= 45":            {"45.0000009": false, "46": true},
		"< 1":              {"0.9": true, "0.9999999": false, "2": false, "NaN": false},
		">= 1":             {"0.9": false, "0.9999999": true, "2": true},
		"== ON":            {"true": true, "false": false},
		"== follow":        {"follow": true, "Follow": false},
		`== ""`:            {"": true, "follow": false},
		`== "[0, 0, 50]"`:  {"0,0,50": true, "0,0,51": false, "0,0": false},
	} {
		condition := ops(t, "Expect x "+text)[0].(tape.Expect)
		for actual, want := range actuals {
			if condition.Holds(actual) != want {
				t.Errorf("%q %s is %v", actual, text, !want)
			}
		}
	}
}

type timedStroke struct {
	at time.Duration
	keymap.Stroke
}

func TestWhatIsWrittenReadsBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var text strings.Builder
		var want, got []timedStroke
		var written, read time.Duration
		w := tape.NewWriter(&text)
		for range rapid.IntRange(0, 30).Draw(t, "strokes") {
			stroke := keymap.Stroke{
				Key:   rapid.SampledFrom([]string{"w", "s", "1", "space", "esc", "#", `"`, "'", "`", "+"}).Draw(t, "key"),
				Phase: keymap.Phase(rapid.IntRange(0, 2).Draw(t, "phase")),
			}
			gap := rapid.SampledFrom([]time.Duration{0, 1, 34 * ms, 10 * time.Second, 1234 * ms}).Draw(t, "gap")
			w.Stroke(stroke)
			w.Sleep(gap)
			want, written = append(want, timedStroke{written, stroke}), written+gap
		}
		w.Flush()
		for _, op := range ops(t, "Set TypingSpeed 0\n"+text.String()) {
			switch op := op.(type) {
			case tape.Sleep:
				read += time.Duration(op)
			case tape.Stroke:
				got = append(got, timedStroke{read, keymap.Stroke(op)})
			case tape.Keys:
				for _, key := range op.Keys {
					got, read = append(got, timedStroke{read, keymap.Stroke{Key: key}}), read+op.Delay
				}
			}
		}
		if !reflect.DeepEqual(got, want) || read != written {
			t.Fatalf("%s\nreads as %v in %v, want %v in %v", &text, got, read, want, written)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("Set Scene \"a\"\nOutput a.gif\nType@1ms 'x' Enter 2\nHold w 2s\nDo `look 0 0`\nSource t2.tape # x")
	f.Add("Wait+Line@1 /a\\/(b)/\r\nExpect t >= 1e3 within 2\nSet Theme { }\nCtrl+Alt+@ Step 3 Copy a b Paste")
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := tape.Parse("t.tape", []byte(text), files{"t2.tape": text})
		if problems, is := errors.AsType[userfile.Problems](err); is {
			for _, problem := range problems {
				if problem.Line < 1 || problem.Column < 1 || strings.ContainsAny(problem.Error(), "\x1b\n\a") {
					t.Fatalf("%q", problem.Error())
				}
			}
			return
		}
		for _, step := range parsed.Steps {
			if length := step.Length(60); length < 0 || length > tape.MaxLength && parsed.Hz == 0 {
				t.Fatalf("%v takes %v", step, length)
			}
		}
	})
}
