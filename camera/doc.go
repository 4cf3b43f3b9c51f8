// Package camera turns a game's state into a camera pose. It knows nothing of terminals or of any
// particular world: a game supplies targets and collisions through [World].
//
// A [Stack] is an ordered list of modifiers, each of which changes part of a [State]; a [Runner]
// evaluates it. A [Director] adds the rest: claims pick a [Rig], and a change of rig is blended.
//
// Parameters ([Stack], [Setup]) are apart from running state ([Runner], [Director]), so one tuning
// can serve many viewers, and a viewer can be copied to rewind it.
//
// Units are centimetres, degrees and seconds. X is east, Y north and Z up. Yaw 0 faces north and
// 90 east; positive pitch looks up; positive roll tips the camera's top to its right.
package camera
