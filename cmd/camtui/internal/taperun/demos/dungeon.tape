# The same corners with and without avoidance.
Set Scene "dungeon"

Hide
Do "teleport player 1700,1000"
Do "look 90 0"
Do "patrol on"
Sleep 0.2s
Show
Caption "Among pillars, avoid plans ahead: it rises and moves in before one hides the player"
Type "m"
Sleep 2s
Hold l 1s
Sleep 2s
Hold j 1s
Sleep 2s
Expect player.visible == true

Caption "The same walk again, with A pinned and avoid bypassed in B. Now the boom jumps at each pillar"
Type "m1"
Do "bypass follow.avoid on"
Do "show compare"
Sleep 8s

Caption "The side view shows the camera's height and its boom"
Type "2"
Do "show side"
Sleep 5s
Expect shot.rig == follow
