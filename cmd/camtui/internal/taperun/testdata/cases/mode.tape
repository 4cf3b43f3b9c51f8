# The exported mode has the winning rig's id and priority, and its flags unless the blend drops them.
Set Scene "rooms.toml"
Do "claim test north 42 1"
Sleep 0.5s
Expect mode.id == north
Expect mode.priority == 42
Expect mode.active == true
Expect mode.function == smoothstep
Expect mode.preserve_metadata == true
Expect mode.cinematic == true
Expect mode.accepts_input == false
Expect mode.blocks_lower == false

Do "release test cut"
Step 1
Do "set blend.preserve_metadata false"
Do "claim test north 42 1"
Sleep 0.5s
Expect mode.preserve_metadata == false
Expect mode.cinematic == false
Expect mode.accepts_input == true

Do "release view"
Do "release test"
Step 1
Expect mode.active == false
