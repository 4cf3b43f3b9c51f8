# A camera on a track, a cutscene and a dolly zoom.
Set Scene "rail"

Caption "rail rides its path, at the point nearest to the player"
Sleep 2s
Expect shot.rig == track
Wait@60s shot.source == bridge

Caption "The bridge's volume plays a cutscene, which travels its own path at a constant speed"
Expect shot.rig == cutscene
Wait@60s shot.source == view
Sleep 1.5s

Caption "A dolly zoom keeps the player one size while the walls stretch"
Do "claim demo vertigo 200"
Do "show viewfinder"
Sleep 6s
Expect shot.rig == vertigo
