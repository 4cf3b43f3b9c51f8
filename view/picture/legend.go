package picture

import "strings"

// The glyphs of the map and the side view.
const (
	glyphPlayer      = '@'
	glyphOther       = '&'
	glyphCamera      = 'C'
	glyphGhost       = 'A'
	glyphGoal        = 'X'
	glyphRoute       = '`'
	glyphRail        = '$'
	glyphRegion      = '!'
	glyphTaken       = 'x'
	glyphPlayerTrail = 'o'
	glyphCameraTrail = '*'
	glyphGhostTrail  = '+'
	glyphWall        = '#'
	glyphThinWall    = 'H'
	glyphLowWall     = '='
	glyphBox         = '%'
	glyphRoof        = '"'
	glyphWater       = '~'
	glyphFloor       = '.'

	// heightRamp is the ground above the lowest, from low to high.
	heightRamp = ",,::;;"
)

// The marks of the viewfinder.
const (
	glyphIdeal = '+'
	glyphAim   = 'x'
)

// Symbol is a line of the legend.
type Symbol struct{ Glyph, Meaning string }

// Legend explains the glyphs of the pictures.
func Legend() []Symbol {
	return []Symbol{
		{string(glyphPlayer) + ">", "the player, and the way it faces"},
		{string(glyphOther), "another character"},
		{"[" + string(glyphOther) + "]", "the lock-on target"},
		{string(glyphCamera), "the camera"},
		{"(" + string(glyphCamera) + ")", "off the map, past that edge"},
		{string(glyphGhost), "the camera of the pinned tuning"},
		{"--" + string(glyphTaken), "the boom, and the part that collision took"},
		{`\./`, "what the camera sees"},
		{string(glyphPlayerTrail), "the player's path"},
		{string(glyphCameraTrail), "the camera's path"},
		{string(glyphGhostTrail), "the pinned camera's path"},
		{strings.Repeat(string(glyphRoute), 3), "the route, while the player patrols"},
		{strings.Repeat(string(glyphRail), 3), "a rail of the shot or the edited rig"},
		{strings.Repeat(string(glyphRegion), 3), "the edge of what confines their camera"},
		{string(glyphGoal), "where the player was sent"},
		{"+-+", "a volume; its name is in brackets while the player is inside"},
		{string(glyphWall), "wall"},
		{string(glyphThinWall), "partly wall, when zoomed out"},
		{string(glyphLowWall), "low wall"},
		{string(glyphBox), "box"},
		{string(glyphRoof), "a box overhead"},
		{string(glyphWater), "water"},
		{".,:;", "ground, from low to high"},
		{string(glyphIdeal), "viewfinder: the ideal point"},
		{string(glyphAim), "viewfinder: the point being framed, after anticipation"},
	}
}
