package model

import (
	"errors"
	"fmt"

	"camtui/camera"
	"camtui/internal/wording"
	"camtui/model/command"
	"camtui/model/session"
	"camtui/model/sim"
)

// claimKeys turns the keys that change the shot into commands.
type claimKeys struct{ m *Model }

// claim runs a key's command, and takes the stack panel along if that changes the shot.
func (c *claimKeys) claim(name string, args ...string) error {
	return c.followingShot(func() error { return c.m.run(name, args...) })
}

func (c *claimKeys) followingShot(do func() error) error {
	before := c.comingShot()
	err := do()
	if now := c.comingShot(); now != before {
		c.m.inspector.follow(now)
	}
	return err
}

// comingShot returns the rig that has the shot once the queued commands have run.
func (c *claimKeys) comingShot() string {
	s := c.m.Session()
	if s.Looping() != nil { // a loop takes them at once
		return c.m.Member.Viewer().Shot().Name
	}
	next := s.Next()
	director := next.Viewer.Clone()
	director.Update(next, 0)
	return director.Shot().Name
}

func (c *claimKeys) toggleState(state string) error {
	viewer := c.m.Session().Next().Viewer
	turnsOn := !viewer.InState(state)
	if rig, _ := viewer.Preset().ForState(state); rig == "" && turnsOn {
		c.m.Say("%s is on, but the preset %q has no rig for it", state, viewer.Preset().Name)
	}
	return c.claim("state", state, onOff(turnsOn))
}

func (c *claimKeys) nextView() error {
	view := c.m.Session().Next().Viewer.NextView()
	if view == "" {
		return errors.New("this preset has no views")
	}
	c.m.Say("view: %s", view)
	return c.claim("view", view)
}

func (c *claimKeys) toggleLock() error {
	if c.m.Session().Next().Viewer.LockedOn() != "" {
		return c.claim(sim.LockOnCommand, off)
	}
	return c.lockToward(camera.Ahead)
}

func (c *claimKeys) lockToward(side camera.Side) error {
	name, err := c.pickEnemy(side)
	if err != nil {
		return err
	}
	return c.claim(sim.LockOnCommand, name)
}

// pickEnemy finds whom to lock on to, in the member's own picture.
func (c *claimKeys) pickEnemy(side camera.Side) (string, error) {
	next := c.m.Session().Next()
	director := c.m.Member.Viewer().Clone()
	director.SetLockOn(next.Viewer.LockedOn()) // which may be waiting for the next tick
	name := director.PickEnemy(next, next.Scene.EntityNames(), side)
	if name == "" {
		where := map[camera.Side]string{camera.Left: " further left", camera.Right: " further right"}[side]
		return "", fmt.Errorf("nobody%s in sight within %v cm to lock on to", where, director.Preset().LockRange)
	}
	c.m.Say("locked on to %s", name)
	return name, nil
}

// named turns a lock on a side of the picture into one on a name, so that what is logged does not
// depend on the camera. Any other event is left as it is.
func (c *claimKeys) named(event command.Line) (command.Line, error) {
	sides := map[string]camera.Side{"ahead": camera.Ahead, "left": camera.Left, "right": camera.Right}
	side, isSide := sides[event.Arg(0)]
	isEntity := c.m.Session().Scene().EntityIndex(event.Arg(0)) >= 0
	if event.Name != sim.LockOnCommand || !isSide || isEntity {
		return event, nil
	}
	name, err := c.pickEnemy(side)
	return command.New(sim.LockOnCommand, name), err
}

func (c *claimKeys) swapShoulder() error {
	swapped := !c.m.Session().Next().Viewer.ShoulderSwapped()
	c.m.Say("swapped shoulders: a boom_offset and a lock_on's side change sides")
	return c.m.run("swap-shoulder", onOff(swapped))
}

func (c *claimKeys) nextDevice() error {
	m := c.m
	device := after(sim.Devices(m.Session().Scene().Camera), m.Session().Next().Viewer.Device(), 1)
	m.Say("input device: %s. The view outranks it, until you type :release view", device)
	return c.claim("device", device)
}

func (c *claimKeys) claimManually() error {
	m := c.m
	m.Say("manual is the lowest rung, so every other claim outranks it")
	return m.run("blend-to", m.Outline().Rig)
}

func (c *claimKeys) toggleHold() error {
	m := c.m
	if m.Holding() != "" {
		return m.run("hold", off)
	}
	return m.run("hold", m.Outline().Rig)
}

func (c *claimKeys) hold(line command.Line) error {
	m := c.m
	if line.Args[0] == off {
		return m.run("release", session.HoldSource)
	}
	_, rungs := m.Session().Next().Viewer.RigLadder()
	aboveAll := min(max(1000, rungs[camera.Cinematic]+1), camera.PriorityRange().Max)
	err := m.run("claim", session.HoldSource, line.Args[0], wording.Number(aboveAll))
	if err == nil {
		m.inspector.show(line.Args[0])
	}
	return err
}

// Holding returns the rig on which the shot is held for editing, or "".
func (m *Model) Holding() string {
	ladder, _ := m.Session().Next().Viewer.RigLadder()
	hold, _ := ladder.Find(session.HoldSource)
	return hold.Name
}
