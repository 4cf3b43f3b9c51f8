// Package app joins a model to its view. The keyboard, tapes and SSH all drive an [App], and
// [Model] is the tea.Model that shows one.
package app

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"camtui/keymap"
	"camtui/model"
	"camtui/view"
	"camtui/view/canvas"
)

// longestFrame is the most time that one frame catches up on, as after a laptop's sleep.
const longestFrame = time.Second

// App is a model on a screen of some size.
type App struct {
	*model.Model
	Width, Height int
	Host          view.Host

	mouse    view.Mouse
	renderer view.Renderer
}

// Update takes a message from the terminal. A mouse gesture becomes a command, or keys in a list.
func (a *App) Update(msg tea.Msg) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.Width, a.Height = msg.Width, msg.Height
	case tea.BackgroundColorMsg:
		a.Host.Light = !msg.IsDark()
	case tea.ColorProfileMsg:
		a.Host.Profile = msg.Profile
	case tea.KeyPressMsg:
		if isTyping := a.Prompt != nil || a.Picker != nil; !isTyping {
			msg = ByPosition(msg, a.Keymap)
		}
		a.Model.Update(msg)
	case tea.MouseMsg:
		if command := a.mouse.Command(a.Model, a.Width, a.Height, msg); command != "" {
			a.Click(command)
			return
		}
		for _, key := range view.ListKeys(a.Model, a.Width, a.Height, msg) {
			a.Key(keymap.Stroke{Key: key})
		}
	default:
		a.Model.Update(msg)
	}
}

// Advance lets wall time pass.
func (a *App) Advance(elapsed time.Duration) { a.Model.Advance(min(elapsed, longestFrame)) }

// Running reports whether the screen changes by itself.
func (a *App) Running() bool { return !a.Clock.Paused || a.Jobs.Busy() }

// Draw draws the screen on a cleared canvas.
func (a *App) Draw(c *canvas.Canvas) { a.renderer.Draw(c, a.Model, a.Host) }

// RedrawMotion is [view.Renderer.RedrawMotion].
func (a *App) RedrawMotion(c *canvas.Canvas) bool {
	return a.renderer.RedrawMotion(c, a.Model, a.Host)
}
