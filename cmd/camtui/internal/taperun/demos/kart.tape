# A chase camera on a hill, in a skid and in reverse.
Set Scene "kart"

Caption "chase trails the kart's heading, and pitches with the hill"
Do "show viewfinder"
Sleep 7s
Expect shot.rig == chase

Caption "This rig trails the velocity instead, so the skid shows in each bend"
Type "v"
Sleep 6s
Expect shot.rig == drift

Caption "s brakes and then reverses. The camera stays behind"
Do "teleport player 3000,700"
Hold s 2s
Expect player.visible == true
Sleep 1s
