# Fixed cameras take turns, by who has the clearest view.
Set Scene "security"

Caption "Each camera stands still, and turns only when the player leaves its dead zone"
Sleep 1s
Expect shot.rig == lobby
Wait shot.rig != lobby

Caption "The shot goes to the camera with the clearest view. The log gives each reason"
Do "show log"
Sleep 6s

Caption "The vault's camera also zooms in, when the player is far away"
Wait@60s shot.rig == vault
Sleep 3s
