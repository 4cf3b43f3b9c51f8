# An action camera among three opponents: lock-on, shoulders, orbits and group framing.
Set Scene "arena"

Caption "lock_on stands behind the player and always faces the champion"
Sleep 3.5s
Expect shot.rig == duel

Caption "t locks on to the enemy in the middle of the picture: a claim of its own, above the view"
Type "t"
Sleep 2s
Expect shot.rig == lock_on
Expect lock_on == champion

Caption "( and ) switch to the next enemy on that side"
Type "("
Sleep 2.5s
Expect lock_on == archer
Type ")"
Sleep 2s
Expect lock_on == hound

Caption "This scene puts lock-on at 8, below the states, so aiming wins. H swaps shoulders"
Type "e"
Sleep 1.5s
Expect shot.rig == aim
Expect player.screen_x < 0.5
Type "H"
Sleep 1.5s
Expect player.screen_x > 0.5
Type "He"

Caption "group backs away until all four fit"
Do "lock-on off"
Do "view everyone"
Sleep 3s
Expect player.visible == true

Caption "This orbit looks no further than 45 degrees to either side"
Do "view ringside"
Do "walk-to 1500,1000"
Do "look 0 0"
Sleep 1.2s
Hold l 1s
Expect camera.yaw == 45

Caption "Given another target, it glides there"
Do "set ringside.orbit.target champion"
Sleep 2s
Expect champion.screen_x == 0.5 within 0.01
Do "set ringside.orbit.target player"

Caption "by_pitch takes this orbit further out as it looks down, and closer in as it looks up"
Do "patrol on"
Do "view follow"
Sleep 1.5s
Hold k 0.4s
Sleep 1s
Expect camera.boom > 550
Hold i 0.6s
Sleep 1s
Expect camera.fov > 80

Caption "A lock ends when its enemy is gone, far away or long hidden. The log says which"
Do "show log"
Do "lock-on hound"
Sleep 1.5s
Do "remove hound"
Sleep 2s
Expect shot.rig == follow
