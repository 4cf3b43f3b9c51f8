package film_test

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"camtui/cmd/camtui/internal/film"
	"camtui/internal/testsize"
	"camtui/view/canvas"
)

const (
	cellW  = 8
	cellH  = 16
	margin = 8
)

func screenshot(t *testing.T, c *canvas.Canvas) *image.RGBA {
	t.Helper()
	var out bytes.Buffer
	recorder := film.New(film.PNG, &out)
	must(t, recorder.Frame(0, c))
	must(t, recorder.Close(0))
	decoded, err := png.Decode(&out)
	must(t, err)
	picture := image.NewRGBA(decoded.Bounds())
	draw.Draw(picture, picture.Rect, decoded, image.Point{}, draw.Src)
	return picture
}

func animate(t *testing.T, frames []*canvas.Canvas, timeOf func(frame int) time.Duration) *gif.GIF {
	t.Helper()
	var out bytes.Buffer
	recorder := film.New(film.GIF, &out)
	for i, frame := range frames {
		must(t, recorder.Frame(timeOf(i), frame))
	}
	must(t, recorder.Close(timeOf(len(frames))))
	animation, err := gif.DecodeAll(&out)
	must(t, err)
	return animation
}

func TestEachGIFFrameLooksLikeItsScreenshot(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	frames := make([]*canvas.Canvas, testsize.Pick(7, 12))
	for i := range frames {
		frames[i] = canvas.New(120, 40)
		drawWalk(frames[i], time.Duration(i)*time.Second/4)
		for range i * i * i {
			style := canvas.Style{Fg: canvas.Indexed(231), Bg: canvas.Indexed(uint8(228 + random.IntN(6))), Attr: canvas.Attr(random.IntN(16))}
			char := []rune{' ', '─', '日'}[random.IntN(3)] + random.Int32N(300)
			frames[i].Region(canvas.Rect{W: 120, H: 40}).Set(random.IntN(120), random.IntN(40), char, style)
		}
	}
	animation := animate(t, frames, func(i int) time.Duration { return time.Duration(i) * time.Second })
	viewer := image.NewRGBA(image.Rect(0, 0, animation.Config.Width, animation.Config.Height))
	for i, frame := range frames {
		patch := animation.Image[i]
		draw.Draw(viewer, patch.Rect, patch, patch.Rect.Min, draw.Over)
		if !bytes.Equal(viewer.Pix, screenshot(t, frame).Pix) || animation.Disposal[i] != gif.DisposalNone {
			t.Fatalf("frame %d differs from its screenshot", i)
		}
	}
}

func TestGIFTimeDoesNotDrift(t *testing.T) {
	for _, fps := range []int{7, 30, 240} {
		frames := make([]*canvas.Canvas, 3*fps)
		for i := range frames {
			frames[i] = screenOf(4, 1, plain, string(rune('a'+i%26)))
		}
		animation := animate(t, frames, func(i int) time.Duration { return time.Duration(i) * time.Second / time.Duration(fps) })
		total := 0
		for _, delay := range animation.Delay {
			total += delay
		}
		if total < 300 || total > 302 || slices.Min(animation.Delay) < 2 {
			t.Errorf("3 s at %d fps has delays %v", fps, animation.Delay)
		}
	}
}

func TestAGIFStoresOnlyWhatChanged(t *testing.T) {
	before, after := screenOf(9, 3, plain, "yaw 14"), screenOf(20, 1, plain, "yaw 15    cropped")
	animation := animate(t, []*canvas.Canvas{before, before, before, after}, func(i int) time.Duration { return time.Duration(i) * 5 * time.Minute })
	if len(animation.Delay) != 3 || animation.Delay[0]+animation.Delay[1] != 90000 || animation.Delay[2] != 30000 {
		t.Fatalf("delays are %v, want 15 minutes in two and then 5", animation.Delay)
	}
	if cell := image.Rect(0, 0, cellW, cellH).Add(image.Pt(margin+5*cellW, margin)); !animation.Image[2].Rect.In(cell) {
		t.Errorf("the last frame covers %v, want only %v", animation.Image[2].Rect, cell)
	}
}

func TestBordersAreUnbroken(t *testing.T) {
	for _, box := range [][]string{
		{"┌─┬┐", "│ ││", "└─┴┘"}, {"╭──╮", "│ ├┤", "╰──╯"}, {"┏━━┓", "┃  ┃", "┗━━┛"}, {"╔══╗", "║  ║", "╚══╝"}, {"▗▄▄▖", "▐  ▌", "▝▀▀▘"},
	} {
		picture := screenshot(t, screenOf(4, 3, plain, box...))
		ground, paint := picture.RGBAAt(0, 0), color.RGBA{R: 1}
		var flood func(x, y int)
		flood = func(x, y int) {
			if picture.RGBAAt(x, y) == ground {
				picture.SetRGBA(x, y, paint)
				for i := range 9 {
					flood(x+i%3-1, y+i/3-1)
				}
			}
		}
		flood(margin+cellW*3/2, margin+cellH*3/2)
		if inside, outside := picture.RGBAAt(margin+cellW*3/2, margin+cellH*3/2), picture.RGBAAt(0, 0); inside != paint || outside == paint {
			t.Errorf("paint poured into %q does not stay there", box)
		}
	}
}

func TestBlocksCoverTheirShareInTheirColors(t *testing.T) {
	red, blue := color.RGBA{R: 255, A: 255}, color.RGBA{B: 255, A: 255}
	for char, sixteenths := range map[string]int{" ": 0, "▁": 2, "▀": 8, "▆": 12, "█": 16, "▉": 14, "▏": 2, "▙": 12, "⣿": 4, "⡁": 1} {
		picture := screenshot(t, screenOf(1, 1, canvas.Style{Fg: canvas.Indexed(21), Bg: canvas.Indexed(196), Attr: canvas.Reverse}, char))
		count := map[color.RGBA]int{}
		for i := range cellW * cellH {
			count[picture.RGBAAt(margin+i%cellW, margin+i/cellW)]++
		}
		if want := cellW * cellH * sixteenths / 16; count[red] != want || count[blue] != cellW*cellH-want {
			t.Errorf("%q has pixels %v, want %d red on blue", char, count, want)
		}
	}
}

func TestCharactersLookDifferent(t *testing.T) {
	seen := map[string]rune{}
	for _, char := range " 0O1lI|│.,·•●○◉◆◇■→←↑↓↗↘↙↖▶◀▲▼▸◂░▒▓éeЖ日" {
		pixels := string(screenshot(t, screenOf(2, 1, plain, string(char))).Pix)
		if other, ok := seen[pixels]; ok {
			t.Errorf("%q looks like %q", char, other)
		}
		seen[pixels] = char
	}
}
