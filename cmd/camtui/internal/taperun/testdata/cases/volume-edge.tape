# A volume claims at its edge, y = 500, and lets go 50 cm beyond it.
Set Scene "rooms.toml"
Set TypingSpeed 0
Hold w 1.7s
Expect shot.rig == north
Hold s 0.15s
Expect player.y == 465 within 0.01
Expect shot.rig == north
Hold s 0.1s
Expect shot.rig == south
Hold w 0.15s
Expect shot.rig == south

# A jump out of its top is no leaving, but a teleport to just outside is.
Hold w 1s
Space
Sleep 0.5s
Expect player.z > 100
Expect shot.rig == north
Do "teleport player 0,490"
Step 1
Expect shot.rig == south
