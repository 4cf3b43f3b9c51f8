# The same corners with and without avoidance.
Set Scene "dungeon"

Caption "In tight corridors the boom pulls in at walls, and avoid swings it clear before they hide the player"
Type "m"
Sleep 7s
Expect player.visible == true

Caption "The same walk again, with A pinned and avoid bypassed in B. The plots show both"
Type "m1"
Do "bypass follow.avoid on"
Sleep 7s

Caption "The side view shows the camera's height and its boom"
Type "2"
Do "show side"
Sleep 5s
Expect shot.rig == follow
