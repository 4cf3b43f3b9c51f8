# The README's animation. From the top of the repository:
#   camtui run docs/demo.tape --out-dir docs
Output demo.gif
Set Scene "courtyard"
Set Framerate 15

Hide
Do "select follow.orbit.distance"
Sleep 0.5s
Show

Caption "A game camera, live: its path on the map, its view, its stack and its claims"
Type "m"
Sleep 4.5s

Caption "Mark a take and it loops. Pin the tuning as A"
Type "m1"
Do "show compare"
Sleep 2s

Caption "Retune B, and its whole path is redrawn at once beside A's"
Type@600ms ">>>"
Sleep 3s
Expect Screen /follow\.orbit\.distance/

Caption "Swap A and B on the very same walk, and look through the lens"
Type "f"
Sleep 1.5s
Type@1.5s "22"
Expect Screen /Viewfinder/

Caption "Rigs claim the shot on a ladder: aim beats the view, and a cutscene beats aim"
Type "o3"
Do "show plots"
Do "show map"
Type "e"
Sleep 2s
Expect shot.rig == aim
Type "C"
Sleep 3s
Expect shot.rig == cinematic
