# Fixed cameras in rooms, and steering by the camera across their cuts.
Set Scene "manor"

Caption "The hall's camera turns round steadily as the player passes beneath it"
Do "walk-to 1500,1050"
Sleep 4s
Expect shot.rig == hall
Expect player.visible == true

Caption "Each room's volume claims its camera, and the shot cuts"
Do "walk-to 2450,1500"
Wait shot.rig == dining
Wait shot.rig == east
Sleep 1.5s
Do "walk-to 2200,1640"
Sleep 2.5s

Caption "F steers by the camera. A held key keeps its way across a cut to the reverse angle"
Type "F"
Press w
Wait shot.rig == west
Sleep 2s
Release w
Expect player.x < 1100

Caption "Pressed again, the key goes by the new camera. The volume's edge does not flicker"
Sleep 1s
Press w
Wait shot.rig == east
Release w
Hold w 0.15s
Sleep 1s
Expect shot.rig == east
