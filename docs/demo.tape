# The README's animation. From the top of the repository:
#   camtui run docs/demo.tape --out-dir docs
Output demo.gif
Set Scene "dungeon"
Set Framerate 10

Hide
Do "cancel follow.avoid"
Sleep 0.5s
Show

Caption "Open a level. This camera is a plain spring arm"
Sleep 2.5s

Caption "X roams the level while you play, and lists where the camera fails"
Do "background check --takes 32"
Sleep 0.7s
Do "await"
Expect Screen /limits failed/
Sleep 3s

Caption "Enter loops the worst moment"
Enter
Sleep 4s

Caption "N tries the next step as B. Every moment is played again at once"
Type "N"
Sleep 4s
Expect Screen /1 mended/

Caption "2 swaps A and B on the very same walk"
Type "2"
Sleep 2.5s
Type "2"
Sleep 1.5s

Caption "Check again, to be sure of the rest"
Type "N"
Expect Screen /meets its limits/
Sleep 3s
