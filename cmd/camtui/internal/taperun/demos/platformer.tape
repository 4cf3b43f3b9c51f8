# A side-on game: a jump that follows its key, and rooms that hand over.
Set Scene "platformer"

Caption "The map shows the level from the side. The lit part is the camera's picture"
Do "patrol off"
Sleep 1.5s

Caption "A short press of Space is a hop, and a long one a full jump"
Hold Space 100ms
Sleep 1s
Hold Space 600ms
Expect player.z > 400
Sleep 1s

Caption "The picture stops at the walls of the hall, and glides on to the shaft"
Do "patrol on"
Wait@20s player.z > 900

Caption "Up in the loft, the same confiner has another room"
Do "show viewfinder"
Sleep 6s
Expect player.visible == true
