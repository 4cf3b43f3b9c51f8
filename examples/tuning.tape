# The steps of docs/tuning.md. Its save changes the file only with --write.
Set Scene "sluggish.toml"
Set Columns 160
Set Rows 48

Caption "This camera trails the player, and goes through walls"
Sleep 10s

Caption "o loops the last ten seconds, and 1 pins this tuning as A"
Type "o1"
Sleep 4s
Expect Screen /lost_share +0\.\d+ +0\.\d+/

Caption "Less lateral damping keeps the player near the middle"
Down@300ms 3
Enter
Type@200ms "0.4"
Enter
Sleep 4s

Caption "Collision keeps the camera out of the walls"
Type ":set follow.orbit.collision true"
Enter
Sleep 4s
Expect Screen /lost_share +0\.\d+ +0 /
Expect Screen /inside_ticks +[1-9]\d+ +0 /

Caption "avoid keeps walls from pushing the camera against the player"
Type ":add follow.avoid avoid"
Enter
Sleep 4s

Caption "2 swaps A and B"
Type "2"
Sleep 3s
Expect follow.orbit.lateral_damping == 4
Type "2"
Sleep 2s

Caption "Ctrl+S keeps the changes"
Ctrl+S
Sleep 2s
Expect follow.orbit.lateral_damping == 0.4
