package take

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/go-gl/mathgl/mgl64"

	"camtui/camera"
	"camtui/world"
	"camtui/world/move"
)

// Decoder turns the text of rows into [Row]s. It remembers their columns, so one serves a whole
// file or connection.
type Decoder struct {
	axes Axes
	columns
	decimal byte // the decimal mark, once a number has had one

	// For JSON rows.
	keys     keys
	splitter splitter
	object   record

	row    Row
	states []string
	height float64 // the player's height factor in the row before
	err    error   // the first in this row
}

// NewDecoder returns a decoder of rows in some axes.
func NewDecoder(axes Axes) *Decoder {
	return &Decoder{axes: axes, height: 1, bodiesByName: map[string][]*body{}, statesByName: map[string]*state{}}
}

// decode reads the cells as they stand. The row is valid until the next call.
func (d *Decoder) decode() (*Row, error) {
	if missing := d.missing(); missing != "" {
		return nil, fmt.Errorf("there is no %s; a take needs %s", missing, neededColumns)
	}
	d.err = nil
	row := &d.row
	row.T = d.number(&d.t)
	row.Entities = append(row.Entities[:0], Entity{camera.Player, d.sample(&d.player)})
	for _, other := range d.others {
		if other.placed() && anyGiven(other.at[:]) {
			row.Entities = append(row.Entities, Entity{other.name, d.sample(other)})
		}
	}
	row.HasLook = anyGiven(d.look[:])
	row.Look = mgl64.Vec2{d.angle(&d.look[0]), d.angle(&d.look[1])}
	row.HasCamera = d.camera.placed() && anyGiven(d.camera.at[:])
	if row.HasCamera {
		d.decodeCamera(&row.Camera)
	}
	d.decodeSignals(&row.Signals)
	return row, d.err
}

func anyGiven(cells []cell) bool {
	for i := range cells {
		if cells[i].given() {
			return true
		}
	}
	return false
}

func allGiven(cells []cell) bool {
	return !slices.ContainsFunc(cells, func(c cell) bool { return !c.given() })
}

func (d *Decoder) fail(err error) {
	if d.err == nil {
		d.err = err
	}
}

func (d *Decoder) number(c *cell) float64 {
	if c.text == "0" { // as most of a trace's cells are
		return 0
	}
	value, mark, err := c.number()
	d.fail(err)
	if d.decimal == 0 {
		d.decimal = mark
	}
	if mark != 0 && mark != d.decimal {
		d.fail(c.fault("but other numbers have %q as the decimal mark; if one of the two separates thousands, save the file without it", d.decimal))
	}
	return value
}

func (d *Decoder) flag(c *cell) bool {
	if c.text == "" || c.text == "false" {
		return false
	}
	value, err := c.flag()
	d.fail(err)
	return value
}

// within reads a number that has limits. An empty cell is 0.
func (d *Decoder) within(c *cell, least, most float64) float64 {
	if !c.given() {
		return 0
	}
	value := d.number(c)
	if value < least || value > most {
		d.fail(c.fault("and must be from %g to %g", least, most))
	}
	return value
}

func (d *Decoder) angle(c *cell) float64 { return d.within(c, -1e9, 1e9) }

func (d *Decoder) point(cells *[3]cell) mgl64.Vec3 {
	point := d.axes.ToWorld(mgl64.Vec3{d.number(&cells[0]), d.number(&cells[1]), d.number(&cells[2])})
	if !world.InRange(point) {
		d.fail(fmt.Errorf("%s, %s and %s lie beyond the limit of %g km, in %v's axes",
			cells[0].name, cells[1].name, cells[2].name, world.MaxCoordinate/100_000, d.axes))
	}
	return point
}

