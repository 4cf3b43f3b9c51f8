// Package keymap declares what each key does, and reads a terminal's presses and releases.
// Keys, help, the footer and the docs all come from its one table.
package keymap

// Action is the name of something that a key does.
type Action string

// The actions.
const (
	WalkNorth Action = "walk_north"
	WalkWest  Action = "walk_west"
	WalkSouth Action = "walk_south"
	WalkEast  Action = "walk_east"

	LatchNorth Action = "latch_north"
	LatchWest  Action = "latch_west"
	LatchSouth Action = "latch_south"
	LatchEast  Action = "latch_east"

	LookUp    Action = "look_up"
	LookLeft  Action = "look_left"
	LookDown  Action = "look_down"
	LookRight Action = "look_right"

	Jump     Action = "jump"
	Crouch   Action = "crouch"
	Patrol   Action = "patrol"
	Relative Action = "relative"

	Aim       Action = "aim"
	NextView  Action = "next_view"
	LockOn    Action = "lock_on"
	LockLeft  Action = "lock_left"
	LockRight Action = "lock_right"
	Shoulder  Action = "shoulder"
	Ragdoll   Action = "ragdoll"
	Cinematic Action = "cinematic"
	Device    Action = "device"
	Manual    Action = "manual"
	Hold      Action = "hold"

	Up          Action = "up"
	Down        Action = "down"
	SectionUp   Action = "section_up"
	SectionDown Action = "section_down"
	Less        Action = "less"
	More        Action = "more"
	MuchLess    Action = "much_less"
	MuchMore    Action = "much_more"
	Enter       Action = "enter"
	Revert      Action = "revert"
	Reset       Action = "reset"

	Add         Action = "add"
	Cancel      Action = "cancel"
	Bypass      Action = "bypass"
	MoveEarlier Action = "move_earlier"
	MoveLater   Action = "move_later"
	NextRig     Action = "next_rig"
	PreviousRig Action = "previous_rig"
	CopyRig     Action = "copy_rig"
	Undo        Action = "undo"
	Redo        Action = "redo"
	Save        Action = "save"

	Check          Action = "check"
	PreviousMoment Action = "previous_moment"
	NextMoment     Action = "next_moment"
	Mend           Action = "mend"
	Tune           Action = "tune"

	Pause    Action = "pause"
	StepBack Action = "step_back"
	Step     Action = "step"
	Rewind   Action = "rewind"
	Forward  Action = "forward"
	Slow     Action = "slow"
	Mark     Action = "mark"
	Loop     Action = "loop"
	Pin      Action = "pin"
	Swap     Action = "swap"
	Unpin    Action = "unpin"

	Picture Action = "picture"
	Pane    Action = "pane"
	Fill    Action = "fill"
	ZoomIn  Action = "zoom_in"
	ZoomOut Action = "zoom_out"
	Legend  Action = "legend"
	Details Action = "details"

	Back    Action = "back"
	Scenes  Action = "scenes"
	Record  Action = "record"
	Drive   Action = "drive"
	Command Action = "command"
	Help    Action = "help"
	Quit    Action = "quit"
)

// Row is a line of help: one action, or a few that belong together.
type Row struct {
	Help     string
	Bindings []Binding
}

// Binding is an action and its keys. The first key is the one that help shows.
type Binding struct {
	Action Action
	Keys   []string
}

// Group is rows under a heading.
type Group struct {
	Title string
	Rows  []Row
}

func bind(action Action, keys ...string) Binding { return Binding{action, keys} }

func row(help string, bindings ...Binding) Row { return Row{help, bindings} }

