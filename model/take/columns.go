package take

import (
	"fmt"
	"strings"

	"camtui/camera"
	"camtui/internal/wording"
)

// LookHeldColumn is the column of [Signals.LookHeld].
const LookHeldColumn = "look.held"

// The columns that traces add, so that they play back exactly.
const (
	TouchedColumn  = "input.touched"
	CommandsColumn = "input.commands"
	EditsColumn    = "input.edits"
	HzColumn       = "clock.hz"
	LoopingColumn  = "clock.looping"
	RewoundColumn  = "clock.rewound"
)

// columns is every cell that a take has named so far.
type columns struct {
	t, lockOn, rig, lookHeld cell
	look                     [2]cell
	touched, commands, edits cell
	hz, looping, rewound     cell

	player, camera body
	others         []*body
	states         []*state

	bodiesByName map[string][]*body // the others, in lower case
	statesByName map[string]*state  // likewise
}

// body is the cells of an entity or of the camera.
type body struct {
	name       string
	at, angles [3]cell
	quaternion [4]cell

	velocity                                 [3]cell
	teleport, airborne, impact, heightFactor cell

	fov, verticalFOV, cut cell
}

type state struct {
	name string
	cell
}

// bind returns the cell for a column's name, in any letter case, or nil if the name means nothing.
func (c *columns) bind(name string) (*cell, error) {
	found := c.find(name)
	switch {
	case found == nil:
	case found.name != "":
		return found, fmt.Errorf("the columns %s and %s mean the same; remove one", wording.Quote(found.name), wording.Quote(name))
	default:
		found.name = name
	}
	return found, nil
}

// plain undoes what people do to a name such as lock_on: "Lock On", "lock-on".
func plain(name string) string {
	return strings.ReplaceAll(strings.ReplaceAll(strings.ToLower(name), " ", "_"), "-", "_")
}

func (c *columns) find(name string) *cell {
	switch plain(name) {
	case "t":
		return &c.t
	case "lock_on":
		return &c.lockOn
	case "look.yaw":
		return &c.look[0]
	case "look.pitch":
		return &c.look[1]
	case LookHeldColumn:
		return &c.lookHeld
	case "shot.rig":
		return &c.rig
	case "cut":
		return &c.camera.cut
	case TouchedColumn:
		return &c.touched
	case CommandsColumn:
		return &c.commands
	case EditsColumn:
		return &c.edits
	case HzColumn:
		return &c.hz
	case LoopingColumn:
		return &c.looping
	case RewoundColumn:
		return &c.rewound
	}
	owner, key, _ := strings.Cut(name, ".")
	switch lower := plain(key); strings.ToLower(owner) {
	case "state":
		return &c.state(key).cell
	case camera.Player:
		return c.player.find(lower)
	case "camera":
		return c.camera.find(lower)
	default:
		return c.other(owner, lower)
	}
}

func (c *columns) state(name string) *state {
	found := c.statesByName[strings.ToLower(name)]
	// Two states may differ only in case, as in a trace of a scene that has both.
	if found == nil || found.name != name {
		found = &state{name: name}
		c.statesByName[strings.ToLower(name)] = found
		c.states = append(c.states, found)
	}
	return found
}

// other finds a cell of an entity besides the player. Names that differ only in case are one
// entity, unless both have the same key.
func (c *columns) other(name, key string) *cell {
	if name == "" || new(body).find(key) == nil {
		return nil
	}
	lower := strings.ToLower(name)
	for _, b := range c.bodiesByName[lower] {
		if b.name == name {
			return b.find(key)
		}
	}
	for _, b := range c.bodiesByName[lower] {
		if b.find(key).name == "" {
			return b.find(key)
		}
	}
	added := &body{name: name}
	c.others = append(c.others, added)
	c.bodiesByName[lower] = append(c.bodiesByName[lower], added)
	return added.find(key)
}

func (b *body) find(key string) *cell {
	switch key {
	case "x", "y", "z":
		return &b.at[key[0]-'x']
	case "vx", "vy", "vz":
		return &b.velocity[key[1]-'x']
	case "qx", "qy", "qz":
		return &b.quaternion[key[1]-'x']
	case "qw":
		return &b.quaternion[3]
	case "yaw":
		return &b.angles[0]
	case "pitch":
		return &b.angles[1]
	case "roll":
		return &b.angles[2]
	case "teleport":
		return &b.teleport
	case "airborne":
		return &b.airborne
	case "impact":
		return &b.impact
	case "height_factor":
		return &b.heightFactor
	case "fov":
		return &b.fov
	case "vertical_fov":
		return &b.verticalFOV
	case "cut":
		return &b.cut
	}
	return nil
}

// placed reports whether a body has all three of its coordinates as columns. Without them it is
// something else, such as mouse.x and mouse.y.
func (b *body) placed() bool { return b.at[0].name != "" && b.at[1].name != "" && b.at[2].name != "" }

// missing names the first required column that is not there, or "".
func (c *columns) missing() string {
	if c.t.name == "" {
		return "t"
	}
	for axis, key := range []string{"x", "y", "z"} {
		if c.player.at[axis].name == "" {
			return "player." + key
		}
	}
	return ""
}
