package view

import "camtui/keymap"

// firstSteps is the help's first page: what the screen shows, and the keys of the first ten minutes.
// It fits one page at 80x24, in two columns of 18 rows.
func (s *screen) firstSteps() [][]helpLine {
	return [][]helpLine{
		{
			{term: "What you see"},
			{"World", "@ is the player, C the camera"},
			{"Stack", "the modifiers of one rig, in"},
			{" ", "order; a rig is one camera"},
			{"Claims", "who asks for which rig; the"},
			{" ", "highest has the shot"},
			{"boom", "from the camera to its target"},
			{"┃", "on the timeline: a new shot"},
		},
		{
			{term: "Play"},
			s.keyLine("walk", keymap.WalkNorth, keymap.WalkWest, keymap.WalkSouth, keymap.WalkEast),
			s.keyLine("look round", keymap.LookUp, keymap.LookLeft, keymap.LookDown, keymap.LookRight),
			s.keyLine("let the player walk by itself", keymap.Patrol),
			s.keyLine("aim; next view", keymap.Aim, keymap.NextView),
			s.keyLine("pause", keymap.Pause),
			s.keyLine("another large picture", keymap.Picture),
			s.keyLine("the map's legend", keymap.Legend),
		},
		{
			{term: "Tune"},
			s.keyLine("select a value", keymap.Up, keymap.Down),
			s.keyLine("change it", keymap.Less, keymap.More),
			s.keyLine("add a modifier; cancel it", keymap.Add, keymap.Cancel),
			s.keyLine("go to the next rig", keymap.NextRig),
			s.keyLine("undo", keymap.Undo),
			s.keyLine("save", keymap.Save),
		},
		{
			{term: "Check"},
			s.keyLine("find where the camera fails", keymap.Check),
			s.keyLine("try the mend that it advises", keymap.Mend),
			s.keyLine("find a value that passes", keymap.Tune),
		},
		{
			{term: "Compare"},
			s.keyLine("loop the last 10 s", keymap.Loop),
			s.keyLine("pin this tuning as A", keymap.Pin),
			s.keyLine("retune, then swap A and B", keymap.Swap),
		},
	}
}
