# Check a level, mend its worst moment and compare; then the stack, the cameras, blends and the ladder.
Set Scene "courtyard"
Set TypingSpeed 80ms

Hide
Do "cancel follow.avoid"
Show
Caption "A character walks a level, with a plain spring arm. On the map @ is the player and C the camera"
Sleep 4s
Expect shot.rig == follow
Expect player.visible == true

Caption "X roams the level while you play, and finds where the camera fails"
Do "background check --takes 12"
Sleep 1s
Do "await"
Expect Screen /limits? failed/
Sleep 4s

Caption "Enter loops the worst moment, and opens the modifier that is to blame"
Enter
Sleep 5s

Caption "N takes the next step. Each moment is played again at once, and the list says what is mended"
Type "N"
Sleep 1s
Expect Screen /1 mended/
Sleep 4s

Caption "The camera as it was runs beside it as A. 2 swaps them, on the very same walk"
Type "2"
Sleep 3s
Expect Screen /1 open/
Type "2"
Sleep 3s
Type "3o"
Do "show claims"

# The stack.
Caption "A camera is a stack of modifiers. This one is a lens, an orbit and avoid. The arrows retune it as it runs"
Do "select follow.orbit.distance"
Do "set follow.orbit.distance 420"
Sleep 1s
Right@200ms 10
Sleep 1s
Expect follow.orbit.distance > 420

Caption "n adds a modifier. Each row says what it did on this tick"
Type "n"
Sleep 0.6s
Type "shake"
Sleep 0.4s
Enter
Expect follow.shake.strength > 0
Sleep 2s
Caption "x cancels it"
Type "x"
Sleep 1.5s

# The three cameras. The player crosses open ground, from the south of the pond.
Hide
Do "patrol off"
Do "teleport player 2200,750"
Do "look 0 0"
Do "walk-to 2200,1400"
Sleep 0.2s
Show
Caption "Orbit swings round the player on a boom, which avoid keeps clear of walls. i j k l look"
Hold l 1s
Sleep 0.5s
Hold j 1s
Sleep 1s

Caption "Fixed angle follows from one direction, as in a top-down game. v picks the next view"
Type@0.4s "vv"
Do "walk-to 2200,700"
Sleep 3s
Expect shot.rig == top
Expect blend.active == false

Caption "Fixed point stands still and turns, but only once the player leaves its dead zone"
Do "claim mast watch state"
Do "walk-to 3150,1300"
Sleep 4.5s
Expect shot.rig == watch
Expect player.visible == true

# Blends.
Caption "Each change of shot is a blend. z slows time, so you can follow this one in the Pose panel"
Do "view follow"
Do "release mast 1.2"
Type "zz"
Sleep 2s
Expect blend.active == true
Expect blend.to == follow
Sleep 1.5s
Do "speed 1"
Wait blend.active == false

# The ladder.
Caption "Rigs claim the shot on a ladder, and the highest claim wins. Aim, at 10, beats the view at 5"
Type "e"
Sleep 3s
Expect shot.source == aim
Caption "A cutscene, at 100, beats them both"
Type "C"
Sleep 3s
Expect shot.rig == cinematic
Caption "When it lets go, the shot falls back to the next claim down"
Type "C"
Sleep 2s
Expect shot.rig == aim
Type "e"
Sleep 1s

Caption "That was the tour. Enter takes over the keys; or run camtui, and press ? for help"
Sleep 4s
