package taperun

import (
	"cmp"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"camtui/cmd/camtui/internal/film"
	"camtui/internal/userfile"
	"camtui/keymap"
	"camtui/keymap/tape"
	"camtui/view"
	"camtui/view/canvas"
)

// Host returns what the tape adds to the screen now: its caption and its latest keys.
func (p *Player) Host() view.Host {
	return view.Host{Caption: p.caption, Pressed: p.pressed.text(p.shown)}
}

// draw returns the tape's own screen, which is the same whatever terminal it is played on.
func (p *Player) draw() *canvas.Canvas {
	if p.screen == nil {
		p.screen = canvas.New(cmp.Or(p.opts.Columns, p.tape.Columns, DefaultColumns), cmp.Or(p.opts.Rows, p.tape.Rows, DefaultRows))
		p.screen.ASCII = p.opts.ASCII
	}
	p.screen.Clear()
	p.renderer.Draw(p.screen, p.Model(), p.Host())
	return p.screen
}

func (p *Player) openFilm() error {
	p.film = film.NewFilm(cmp.Or(p.opts.Framerate, p.tape.Framerate), cmp.Or(p.tape.PlaybackSpeed, 1))
	if p.opts.Files == nil {
		return nil
	}
	add := func(path string, create func(string) (io.Writer, error)) error {
		format, err := film.FormatOf(path)
		if err != nil {
			return err
		}
		w, err := create(path)
		if err == nil {
			p.film.Add(format, w)
		}
		return err
	}
	for _, path := range p.opts.Outputs {
		if err := add(path, p.opts.Files.At); err != nil {
			return err
		}
	}
	for _, file := range p.tape.Outputs {
		if err := add(file.Path, p.opts.Files.Beneath); err != nil {
			return problem(file.Pos, err)
		}
	}
	return p.checkFilmLength()
}

func (p *Player) checkFilmLength() error {
	shown, hidden := time.Duration(0), false
	for _, step := range p.tape.Steps {
		if hides, is := step.Op.(tape.Hidden); is {
			hidden = bool(hides)
		} else if !hidden {
			shown += step.Length(p.opts.Hz)
		}
		if err := p.fitsFilm(shown, step.Pos); err != nil {
			return err
		}
	}
	return nil
}

func (p *Player) fitsFilm(shown time.Duration, at userfile.Pos) error {
	if p.film.Moving() && p.film.Played(shown) > MaxFilm {
		return problem(at, fmt.Errorf("here the recording goes past the limit of %v; shorten the tape, or Hide some of it", MaxFilm))
	}
	return nil
}

func (p *Player) recordFrame() error {
	if p.film.Due() > p.shown {
		return nil
	}
	return cmp.Or(p.fitsFilm(p.shown, p.at), p.film.Shoot(p.shown, p.draw()))
}

// mark tells the film which rig has the shot.
func (p *Player) mark() {
	p.rig = p.Model().Member.Sample().Rig
	p.film.Mark(cmp.Or(p.rig, "no rig"))
}

func (p *Player) hide(hidden bool) error {
	was := p.hidden
	p.hidden = hidden
	if hidden && !was {
		return p.film.Still(p.draw) // it may be the last that is shown
	}
	if !hidden && p.Model().Member.Sample().Rig != p.rig {
		p.mark()
	}
	return nil
}

func (p *Player) screenshot(path string) error {
	if p.opts.Files == nil {
		return nil
	}
	w, err := p.opts.Files.Beneath(path)
	if err == nil {
		format, _ := film.FormatOf(path) // checked when the tape was read
		still := film.New(format, w)
		err = cmp.Or(still.Frame(0, p.draw()), still.Close(0))
	}
	if err != nil {
		return problem(p.at, err)
	}
	return p.countWork()
}

// pressed is the keys to show a viewer: those that are down, and the last few taps.
type pressed struct {
	down []string
	taps []tapped
	last time.Duration
}

type tapped struct {
	key   string
	count int
}

const keysLinger = 1200 * time.Millisecond

// note takes a stroke. Text that goes into a prompt is on the screen already.
func (k *pressed) note(stroke keymap.Stroke, covered bool, now time.Duration) {
	const mostShown = 4
	if now-k.last > keysLinger {
		k.taps = k.taps[:0]
	}
	switch n := len(k.taps); {
	case stroke.Phase != keymap.Tap:
		k.down = slices.DeleteFunc(k.down, func(key string) bool { return key == stroke.Key })
		if stroke.Phase == keymap.Press {
			k.down = append(k.down, stroke.Key)
		}
		return
	case covered && (keymap.IsText(stroke.Key) || stroke.Key == "space"):
		return
	case n > 0 && k.taps[n-1].key == stroke.Key:
		k.taps[n-1].count++
	default:
		k.taps = append(k.taps[max(0, n+1-mostShown):], tapped{stroke.Key, 1})
	}
	k.last = now
}

func (k *pressed) text(now time.Duration) string {
	var labels []string
	for _, key := range k.down {
		labels = append(labels, keymap.Label(key))
	}
	for i := 0; i < len(k.taps) && now-k.last <= keysLinger; i++ {
		label := keymap.Label(k.taps[i].key)
		if k.taps[i].count > 1 {
			label += fmt.Sprintf(" x%d", k.taps[i].count)
		}
		labels = append(labels, label)
	}
	return strings.Join(labels, " ")
}
