# Lock-on and group framing among three opponents.
Set Scene "arena"

Caption "lock_on stands behind the player and always faces the champion"
Sleep 4s
Expect shot.rig == duel

Caption "Locking on to the archer is a claim of its own, above the view"
Do "lock-on archer"
Sleep 4s
Expect shot.rig == lock_on

Caption "This scene puts lock-on at 8, below the states, so aiming wins"
Type "e"
Sleep 3s
Expect shot.rig == aim
Type "e"
Do "lock-on off"

Caption "group backs away until all four fit"
Do "view everyone"
Sleep 5s
Expect shot.rig == everyone
Expect player.visible == true
