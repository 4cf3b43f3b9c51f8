# What the tour does not give the validator: both projections, a teleport and a removal.
Set Scene courtyard
Do "copy-rig follow flat"
Do "set flat.lens.projection orthographic"
Sleep 0.5s
Do "claim test flat 200 0.5"
Sleep 1s
Do "set flat.lens.ortho_width 900"
Do "teleport player 2000,600"
Do "remove guard"
Sleep 0.5s
Do "release test cut"
Sleep 0.5s
