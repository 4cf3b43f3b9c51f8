# Look-ahead, speed and landings on rough ground.
Set Scene "hills"

Caption "look_ahead leads the player, and speed_fov widens the lens with speed"
Sleep 6s
Expect shot.rig == follow

Caption "A platformer's camera keeps its height through a jump. The side view shows it"
Type "v"
Do "show side"
Sleep 2s
Expect shot.rig == side
Space@1.5s 3

Caption "An impulse, as from a hard landing, jolts whichever rig has the shot"
Do "view follow"
Do "show viewfinder"
Sleep 1.5s
Do "impulse 3"
Sleep 2.5s
