package taperun

import (
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/cmd/camtui/internal/app"
	"camtui/keymap"
	"camtui/model"
	"camtui/view/canvas"
)

// The most times that the speed can be halved or doubled.
const mostSteps = 3

// Playback is an [app.Screen]: first a tape's player and then, if the viewer takes over, the
// simulator.
type Playback struct {
	app    app.App
	player *Player
	keys   *keymap.Keymap // the viewer's own

	paused      bool
	doubled     int // how many times; negative is halved
	left, taken bool
	changed     bool // the scene's file, while the tape played
}

// NewPlayback returns a playback of a tape that has just been started.
func NewPlayback(player *Player, keys *keymap.Keymap) *Playback {
	player.onShow = true
	player.Advance(0)
	return &Playback{app: app.App{Model: player.Model()}, player: player, keys: keys}
}

// Interrupted reports whether the viewer left or took over before the tape's end.
func (p *Playback) Interrupted() bool { return p.taken || !p.player.Done() }

// Update takes a message from the terminal. Nothing that the viewer does reaches a tape's model.
func (p *Playback) Update(msg tea.Msg) {
	if p.taken {
		p.app.Update(msg)
		return
	}
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		p.key(app.ByPosition(msg, p.keys).String())
	case model.SourceChanged:
		p.changed = true
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.BackgroundColorMsg, tea.KeyboardEnhancementsMsg:
		p.app.Update(msg)
	}
}

func (p *Playback) key(key string) {
	switch key {
	case "space", "p":
		p.paused = !p.paused
	case "+", "=", "right":
		p.doubled = min(mostSteps, p.doubled+1)
	case "-", "left":
		p.doubled = max(-mostSteps, p.doubled-1)
	case "enter":
		p.takeOver()
	case "q", keymap.Interrupt:
		p.left = true
	}
}

func (p *Playback) takeOver() {
	m := p.app.Model
	p.player.Release()
	p.taken = true
	m.Keymap = p.keys
	m.Clock.Paused = m.Clock.Paused || p.paused
	m.Say("the keys are yours; %s lists them", p.keys.Label(keymap.Help))
	if p.changed {
		m.Update(model.SourceChanged{})
	}
}

// Advance lets wall time pass.
func (p *Playback) Advance(elapsed time.Duration) {
	if p.taken {
		p.app.Advance(elapsed)
	} else if !p.paused {
		p.player.Advance(min(elapsed, time.Second) << (mostSteps + p.doubled) >> mostSteps)
	}
}

// Running reports whether the screen changes by itself.
func (p *Playback) Running() bool {
	if p.taken {
		return p.app.Running()
	}
	return !p.paused
}

// Done reports whether the viewer has left, or the tape has ended.
func (p *Playback) Done() bool {
	if p.taken {
		return p.app.Done()
	}
	return p.left || p.player.Done()
}

// Draw draws the screen on a cleared canvas.
func (p *Playback) Draw(c *canvas.Canvas) {
	if p.taken {
		p.app.Draw(c)
		return
	}
	host := p.player.Host()
	host.Light, host.Profile = p.app.Host.Light, p.app.Host.Profile
	host.Hints, host.Badge = p.hints(), p.badge()
	p.player.renderer.Draw(c, p.app.Model, host)
}

func (p *Playback) hints() []model.Hint {
	pause := "pause"
	if p.paused {
		pause = "resume"
	}
	return []model.Hint{{Key: "space", Label: pause}, {Key: "- +", Label: "speed"}, {Key: "enter", Label: "take over"}, {Key: "q", Label: "quit"}}
}

func (p *Playback) badge() string {
	elapsed, length := p.player.Progress()
	badge := fmt.Sprintf("TAPE %d/%d s", elapsed/time.Second, length.Round(time.Second)/time.Second)
	switch {
	case p.paused:
		return badge + " paused"
	case p.doubled > 0:
		return fmt.Sprintf("%s x%d", badge, 1<<p.doubled)
	case p.doubled < 0:
		return fmt.Sprintf("%s x1/%d", badge, 1<<-p.doubled)
	}
	return badge
}