func defaults() []Group {
	return []Group{
		{"Character", []Row{
			row("walk north, west, south, east", bind(WalkNorth, "w"), bind(WalkWest, "a"), bind(WalkSouth, "s"), bind(WalkEast, "d")),
			row("keep walking, hands free", bind(LatchNorth, "W"), bind(LatchWest, "A"), bind(LatchSouth, "S"), bind(LatchEast, "D")),
			row("look up, left, down, right", bind(LookUp, "i"), bind(LookLeft, "j"), bind(LookDown, "k"), bind(LookRight, "l")),
			row("jump", bind(Jump, "space")),
			row("crouch or stand", bind(Crouch, "c")),
			row("walk the route, or stop", bind(Patrol, "g")),
			row("steer by camera or compass", bind(Relative, "F")),
		}},
		{"Claims", []Row{
			row("aim or stop; swap shoulders", bind(Aim, "e"), bind(Shoulder, "H")),
			row("next view", bind(NextView, "v")),
			row("lock on or off; next left, right", bind(LockOn, "t"), bind(LockLeft, "("), bind(LockRight, ")")),
			row("ragdoll", bind(Ragdoll, "K")),
			row("cutscene", bind(Cinematic, "C")),
			row("next input device", bind(Device, "P")),
			row("manual claim on the edited rig", bind(Manual, "M")),
			row("hold the shot on the edited rig", bind(Hold, "h")),
		}},
		{"Tune", []Row{
			row("select", bind(Up, "up"), bind(Down, "down")),
			row("previous, next modifier", bind(SectionUp, "pgup"), bind(SectionDown, "pgdown")),
			row("retune; close, open", bind(Less, "left"), bind(More, "right")),
			row("retune by ten notches", bind(MuchLess, "<", "shift+left"), bind(MuchMore, ">", "shift+right")),
			row("type a value", bind(Enter, "enter")),
			row("back to the file's value", bind(Revert, "backspace")),
			row("back to the default", bind(Reset, "0")),
			row("undo, redo", bind(Undo, "u"), bind(Redo, "U", "ctrl+r")),
			row("save", bind(Save, "ctrl+s")),
		}},
		{"Stack", []Row{
			row("add a modifier", bind(Add, "n")),
			row("cancel it", bind(Cancel, "x")),
			row("bypass it", bind(Bypass, "b")),
			row("move it earlier, later", bind(MoveEarlier, "["), bind(MoveLater, "]")),
			row("next, previous rig", bind(NextRig, "tab"), bind(PreviousRig, "shift+tab")),
			row("copy the rig", bind(CopyRig, "y")),
		}},
		{"Check", []Row{
			row("check the level, or the loop", bind(Check, "X")),
			row("previous, next worst moment", bind(PreviousMoment, "{"), bind(NextMoment, "}")),
			row("take the next step", bind(Mend, "N")),
			row("search the selected value", bind(Tune, "T")),
		}},
		{"Time", []Row{
			row("pause or resume", bind(Pause, "p")),
			row("step a tick back, on", bind(StepBack, ","), bind(Step, ".")),
			row("go a second back, on", bind(Rewind, "r"), bind(Forward, "R")),
			row("slow motion", bind(Slow, "z")),
			row("mark a take's start, then end", bind(Mark, "m")),
			row("loop the last 10 s, or stop", bind(Loop, "o")),
			row("pin as A; swap with B; unpin", bind(Pin, "1"), bind(Swap, "2"), bind(Unpin, "3")),
		}},
		{"Screen", []Row{
			row("map, viewfinder or side view", bind(Picture, "f")),
			row("comparison, log or plots", bind(Pane, "L")),
			row("fill the window with a panel", bind(Fill, "Z")),
			row("zoom the map", bind(ZoomIn, "+", "="), bind(ZoomOut, "-")),
			row("the map's legend; its details", bind(Legend, "/"), bind(Details, "V")),
			row("close; edit the shot's rig", bind(Back, "esc")),
			row("open another scene", bind(Scenes, "O")),
			row("record a tape, or stop", bind(Record, "ctrl+t")),
			row("in a room, take the controls", bind(Drive, "G")),
			row("type a command", bind(Command, ":")),
			row("help", bind(Help, "?")),
			row("quit", bind(Quit, "q", Interrupt)),
		}},
	}
}