// rotation reads angles or, if there are none, a quaternion.
func (d *Decoder) rotation(b *body) (rotation camera.Rotation, given bool) {
	if anyGiven(b.angles[:]) {
		return rotation.Add(camera.Rotation{Yaw: d.angle(&b.angles[0]), Pitch: d.angle(&b.angles[1]), Roll: d.angle(&b.angles[2])}), true
	}
	cells := &b.quaternion
	if !anyGiven(cells[:]) {
		return rotation, false
	}
	if slices.ContainsFunc(cells[:], func(c cell) bool { return c.name == "" }) {
		d.fail(errors.New("a quaternion needs all four of qx, qy, qz and qw"))
	}
	q := mgl64.Quat{V: mgl64.Vec3{d.number(&cells[0]), d.number(&cells[1]), d.number(&cells[2])}, W: d.number(&cells[3])}
	if length := q.Len(); !(length > 0.5 && length < 2) {
		d.fail(fmt.Errorf("%s to %s are no rotation: their length is %.3g, not 1", cells[0].name, cells[3].name, length))
	}
	return d.axes.Rotation(q.Normalize()), true
}

func (d *Decoder) sample(b *body) move.Sample {
	const mostImpact, leastHeight = 1e9, 0.001
	s := move.Sample{
		Feet:         d.point(&b.at),
		HeightFactor: d.within(&b.heightFactor, leastHeight, 1),
		Impact:       d.within(&b.impact, 0, mostImpact),
		Airborne:     d.flag(&b.airborne),
		Teleport:     d.flag(&b.teleport),
	}
	facing, faces := d.rotation(b)
	s.Yaw, s.Pitch = facing.Yaw, facing.Pitch
	s.Roll = facing.Roll
	s.Has = move.Recordings{
		Facing:       faces,
		HeightFactor: b.heightFactor.given(),
		Impact:       b.impact.name != "",
		Airborne:     b.airborne.name != "",
		Velocity:     s.Teleport && allGiven(b.velocity[:]),
	}
	if s.Has.Velocity {
		s.Velocity = d.point(&b.velocity)
	}
	if airborne := d.statesByName[camera.AirborneState]; b == &d.player && !s.Has.Airborne && airborne != nil {
		s.Airborne, s.Has.Airborne = d.flag(&airborne.cell), true
	}
	return s
}

func (d *Decoder) decodeCamera(c *Camera) {
	b, rig := &d.camera, kept(c.Rig, d.rig.word())
	*c = Camera{Location: d.point(&b.at), Cut: d.flag(&b.cut), Rig: rig}
	c.Vertical = !b.fov.given() && b.verticalFOV.given()
	c.Rotation, c.HasRotation = d.rotation(b)
	fov := &b.fov
	if c.Vertical {
		fov = &b.verticalFOV
	}
	c.FOV = d.within(fov, 0.01, 179.9)
}

// kept returns a word that does not hold the whole of its row's text in memory.
func kept(last, word string) string {
	if word == last {
		return last
	}
	return strings.Clone(word)
}

func (d *Decoder) decodeSignals(s *Signals) {
	d.states = d.states[:0]
	for _, state := range d.columns.states {
		if d.flag(&state.cell) {
			d.states = append(d.states, state.name)
		}
	}
	if d.crouches() {
		d.states = append(d.states, camera.CrouchState)
	}
	if !slices.Equal(d.states, s.States) {
		s.States = slices.Clone(d.states)
	}
	s.LockOn = kept(s.LockOn, d.lockOn.word())
	s.LookHeld = d.flag(&d.lookHeld)
	s.Touched, s.HasTouched = d.flag(&d.touched), d.touched.name != ""
	var err error
	s.Commands, err = d.commands.commands()
	d.fail(err)
	s.Edits, err = d.edits.commands()
	d.fail(err)
}

// crouches tells from the player's height that it crouches, in a take with no column that says so.
func (d *Decoder) crouches() bool {
	player := &d.row.Entities[0]
	if !player.Has.HeightFactor || d.statesByName[camera.CrouchState] != nil {
		return false
	}
	rises := player.HeightFactor > d.height
	d.height = player.HeightFactor
	return player.HeightFactor < 1 && !rises
}
