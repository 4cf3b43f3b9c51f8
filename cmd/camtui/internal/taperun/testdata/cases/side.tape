# A jump of 1120 under a gravity of 2000 is 313.6 high after 0.56 s, from a floor at 100.
Set Scene "platformer"
Do "teleport player 3300,0,100"
Do "patrol off"
Hold w 300ms
Expect player.y == 0

# A tap has no release, so its jump is whole.
Space
Wait@1s player.z > 413
Sleep 1s

# Let go after 0.1 s, at 102 high and 920 a second, it keeps 368 a second, and rises 33.9 more.
Hold Space 100ms
Sleep 184ms
Expect player.z > 235
Expect player.z < 236
Sleep 1s

# With no releases, the down key ends the jump.
Type@100ms " "
Type@184ms "s"
Expect player.z > 235
Expect player.z < 236
Sleep 1s

# And a jump carries on a walk whose repeats it has stopped: 0.1 s and then 1.12 s, at 500.
Type@100ms "d "
Sleep 2s
Expect player.x > 3905
Expect player.x < 3915
