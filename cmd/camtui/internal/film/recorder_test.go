package film_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"testing"
	"time"

	"charm.land/cvt"

	"camtui/cmd/camtui/internal/film"
	"camtui/view/canvas"
)

var plain canvas.Style

func formats() []film.Format {
	return []film.Format{film.Cast, film.GIF, film.PNG, film.Text}
}

func screenOf(w, h int, style canvas.Style, lines ...string) *canvas.Canvas {
	c := canvas.New(w, h)
	for y, line := range lines {
		c.Region(canvas.Rect{W: w, H: h}).Text(0, y, line, style)
	}
	return c
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// drawWalk draws a frame like the simulator's: a map, a view that pans, and figures.
func drawWalk(c *canvas.Canvas, at time.Duration) {
	c.Clear()
	t, screen := at.Seconds(), c.Region(canvas.Rect{W: 120, H: 40})
	for y := range 24 {
		for x := range 60 {
			style := canvas.Style{Fg: canvas.Indexed(242)}
			if math.Cos(math.Atan2(float64(2*y-24), float64(x-30))-t/2) > 0.85 {
				style.Fg = canvas.Indexed(179)
			}
			screen.Set(x, y, rune("..,.#"[(x/7+y/5)%5]), style)

			wall := math.Floor(float64(x)/20 + t/2)
			pixel := func(y int) canvas.Color {
				if math.Abs(float64(y-24)) < 10+6*math.Sin(wall+float64(x)/30) {
					return canvas.Indexed(uint8(240 + 3*(int(wall)%4)))
				}
				return canvas.Indexed([]uint8{67, 65}[y/24])
			}
			screen.Set(60+x, y, '▀', canvas.Style{Fg: pixel(2 * y), Bg: pixel(2*y + 1)})
		}
	}
	for y := 24; y < 40; y++ {
		screen.Text(0, y, "│ lateral damping 0.20 s ─●───────── │", plain)
		if y%4 == 0 {
			screen.Text(60, y, fmt.Sprintf("x %.0f  yaw %.1f", 300*t, float64(y)*t), plain)
		}
	}
}

func recordWalk(format film.Format, w io.Writer, length time.Duration) error {
	recorder := film.New(format, w)
	c := canvas.New(120, 40)
	fps := max(format.FPS(0), 1)
	for at := time.Duration(0); at < length; at += time.Second / time.Duration(fps) {
		drawWalk(c, at)
		if err := recorder.Frame(at, c); err != nil {
			return err
		}
	}
	return recorder.Close(length)
}

func TestFormatOf(t *testing.T) {
	for path, want := range map[string]film.Format{
		"a.cast": film.Cast, "out/Tour.GIF": film.GIF, "a.b.Png": film.PNG, "a.txt": film.Text,
		"a.mp4": "", "gif": "", "a.gif/b": "",
	} {
		if got, err := film.FormatOf(path); got != want || (err != nil) != (want == "") {
			t.Errorf("FormatOf(%q) = %q, %v; want %q", path, got, err, want)
		}
	}
}

func TestFPS(t *testing.T) {
	for format, want := range map[film.Format][3]int{film.Cast: {60, 25, 60}, film.GIF: {20, 25, 20}, film.PNG: {}, film.Text: {}} {
		if got := [3]int{format.FPS(0), format.FPS(25), format.FPS(60)}; got != want {
			t.Errorf("%s wants %v for no rate, 25 and 60; want %v", format, got, want)
		}
	}
}

func TestEveryFormatRepeatsItsBytesAndReportsFailure(t *testing.T) {
	errFull := errors.New("disk full")
	for _, format := range formats() {
		var first, second bytes.Buffer
		must(t, recordWalk(format, &first, time.Second))
		must(t, recordWalk(format, &second, time.Second))
		if first.Len() == 0 || !bytes.Equal(first.Bytes(), second.Bytes()) {
			t.Errorf("two %s recordings differ", format)
		}
		reader, full := io.Pipe()
		reader.CloseWithError(errFull)
		if err := recordWalk(format, full, time.Second); !errors.Is(err, errFull) {
			t.Errorf("%s on a full disk gave %v", format, err)
		}
		if err := film.New(format, io.Discard).Close(0); !errors.Is(err, film.ErrNoFrames) {
			t.Errorf("%s with no frame gave %v", format, err)
		}
	}
}

func TestTextIsTheLastFrame(t *testing.T) {
	var out strings.Builder
	recorder := film.New(film.Text, &out)
	must(t, recorder.Frame(0, screenOf(9, 2, plain, "first")))
	must(t, recorder.Frame(time.Second, screenOf(9, 2, plain, "last", " 日本\x1b")))
	must(t, recorder.Close(time.Second))
	if want := "last\n 日本␛\n"; out.String() != want {
		t.Errorf("got %q, want %q", out.String(), want)
	}
}

func TestACastPlaysBack(t *testing.T) {
	var out bytes.Buffer
	recorder := film.New(film.Cast, &out)
	recorder.Mark(0, "follow")
	must(t, recorder.Frame(0, screenOf(12, 2, plain, "one", `"日本" \`)))
	must(t, recorder.Frame(time.Second, screenOf(12, 2, plain, "one", `"日本" \`)))
	recorder.Mark(1500*time.Millisecond, `"aim"`)
	must(t, recorder.Frame(2*time.Second, screenOf(8, 1, plain, "two")))
	must(t, recorder.Close(3*time.Second))

	head, events, _ := strings.Cut(out.String(), "\n")
	var header struct {
		Version, Width, Height int
		Timestamp              *int
	}
	must(t, json.Unmarshal([]byte(head), &header))
	if header.Version != 2 || header.Width != 12 || header.Height != 2 || header.Timestamp != nil {
		t.Fatalf("the header is %s", head)
	}
	player := cvt.NewEmulator(header.Width, header.Height)
	var played []string
	for line := range strings.Lines(events) {
		var at float64
		var code, data string
		must(t, json.Unmarshal([]byte(line), &[]any{&at, &code, &data}))
		if code == "o" {
			_, _ = player.WriteString(data)
			data = strings.TrimSpace(player.String())
		}
		played = append(played, fmt.Sprint(at, " ", code, " ", data))
	}
	want := "0 m follow|0 o one\n\"日本\" \\|1.5 m \"aim\"|2 r 8x1|2 o two|3 o two"
	if got := strings.Join(played, "|"); got != want || player.CursorHidden() {
		t.Errorf("played %q, want %q and a visible cursor", got, want)
	}
}

func BenchmarkRecord(b *testing.B) {
	const length = 10 * time.Second
	for _, format := range []film.Format{film.Cast, film.GIF} {
		b.Run(string(format), func(b *testing.B) {
			step := time.Second / time.Duration(format.FPS(0))
			frames := make([]*canvas.Canvas, length/step)
			for i := range frames {
				frames[i] = canvas.New(120, 40)
				drawWalk(frames[i], time.Duration(i)*step)
			}
			var out bytes.Buffer
			for b.Loop() {
				out.Reset()
				recorder := film.New(format, &out)
				for i, frame := range frames {
					must(b, recorder.Frame(time.Duration(i)*step, frame))
				}
				must(b, recorder.Close(length))
			}
			b.ReportMetric(float64(b.N)*length.Seconds()/b.Elapsed().Seconds(), "x-real-time")
			b.ReportMetric(float64(out.Len())/1000/length.Seconds(), "kB/s")
		})
	}
}
