Set Scene "rooms.toml"
Set TypingSpeed 0
Type "F"

# A held key keeps its direction across a cut, and the next press takes the new shot's.
Hold w 4s
Expect shot.rig == north
Expect player.y == 1200 within 0.01
Sleep 0.5s
Hold w 1s
Expect player.y == 900 within 0.01

# Neither a pan, nor shake, nor recentring bends a walk.
Do "teleport player 0,0"
Sleep 0.5s
Hold d 3s
Expect player.x == 900 within 0.01
Expect player.y == 0 within 0.01
Do "view follow"
Do "set follow.orbit.recentre_wait 1"
Do "look 0 0"
Sleep 0.5s
Hold d 3s
Expect player.x == 1800 within 0.01
Expect player.y == 0 within 0.01

# Strafing circles the enemy: 900 cm round a circle of 600 is 1.5 radians. Forward stops where bodies touch.
Do "teleport player 3000,0"
Do "lock-on foe"
Sleep 0.5s
Hold d 3s
Expect player.x == 3598.497 within 0.01
Expect player.y == 557.558 within 0.01
Hold w 3s
Expect player.x == 3069.825 within 0.01

# The lock key passes over an enemy behind a wall.
Do "lock-on off"
Do "teleport player -3000,0"
Sleep 0.5s
Type "t"
Sleep 0.5s
Expect shot.rig == follow

# A key that is slow to start repeating keeps its direction across a cut too.
Do "view south"
Do "teleport player 0,450"
Sleep 1s
Type@660ms "w"
Type@40ms "wwwwwwwwwwwwwwwwwwww"
Expect shot.rig == north
Expect player.y > 800
