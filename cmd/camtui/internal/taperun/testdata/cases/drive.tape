# The throttle goes where the kart points, with 800 cm/s² and no regard to the camera.
Set Scene "kart"
Do "patrol off"
Hold w 1s
Expect player.x == 600
Expect player.y > 1599.9
Expect player.y < 1600.1

# Steering leaves a latched throttle on, so it comes round to the east at speed.
Type "W"
Sleep 1s
Hold d 650ms
Sleep 2s
Expect player.x > 2000
