Set Scene "action.toml"

# A key swaps shoulders, and a rewind takes that back.
Sleep 0.5s
Type "H"
Expect camera.x > 0
Sleep 2s
Expect camera.x == -60 within 0.01
Do "seek 0.2"
Expect camera.x == 60
Do "swap-shoulder off"

# Keys and commands go from enemy to enemy, also several in one tick, and stop at the last.
Type "t"
Expect lock_on == middle
Type ")"
Expect lock_on == east
Type ")"
Expect lock_on == east
Do "lock-on left"
Do "lock-on left"
Sleep 1s
Expect lock_on == west
Do "lock-on off"
Do "look 35 0"
Sleep 1s
Do "look 35 0"
Step 1
Do "lock-on ahead"
Step 1
Expect lock_on == east

# The lock outlasts a moment behind the wall, but not two seconds.
Sleep 1s
Do "teleport east 2000,700"
Sleep 1.5s
Expect shot.rig == locked_on
Sleep 1s
Expect shot.rig == follow

# Strafing circles the enemy that a rig faces, with no lock too: half a turn at 500 cm.
Do "teleport player -500,300"
Do "view duel"
Sleep 1s
Type "F"
Hold d 5.236s
Expect player.x == -500 within 5
Expect player.y == 1300 within 1
