# Volumes hand the shot to an indoor preset, and then to a camera on a mast.
Set Scene "courtyard"

Hide
Do "teleport player 700,1000"
Do "look 0 0"
Sleep 0.5s
Show

Caption "The hall is a volume that claims a preset, so inside it the view has a shorter boom"
Wait shot.preset == hall
Sleep 1s
Expect shot.rig == indoor
Wait shot.preset == default

Caption "The terrace claims one rig, on the state rung: a camera on a mast"
Wait shot.source == terrace
Expect shot.rig == watch
Wait shot.source == view

Caption "Past its edge the claim goes, and the view has the shot again"
Sleep 3s
Expect shot.rig == follow
